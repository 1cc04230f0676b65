//! One keyboard, shared by one or two people: finds whose key was pressed, and how.

use std::time::{Duration, Instant};

use baldosa_core::{Control, Input, Key, Message, msg};
use crossterm::event::{KeyCode, KeyEvent, KeyEventKind};

use crate::MAX_PEOPLE;
use crate::list::lower_case;

/// Many terminals do not report releases, so the gap between two presses of a key is used to guess
/// their kind. Under `BURST` they were pasted or buffered, under `AUTO_REPEAT` the key is being
/// held, and under `DOUBLE_TAP` it is a double tap.
const BURST: Duration = Duration::from_millis(8);
const AUTO_REPEAT: Duration = Duration::from_millis(70);
const DOUBLE_TAP: Duration = Duration::from_millis(190);

pub(crate) struct Keyboard {
    controls: &'static [Control],
    people: usize,
    /// Set when the terminal reports a release for the first time.
    reports_releases: bool,
    last: [Option<Press>; MAX_PEOPLE],
}

#[derive(Clone, Copy)]
struct Press {
    id: &'static str,
    at: Instant,
    /// Whether this press followed a pause, and so may begin a double tap.
    is_first: bool,
}

impl Keyboard {
    pub(crate) fn new(controls: &'static [Control], people: usize) -> Self {
        Self { controls, people, reports_releases: false, last: [None; MAX_PEOPLE] }
    }

    /// A person's keys for a control. Only someone who plays alone has a key to swap seats.
    fn keys(&self, control: &Control, person: usize) -> Vec<Key> {
        match self.people {
            1 => control.keys.concat(),
            _ if control.id == Control::SWAP || person >= self.people => Vec::new(),
            _ => control.keys[person].to_vec(),
        }
    }

    /// The person and the control that a key belongs to.
    pub(crate) fn binding(&self, code: KeyCode) -> Option<(usize, &'static str)> {
        let key = match lower_case(code) {
            KeyCode::Char(' ') => Key::Space,
            KeyCode::Char(c) => Key::Char(c),
            KeyCode::Up => Key::Up,
            KeyCode::Down => Key::Down,
            KeyCode::Left => Key::Left,
            KeyCode::Right => Key::Right,
            KeyCode::Enter => Key::Enter,
            KeyCode::Tab => Key::Tab,
            _ => return None,
        };
        let owned =
            |person| self.controls.iter().find(|control| self.keys(control, person).contains(&key));
        (0..self.people).find_map(|person| Some((person, owned(person)?.id)))
    }

    pub(crate) fn input(&mut self, event: KeyEvent, at: Instant) -> Option<(usize, Input)> {
        self.reports_releases |= event.kind == KeyEventKind::Release;
        let (person, id) = self.binding(event.code)?;
        let input = match event.kind {
            KeyEventKind::Release => Input::Release(id),
            KeyEventKind::Repeat if self.reports_releases => return None,
            KeyEventKind::Repeat => Input::Repeat(id),
            KeyEventKind::Press if self.reports_releases => Input::Hold(id),
            KeyEventKind::Press => self.tap(person, id, at),
        };
        Some((person, input))
    }

    fn tap(&mut self, person: usize, id: &'static str, at: Instant) -> Input {
        let before = self.last[person].filter(|last| last.id == id && at - last.at < DOUBLE_TAP);
        self.last[person] = Some(Press { id, at, is_first: before.is_none() });
        match before {
            Some(last) if (BURST..AUTO_REPEAT).contains(&(at - last.at)) => Input::Repeat(id),
            Some(last) if at - last.at >= AUTO_REPEAT && last.is_first => Input::DoubleTap(id),
            _ => Input::Tap(id),
        }
    }

    /// The names of a person's keys for some controls, such as `WASD/↑←↓→`.
    pub(crate) fn names(
        &self,
        ids: &[&str],
        person: usize,
        translate: impl Fn(&Message) -> String,
    ) -> String {
        let controls = || self.controls.iter().filter(|control| ids.contains(&control.id));
        let set = |set: usize| -> String {
            controls()
                .filter_map(|control| control.keys[set].first())
                .map(|key| translate(&key.name()))
                .collect()
        };
        match (self.people, ids.len()) {
            (1, 4) => [set(0), set(1)].join("/"),
            (1, _) => set(0),
            _ => set(person),
        }
    }

    /// A person's key help. `has_mates` says whether there is anyone to swap with.
    pub(crate) fn help(
        &self,
        person: usize,
        has_mates: bool,
        translate: impl Fn(&Message) -> String,
    ) -> Vec<(String, Message)> {
        let usable = |group: &&[Control]| {
            !self.keys(&group[0], person).is_empty() && (has_mates || group[0].id != Control::SWAP)
        };
        let entry = |group: &[Control]| {
            let ids: Vec<&str> = group.iter().map(|control| control.id).collect();
            (self.names(&ids, person, &translate), msg!(group[0].label))
        };
        self.controls.chunk_by(|a, b| a.label == b.label).filter(usable).map(entry).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CONTROLS: &[Control] = &[Control::UP];

    fn kinds(gaps: &[u64]) -> Vec<Input> {
        let (mut keyboard, mut at) = (Keyboard::new(CONTROLS, 1), Instant::now());
        let press = |&gap| {
            at += Duration::from_millis(gap);
            keyboard.input(KeyCode::Up.into(), at).unwrap().1
        };
        gaps.iter().map(press).collect()
    }

    #[test]
    fn timing_distinguishes_taps_double_taps_and_auto_repeat() {
        let [tap, double, repeat] = [Input::Tap("up"), Input::DoubleTap("up"), Input::Repeat("up")];
        assert_eq!(kinds(&[0, 300, 1, 1]), [tap; 4]);
        assert_eq!(kinds(&[0, 120, 120, 120]), [tap, double, tap, tap]);
        assert_eq!(kinds(&[0, 500, 33, 33]), [tap, tap, repeat, repeat]);
    }

    #[test]
    fn keys_are_held_once_a_release_has_been_seen() {
        let mut keyboard = Keyboard::new(CONTROLS, 2);
        let mut send =
            |kind| keyboard.input(KeyEvent { kind, ..KeyCode::Up.into() }, Instant::now());
        assert_eq!(send(KeyEventKind::Release), Some((1, Input::Release("up"))));
        assert_eq!(
            (send(KeyEventKind::Press), send(KeyEventKind::Repeat)),
            (Some((1, Input::Hold("up"))), None)
        );
    }
}
