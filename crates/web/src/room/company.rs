//! Who is in a room, and who holds each seat.

use std::time::{Duration, Instant};

use baldosa_arcade::store::LONGEST_NAME;
use baldosa_core::text;
use serde::Deserialize;

pub(super) const MOST_CREDITS: usize = 6;

/// One connection of a page.
pub(crate) type Visit = u64;

/// Who a page says that it is. Its ids are random, and no other page is told them.
#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Identity {
    device: String,
    tab: String,
    #[serde(default)]
    name: String,
}

impl Identity {
    fn is(&self, other: &Self) -> bool {
        self.device == other.device && self.tab == other.tab
    }
}

struct Member {
    identity: Identity,
    presence: Presence,
    /// The seat of each person at the device.
    seats: Vec<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Presence {
    Here(Visit),
    /// Their seats are kept for them until then.
    AwayUntil(Instant),
}

/// A member, as a frame has them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Guest {
    /// `None` while they are away.
    pub(crate) visit: Option<Visit>,
    pub(crate) name: String,
    pub(crate) seats: Vec<usize>,
    /// Never sent to a page.
    device: String,
    is_overdue: bool,
    /// Whether they have played in the game that is to be ranked.
    pub(crate) has_played: bool,
}

impl Guest {
    /// Whether another may take their seats: at once from the same device, or else when overdue.
    pub(crate) fn yields_to(&self, other: &Self) -> bool {
        self.is_overdue || self.visit.is_none() && self.device == other.device
    }
}

/// In the order in which they first came.
pub(super) struct Company {
    members: Vec<Member>,
    pub(super) seats: usize,
    patience: Duration,
    /// Those who have played in the game that is to be ranked, even if they have since left.
    credits: Vec<Identity>,
}

/// A name as it is shown and stored.
pub(super) fn tidy(name: &str, longest: usize) -> String {
    text::printable(String::from_iter(name.trim().chars().take(longest)).trim_end())
}

impl Company {
    /// Keeps the first seats for the people who opened the room, until their page comes in.
    pub(super) fn new(seats: usize, opener: Identity, people: usize, patience: Duration) -> Self {
        let presence = Presence::AwayUntil(Instant::now() + patience);
        let opener = Member { identity: opener, presence, seats: (0..people).collect() };
        Self { members: vec![opener], seats, patience, credits: Vec::new() }
    }

    /// Those who come back get their seats: in the same tab at once, and in another once the
    /// first is gone.
    pub(super) fn join(&mut self, visit: Visit, identity: Identity) {
        let identity = Identity { name: tidy(&identity.name, LONGEST_NAME), ..identity };
        let known = |wanted: &dyn Fn(&Member) -> bool| {
            self.members.iter().position(|m| m.identity.device == identity.device && wanted(m))
        };
        let place = known(&|member| member.identity.tab == identity.tab)
            .or_else(|| known(&|member| member.visit().is_none()));
        let member = Member { identity, presence: Presence::Here(visit), seats: Vec::new() };
        match place.map(|place| &mut self.members[place]) {
            Some(old) => {
                let credit = self.credits.iter_mut().filter(|own| own.is(&old.identity));
                credit.for_each(|own| own.tab.clone_from(&member.identity.tab));
                *old = Member { seats: std::mem::take(&mut old.seats), ..member };
            }
            None => self.members.push(member),
        }
    }

    /// A page has dropped. Its seats are kept for it, and so is the room if it came first.
    pub(super) fn lose(&mut self, visit: Visit) {
        let away = Presence::AwayUntil(Instant::now() + self.patience);
        if let Some(member) = self.member(visit) {
            member.presence = away;
        }
        let others = self.members.split_off(self.members.len().min(1));
        let stays = |member: &Member| member.visit().is_some() || !member.seats.is_empty();
        self.members.extend(others.into_iter().filter(stays));
    }

    pub(super) fn leave(&mut self, visit: Visit) {
        self.members.retain(|member| member.visit() != Some(visit));
    }

    pub(super) fn rename(&mut self, visit: Visit, name: &str) {
        if let Some(member) = self.member(visit) {
            member.identity.name = tidy(name, LONGEST_NAME);
        }
    }

