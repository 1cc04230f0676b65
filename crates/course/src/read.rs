//! Reads an assignment's file.

use std::time::Duration;

use baldosa_arcade::external::{CHOOSE, SourceLanguage};
use baldosa_arcade::search_space::{SearchRules, SearchSpace};
use baldosa_arcade::{Error, GameEntry, Level, LevelSource, MatchConfig, Options};
use baldosa_core::toml_reader::{TomlDocument, TomlTable, TomlValue};
use baldosa_core::{Diagnostics, Message, msg, text};

use crate::assignment::{Search, Test};
use crate::condition::Condition;
use crate::{Assignment, Step, Wording};

const FORMAT: u32 = 1;
const MAX_KIB: usize = 128;
const MAX_GAMES: u32 = 500;
const MAX_TICKS: u32 = 10_000;
const MAX_CELLS: usize = 64 * 64;
const LONGEST_ID: usize = 40;

impl Assignment {
    /// Whether a text is meant as an assignment, and not as a level.
    pub fn is_in(text: &str) -> bool {
        text.lines().any(|line| {
            let line = line.replace(text::is_blank, "");
            line.starts_with("assignment=") || line.starts_with("[[step")
        })
    }

    /// Returns `None` exactly when it adds an error to `found`. [`Self::check`] checks more.
    pub fn read(text: &str, found: &mut Diagnostics) -> Option<Self> {
        text::check_size(text, MAX_KIB).map_err(|error| found.push(error)).ok()?;
        let is_top_key = |key: &str| ["assignment", "game", "intro", "seed"].contains(&key);
        let assignment = assignment(TomlDocument::parse(text, is_top_key, found)?.root(), text);
        assignment.filter(|_| !found.has_errors())
    }
}

fn assignment(mut top: TomlTable<'_>, text: &str) -> Option<Assignment> {
    if let Some(format) = top.required("format")
        && let Some(version) = format.number(1..=u32::MAX).filter(|&version| version != FORMAT)
    {
        format
            .fail("newer-version", msg!("course-newer-format", version = version, known = FORMAT));
        return None;
    }
    let id = top.required("assignment").and_then(id);
    let game = top.required("game").and_then(|value| valid(value, GameEntry::named(value.text()?)));
    let title = top.required("title").and_then(title);
    let intro = top.optional("intro").and_then(wording).unwrap_or_default();
    let seed =
        top.optional("seed").and_then(|value| value.number(0..=u32::MAX)).unwrap_or(0).into();
    let starters = top.optional("starter").and_then(starters).unwrap_or_default();
    let steps = top.required("step").and_then(|value| steps(value, game?));
    top.finish();
    Some(Assignment {
        id: id?,
        game: game?,
        title: title?,
        text: text.to_owned(),
        steps: steps?,
        seed,
        intro,
        starters,
    })
}

fn valid<T>(value: TomlValue<'_>, result: Result<T, Error>) -> Option<T> {
    result.map_err(|error| value.fail("bad-value", error.message())).ok()
}

/// An id goes into the names of files.
fn id(value: TomlValue<'_>) -> Option<String> {
    let is_id = |id: &&str| {
        id.starts_with(|c: char| c.is_ascii_alphanumeric())
            && id.len() <= LONGEST_ID
            && id.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c))
    };
    value
        .expect(value.as_str().filter(is_id), || msg!("course-wants-id", most = LONGEST_ID))
        .map(str::to_ascii_lowercase)
}

/// A name goes into the code that a runner compiles.
fn function(value: TomlValue<'_>) -> Option<String> {
    let is_name = |name: &&str| {
        name.starts_with(|c: char| c.is_ascii_alphabetic())
            && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
    };
    value
        .expect(value.as_str().filter(is_name), || msg!("course-wants-function"))
        .map(str::to_owned)
}

fn title(value: TomlValue<'_>) -> Option<Wording> {
    in_both_languages(value, |value| value.line().map(|line| text::printable(&line)))
}

fn wording(value: TomlValue<'_>) -> Option<Wording> {
    in_both_languages(value, |value| value.text().map(|text| text.trim().to_owned()))
}

