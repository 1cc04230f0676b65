//! The choice of a level, with its stars and locks, beside the game's options.

use baldosa_arcade::store::Progress;
use baldosa_arcade::{GameEntry, LevelSource, WorldEntry};
use baldosa_core::scene::Color;
use baldosa_core::{Campaign, Message, msg};
use baldosa_paint::{Line, Span};
use baldosa_session::{Playthrough, Seeds};
use crossterm::event::KeyCode;

use super::Play;
use super::options::OptionsPane;
use crate::Context;
use crate::app::{Screen, Transition};
use crate::canvas::{Canvas, ENTER};
use crate::list::{List, MenuKey};

const LOCKED: Color = Color(0x6c6c6c);

/// A line of the list.
enum Choice {
    /// A world's heading. It plays the whole world, in a game that has continuous campaigns.
    World(WorldEntry),
    BuiltIn(usize),
    /// A mode, or a daily or generated level.
    Single(Box<LevelSource>),
}

pub(super) struct Levels {
    game: GameEntry,
    sources: Vec<LevelSource>,
    choices: Vec<Choice>,
    progress: Vec<Progress>,
    stars: Vec<Option<u8>>,
    list: List,
    options: OptionsPane,
    in_options: bool,
    error: Option<Message>,
}

impl Levels {
    pub(super) fn new(game: GameEntry) -> Self {
        let (sources, worlds) = (LevelSource::built_in(game), game.worlds());
        let has_headings = worlds.len() > 1 || game.about.campaign == Campaign::Continuous;
        let daily = LevelSource::of_today(game, baldosa_host::today());
        let singles = [daily].into_iter().chain(LevelSource::modes(game));
        let mut choices = Vec::from_iter(singles.map(Box::new).map(Choice::Single));
        let list = List { selected: choices.len() };
        for world in worlds {
            choices.extend(has_headings.then(|| Choice::World(world.clone())));
            choices.extend(world.levels.map(Choice::BuiltIn));
        }
        choices.extend(LevelSource::generated(game).into_iter().map(Box::new).map(Choice::Single));
        Self {
            game,
            options: OptionsPane::new(&sources[0]),
            sources,
            choices,
            progress: Vec::new(),
            stars: Vec::new(),
            list,
            in_options: false,
            error: None,
        }
    }

    fn is_continuous(&self) -> bool {
        self.game.about.campaign == Campaign::Continuous
    }

    /// The series of levels that is selected, and the index in it of the level to start from.
    fn selected(&self) -> (&[LevelSource], Option<usize>) {
        match &self.choices[self.list.selected] {
            Choice::World(world) if self.is_continuous() => {
                (&self.sources[world.levels.clone()], None)
            }
            Choice::World(world) => {
                let unplayed = world.levels.clone().find(|&index| self.stars[index] == Some(0));
                (&self.sources, unplayed.or(Some(world.levels.start)))
            }
            Choice::BuiltIn(index) => (&self.sources, Some(*index)),
            Choice::Single(source) => (std::slice::from_ref(&**source), Some(0)),
        }
    }

    fn line(&self, choice: &Choice, width: usize, canvas: &Canvas<'_>) -> Line {
        let with_stars = |name: String, stars| {
            let stars = canvas.painter.stars(stars, self.game.about.stars);
            Line::from(name).justify(Span::colored(stars, Color::NOTICE), width)
        };
        match choice {
            Choice::World(world) if self.is_continuous() => {
                let (name, levels) = (world.name(), world.levels.len());
                canvas.translate(&msg!("tui-campaign", name = name, levels = levels)).into()
            }
            Choice::World(world) => canvas.translate(&world.name()).into(),
            Choice::Single(source) => match source.daily() {
                Some(daily) => {
                    with_stars(canvas.translate(&msg!("daily-level")), daily.stars(&self.progress))
                }
                None => canvas.translate(&source.title()).into(),
            },
            &Choice::BuiltIn(index) => {
                let title = canvas.translate(&self.sources[index].title());
                let name = format!("{:>2} {title}", index + 1);
                match self.stars[index] {
                    Some(stars) => with_stars(name, stars),
                    None => Line::from(Span::colored(name, LOCKED))
                        .justify(canvas.text(&msg!("tui-locked"), LOCKED), width),
                }
            }
        }
    }