    /// Takes a seat that this device left in another tab, or a free one, or that of someone who is
    /// overdue. False if there is none.
    pub(super) fn sit(&mut self, visit: Visit) -> bool {
        let Some(device) = self.member(visit).map(|own| own.identity.device.clone()) else {
            return false;
        };
        let free = (0..self.seats).find(|&seat| self.holder(seat).is_none());
        let mut take = |from: &dyn Fn(&Member) -> bool| {
            self.members.iter_mut().filter(|own| from(own)).find_map(|own| own.seats.pop())
        };
        let seat = take(&|own| own.visit().is_none() && own.identity.device == device)
            .or(free)
            .or_else(|| take(&Member::is_overdue));
        self.member(visit).into_iter().for_each(|member| member.seats.extend(seat));
        seat.is_some()
    }

    pub(super) fn stand(&mut self, visit: Visit) {
        self.member(visit).and_then(|member| member.seats.pop());
    }

    /// Puts one person of a page in `seat`, and nobody in any other.
    pub(super) fn seat_only(&mut self, visit: Visit, seat: usize) {
        for member in &mut self.members {
            member.seats = Vec::from_iter((member.visit() == Some(visit)).then_some(seat));
        }
    }

    /// Moves whoever is in `seat` to the next one, if nobody holds that.
    pub(super) fn move_on(&mut self, seat: usize) -> bool {
        let next = (seat + 1) % self.seats;
        let is_free = self.holder(next).is_none();
        let held = self.members.iter_mut().flat_map(|member| &mut member.seats);
        held.filter(|own| is_free && **own == seat).for_each(|own| *own = next);
        is_free
    }

    pub(super) fn seat_of(&self, visit: Visit, hand: usize) -> Option<usize> {
        self.members.iter().find(|member| member.visit() == Some(visit))?.seats.get(hand).copied()
    }

    /// Whether a person who is here holds the seat.
    pub(super) fn is_attended(&self, seat: usize) -> bool {
        self.holder(seat).is_some_and(|member| member.visit().is_some())
    }

    /// The seats up to the last that is held.
    pub(super) fn seats_in_use(&self) -> usize {
        self.members.iter().flat_map(|member| &member.seats).max().map_or(0, |last| last + 1)
    }

    /// The first who came, of the players who are here, or else of the watchers.
    pub(super) fn host(&self) -> Option<Visit> {
        let players = self.members.iter().filter(|member| !member.seats.is_empty());
        players.chain(&self.members).find_map(Member::visit)
    }

    pub(super) fn guest(&self, visit: Visit) -> Option<Guest> {
        self.members.iter().find(|own| own.visit() == Some(visit)).map(|own| self.as_guest(own))
    }

    /// Notes who is playing now. The first few are enough to name a game after.
    pub(super) fn credit(&mut self) {
        for member in
            self.members.iter().filter(|own| own.visit().is_some() && !own.seats.is_empty())
        {
            let has_room = self.credits.len() < MOST_CREDITS;
            match self.credits.iter_mut().find(|own| own.is(&member.identity)) {
                Some(own) => own.name.clone_from(&member.identity.name),
                None if has_room => self.credits.push(member.identity.clone()),
                None => {}
            }
        }
    }

    pub(super) fn clear_credits(&mut self) {
        self.credits.clear();
    }

    /// Whether nobody is here, or waited for.
    pub(super) fn is_deserted(&self) -> bool {
        self.members.is_empty()
    }

    /// When someone who is away next becomes overdue.
    pub(super) fn next_overdue(&self, after: Instant) -> Option<Instant> {
        let due = self.members.iter().filter_map(|member| match member.presence {
            Presence::AwayUntil(then) if then > after => Some(then),
            _ => None,
        });
        due.min()
    }

    /// The names to rank the game under.
    pub(super) fn signature(&self) -> String {
        let names = self.credits.iter().map(|own| own.name.as_str());
        Vec::from_iter(names.filter(|name| !name.is_empty())).join(", ")
    }

