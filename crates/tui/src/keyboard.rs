//! One keyboard, shared by one or two people: finds whose key was pressed, and how.

use std::time::Instant;

use baldosa_core::{Control, Dir, Input, Key, Message, msg};
use crossterm::event::{KeyCode, KeyEvent, KeyEventKind};

use crate::MAX_PEOPLE;
use crate::key_timing::KeyTiming;
use crate::list::lower_case;

pub(crate) struct Keyboard {
    controls: &'static [Control],
    people: usize,
    /// Set when the terminal reports a release for the first time.
    reports_releases: bool,
    /// The direction keys that are down, if releases are reported.
    held: Vec<KeyCode>,
    timings: [KeyTiming; MAX_PEOPLE],
}

impl Keyboard {
    pub(crate) fn new(controls: &'static [Control], people: usize) -> Self {
        Self {
            controls,
            people,
            reports_releases: false,
            held: Vec::new(),
            timings: Default::default(),
        }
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
        let (key, is_move) = (lower_case(event.code), Dir::ALL.iter().any(|dir| dir.name() == id));
        let input = match event.kind {
            KeyEventKind::Release => {
                self.held.retain(|&held| held != key);
                Input::Release(id)
            }
            _ if !self.reports_releases => self.timings[person].guess(id, is_move, event.kind, at),
            // Some terminals report releases, and yet send the repeats of a held key as presses.
            KeyEventKind::Press if !self.held.contains(&key) => {
                self.held.extend(is_move.then_some(key));
                Input::Hold(id)
            }
            _ => return None,
        };
        Some((person, input))
    }

    /// The releases of the keys whose auto-repeat has stopped, each with its person.
    pub(crate) fn stopped_repeating(&mut self, now: Instant) -> Vec<(usize, Input)> {
        let timings = self.timings.iter_mut().enumerate();
        timings.filter_map(|(person, timing)| Some((person, timing.release(now)?))).collect()
    }

    pub(crate) fn release_all(&mut self) {
        self.held.clear();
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

    #[test]
    fn keys_are_held_once_a_release_has_been_seen() {
        let mut keyboard = Keyboard::new(CONTROLS, 2);
        let mut send =
            |kind| keyboard.input(KeyEvent { kind, ..KeyCode::Up.into() }, Instant::now());
        assert_eq!(send(KeyEventKind::Release), Some((1, Input::Release("up"))));
        assert_eq!(
            [KeyEventKind::Press, KeyEventKind::Repeat, KeyEventKind::Press].map(&mut send),
            [Some((1, Input::Hold("up"))), None, None]
        );
        send(KeyEventKind::Release);
        assert_eq!(send(KeyEventKind::Press), Some((1, Input::Hold("up"))));
    }
}
