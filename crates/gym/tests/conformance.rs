//! What every game's environments must do, on each built-in level.

use std::mem::replace;
use std::sync::Arc;

use baldosa_arcade::{CATALOG, LevelSource, MatchConfig, Options, Visitor, visit_games};
use baldosa_core::{Action, Diagnostics, Game, Rng, Seat, Stream};
use baldosa_gym::{EnvConfig, Envs, Outputs, open};

/// A single environment in which the agent controls every seat.
struct Single {
    envs: Box<dyn Envs>,
    seen: Vec<u8>,
}

impl Single {
    fn new(level: &MatchConfig, radius: Option<i16>, is_recorded: bool, seed: u64) -> Self {
        let learners = level.seats.len();
        let mut envs = open(EnvConfig {
            learners,
            radius,
            is_recorded,
            ..EnvConfig::new(vec![level.clone()])
        });
        let mut seen = vec![0; learners * envs.shape().iter().product::<usize>()];
        envs.reset(&[seed], &mut seen, &|| true);
        Self { envs, seen }
    }

    /// Returns the sum of the rewards.
    fn step(&mut self, actions: &[u8]) -> f64 {
        let count = self.envs.config().results_per_env();
        let (mut rewards, mut flags) = ([0.0; 8], [[false; 8]; 3]);
        let [terminated, truncated, won] = flags.each_mut().map(|flags| &mut flags[..count]);
        let outputs = Outputs {
            observations: &mut self.seen,
            rewards: &mut rewards[..count],
            terminated,
            truncated,
            scores: &mut [0; 8][..count],
            won,
            shaping: &mut [],
        };
        self.envs.step(actions, outputs, &|| true);
        rewards.iter().sum()
    }
}

/// Each built-in level with its default settings, and also in endless mode if the game has one.
fn levels() -> impl Iterator<Item = MatchConfig> {
    CATALOG.iter().copied().flat_map(LevelSource::built_in).flat_map(|source| {
        let endless = source.game.about.settings.iter().find(|setting| setting.key == "endless");
        let endless = endless.map(|setting| vec![(setting.key.to_owned(), "on".to_owned())]);
        [Vec::new()].into_iter().chain(endless).map(move |settings| {
            source.configure(&Options { settings, ..Options::default() }).unwrap()
        })
    })
}

#[test]
fn rewards_follow_the_score_and_observations_depend_on_the_state_alone() {
    for (level, seed) in levels().zip(0..) {
        let (radius, name) = ([None, Some(4), Some(7)][seed as usize % 3], &level.source.name);
        let (mut single, mut rng) =
            (Single::new(&level, radius, true, seed), Rng::new(seed, Stream::World));
        let (mut total, count) = (0.0, single.envs.actions().len() as u32);
        let bot = level
            .source
            .game
            .about
            .bots
            .iter()
            .find(|bot| ["greedy", "nearest", "crew"].contains(bot));
        for tick in 0..300 {
            let mut env = single.envs.env(0);
            let (was_done, seed, history) = (env.is_done(), env.seed(), env.history().unwrap());
            let action = |seat| match env.advice(seat, bot.unwrap()).unwrap() {
                _ if rng.one_in(40) => rng.below(count) as u8,
                advice => advice,
            };
            let actions = Vec::from_iter((0..level.seats.len()).map(action));
            drop(env);
            total = single.step(&actions) + if was_done { 0.0 } else { total };
            assert_eq!(total as i64, single.envs.env(0).result().score, "{name}, tick {tick}");
            if tick % 10 == 0 && !was_done {
                let mut twin = Single::new(&level, radius, true, seed);
                twin.envs.env(0).catch_up(&history);
                twin.step(&actions);
                assert!(twin.seen == single.seen, "{name}, tick {tick}");
            }
        }
    }
}

/// Plays each level with its default bot and a few random actions, beside an environment that is
/// given the same actions.
struct Allocations;

impl Visitor for Allocations {
    fn visit<G: Game>(&mut self) {
        let is_fixed_level = |level: &MatchConfig| {
            level.source.game.about.id == G::ABOUT.id && !level.source.is_seeded()
        };
        let mut rewards = 0;
        for (level, seed) in levels().filter(is_fixed_level).zip(0..) {
            let (seats, mut rng) = (level.seats.len(), Rng::new(seed, Stream::World));
            let parsed = G::read(&level.level(seed).text, &mut Diagnostics::default()).unwrap();
            let game = G::new(Arc::new(parsed), &level.settings, seats);
            let bot = |seat| G::bot(G::ABOUT.default_bot, Rng::new(seed, Stream::Seat(seat)));
            let mut bots = Vec::from_iter((0..seats).map(|seat| bot(seat).unwrap()));
            let (mut state, mut env) =
                (game.start(seed), Single::new(&level, Some(4), false, seed));
            let mut score_key = None;
            for tick in 0..400 {
                let actions = Vec::from_iter((0..seats).map(|index| match rng.one_in(20) {
                    true => rng.pick(G::Action::ALL).0,
                    false => {
                        bots[index].act(&game.seat_view(&state, index), Seat { index, people: 0 })
                    }
                }));
                game.step(&mut state, &actions, &mut ());
                let indices = Vec::from_iter(actions.iter().map(|action| action.index() as u8));
                let step = || rewards += u32::from(env.step(&indices) != 0.0);
                let allocations = allocation_counter::measure(step).count_total;
                let is_scored_anew = replace(&mut score_key, game.score_key(&state)) != score_key;
                assert!(allocations == 0 || is_scored_anew, "{}, tick {tick}", level.source.name);
                if game.outcome(&state).is_some() {
                    break;
                }
            }
        }
        assert!(rewards > 0, "nothing was played in {}", G::ABOUT.id);
    }
}

#[test]
fn a_step_allocates_only_when_an_expensive_score_is_recomputed() {
    visit_games(&mut Allocations);
}

#[test]
fn generated_boards_fit_the_declared_largest_board() {
    // Snake is skipped, because all of its boards are the same size.
    for source in CATALOG.iter().copied().skip(1).flat_map(LevelSource::generated) {
        let level = source.configure(&Options::default()).unwrap();
        let (largest, size) = (level.largest_board(), level.start(1).scene().board.size());
        assert!(size.rows <= largest.rows && size.cols <= largest.cols, "{}", source.name);
    }
}
