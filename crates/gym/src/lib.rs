//! Any game as a batch of environments: actions in, and observations and rewards out.
//!
//! This crate is plumbing between Baldosa's crates, not a stable interface.
#![doc(hidden)]

mod batch;
mod env;
mod shard;

use baldosa_arcade::{Prepared, Replay, Verdict, Visitor, visit_games};
use baldosa_core::observe::FieldOfView;
use baldosa_core::scene::Scene;
use baldosa_core::{Game, Rng, Size, Stream};

/// What a batch is to be.
#[derive(Clone)]
pub struct Plan {
    /// Of one game, with as many seats each. An episode takes the one at its seed modulo their count.
    pub levels: Vec<Prepared>,
    /// How many of the first seats take the caller's actions. The rest have their built-in bots.
    pub learners: usize,
    /// The cells seen to each side, if not the whole board.
    pub reach: Option<i16>,
    pub envs: usize,
    pub threads: usize,
    /// After this many, an episode is truncated.
    pub max_steps: u64,
    /// Weights of the game's figures, by their places in [`Envs::shaping`].
    pub shaping: Vec<(usize, f64)>,
    /// Whether each environment keeps the actions of its episode.
    pub is_recorded: bool,
}

/// What a step gives: for each environment, one item of each, or its learners' observations.
pub struct Outputs<'a> {
    pub observations: &'a mut [u8],
    pub rewards: &'a mut [f64],
    pub terminated: &'a mut [bool],
    pub truncated: &'a mut [bool],
    pub scores: &'a mut [i64],
    pub won: &'a mut [bool],
    /// Empty where there is no shaping.
    pub shaping: &'a mut [f64],
}

/// Asked before a level is made, which can take long. After a no, the batch needs a reset.
pub type GoOn<'a> = &'a (dyn Fn() -> bool + Sync);

/// A batch, with its game's types put away. The caller checks sizes, actions and indices.
pub trait Envs: Send {
    fn plan(&self) -> &Plan;
    /// Rows, columns and planes of one seat's observation.
    fn shape(&self) -> [usize; 3];
    fn actions(&self) -> Vec<&'static str>;
    fn shaping(&self) -> &'static [&'static str];
    fn set_shaping(&mut self, weights: Vec<(usize, f64)>);
    /// Whether it has been reset. All below but `reset` need that.
    fn is_ready(&self) -> bool;

    fn reset(&mut self, seeds: &[u64], observations: &mut [u8], go_on: GoOn<'_>);
    /// Actions are places in the game's list. An environment whose episode ended on the step before
    /// passes over its action, and begins from its [`next_seed`].
    fn step(&mut self, actions: &[u8], outputs: Outputs<'_>, go_on: GoOn<'_>);

    fn env(&mut self, index: usize) -> Box<dyn Env + '_>;
}

/// One environment of a batch.
pub trait Env {
    fn seed(&self) -> u64;
    fn is_done(&self) -> bool;
    fn verdict(&self) -> Verdict;
    fn scene(&self) -> Scene;
    /// What a built-in bot would do now in a learner's seat, if the game has that bot.
    fn advice(&mut self, seat: usize, bot: &str) -> Option<u8>;
    /// The learners' actions in this episode, if it is recorded.
    fn history(&self) -> Option<Vec<u8>>;
    /// Plays a history, to get back to where it led.
    fn catch_up(&mut self, history: &[u8]);
    fn replay(&self) -> Option<Replay>;
}

pub fn open(plan: Plan) -> Box<dyn Envs> {
    struct Opener(Plan, Option<Box<dyn Envs>>);

    impl Visitor for Opener {
        fn visit<G: Game>(&mut self) {
            if G::ABOUT.id == self.0.levels[0].stage.game.about.id {
                self.1 = Some(Box::new(batch::Batch::<G>::new(self.0.clone())));
            }
        }
    }
    let mut opener = Opener(plan, None);
    visit_games(&mut opener);
    opener.1.expect("every game is in the catalog")
}

/// The seed of the episode after one. It is below 2^53, and unrelated to its neighbours'.
#[inline]
pub fn next_seed(seed: u64) -> u64 {
    let mut rng = Rng::new(seed, Stream::NextEpisode);
    u64::from(rng.below(1 << 26)) << 27 | u64::from(rng.below(1 << 27))
}

impl Plan {
    /// One environment of one learner, who sees the whole board, and nothing more.
    pub fn new(levels: Vec<Prepared>) -> Self {
        let (max_steps, shaping) = (u64::MAX, Vec::new());
        Self {
            levels,
            learners: 1,
            reach: None,
            envs: 1,
            threads: 1,
            max_steps,
            shaping,
            is_recorded: false,
        }
    }
    /// It holds the board of any episode.
    pub fn largest_board(&self) -> Size {
        let hold = |a: Size, b: Size| Size::new(a.rows.max(b.rows), a.cols.max(b.cols));
        self.levels.iter().map(Prepared::largest_board).fold(Size::default(), hold)
    }

    fn fov(&self) -> FieldOfView {
        self.reach.map_or_else(|| FieldOfView::Board(self.largest_board()), FieldOfView::Window)
    }
}