    /// What the selected level's stars ask for, or the streak, or else what the game is.
    fn description(&self, canvas: &Canvas<'_>) -> Message {
        let details = match &self.choices[self.list.selected] {
            Choice::BuiltIn(index) => {
                let config = self.sources[*index].configure(&self.options.options());
                let goals = config.map(|config| config.start(0).star_goals()).unwrap_or_default();
                let with_stars = |(goal, stars)| {
                    format!("{} {}", canvas.painter.stars(stars, stars), canvas.translate(goal))
                };
                goals.iter().zip(1..).map(with_stars).collect()
            }
            Choice::Single(source) => Vec::from_iter(source.daily().map(|daily| {
                let streak = daily.streak(&self.progress);
                canvas.translate(&Message::list([daily.title()].into_iter().chain(streak)))
            })),
            Choice::World(_) => Vec::new(),
        };
        if details.is_empty() { self.game.message("blurb") } else { details.join("   ").into() }
    }

    fn start(&mut self, context: &mut Context) -> Transition {
        let (sources, index) = self.selected();
        if index.is_some_and(|index| sources[index].world.is_some() && self.stars[index].is_none())
        {
            self.error = Some(msg!("tui-locked-why"));
            return Transition::Stay;
        }
        match Playthrough::new(
            sources,
            index,
            &self.options.options(),
            Seeds::Fresh(baldosa_host::fresh_seed),
        ) {
            Ok(playthrough) => Transition::Open(Box::new(Play::new(playthrough, context))),
            Err(error) => {
                self.error = Some(error.message());
                Transition::Stay
            }
        }
    }
}

impl Screen for Levels {
    fn enter(&mut self, context: &mut Context) {
        self.progress = context.read(|store| store.progress());
        self.stars = self.game.stars(&self.progress);
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>) {
        let (earned, most) = (
            self.stars.iter().flatten().map(|&stars| usize::from(stars)).sum::<usize>(),
            self.stars.len() * usize::from(self.game.about.stars),
        );
        let total = format!("{} {earned}/{most}", canvas.painter.stars(1, 1));
        canvas.title(&self.game.message("name"), Span::colored(total, Color::NOTICE).into());
        let other = if self.in_options { msg!("tui-to-levels") } else { msg!("tui-to-options") };
        let change = self.in_options.then(|| ("←→", msg!("tui-change")));
        let keys = [("Tab", other), (ENTER, msg!("tui-play")), ("Esc", msg!("tui-back"))];
        canvas.help(&Vec::from_iter(
            [("↑↓", msg!("tui-choose"))].into_iter().chain(change).chain(keys),
        ));

        let (left, width) = canvas.page();
        let (half, rows) = (width / 2, canvas.height - 8);
        let levels =
            self.choices.iter().map(|choice| self.line(choice, half - 5, canvas)).collect();
        let heading = |canvas: &Canvas<'_>, message| {
            [Line::from("  ".to_owned()).and(canvas.text(&message, Color::FAINT))]
        };
        canvas.put(left, 2, &heading(canvas, msg!("tui-levels")));
        canvas.put(left, 4, &self.list.lines(levels, rows, !self.in_options, canvas.painter));
        canvas.put(left + half, 2, &heading(canvas, msg!("tui-options")));
        let (sources, index) = self.selected();
        let source = &sources[index.unwrap_or(0)];
        canvas.put(
            left + half,
            4,
            &self.options.lines(source, half - 2, rows, self.in_options, canvas),
        );

        let (text, color) = match &self.error {
            Some(error) => (error.clone(), Color::BAD),
            None if self.in_options => (self.options.description(), Color::TEXT),
            None => (self.description(canvas), Color::TEXT),
        };
        canvas.centre(canvas.height - 3, &canvas.wrapped(&text, color, width));
    }

    fn press(&mut self, key: KeyCode, context: &mut Context) -> Transition {
        self.error = None;
        let key = if self.in_options {
            self.options.press(key)
        } else {
            self.list.press(key, self.choices.len())
        };
        match key {
            MenuKey::Choose => return self.start(context),
            MenuKey::Back => return Transition::Back,
            MenuKey::Right | MenuKey::Other(KeyCode::Tab | KeyCode::BackTab) => {
                self.in_options = !self.in_options
            }
            _ => {}
        }
        Transition::Stay
    }
}
