//! `list`: the games, with their levels, bots, settings and keys.

use baldosa_arcade::{CATALOG, GameEntry, LevelSource, WorldEntry};
use baldosa_core::{Control, Key, Message, Setting, msg};
use baldosa_paint::Line;
use serde_json::{Value, json};

use crate::console::{Console, Exit};

const NAME_WIDTH: usize = 12;

pub(super) fn list(game: Option<&str>, json: bool, console: &mut Console) -> Result<(), Exit> {
    let games = match game {
        Some(name) => vec![GameEntry::named(name)?],
        None => CATALOG.to_vec(),
    };
    if json {
        let games = Vec::from_iter(games.into_iter().map(|game| as_json(game, console)));
        return Ok(console.print_raw(json!({ "games": games }))?);
    }
    games.into_iter().try_for_each(|game| Ok(console.print(as_text(game, console))?))
}

/// The generated levels, and then the daily one.
fn generated(game: GameEntry) -> Vec<LevelSource> {
    let daily = LevelSource::of_today(game, baldosa_host::today());
    LevelSource::generated(game).into_iter().chain([daily]).collect()
}

/// The list is the same on every day, so the daily level's title has no date here.
fn title(source: &LevelSource) -> Message {
    if source.daily().is_some() { msg!("daily-level") } else { source.title() }
}

fn setting_help(game: GameEntry, setting: &Setting) -> Message {
    game.message(&format!("setting-{}", setting.key))
}

fn as_text(game: GameEntry, console: &Console) -> Vec<Line> {
    let about = game.about;
    let entry = |name: &str, text: Message| {
        Line::from(format!("  {name:NAME_WIDTH$} {}", console.translate(&text)))
    };
    let names = Message::list([about.id].iter().chain(about.aliases).copied());
    let mut lines = vec![
        console.heading(&msg!("cli-game", name = game.message("name"), names = names)),
        console.translate(&game.message("blurb")).into(),
    ];
    let mut section = |heading: Message, entries: Vec<Line>| {
        lines.extend([Line::default(), console.heading(&heading)]);
        lines.extend(entries);
    };
    section(
        msg!("cli-levels"),
        LevelSource::built_in(game)
            .iter()
            .chain(&LevelSource::modes(game))
            .chain(&generated(game))
            .map(|source| entry(&source.name, title(source)))
            .collect(),
    );
    if let worlds @ [_, _, ..] = &game.worlds()[..] {
        let world = |world: &WorldEntry| {
            let [first, last] = [world.levels.start + 1, world.levels.end];
            entry(world.id, msg!("cli-world", name = world.name(), first = first, last = last))
        };
        section(msg!("cli-worlds"), worlds.iter().map(world).collect());
    }
    let bots = about.bots.iter().map(|bot| entry(bot, game.message(&format!("bot-{bot}"))));
    section(msg!("cli-bots", default = about.default_bot), bots.collect());
    let setting = |setting: &Setting| {
        let values =
            msg!("cli-setting-values", values = setting.values(), default = setting.default);
        [entry(setting.key, setting_help(game, setting)), entry("", values)]
    };
    section(msg!("cli-settings"), about.settings.iter().flat_map(setting).collect());
    let keys = |control: &Control| {
        let sets = control.keys.iter().filter(|keys| !keys.is_empty());
        let sets =
            sets.map(|keys| console.translate(&Message::list(keys.iter().map(|key| key.name()))));
        entry(
            control.id,
            format!(
                "{:14} {}",
                Vec::from_iter(sets).join(" / "),
                console.translate(&msg!(control.label))
            )
            .into(),
        )
    };
    section(msg!("cli-keys"), about.controls.iter().map(keys).collect());
    lines.push(Line::default());
    lines
}

fn as_json(game: GameEntry, console: &Console) -> Value {
    let (about, translate) = (game.about, |message| console.translator.translate(&message));
    let level = |source: LevelSource| {
        let players = source.label().players;
        json!({ "name": source.name, "title": translate(title(&source)), "min_players": players.start(), "max_players": players.end() })
    };
    let world = |world: WorldEntry| {
        let levels = about.levels[world.levels.clone()].iter().map(|level| level.name);
        json!({ "name": world.id, "title": translate(world.name()), "levels": Vec::from_iter(levels) })
    };
    let bot = |bot: &&str| json!({ "name": bot, "about": translate(game.message(&format!("bot-{bot}"))) });
    let setting = |setting: &Setting| json!({ "key": setting.key, "default": setting.default, "values": translate(setting.values()), "about": translate(setting_help(game, setting)) });
    let control = |control: &Control| {
        let [first, second] =
            control.keys.map(|keys| Vec::from_iter(keys.iter().copied().map(Key::id)));
        json!({ "control": control.id, "first": first, "second": second })
    };
    json!({
        "id": about.id,
        "aliases": about.aliases,
        "name": translate(game.message("name")),
        "rules": about.rules,
        "levels": Value::from_iter(LevelSource::built_in(game).into_iter().map(level)),
        "generated": Value::from_iter(generated(game).into_iter().map(level)),
        "modes": Value::from_iter(LevelSource::modes(game).into_iter().map(level)),
        "worlds": Value::from_iter(game.worlds().into_iter().map(world)),
        "bots": Vec::from_iter(about.bots.iter().map(bot)),
        "default_bot": about.default_bot,
        "settings": Vec::from_iter(about.settings.iter().map(setting)),
        "keys": Vec::from_iter(about.controls.iter().map(control)),
    })
}
