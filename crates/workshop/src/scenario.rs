//! The helper for tests of the rules: give a small map and some actions, and check the result.

use std::sync::Arc;

use baldosa_core::{
    Action as _, Cell, Diagnostics, Event, Game, LevelText, Message, Player, Rng, Seat, Settings,
    Stream,
};

use crate::action::Action;
use crate::game::Workshop;
use crate::level::{Level, read_spec};
use crate::map::Ground;
use crate::state::State;
use crate::view::Memory;
use crate::world::KnownWorld;

/// Racks: `a` a wood bar, `b` a brick bar, `c` a large wood bar, `h` a heavy wood bar, `l` an L,
/// `f` a fragile wood bar, `k` a key one.
const RACKS: &str = r#"
[racks]
a = { shape = "bar", material = "wood" }
b = { shape = "bar", material = "brick" }
c = { shape = "bar", size = "large", material = "wood" }
h = { shape = "bar", material = "wood", heavy = true }
l = { shape = "L", material = "wood" }
f = { shape = "bar", material = "wood", fragile = true }
k = { shape = "bar", material = "wood", key = true }
"#;

pub(crate) struct Scenario {
    pub(crate) game: Workshop,
    pub(crate) state: State,
    pub(crate) events: Vec<Event>,
}

impl Scenario {
    /// Spaces separate the map's rows. Its site `A`, if any, needs one wood bar at its top.
    pub(crate) fn new(map: &str) -> Self {
        Self::with(map, "")
    }

    /// `more` is extra TOML, which may define its own structure.
    pub(crate) fn with(map: &str, more: &str) -> Self {
        let rows = map.replace(' ', "\n");
        let site = if map.contains('A') { "" } else { "\n\nAAA" };
        let default_structure =
            if more.contains("site") { String::new() } else { structure("xxx", "wood = 'x'") };
        let top = "format = 1\nname = { en = 'A', es = 'A' }\nscoring = 9\nseconds = 60";
        let text =
            format!("{top}\nmap = '''\n{rows}{site}'''\n{RACKS}\n{default_structure}\n{more}");
        let mut found = Diagnostics::default();
        let (spec, source) = read_spec(&text, &mut found).unwrap();
        let level = Level::build(spec, &source, &mut found);
        assert_eq!(found, Diagnostics::default());
        Self::of(level, &[])
    }

    pub(crate) fn of(mut level: Level, settings: &[(&str, &str)]) -> Self {
        let players = level.map.starts.len();
        level.info.min_crew = level.info.min_crew.min(players);
        let settings =
            Settings::resolve(Workshop::ABOUT.settings, settings.iter().copied()).unwrap();
        let settings = settings.with_rules(Workshop::ABOUT.rules);
        let game = Workshop::new(Arc::new(level), &settings, players);
        Self { state: State { clock_offset: 0, ..game.start(0) }, game, events: Vec::new() }
    }

    /// Plays ticks separated by spaces. A tick has one symbol for each seat: `.` `^` `v` `<` `>`,
    /// or the first letter of another action.
    pub(crate) fn play(&mut self, ticks: &str) -> &mut Self {
        for tick in ticks.split_whitespace() {
            self.step(tick.chars().map(action).collect());
        }
        self
    }

    pub(crate) fn wait(&mut self, ticks: usize) -> &mut Self {
        self.play(&". ".repeat(ticks))
    }

    /// Plays as [`Self::play`] does for a person in the first seat, with `bot` in the second.
    pub(crate) fn beside(&mut self, bot: &mut dyn Player<Workshop>, ticks: &str) -> &mut Self {
        for symbol in ticks.chars().filter(|&symbol| symbol != ' ') {
            let mate = bot.act(&self.game.view(&self.state), Seat { index: 1, people: 1 });
            self.step(vec![action(symbol), mate]);
        }
        self
    }

    /// Lets bots play to the end. The other bots treat the first `people` seats as people.
    pub(crate) fn finish(mut self, names: &[&str], people: u8) -> Self {
        let mut bots = Vec::from_iter(names.iter().enumerate().map(|(seat, name)| bot(name, seat)));
        while self.outcome().is_none() {
            let view = self.game.view(&self.state);
            // A bot that stands in for a person is told that all seats are bots.
            let seat = |index| Seat {
                index,
                people: if index < people.into() { 0 } else { (1 << people) - 1 },
            };
            let actions = bots
                .iter_mut()
                .enumerate()
                .map(|(index, bot)| bot.act(&view, seat(index)))
                .collect();
            self.step(actions);
        }
        self
    }

