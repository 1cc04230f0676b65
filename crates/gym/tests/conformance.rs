//! What every game's environments must do, on each built-in level.

use baldosa_arcade::{CATALOG, Options, Prepared, Stage};
use baldosa_core::{Rng, Stream};
use baldosa_gym::{Envs, Outputs, Plan, open};

/// One environment, in which every seat learns.
struct Single {
    envs: Box<dyn Envs>,
    seen: Vec<u8>,
}

impl Single {
    fn new(level: &Prepared, reach: Option<i16>, is_recorded: bool, seed: u64) -> Self {
        let learners = level.seats.len();
        let mut envs =
            open(Plan { learners, reach, is_recorded, ..Plan::new(vec![level.clone()]) });
        let mut seen = vec![0; learners * envs.shape().iter().product::<usize>()];
        envs.reset(&[seed], &mut seen, &|| true);
        Self { envs, seen }
    }

    fn step(&mut self, actions: &[u8]) -> f64 {
        let (mut reward, [terminated, truncated, won]) = ([0.0], &mut [[false]; 3]);
        let (observations, rewards, scores) = (&mut self.seen, &mut reward, &mut [0]);
        let outputs =
            Outputs { observations, rewards, terminated, truncated, scores, won, shaping: &mut [] };
        self.envs.step(actions, outputs, &|| true);
        reward[0]
    }
}

fn levels() -> impl Iterator<Item = Prepared> {
    let prepare = |stage: Stage| {
        let endless = vec![("endless".to_owned(), "on".to_owned())];
        [Vec::new(), endless]
            .map(|settings| stage.prepare(&Options { settings, ..Options::default() }))
    };
    CATALOG.iter().copied().flat_map(Stage::built_in).flat_map(prepare).flatten()
}

#[test]
fn rewards_follow_the_score_and_observations_depend_on_the_state_alone() {
    for (level, seed) in levels().zip(0..) {
        let (reach, name) = ([None, Some(4), Some(7)][seed as usize % 3], &level.stage.name);
        let (mut own, mut rng) =
            (Single::new(&level, reach, true, seed), Rng::new(seed, Stream::World));
        let (mut total, count) = (0.0, own.envs.actions().len() as u32);
        let bot = level
            .stage
            .game
            .about
            .bots
            .iter()
            .find(|own| ["greedy", "nearest", "crew"].contains(own));
        for tick in 0..300 {
            let mut env = own.envs.env(0);
            let (was_done, seed, history) = (env.is_done(), env.seed(), env.history().unwrap());
            let action = |seat| match env.advice(seat, bot.unwrap()).unwrap() {
                _ if rng.one_in(40) => rng.below(count) as u8,
                advice => advice,
            };
            let actions = Vec::from_iter((0..level.seats.len()).map(action));
            drop(env);
            total = own.step(&actions) + if was_done { 0.0 } else { total };
            assert_eq!(total as i64, own.envs.env(0).verdict().score, "{name}, tick {tick}");
            if tick % 10 == 0 && !was_done {
                let mut twin = Single::new(&level, reach, true, seed);
                twin.envs.env(0).catch_up(&history);
                twin.step(&actions);
                assert!(twin.seen == own.seen, "{name}, tick {tick}");
            }
        }
    }
}

#[test]
fn a_step_allocates_nothing_until_something_scores() {
    for level in levels().filter(|level| !level.stage.is_seeded()) {
        let (mut own, actions) =
            (Single::new(&level, Some(4), false, 0), vec![0; level.seats.len()]);
        own.step(&actions);
        let steps = || (0..100).for_each(|_| _ = own.step(&actions));
        assert_eq!(allocation_counter::measure(steps).count_total, 0, "{}", level.stage.name);
    }
}

#[test]
fn generated_boards_fit_their_lens() {
    // All of Snake's are of one size.
    for stage in CATALOG.iter().copied().skip(1).flat_map(Stage::generated) {
        let level = stage.prepare(&Options::default()).unwrap();
        let (largest, size) = (level.largest_board(), level.begin(1).scene().board.size());
        assert!(size.rows <= largest.rows && size.cols <= largest.cols, "{}", stage.name);
    }
}
