//! Records replays of random and clumsy play for `tests/golden`, which bots that play well would
//! never produce: `cargo run -p baldosa-arcade --example record_golden -- FOLDER`.

use std::path::PathBuf;
use std::sync::Arc;

use baldosa_arcade::{
    GameEntry, LevelSource, Match, MatchConfig, Options, Replay, Visitor, visit_games,
};
use baldosa_core::{Action, Diagnostics, Game, Rng, Seat, Stream};

const MAX_TICKS: usize = 900;
/// Each style, with the odds against a seat starting a run of mistakes on a tick.
const STYLES: [(&str, u32); 2] = [("random", 1), ("clumsy", 14)];

struct Recorder(PathBuf);

impl Visitor for Recorder {
    fn visit<G: Game>(&mut self) {
        let levels = LevelSource::built_in(GameEntry::named(G::ABOUT.id).unwrap());
        for (level, number) in levels.iter().zip(0..) {
            for ((style, odds), seed) in STYLES.into_iter().zip(2 * number..) {
                // Crew sizes and settings vary from one replay to the next.
                let mut rng = Rng::new(seed, Stream::Level);
                let players = rng.choose(level.label().players);
                let settings = G::ABOUT.settings.iter().map(|setting| {
                    let value = rng.pick(&Vec::from_iter(setting.menu_values()));
                    (setting.key.to_owned(), value.to_owned())
                });
                let options = Options { players, settings: settings.collect(), ..<_>::default() };
                let replay = play::<G>(&level.configure(&options).unwrap(), style, odds, seed);
                let file = format!("{}-{}-{style}.json", G::ABOUT.id, level.name);
                std::fs::write(self.0.join(file), replay.to_json()).unwrap();
            }
        }
    }
}

/// The default bot plays, but for runs of one random action, which are long enough to walk into
/// a hazard.
fn play<G: Game>(config: &MatchConfig, style: &str, odds: u32, seed: u64) -> Replay {
    let (level, seats) = (config.level(seed), config.seats.len());
    let parsed = G::read(&level.text, &mut Diagnostics::default()).unwrap();
    let game = G::new(Arc::new(parsed), &config.settings, seats);
    let bot = |seat| G::bot(G::ABOUT.default_bot, Rng::new(seed, Stream::Seat(seat))).unwrap();
    let (mut bots, mut state) = (Vec::from_iter((0..seats).map(bot)), game.start(seed));
    let (mut rng, mut mistakes) = (Rng::new(!seed, Stream::World), vec![Vec::new(); seats]);
    let mut ticks = Vec::new();
    while ticks.len() < MAX_TICKS && game.outcome(&state).is_none() {
        let actions = Vec::from_iter((0..seats).map(|index| {
            if mistakes[index].is_empty() && rng.one_in(odds) {
                mistakes[index] = vec![rng.pick(game.actions()).0; 1 + rng.index(4)];
            }
            let planned = || bots[index].act(&game.view(&state), Seat { index, people: 0 });
            mistakes[index].pop().unwrap_or_else(planned)
        }));
        game.step(&mut state, &actions, &mut ());
        ticks.push(Vec::from_iter(actions.iter().map(|action| action.index() as u8)));
    }
    let players = vec![style.to_owned(); seats];
    Match::replay_of(level, &config.settings, players, seed, ticks.iter().map(Vec::as_slice))
}

fn main() {
    visit_games(&mut Recorder(std::env::args_os().nth(1).expect("a folder").into()));
}
