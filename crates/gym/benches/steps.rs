//! Measures steps per second without Python, for profiling:
//! `cargo bench -p baldosa-gym --profile training -- [WORD]`.

use std::time::{Duration, Instant};

use baldosa_arcade::{GameEntry, Level, LevelPool, LevelSource, MatchConfig, Options};
use baldosa_core::generator::Difficulty;
use baldosa_core::{Rng, Stream};
use baldosa_gym::{EnvConfig, Envs, Outputs};

/// Who plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Play {
    Random,
    /// A random learner, beside the default bot.
    Mate,
    /// Every seat follows the default bot's advice.
    Teacher,
    /// Four snakes, whose moves are those that `greedy` made in an earlier run of the same games.
    Recorded,
}

const POOL: &str = "pool";
const WORKLOADS: [(&str, &str, Option<i16>, Play); 16] = [
    ("snake", "nivel1", Some(5), Play::Random),
    ("snake", "nivel1", None, Play::Random),
    ("snake", "nivel3", Some(5), Play::Random),
    ("snake", POOL, Some(5), Play::Random),
    ("snake-versus", "standard", None, Play::Random),
    ("snake-versus", "standard", None, Play::Recorded),
    ("snake-versus", "standard", Some(5), Play::Recorded),
    ("vacuum", "classic", None, Play::Random),
    ("workshop", "5", Some(4), Play::Random),
    ("workshop", "27", Some(4), Play::Random),
    ("workshop", "1", None, Play::Mate),
    ("workshop", "5", None, Play::Mate),
    ("workshop", "27", None, Play::Mate),
    ("workshop", "1", Some(4), Play::Teacher),
    ("workshop", "5", Some(4), Play::Teacher),
    ("workshop", "27", Some(4), Play::Teacher),
];

fn main() {
    let word = std::env::args().skip(1).find(|word| !word.starts_with('-')).unwrap_or_default();
    for (game, level, radius, play) in WORKLOADS {
        let name = format!("{game} {level} {play:?} {radius:?}");
        if name.contains(&word) {
            let mut run = Run::new(levels(GameEntry::named(game).unwrap(), level), radius, play);
            let nanoseconds = match play {
                Play::Random => run.best_round(),
                Play::Recorded => run.best_repeat(),
                Play::Mate | Play::Teacher => run.round(1000),
            };
            println!("{name}: {nanoseconds:.1} ns a step");
        }
    }
}

fn levels(game: GameEntry, name: &str) -> Vec<MatchConfig> {
    let pool = LevelPool { game, difficulty: Difficulty::MIDDLE, seed: 0, is_proved: false };
    let sources = match name {
        POOL => (0..1000)
            .map(|index| Level::read(game, "", &pool.text(index)).unwrap().into())
            .collect(),
        _ => vec![LevelSource::named(game, name).unwrap()],
    };
    let options = Options { players: game.is_per_seat.then_some(4), ..Options::default() };
    sources.iter().map(|source| source.configure(&options).unwrap()).collect()
}

struct Run {
    envs: Box<dyn Envs>,
    /// The bot whose advice replaces the actions.
    adviser: Option<&'static str>,
    /// Random actions for many steps.
    actions: Vec<Vec<u8>>,
    steps: usize,
    observations: Vec<u8>,
}

impl Run {
    fn new(levels: Vec<MatchConfig>, radius: Option<i16>, play: Play) -> Self {
        let learners = if play == Play::Mate { 1 } else { levels[0].seats.len() };
        let count = if matches!(play, Play::Random | Play::Recorded) { 1024 } else { 128 };
        let mut envs = baldosa_gym::open(EnvConfig {
            learners,
            radius,
            envs: count,
            ..EnvConfig::new(levels)
        });
        let (mut rng, choices) = (Rng::new(0, Stream::World), envs.actions().len() as u32);
        let mut draw = |_| Vec::from_iter((0..count * learners).map(|_| rng.below(choices) as u8));
        let mut observations = vec![0; count * learners * envs.shape().iter().product::<usize>()];
        envs.reset(&Vec::from_iter(0..count as u64), &mut observations, &|| true);
        let default_bot = envs.config().levels[0].source.game.about.default_bot;
        let adviser = (play == Play::Teacher).then_some(default_bot);
        Self { envs, adviser, actions: (0..1021).map(&mut draw).collect(), steps: 0, observations }
    }

    /// Steps the batch so many times, and returns the nanoseconds for each environment's step.
    fn round(&mut self, steps: usize) -> f64 {
        let count = self.envs.config().envs;
        let results = count * self.envs.config().results_per_env();
        let (rewards, scores) = (&mut vec![0.0; results], &mut vec![0; results]);
        let [terminated, truncated, won] = &mut [(); 3].map(|()| vec![false; results]);
        let began = Instant::now();
        for _ in 0..steps {
            self.steps = (self.steps + 1) % self.actions.len();
            let (actions, observations) = (&mut self.actions[self.steps], &mut self.observations);
            if let Some(bot) = self.adviser {
                self.envs.advise(bot, actions, &|| true);
            }
            let shaping = &mut [];
            let outputs =
                Outputs { observations, rewards, terminated, truncated, scores, won, shaping };
            self.envs.step(actions, outputs, &|| true);
        }
        began.elapsed().as_nanos() as f64 / (steps * count) as f64
    }

    /// The best of some runs of the same games, after one that records their moves.
    fn best_repeat(&mut self) -> f64 {
        let seeds = Vec::from_iter(0..self.envs.config().envs as u64);
        self.adviser = Some("greedy");
        self.round(500);
        self.adviser = None;
        let repeat = |_| {
            self.envs.reset(&seeds, &mut self.observations, &|| true);
            self.steps = 0;
            self.round(500)
        };
        (0..20).map(repeat).fold(f64::INFINITY, f64::min)
    }

    /// The best of many short rounds, because that is least affected by a busy machine.
    fn best_round(&mut self) -> f64 {
        // The early steps are not typical, because every episode has just begun.
        self.round(1600);
        let began = Instant::now();
        let rounds = std::iter::repeat_with(|| self.round(16));
        rounds
            .take_while(|_| began.elapsed() < Duration::from_secs(2))
            .fold(f64::INFINITY, f64::min)
    }
}
