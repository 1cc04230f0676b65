//! A person at the vacuum: they nudge a bot, lead it to a cell, or take over.

use baldosa_core::scene::{Color, Prompt, Scene};
use baldosa_core::{Cell, Control, Input, InputBuffer, Player, Rng, Seat, msg};

use crate::bots::{Driver, Strategy};
use crate::room::{Square, allows_move};
use crate::rules::{Action, Vacuum};
use crate::view::View;

/// What a person's input asks for.
pub(crate) enum Command {
    GoTo(Cell),
    /// Hands control to the next bot, or to the person.
    SwitchBot,
    /// The input belongs to a key that moves the vacuum or empties its bag.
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
    has_taken_part: bool,
}

impl Guide {
    pub(crate) fn new(strategy: Option<Strategy>, rng: Rng) -> Self {
        let driver = Driver::new(strategy.unwrap_or(Strategy::Manual), rng);
        Self { driver, inputs: InputBuffer::default(), goal: None, has_taken_part: false }
    }
}

impl Player<Vacuum> for Guide {
    fn hear(&mut self, input: Input, view: &View<'_>) {
        self.on_input(input, view);
    }

    fn on_input(&mut self, input: Input, _: &View<'_>) {
        self.has_taken_part |= !matches!(input, Input::Release(_));
        match Command::of(input) {
            Command::GoTo(cell) => self.goal = Some(cell),
            Command::SwitchBot => self.driver.switch(),
            // Beside a bot each press is one move, however quick the next.
            Command::Act(Input::DoubleTap(id)) if self.driver.strategy != Strategy::Manual => {
                self.inputs.push(Input::Tap(id), |_| false);
            }
            Command::Act(input) => self.inputs.push(input, |action| action != Action::Empty),
        }
    }

    fn act(&mut self, view: &View<'_>, _: Seat) -> Action {
        self.driver.look(view);
        let is_floor = |cell| matches!(view.square(cell), Some(Square::Floor(_)));
        let open =
            |action| matches!(action, Action::Move(dir) if allows_move(is_floor, view.vacuum, dir));
        if let Some(action) = self.inputs.next(open) {
            return action;
        }
        let led = self.goal.and_then(|goal| self.driver.lead_to(goal, view));
        self.goal = self.goal.filter(|_| led.is_some());
        led.unwrap_or_else(|| self.driver.drive(view))
    }

    fn annotate(&self, view: &View<'_>, seat: Seat, scene: &mut Scene) {
        match self.goal {
            Some(goal) => crate::scene::mark_target(scene, view, goal),
            None => self.driver.annotate(view, seat, scene),
        }
        let text = match self.driver.strategy.name() {
            Some(bot) => msg!("vacuum-driven-by", bot = bot),
            None => msg!("vacuum-driven-by-hand"),
        };
        scene.prompts.push(Prompt::new(text, Color::FAINT).keys(seat.index, &[Command::SWITCH_ID]));
        if !self.has_taken_part {
            let hint = Prompt::new(msg!("vacuum-how-to-guide"), Color::NOTICE);
            scene.prompts.push(hint.keys(seat.index, &[Control::PICK]));
        }
    }
}
