//! The clients in a session, and which of them holds each seat.

use std::time::Duration;

use baldosa_arcade::Viewpoint;
use baldosa_arcade::store::LONGEST_NAME;
use baldosa_core::text;

use crate::Time;

/// A team's ranking entry names at most this many people.
pub(crate) const MAX_RANKED_NAMES: usize = 6;

/// One connection of a client. A client that reconnects gets a new id.
pub type ClientId = u64;

/// Who a client says it is. The two ids are random, and are never shown to other clients.
#[derive(Clone, Debug, Default)]
pub struct Identity {
    pub device: String,
    pub tab: String,
    pub name: String,
}

impl Identity {
    fn is_same_tab(&self, other: &Self) -> bool {
        self.device == other.device && self.tab == other.tab
    }
}

struct Member {
    number: u32,
    identity: Identity,
    presence: Presence,
    /// The seat of each person at the device.
    seats: Vec<usize>,
    /// Whether the member has asked for a seat, and is waiting for one.
    is_queued: bool,
}

#[derive(Clone, Copy)]
enum Presence {
    Connected(ClientId),
    Away { seats_kept_until: Time },
}

impl Member {
    fn client(&self) -> Option<ClientId> {
        if let Presence::Connected(client) = self.presence { Some(client) } else { None }
    }

    fn seat_expiry(&self) -> Option<Time> {
        match self.presence {
            Presence::Connected(_) => None,
            Presence::Away { seats_kept_until } => Some(seats_kept_until),
        }
    }

    fn have_seats_expired(&self, now: Time) -> bool {
        self.seat_expiry().is_some_and(|expiry| expiry <= now)
    }
}

/// A member, as a frame shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MemberStatus {
    /// Tells the member from all others in the session, and stays the same when it reconnects.
    pub number: u32,
    /// `None` while the member is away.
    pub client: Option<ClientId>,
    pub name: String,
    pub seats: Vec<usize>,
    pub is_queued: bool,
    /// Whether the member has played in the current game or campaign.
    pub has_played: bool,
    device: String,
    pub(crate) have_seats_expired: bool,
}

impl MemberStatus {
    /// The seats of someone who is away are open at once to the same device, and later to anyone.
    pub fn are_seats_open_to(&self, other: &Self) -> bool {
        self.have_seats_expired || self.client.is_none() && self.device == other.device
    }
}

pub(crate) struct Members {
    /// In the order in which they joined. One who asks for a first seat moves to the end.
    list: Vec<Member>,
    /// The number of the latest member to join.
    last_number: u32,
    pub(crate) seat_count: usize,
    seat_grace_period: Duration,
    /// Who has played in the current game or campaign, even if they have since left.
    players: Vec<Identity>,
}

/// Makes a name safe to show and store, and at most `longest` characters long.
pub(crate) fn clean_name(name: &str, longest: usize) -> String {
    text::printable(String::from_iter(name.trim().chars().take(longest)).trim_end())
}

impl Members {
    /// Keeps the first `people` seats for the opener, who has yet to join.
    pub(crate) fn new(
        seat_count: usize,
        opener: Identity,
        people: usize,
        seat_grace_period: Duration,
        now: Time,
    ) -> Self {
        let presence = Presence::Away { seats_kept_until: now + seat_grace_period };
        let seats = (0..people).collect();
        let opener = Member { number: 0, identity: opener, presence, seats, is_queued: false };
        Self {
            list: vec![opener],
            last_number: 0,
            seat_count,
            seat_grace_period,
            players: Vec::new(),
        }
    }

