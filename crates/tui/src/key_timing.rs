//! Many terminals report no releases, and send a held key as more presses. This guesses from the
//! gaps between one person's presses whether a key was tapped, tapped twice or held.

use std::time::{Duration, Instant};

use baldosa_core::Input;
use crossterm::event::KeyEventKind;

/// Presses closer than this were pasted or buffered.
const BURST: Duration = Duration::from_millis(8);
/// Nobody taps faster than this.
const FAST_REPEAT: Duration = Duration::from_millis(70);
/// Some systems repeat a held key as slowly as this, which is as fast as a quick double tap.
const SLOW_REPEAT: Duration = Duration::from_millis(100);
const DOUBLE_TAP: Duration = Duration::from_millis(190);
/// A held key starts to repeat within this time.
const REPEAT_DELAY: Duration = Duration::from_millis(700);

#[derive(Default)]
pub(crate) struct KeyTiming {
    last: Option<Press>,
}

#[derive(Clone, Copy)]
struct Press {
    input: Input,
    at: Instant,
    /// The time since the press before, if that was of the same key.
    gap: Duration,
}

impl KeyTiming {
    pub(crate) fn guess(
        &mut self,
        id: &'static str,
        is_move: bool,
        kind: KeyEventKind,
        at: Instant,
    ) -> Input {
        let last = self.last.filter(|last| last.input.control() == Some(id));
        let (gap, gap_before) =
            last.map_or((Duration::MAX, Duration::MAX), |last| (at - last.at, last.gap));
        let was_repeating = last.is_some_and(|last| last.input == Input::Repeat(id));
        let input = match () {
            () if kind == KeyEventKind::Repeat => Input::Repeat(id),
            () if gap >= DOUBLE_TAP || gap < BURST && !was_repeating => Input::Tap(id),
            () if gap < FAST_REPEAT => Input::Repeat(id),
            // Steps that come faster than ticks must not pile up, but every other action counts.
            () if gap_before < DOUBLE_TAP && !is_move => Input::Tap(id),
            () if gap_before < DOUBLE_TAP => Input::Repeat(id),
            () if is_move && gap < SLOW_REPEAT && gap_before < REPEAT_DELAY => Input::Repeat(id),
            () => Input::DoubleTap(id),
        };
        self.last = Some(Press { input, at, gap });
        input
    }

    /// Returns a release once a key that was repeating has missed its next repeat.
    pub(crate) fn release(&mut self, now: Instant) -> Option<Input> {
        let last = self.last.as_mut()?;
        let Input::Repeat(id) = last.input else { return None };
        let patience = (last.gap.min(DOUBLE_TAP) * 3 / 2).max(FAST_REPEAT);
        (now - last.at > patience).then(|| {
            last.input = Input::Release(id);
            last.input
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TAP: Input = Input::Tap("up");
    const DOUBLE: Input = Input::DoubleTap("up");
    const REPEAT: Input = Input::Repeat("up");

    fn kinds(is_move: bool, gaps: &[u64]) -> Vec<Input> {
        let (mut timing, mut at) = (KeyTiming::default(), Instant::now());
        let press = |&gap| {
            at += Duration::from_millis(gap);
            timing.guess("up", is_move, KeyEventKind::Press, at)
        };
        gaps.iter().map(press).collect()
    }

    #[test]
    fn timing_distinguishes_taps_double_taps_and_auto_repeat() {
        assert_eq!(kinds(true, &[0, 300, 1, 1]), [TAP; 4]);
        assert_eq!(kinds(true, &[0, 90]), [TAP, DOUBLE]);
        assert_eq!(kinds(true, &[0, 400, 140]), [TAP, TAP, DOUBLE]);
        assert_eq!(kinds(true, &[0, 500, 33, 33]), [TAP, TAP, REPEAT, REPEAT]);
        assert_eq!(kinds(false, &[0, 120, 120, 120]), [TAP, DOUBLE, TAP, TAP]);
    }

    #[test]
    fn a_slow_or_uneven_auto_repeat_queues_no_steps() {
        assert_eq!(kinds(true, &[0, 500, 83, 83, 83]), [TAP, TAP, REPEAT, REPEAT, REPEAT]);
        assert_eq!(
            kinds(true, &[0, 500, 33, 99, 1, 1]),
            [TAP, TAP, REPEAT, REPEAT, REPEAT, REPEAT]
        );
    }

    #[test]
    fn a_key_is_released_once_when_its_repeats_stop() {
        let (mut timing, start) = (KeyTiming::default(), Instant::now());
        let at = |milliseconds| start + Duration::from_millis(milliseconds);
        for time in [0, 500, 533] {
            timing.guess("up", true, KeyEventKind::Press, at(time));
        }
        let releases = [570, 620, 700].map(|time| timing.release(at(time)));
        assert_eq!(releases, [None, Some(Input::Release("up")), None]);
    }
}