    pub(crate) fn step(&mut self, mut actions: Vec<Action>) {
        actions.resize(self.state.crew.len(), Action::Wait);
        self.game.step(&mut self.state, &actions, &mut self.events);
        self.game.audit(&self.state).unwrap();
    }

    /// Compares the top of the map. `*` is a loose piece, `o` a placed one, `~` one in the air,
    /// `W` any creature, and `.` any floor.
    #[track_caller]
    pub(crate) fn shows(&mut self, map: &str) -> &mut Self {
        assert_eq!(self.picture(&KnownWorld::full(&self.game.level, &self.state), map), map);
        self
    }

    /// Like `shows`, but for what the crew can see, with `?` for the rest.
    #[track_caller]
    pub(crate) fn seen(&mut self, map: &str) -> &mut Self {
        assert_eq!(
            self.picture(&self.game.view(&self.state).world(&mut Memory::default()), map),
            map
        );
        self
    }

    fn picture(&self, world: &KnownWorld<'_>, like: &str) -> String {
        let symbol = |cell| match (world.builder_on(cell), world.map.at(cell)) {
            (Some(seat), _) => char::from(b'1' + seat as u8),
            _ if world.is_occupied(cell) => 'W',
            _ if world.flights.iter().any(|flight| flight.cell == cell) => '~',
            _ if world.loose.has(cell) => '*',
            _ if world.placed.iter().any(|placed| placed.covers(cell)) => 'o',
            (_, Ground::Unseen) => '?',
            (_, Ground::Floor | Ground::HazardFloor(_)) => '.',
            _ => self.game.level.spec.map.get(cell).copied().unwrap_or(' '),
        };
        let row = |(text, row): (&str, i16)| {
            (0..text.len() as i16).map(|col| symbol(Cell::new(row, col))).collect()
        };
        like.split(' ').zip(0..).map(row).collect::<Vec<String>>().join(" ")
    }

    pub(crate) fn shows_tile(&self, sprite: &str) -> bool {
        let board = Workshop::scene(&self.game.view(&self.state)).board;
        let tiles = board.size().cells().flat_map(|cell| board.tiles(cell));
        tiles.flat_map(|tile| tile.sprites).any(|drawn| drawn.name == sprite)
    }

    pub(crate) fn described(&self) -> String {
        Workshop::describe(&self.game.view(&self.state)).to_string()
    }

    pub(crate) fn shows_prompt(&self, id: &str) -> bool {
        let prompts = Workshop::scene(&self.game.view(&self.state)).prompts;
        prompts.iter().any(|prompt| matches!(&prompt.text, Message::Id(shown, _) if shown == id))
    }

    pub(crate) fn holds(&self, seat: usize) -> bool {
        self.state.crew[seat].hands.piece().is_some()
    }

    pub(crate) fn outcome(&self) -> Option<&'static str> {
        self.game.outcome(&self.state).map(|outcome| outcome.id)
    }

    pub(crate) fn sheet(&self) -> crate::Sheet {
        self.game.sheet(&self.state)
    }
}

/// A structure on site `A`. Spaces separate the blueprint's rows.
pub(crate) fn structure(blueprint: &str, lists: &str) -> String {
    let rows = blueprint.replace(' ', "\n");
    format!(
        "[[structure]]\nname = {{ en = 'A', es = 'A' }}\nsite = 'A'\nblueprint = '''\n{rows}'''\n{lists}\n"
    )
}

/// The files of the campaign.
pub(crate) fn built_in() -> impl Iterator<Item = &'static str> {
    Workshop::ABOUT.levels.iter().map(|level| match level.text {
        LevelText::Fixed(text) => text,
        LevelText::Seeded(_) => panic!("not a file"),
    })
}

pub(crate) fn bot(name: &str, seat: usize) -> Box<dyn Player<Workshop>> {
    Workshop::bot(name, Rng::new(1, Stream::Seat(seat))).unwrap()
}

fn action(symbol: char) -> Action {
    Action::ALL[".^v<>urmtc".find(symbol).unwrap()].0
}