    /// A client that comes back gets its seats again: at once in the same tab, and in another tab
    /// of its device once the first has disconnected.
    pub(crate) fn join(&mut self, client: ClientId, identity: Identity) {
        let identity = Identity { name: clean_name(&identity.name, LONGEST_NAME), ..identity };
        let is_away_on_device = |member: &Member| {
            member.identity.device == identity.device && member.client().is_none()
        };
        let index = (self.list.iter().position(|member| member.identity.is_same_tab(&identity)))
            .or_else(|| self.list.iter().position(is_away_on_device));
        let presence = Presence::Connected(client);
        // Someone who played in a tab that has since gone is still the same player in this one.
        let is_elsewhere = |player: &Identity| {
            let mut others =
                self.list.iter().enumerate().filter(|&(other, _)| Some(other) != index);
            others.any(|(_, other)| other.identity.is_same_tab(player))
        };
        let is_same =
            |player: &&mut Identity| player.device == identity.device && !is_elsewhere(player);
        if !self.players.iter().any(|player| player.is_same_tab(&identity))
            && let Some(player) = self.players.iter_mut().find(is_same)
        {
            player.tab.clone_from(&identity.tab);
        }
        match index.map(|index| &mut self.list[index]) {
            Some(member) => (member.identity, member.presence) = (identity, presence),
            None => {
                self.last_number += 1;
                let (number, seats) = (self.last_number, Vec::new());
                self.list.push(Member { number, identity, presence, seats, is_queued: false });
            }
        }
    }

    /// A watcher is forgotten, unless it is the first member: that one keeps the session open.
    pub(crate) fn disconnect(&mut self, client: ClientId, now: Time) {
        let away = Presence::Away { seats_kept_until: now + self.seat_grace_period };
        if let Some(member) = self.member_mut(client) {
            member.presence = away;
        }
        let others = self.list.split_off(self.list.len().min(1));
        let stays = |member: &Member| member.client().is_some() || !member.seats.is_empty();
        self.list.extend(others.into_iter().filter(stays));
    }

    pub(crate) fn leave(&mut self, client: ClientId) {
        self.list.retain(|member| member.client() != Some(client));
    }

    pub(crate) fn rename(&mut self, client: ClientId, name: &str) {
        if let Some(member) = self.member_mut(client) {
            member.identity.name = clean_name(name, LONGEST_NAME);
        }
    }

    /// Puts a watcher at the end of the queue for seats, which is also behind every player in the
    /// order for becoming the host.
    pub(crate) fn queue(&mut self, client: ClientId) {
        let is_asking = |member: &Member| {
            member.client() == Some(client) && member.seats.is_empty() && !member.is_queued
        };
        if let Some(index) = self.list.iter().position(is_asking) {
            self.list[index].is_queued = true;
            self.list[index..].rotate_left(1);
        }
    }

    pub(crate) fn queued(&self) -> Vec<ClientId> {
        self.list.iter().filter(|member| member.is_queued).filter_map(Member::client).collect()
    }

    /// Takes a seat that this device left in another tab, or else a free one, or else an expired
    /// one. Returns false if there is none.
    pub(crate) fn sit(&mut self, client: ClientId, now: Time) -> bool {
        let Some(device) = self.member(client).map(|member| member.identity.device.clone()) else {
            return false;
        };
        let free = (0..self.seat_count).find(|&seat| self.holder(seat).is_none());
        let mut take_from = |gives_up: &dyn Fn(&Member) -> bool| {
            self.list.iter_mut().filter(|other| gives_up(other)).find_map(|other| other.seats.pop())
        };
        let seat = take_from(&|other| other.client().is_none() && other.identity.device == device)
            .or(free)
            .or_else(|| take_from(&|other| other.have_seats_expired(now)));
        if let (Some(member), Some(seat)) = (self.member_mut(client), seat) {
            member.seats.push(seat);
            member.is_queued = false;
        }
        seat.is_some()
    }

    pub(crate) fn stand(&mut self, client: ClientId) {
        if let Some(member) = self.member_mut(client) {
            member.seats.pop();
            member.is_queued = false;
        }
    }

    /// Gives a client one seat, and empties all the others.
    pub(crate) fn seat_only(&mut self, client: ClientId, seat: usize) {
        for member in &mut self.list {
            member.seats = Vec::from_iter((member.client() == Some(client)).then_some(seat));
        }
    }