/// A teacher who writes in one language gives a plain text.
fn in_both_languages(
    value: TomlValue<'_>,
    read: fn(TomlValue<'_>) -> Option<String>,
) -> Option<Wording> {
    if value.as_str().is_some() {
        return read(value).map(|text| Wording { en: text.clone(), es: text });
    }
    let mut table = value.bilingual()?;
    let [en, es] = ["en", "es"].map(|key| table.required(key).and_then(read));
    table.finish();
    Some(Wording { en: en?, es: es? })
}

fn starters(value: TomlValue<'_>) -> Option<[Option<String>; 3]> {
    let mut table = value.table()?;
    let starters =
        SourceLanguage::ALL.map(|language| Some(table.optional(language.id())?.text()?.to_owned()));
    table.finish();
    Some(starters)
}

fn steps(list: TomlValue<'_>, game: GameEntry) -> Option<Vec<Step>> {
    let (mut steps, mut games) = (Vec::<Step>::new(), 0);
    for value in list.list()? {
        let Some(step) = value.table().and_then(|table| step(table, value, game)) else { continue };
        if steps.iter().any(|earlier| earlier.id == step.id) {
            value.fail("repeated-step", msg!("course-repeated-step", id = step.id.as_str()));
        }
        games += step.games();
        if games > MAX_GAMES {
            value.fail("too-large", msg!("course-too-many-games", most = MAX_GAMES));
            return None;
        }
        steps.push(step);
    }
    Some(steps)
}

fn step(mut table: TomlTable<'_>, whole: TomlValue<'_>, game: GameEntry) -> Option<Step> {
    let id = table.required("id").and_then(id);
    let title = table.required("title").and_then(title);
    let text = table.optional("text").and_then(wording).unwrap_or_default();
    let points = table.required("points").and_then(|value| value.number(1..=1000));
    let function = table.optional("function").and_then(function).unwrap_or(CHOOSE.to_owned());
    let search = table.optional("search").and_then(|value| search(value, game));
    let options = options(&mut table, search.is_some());
    let levels = table.required("levels").and_then(|list| {
        let name = |number: usize| format!("{}-{number}", id.as_deref().unwrap_or("level"));
        let values = list.list()?.into_iter().take(MAX_GAMES as usize + 1).zip(1..);
        let levels = Vec::from_iter(
            values.map(|(value, number)| level(value, game, &name(number), &options)),
        );
        levels.into_iter().collect::<Option<Vec<_>>>()
    });
    let mut number = |key, range| table.optional(key).and_then(|value| value.number(range));
    let seeds = number("seeds", 1..=MAX_GAMES).unwrap_or(1);
    let games = levels.as_ref().map_or(MAX_GAMES, |levels| levels.len() as u32 * seeds);
    let needed = number("needed", 1..=games).unwrap_or(games);
    let max_ticks = number("ticks", 1..=MAX_TICKS).unwrap_or(1000).into();
    let time = Duration::from_secs(number("seconds", 1..=60).unwrap_or(2).into());
    let tests = table
        .required("test")
        .and_then(|list| Some(list.list()?.into_iter().filter_map(test).collect()));
    table.finish();
    let (id, title, points, levels, tests, span) =
        (id?, title?, points?, levels?, tests?, whole.span());
    Some(Step {
        id,
        title,
        points,
        function,
        text,
        levels,
        seeds,
        needed,
        max_ticks,
        time,
        search,
        tests,
        span,
    })
}

fn search(value: TomlValue<'_>, game: GameEntry) -> Option<Search> {
    let has_search = (game.about.id == SearchSpace::GAME).then_some(());
    value.expect(has_search, || msg!("course-no-search", game = SearchSpace::GAME))?;
    let mut table = value.table()?;
    let mut number = |key, range| table.optional(key).and_then(|value| value.number(range));
    let dirty_cells = number("dirty_cells", 1..=12).unwrap_or(1) as usize;
    let furniture_cost = number("furniture_cost", 1..=100).unwrap_or(1);
    let patience = number("patience", 1..=1000).unwrap_or(3);
    let shows_states = table.optional("show_states").and_then(TomlValue::flag).unwrap_or(false);
    table.finish();
    Some(Search { rules: SearchRules { dirty_cells, furniture_cost }, shows_states, patience })
}

/// The settings and the seats. The first seat has the game's own bot, until a program takes it.
fn options(table: &mut TomlTable<'_>, is_search: bool) -> Options {
    let given = table.optional("settings").and_then(TomlValue::table);
    let setting = |value: TomlValue<'_>| value.as_str().unwrap_or(value.source()).to_owned();
    let given = given
        .iter()
        .flat_map(TomlTable::entries)
        .map(|(key, value)| (key.text.to_owned(), setting(value)));
    let fixed = SearchSpace::SETTINGS.iter().filter(|_| is_search);
    let settings =
        given.chain(fixed.map(|&(key, value)| (key.to_owned(), value.to_owned()))).collect();
    let mates = table.optional("mates").and_then(TomlValue::list).unwrap_or_default();
    let bots = Vec::from_iter(mates.into_iter().filter_map(TomlValue::line));
    Options { players: Some(1 + bots.len()), bots, settings, ..Options::default() }
}

/// A level's name, or else its whole file.
fn level(
    value: TomlValue<'_>,
    game: GameEntry,
    name: &str,
    options: &Options,
) -> Option<MatchConfig> {
    let text = value.text()?;
    let source = if text.trim().contains('\n') {
        let (level, file) = Level::check(game, name, text);
        let first = file.diagnostics.iter().next().map(|first| {
            let line = first.spans.first().map_or(1, |span| span.line);
            msg!("course-bad-level", line = line, fault = first.message.clone())
        });
        value.expect(level, || Message::list(first))?.into()
    } else {
        let numbered = LevelSource::index_of(game, text.as_ref())
            .map(|index| LevelSource::built_in_at(game, index));
        let named =
            numbered.or_else(|| LevelSource::named(game, &text.trim().to_ascii_lowercase()));
        value.expect(named, || {
            msg!("course-unknown-level", name = Message::excerpt(text), game = game.about.id)
        })?
    };
    let mut options = options.clone();
    options.bots.insert(0, game.about.default_bot.to_owned());
    let config: MatchConfig = valid(value, source.configure(&options))?;
    let fits = config.largest_board().area() <= MAX_CELLS;
    value.expect(fits.then_some(config), || msg!("course-board-too-large", most = MAX_CELLS))
}

fn test(value: TomlValue<'_>) -> Option<Test> {
    let mut table = value.table()?;
    let expect = table.required("expect");
    let advice = table.optional("advice").and_then(wording);
    let is_strict = table.optional("strict").and_then(TomlValue::flag).unwrap_or(false);
    table.finish();
    let expect = expect?;
    let condition =
        expect.expect(Condition::parse(expect.text()?), || msg!("course-wants-condition"))?;
    Some(Test { condition, advice, is_strict, span: expect.span() })
}
