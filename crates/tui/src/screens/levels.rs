//! The choice of a level, with its stars and locks, beside the game's options.

use baldosa_arcade::{GameEntry, LevelSource};
use baldosa_core::scene::Color;
use baldosa_core::{Campaign, Message, msg};
use baldosa_paint::{Line, Span};
use baldosa_session::{Playthrough, Seeds};
use crossterm::event::KeyCode;

use super::Play;
use super::options::OptionsPane;
use crate::Context;
use crate::app::{Next, Screen};
use crate::canvas::Canvas;
use crate::list::{List, MenuKey};

#[derive(Clone, Copy)]
enum Choice {
    AllInOneGo,
    /// By its place among the built-in levels, or among the generated ones.
    BuiltIn(usize),
    Generated(usize),
}

pub(super) struct Levels {
    game: GameEntry,
    sources: Vec<LevelSource>,
    generated: Vec<LevelSource>,
    choices: Vec<Choice>,
    stars: Vec<Option<u8>>,
    list: List,
    options: OptionsPane,
    in_options: bool,
    refusal: Option<Message>,
}

impl Levels {
    pub(super) fn new(game: GameEntry) -> Self {
        let (sources, generated) = (LevelSource::built_in(game), LevelSource::generated(game));
        let campaign = (game.about.campaign == Campaign::Continuous).then_some(Choice::AllInOneGo);
        let choices = (campaign.into_iter())
            .chain((0..sources.len()).map(Choice::BuiltIn))
            .chain((0..generated.len()).map(Choice::Generated))
            .collect();
        let options = OptionsPane::new(&sources[0]);
        Self {
            game,
            sources,
            generated,
            choices,
            stars: Vec::new(),
            list: List::default(),
            options,
            in_options: false,
            refusal: None,
        }
    }

    /// The levels that a choice comes with, and its place among them.
    fn series(&self, choice: Choice) -> (&[LevelSource], Option<usize>) {
        match choice {
            Choice::AllInOneGo => (&self.sources, None),
            Choice::BuiltIn(place) => (&self.sources, Some(place)),
            Choice::Generated(place) => (&self.generated[place..=place], Some(0)),
        }
    }

    fn line(&self, choice: Choice, width: usize, canvas: &Canvas<'_>) -> Line {
        let place = match choice {
            Choice::AllInOneGo => {
                return canvas.translate(&msg!("tui-campaign", levels = self.sources.len())).into();
            }
            Choice::Generated(place) => {
                return format!("   {}", canvas.translate(&self.generated[place].title())).into();
            }
            Choice::BuiltIn(place) => place,
        };
        let name = format!("{:>2} {}", place + 1, canvas.translate(&self.sources[place].title()));
        match self.stars[place] {
            Some(stars) => Line::from(name).spread(
                Span::colored(canvas.painter.stars(stars, self.game.about.stars), Color::NOTICE),
                width,
            ),
            None => Line::from(Span::colored(name, Color(0x6c6c6c)))
                .spread(canvas.text(&msg!("tui-locked"), Color(0x6c6c6c)), width),
        }
    }

    fn start(&mut self, context: &mut Context) -> Next {
        let choice = self.choices[self.list.chosen];
        if matches!(choice, Choice::BuiltIn(place) if self.stars[place].is_none()) {
            self.refusal = Some(msg!("tui-locked-why"));
            return Next::Stay;
        }
        let (sources, place) = self.series(choice);
        match Playthrough::new(
            sources,
            place,
            &self.options.options(),
            Seeds::Fresh(baldosa_host::fresh_seed),
        ) {
            Ok(playthrough) => Next::Open(Box::new(Play::new(playthrough, context))),
            Err(error) => {
                self.refusal = Some(error.message());
                Next::Stay
            }
        }
    }
}

impl Screen for Levels {
    fn enter(&mut self, context: &mut Context) {
        let progress = context.store.progress();
        self.stars = self.game.stars(&context.stored(progress));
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
        let keys = [("Tab", other), ("Enter", msg!("tui-play")), ("Esc", msg!("tui-back"))];
        canvas.help(&Vec::from_iter(
            [("↑↓", msg!("tui-choose"))].into_iter().chain(change).chain(keys),
        ));

        let (left, width) = canvas.page();
        let (half, rows) = (width / 2, canvas.height - 8);
        let levels =
            self.choices.iter().map(|&choice| self.line(choice, half - 5, canvas)).collect();
        let heading = |canvas: &Canvas<'_>, message| {
            [Line::from("  ".to_owned()).and(canvas.text(&message, Color::FAINT))]
        };
        canvas.put(left, 2, &heading(canvas, msg!("tui-levels")));
        canvas.put(left, 4, &self.list.lines(levels, rows, !self.in_options, canvas.painter));
        canvas.put(left + half, 2, &heading(canvas, msg!("tui-options")));
        let (sources, place) = self.series(self.choices[self.list.chosen]);
        let source = &sources[place.unwrap_or(0)];
        canvas.put(
            left + half,
            4,
            &self.options.lines(source, half - 2, rows, self.in_options, canvas),
        );

        let (text, color) = match &self.refusal {
            Some(refusal) => (refusal.clone(), Color::BAD),
            None if self.in_options => (self.options.description(), Color::TEXT),
            None => (self.game.message("blurb"), Color::TEXT),
        };
        canvas.centre(canvas.height - 3, &canvas.wrapped(&text, color, width));
    }

    fn press(&mut self, key: KeyCode, context: &mut Context) -> Next {
        self.refusal = None;
        let key = if self.in_options {
            self.options.press(key)
        } else {
            self.list.press(key, self.choices.len())
        };
        match key {
            MenuKey::Choose => return self.start(context),
            MenuKey::Back => return Next::Back,
            MenuKey::Right | MenuKey::Other(KeyCode::Tab | KeyCode::BackTab) => {
                self.in_options = !self.in_options
            }
            _ => {}
        }
        Next::Stay
    }
}
