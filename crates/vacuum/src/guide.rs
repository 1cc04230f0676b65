//! Lets a person guide the vacuum: override a bot's move, send it to a cell, or take over.

use baldosa_core::scene::{Color, Prompt, Scene};
use baldosa_core::{Cell, Control, Input, InputBuffer, Player, Review, Rng, Seat, msg};

use crate::bots::{Driver, Strategy};
use crate::review;
use crate::room::Ground;
use crate::rules::{Action, Vacuum};
use crate::settings::FullBag;
use crate::view::View;

const REFUSAL_TICKS: u8 = 16;
/// How long a planning bot waits when it is handed the vacuum, so that a person can switch past it
/// and keep the star.
const HANDOVER_TICKS: u8 = 16;

/// What a person's input asks for.
pub(crate) enum Command {
    GoTo(Cell),
    /// Hands control to the next bot, or to the person.
    SwitchBot,
    /// An input that moves the vacuum or empties its bag.
    Act(Input),
}

impl Command {
    pub(crate) const SWITCH_ID: &str = "switch";

    fn of(input: Input) -> Self {
        match input {
            Input::Pick(cell) => Self::GoTo(cell),
            _ if input.pressed() == Some(Self::SWITCH_ID) => Self::SwitchBot,
            _ => Self::Act(input),
        }
    }
}

pub(crate) struct Guide {
    driver: Driver,
    inputs: InputBuffer<Action>,
    /// The cell that the person picked.
    goal: Option<Cell>,
    /// A picked cell that the vacuum cannot reach, and for how many more ticks that is shown.
    refusal: Option<(Cell, u8)>,
    has_given_input: bool,
    /// Whether the bag is full and only the person can empty it. The room then stands still, or the
    /// cat would dirty it faster than anyone can react at a high speed.
    is_stuck: bool,
    /// The ticks for which the driver still waits.
    handover: u8,
    /// The last planning bot that drove.
    assist: Option<&'static str>,
    /// The steps that the random walk took before the last tick.
    random_steps: u64,
    /// The count of steps before the last tick, if the random walk drove on it.
    steps_before_random_move: Option<u64>,
}

impl Guide {
    pub(crate) fn new(strategy: Option<Strategy>, rng: Rng) -> Self {
        let driver = Driver::new(strategy.unwrap_or(Strategy::Manual), rng);
        Self {
            driver,
            inputs: InputBuffer::default(),
            goal: None,
            refusal: None,
            has_given_input: false,
            is_stuck: false,
            handover: 0,
            assist: None,
            random_steps: 0,
            steps_before_random_move: None,
        }
    }

    fn switch_driver(&mut self) {
        self.driver.switch();
        let risks_star = self.driver.strategy.plans() && self.assist.is_none();
        self.handover = if risks_star { HANDOVER_TICKS } else { 0 };
    }

    /// Leaves a tick to the driver, and notes who drove.
    fn drive(&mut self, view: &View<'_>) -> Action {
        match self.driver.strategy {
            Strategy::Random => self.steps_before_random_move = Some(view.counts.steps),
            Strategy::Manual => {}
            _ if self.handover > 0 => {
                self.handover -= 1;
                return Action::Wait;
            }
            planning => self.assist = planning.name(),
        }
        self.driver.drive(view)
    }

    /// All the steps that the random walk has taken. A move that was blocked is no step.
    fn random_steps(&self, view: &View<'_>) -> u64 {
        let latest = self.steps_before_random_move.map_or(0, |steps| view.counts.steps - steps);
        self.random_steps + latest
    }
}

impl Player<Vacuum> for Guide {
    // Callers of the deprecated name must still reach `on_input`.
    fn hear(&mut self, input: Input, view: &View<'_>) {
        self.on_input(input, view);
    }

    fn on_input(&mut self, input: Input, _: &View<'_>) {
        self.has_given_input |= !matches!(input, Input::Release(_));
        self.is_stuck = false;
        match Command::of(input) {
            Command::GoTo(cell) => (self.goal, self.refusal) = (Some(cell), None),
            Command::SwitchBot => self.switch_driver(),
            // While a bot is driving, a double tap counts as an ordinary tap.
            Command::Act(Input::DoubleTap(id)) if self.driver.strategy != Strategy::Manual => {
                self.inputs.push(Input::Tap(id), |_| false);
            }
            Command::Act(input) => self.inputs.push(input, |action| action != Action::Empty),
        }
    }

    fn act(&mut self, view: &View<'_>, _: Seat) -> Action {
        self.driver.observe(view);
        (self.random_steps, self.steps_before_random_move) = (self.random_steps(view), None);
        self.refusal = self.refusal.and_then(|(cell, ticks)| Some((cell, ticks.checked_sub(1)?)));
        let is_floor = |cell| matches!(view.ground(cell), Some(Ground::Floor(_)));
        let allows = |dir| view.config.directions.allow(is_floor, view.vacuum, dir);
        match self.inputs.next(|action| matches!(action, Action::Move(dir) if allows(dir))) {
            // One key serves for both, so that no room has a key that does nothing.
            Some(Action::Empty) if view.can_clean() => return Action::Clean,
            Some(action) => return action,
            None => {}
        }
        let toward_goal = self.goal.and_then(|goal| self.driver.move_toward(goal, view));
        if toward_goal.is_none() {
            let missed = self.goal.take().filter(|&goal| goal != view.vacuum);
            self.refusal = missed.map(|goal| (goal, REFUSAL_TICKS)).or(self.refusal);
        }
        self.is_stuck = view.config.full_bag == FullBag::Manual && view.bag_is_full();
        toward_goal.unwrap_or_else(|| self.drive(view))
    }

    fn is_waiting(&self) -> bool {
        self.is_stuck
    }

    fn annotate(&self, view: &View<'_>, seat: Seat, scene: &mut Scene) {
        match self.goal {
            Some(goal) => crate::scene::mark_target(scene, view, goal),
            None => self.driver.annotate(view, seat, scene),
        }
        if let Some((cell, _)) = self.refusal {
            crate::scene::mark_unreachable(scene, view, cell);
        } else if view.can_clean() && self.driver.strategy == Strategy::Manual {
            let hint = Prompt::new(msg!("vacuum-clean-here"), Color::NOTICE);
            scene.prompts.push(hint.keys(seat.index, &[Action::EMPTY_ID]));
        }
        let text = match self.driver.strategy.name() {
            Some(bot) if self.handover > 0 => {
                msg!("vacuum-about-to-drive", bot = msg!("bot-name", name = bot))
            }
            Some(bot) => msg!("vacuum-driven-by", bot = msg!("bot-name", name = bot)),
            None => msg!("vacuum-driven-by-hand"),
        };
        scene.prompts.push(Prompt::new(text, Color::FAINT).keys(seat.index, &[Command::SWITCH_ID]));
        if !self.has_given_input {
            let hint = Prompt::new(msg!("vacuum-how-to-guide"), Color::NOTICE);
            scene.prompts.push(hint.keys(seat.index, &[Control::PICK]));
        }
    }

    fn review(&self, view: &View<'_>, _: Seat, review: &mut Review) {
        if let Some(bot) = self.assist {
            review::withhold_star(bot, review);
            review.assist = Some(bot);
        }
        if 2 * self.random_steps(view) > view.counts.steps {
            review::explain_flat_battery(view, review);
        }
    }
}
