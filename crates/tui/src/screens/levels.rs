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
use crate::app::{Screen, Transition};
use crate::canvas::{Canvas, ENTER};
use crate::list::{List, MenuKey};

#[derive(Clone, Copy)]
enum Choice {
    Campaign,
    /// A built-in level, by index. `Generated` likewise indexes the generated levels.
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
    error: Option<Message>,
}

impl Levels {
    pub(super) fn new(game: GameEntry) -> Self {
        let (sources, generated) = (LevelSource::built_in(game), LevelSource::generated(game));
        let campaign = (game.about.campaign == Campaign::Continuous).then_some(Choice::Campaign);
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
            error: None,
        }
    }

    /// Returns the series of levels that a choice belongs to, and its index in that series.
    fn series(&self, choice: Choice) -> (&[LevelSource], Option<usize>) {
        match choice {
            Choice::Campaign => (&self.sources, None),
            Choice::BuiltIn(index) => (&self.sources, Some(index)),
            Choice::Generated(index) => (&self.generated[index..=index], Some(0)),
        }
    }

    fn line(&self, choice: Choice, width: usize, canvas: &Canvas<'_>) -> Line {
        let index = match choice {
            Choice::Campaign => {
                return canvas.translate(&msg!("tui-campaign", levels = self.sources.len())).into();
            }
            Choice::Generated(index) => {
                return format!("   {}", canvas.translate(&self.generated[index].title())).into();
            }
            Choice::BuiltIn(index) => index,
        };
        let name = format!("{:>2} {}", index + 1, canvas.translate(&self.sources[index].title()));
        match self.stars[index] {
            Some(stars) => Line::from(name).justify(
                Span::colored(canvas.painter.stars(stars, self.game.about.stars), Color::NOTICE),
                width,
            ),
            None => Line::from(Span::colored(name, Color(0x6c6c6c)))
                .justify(canvas.text(&msg!("tui-locked"), Color(0x6c6c6c)), width),
        }
    }

    fn start(&mut self, context: &mut Context) -> Transition {
        let choice = self.choices[self.list.selected];
        if matches!(choice, Choice::BuiltIn(index) if self.stars[index].is_none()) {
            self.error = Some(msg!("tui-locked-why"));
            return Transition::Stay;
        }
        let (sources, index) = self.series(choice);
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
        self.stars = self.game.stars(&context.read(|store| store.progress()));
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
            self.choices.iter().map(|&choice| self.line(choice, half - 5, canvas)).collect();
        let heading = |canvas: &Canvas<'_>, message| {
            [Line::from("  ".to_owned()).and(canvas.text(&message, Color::FAINT))]
        };
        canvas.put(left, 2, &heading(canvas, msg!("tui-levels")));
        canvas.put(left, 4, &self.list.lines(levels, rows, !self.in_options, canvas.painter));
        canvas.put(left + half, 2, &heading(canvas, msg!("tui-options")));
        let (sources, index) = self.series(self.choices[self.list.selected]);
        let source = &sources[index.unwrap_or(0)];
        canvas.put(
            left + half,
            4,
            &self.options.lines(source, half - 2, rows, self.in_options, canvas),
        );

        let (text, color) = match &self.error {
            Some(error) => (error.clone(), Color::BAD),
            None if self.in_options => (self.options.description(), Color::TEXT),
            None => (self.game.message("blurb"), Color::TEXT),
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
