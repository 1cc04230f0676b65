//! Turns a person's taps and held keys into one action a tick, for games in which one walks.

use std::collections::VecDeque;

use crate::{Action, Input};

/// How many taps may wait for their tick. A longer queue would feel like lag.
const QUEUE: usize = 4;

#[derive(Default)]
pub struct InputBuffer<A> {
    taps: VecDeque<A>,
    /// A step that a key's auto-repeat asks for.
    repeat: Option<A>,
    /// The directions that are down, the latest last.
    held: Vec<A>,
    /// The direction of a double tap, which goes on until it is blocked.
    run: Option<A>,
}

impl<A: Action> InputBuffer<A> {
    /// Adds an input that names an action. Only the actions for which `is_move` holds can repeat.
    pub fn push(&mut self, input: Input, is_move: impl Fn(A) -> bool) {
        let Some(action) = input.control().and_then(A::named) else { return };
        self.held.retain(|&held| held != action);
        if input.pressed().is_some() && self.taps.len() < QUEUE {
            self.taps.push_back(action);
        }
        (self.run, self.repeat) = (None, None);
        match input {
            _ if !is_move(action) => {}
            Input::DoubleTap(_) => self.run = Some(action),
            Input::Repeat(_) => self.repeat = Some(action),
            Input::Hold(_) => self.held.push(action),
            Input::Tap(_) | Input::Release(_) | Input::Pick(_) => {}
        }
    }

    /// This tick's action, if the person asks for one. A run ends at a step that is not `open`.
    pub fn next(&mut self, open: impl Fn(A) -> bool) -> Option<A> {
        let repeat = self.repeat.take();
        self.taps.pop_front().or(repeat).or(self.held.last().copied()).or_else(|| {
            let run = self.run?;
            // The blocked step is still sent once, so that the runner faces what stopped it.
            self.run = open(run).then_some(run);
            Some(run)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    impl Action for u8 {
        const ALL: &[(Self, &str)] = &[(0, "wait"), (1, "left"), (2, "right"), (3, "use")];
    }

    fn after(inputs: &[Input]) -> InputBuffer<u8> {
        let mut buffer = InputBuffer::default();
        inputs.iter().for_each(|&input| buffer.push(input, |action| action != 3));
        buffer
    }

    fn ticks(inputs: &mut InputBuffer<u8>) -> [u8; 4] {
        [(); 4].map(|()| inputs.next(|_| true).unwrap_or(0))
    }

    #[test]
    fn a_tap_acts_once() {
        assert_eq!(ticks(&mut after(&[Input::Tap("left"), Input::DoubleTap("use")])), [1, 3, 0, 0]);
    }

    #[test]
    fn a_double_tap_runs_until_blocked() {
        let mut inputs = after(&[Input::Tap("left"), Input::DoubleTap("left")]);
        assert_eq!(ticks(&mut inputs), [1; 4]);
        assert_eq!(inputs.next(|_| false), Some(1));
        assert_eq!(ticks(&mut inputs), [0; 4]);
    }

    #[test]
    fn auto_repeat_builds_up_no_queue() {
        assert_eq!(ticks(&mut after(&[Input::Repeat("left"); 9])), [1, 0, 0, 0]);
    }

    #[test]
    fn the_latest_held_key_leads_until_it_is_released() {
        let mut inputs = after(&[Input::Hold("left"), Input::Hold("right")]);
        assert_eq!(ticks(&mut inputs), [1, 2, 2, 2]);
        inputs.push(Input::Release("right"), |_| true);
        assert_eq!(ticks(&mut inputs), [1; 4]);
    }
}