    pub(super) fn guests(&self) -> Vec<Guest> {
        self.members.iter().map(|member| self.as_guest(member)).collect()
    }

    fn as_guest(&self, member: &Member) -> Guest {
        Guest {
            visit: member.visit(),
            name: member.identity.name.clone(),
            seats: member.seats.clone(),
            device: member.identity.device.clone(),
            is_overdue: member.is_overdue(),
            has_played: self.credits.iter().any(|own| own.is(&member.identity)),
        }
    }

    fn holder(&self, seat: usize) -> Option<&Member> {
        self.members.iter().find(|member| member.seats.contains(&seat))
    }

    fn member(&mut self, visit: Visit) -> Option<&mut Member> {
        self.members.iter_mut().find(|member| member.visit() == Some(visit))
    }
}

impl Member {
    fn visit(&self) -> Option<Visit> {
        match self.presence {
            Presence::Here(visit) => Some(visit),
            Presence::AwayUntil(_) => None,
        }
    }

    fn is_overdue(&self) -> bool {
        matches!(self.presence, Presence::AwayUntil(then) if then <= Instant::now())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LONG: Duration = Duration::from_secs(3600);

    fn who(device: &str, tab: &str) -> Identity {
        Identity { device: device.to_owned(), tab: tab.to_owned(), name: device.to_owned() }
    }

    /// Visit 1 holds seat 0, and visit 2 seat 1.
    fn pair(patience: Duration) -> Company {
        let mut company = Company::new(2, who("a", "1"), 1, patience);
        company.join(1, who("a", "1"));
        company.join(2, who("b", "1"));
        company.sit(2);
        company
    }

    #[test]
    fn a_seat_is_kept_for_one_who_drops_until_patience_runs_out() {
        for (patience, seat) in [(LONG, None), (Duration::ZERO, Some(1))] {
            let mut company = pair(patience);
            company.lose(2);
            company.join(3, who("c", "1"));
            company.sit(3);
            assert_eq!((company.seat_of(3, 0), company.is_attended(1)), (seat, seat.is_some()));
        }
    }

    #[test]
    fn a_new_tab_gets_the_seat_only_once_the_old_one_is_gone() {
        let mut company = pair(LONG);
        company.join(3, who("b", "2"));
        assert_eq!([2, 3].map(|visit| company.seat_of(visit, 0)), [Some(1), None]);
        company.lose(2);
        company.join(4, who("b", "3"));
        assert_eq!(company.seat_of(4, 0), Some(1));
    }

    #[test]
    fn a_tab_that_is_back_before_it_was_missed_keeps_its_seat() {
        let mut company = pair(LONG);
        company.join(3, who("b", "1"));
        company.lose(2);
        assert_eq!((company.seat_of(3, 0), company.is_attended(1)), (Some(1), true));
    }

    #[test]
    fn a_tab_that_was_open_already_can_claim_the_seat_of_its_device() {
        let mut company = pair(LONG);
        company.join(3, who("b", "2"));
        company.lose(2);
        assert!(company.sit(3));
        assert_eq!(company.seat_of(3, 0), Some(1));
    }

    #[test]
    fn a_game_is_named_after_those_who_played_it() {
        let mut company = pair(LONG);
        company.credit();
        company.leave(2);
        company.join(3, who("c", "1"));
        company.sit(3);
        assert_eq!(company.signature(), "a, b");
        assert_eq!([1, 3].map(|visit| company.guest(visit).unwrap().has_played), [true, false]);
    }

    #[test]
    fn a_player_is_host_before_a_watcher_who_came_earlier() {
        let mut company = pair(LONG);
        company.stand(1);
        assert_eq!(company.host(), Some(2));
    }

    #[test]
    fn nobody_swaps_into_a_seat_that_is_held() {
        let mut company = pair(LONG);
        assert!(!company.move_on(0));
        company.leave(2);
        assert!(company.move_on(0));
        assert_eq!(company.seat_of(1, 0), Some(1));
    }

    #[test]
    fn a_name_is_short_and_printable() {
        assert_eq!(tidy("  \x1b[2Jñandú de la pampa", 10), "␛[2Jñandú");
    }
}