    /// Moves the person in `seat` to the next seat. Returns false if someone holds that one.
    pub(crate) fn move_to_next_seat(&mut self, seat: usize) -> bool {
        let next = (seat + 1) % self.seat_count;
        let is_free = self.holder(next).is_none();
        let held = self.list.iter_mut().flat_map(|member| &mut member.seats);
        held.filter(|held| is_free && **held == seat).for_each(|held| *held = next);
        is_free
    }

    pub(crate) fn seats_of(&self, client: ClientId) -> &[usize] {
        self.member(client).map_or(&[], |member| &member.seats)
    }

    /// Whether a connected person holds the seat.
    pub(crate) fn is_attended(&self, seat: usize) -> bool {
        self.holder(seat).is_some_and(|member| member.client().is_some())
    }

    /// How many seats there are up to the last that someone holds.
    pub(crate) fn seats_in_use(&self) -> usize {
        self.list.iter().flat_map(|member| &member.seats).max().map_or(0, |last| last + 1)
    }

    /// The connected player who has had a seat for longest.
    pub(crate) fn first_player(&self) -> Option<ClientId> {
        self.list.iter().filter(|member| !member.seats.is_empty()).find_map(Member::client)
    }

    pub(crate) fn clients(&self) -> impl Iterator<Item = ClientId> {
        self.list.iter().filter_map(Member::client)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.list.is_empty()
    }

    pub(crate) fn next_seat_expiry(&self, after: Time) -> Option<Time> {
        self.list.iter().filter_map(Member::seat_expiry).filter(|&expiry| expiry > after).min()
    }

    pub(crate) fn record_players(&mut self) {
        let is_playing = |member: &&Member| member.client().is_some() && !member.seats.is_empty();
        for Member { identity, .. } in self.list.iter().filter(is_playing) {
            let is_full = self.players.len() >= MAX_RANKED_NAMES;
            match self.players.iter_mut().find(|player| player.is_same_tab(identity)) {
                Some(player) => player.name.clone_from(&identity.name),
                None if is_full => {}
                None => self.players.push(identity.clone()),
            }
        }
    }

    pub(crate) fn clear_players(&mut self) {
        self.players.clear();
    }

    pub(crate) fn has_played(&self, client: ClientId) -> bool {
        self.member(client).is_some_and(|member| self.is_player(member))
    }

    /// The name of a ranking entry: that of a seat's holder, or those of all who have played.
    pub(crate) fn ranked_name(&self, viewpoint: Viewpoint) -> String {
        if let Some(holder) = viewpoint.and_then(|seat| self.holder(seat)) {
            return holder.identity.name.clone();
        }
        let mut names = Vec::new();
        for Identity { name, .. } in &self.players {
            if !name.is_empty() && !names.contains(&name.as_str()) {
                names.push(name);
            }
        }
        names.join(", ")
    }

    pub(crate) fn statuses(&self, now: Time) -> Vec<MemberStatus> {
        let status = |member: &Member| MemberStatus {
            number: member.number,
            client: member.client(),
            name: member.identity.name.clone(),
            seats: member.seats.clone(),
            is_queued: member.is_queued,
            has_played: self.is_player(member),
            device: member.identity.device.clone(),
            have_seats_expired: member.have_seats_expired(now),
        };
        self.list.iter().map(status).collect()
    }

    fn is_player(&self, member: &Member) -> bool {
        self.players.iter().any(|player| player.is_same_tab(&member.identity))
    }

    fn holder(&self, seat: usize) -> Option<&Member> {
        self.list.iter().find(|member| member.seats.contains(&seat))
    }

    fn member(&self, client: ClientId) -> Option<&Member> {
        self.list.iter().find(|member| member.client() == Some(client))
    }

    fn member_mut(&mut self, client: ClientId) -> Option<&mut Member> {
        self.list.iter_mut().find(|member| member.client() == Some(client))
    }
}
