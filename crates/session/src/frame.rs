//! What a session shows at one moment, before it is translated or drawn.

use std::path::PathBuf;
use std::time::Duration;

use baldosa_arcade::store::Entry;
use baldosa_arcade::{GameEntry, Viewpoint};
use baldosa_core::scene::{Row, Scene};
use baldosa_core::{Message, msg};

use crate::members::Members;
use crate::saving::Saving;
use crate::{ClientId, MemberStatus, Playthrough};

pub struct Frame {
    pub game: GameEntry,
    pub tick: u64,
    /// How long this tick lasts at the current speed.
    pub tick_length: Duration,
    pub scene: Scene,
    pub status: Status,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// People are taking their seats before the first game.
    Waiting,
    Countdown(u8),
    Running,
    Paused,
    /// The game has ended, and its results are shown once it has been saved.
    Saving,
    Over,
}

impl Phase {
    /// Whether time is passing, and the game takes input.
    pub fn is_live(self) -> bool {
        matches!(self, Self::Countdown(_) | Self::Running)
    }
}

/// The part of a frame that seldom changes from one tick to the next.
#[derive(Clone, PartialEq)]
pub struct Status {
    pub title: Message,
    /// The index of the level's world, or 0 if it is in none.
    pub world: usize,
    /// How many matches came before this one in the session.
    pub round: u32,
    pub phase: Phase,
    /// Whether the game runs with no seat able to act, as it does between two rounds.
    pub is_interval: bool,
    /// `None` if the viewers cannot change it.
    pub speed: Option<f64>,
    /// False if the session is only for watching.
    pub takes_players: bool,
    /// Whether one more person who sits down would get a new seat.
    pub can_add_seat: bool,
    /// Whether a watcher who finds no seat can wait for one to be added for the next match.
    pub can_queue: bool,
    /// Whether leaving now would rank a campaign that has not ended. See
    /// [`Command::EndCampaign`](crate::Command).
    pub can_end_campaign: bool,
    /// Whether a restart goes back to the first level of a campaign.
    pub restarts_campaign: bool,
    /// For each seat, the bot that plays it when no person does, or its player in the replay.
    pub seats: Vec<String>,
    pub members: Vec<MemberStatus>,
    /// `None` while nobody who may be the host is connected.
    pub host: Option<ClientId>,
    /// For a replay, its length in ticks and its outcome.
    pub replay: Option<(u64, Message)>,
    pub results: Option<Results>,
    /// Why this match or an earlier one is not saved yet.
    pub problems: Vec<Message>,
}

impl Status {
    /// How many more people could sit down now, counting a seat that would be added as one.
    pub fn free_seats(&self) -> usize {
        let kept = self.members.iter().filter(|member| !member.have_seats_expired);
        let free = self.seats.len() - kept.map(|member| member.seats.len()).sum::<usize>();
        if self.takes_players { free.max(usize::from(self.can_add_seat)) } else { 0 }
    }

    pub fn member(&self, client: ClientId) -> Option<&MemberStatus> {
        self.members.iter().find(|member| member.client == Some(client))
    }
}

#[derive(Clone, PartialEq)]
pub struct Results {
    pub outcome: Message,
    pub won: bool,
    /// `None` for a game that was taken over from a replay, or that a bot demonstrated.
    pub stars: Option<u8>,
    pub notes: Vec<Message>,
    /// The label of a button that sends [`Command::AcceptOffer`](crate::Command).
    pub offer: Option<Message>,
    /// The result of a daily level, as a line to copy.
    pub share_line: Option<Message>,
    pub rows: Vec<Row>,
    /// `None` on a screen that rivals share.
    pub total: Option<i64>,
    pub total_label: Message,
    pub time: Duration,
    pub seed: u64,
    /// The best games of the ranking, or none if this game was not ranked.
    pub best: Vec<Entry>,
    /// This game's index in `best`, if it is among them.
    pub place: Option<usize>,
    pub replay: Option<PathBuf>,
    pub has_next: bool,
    pub is_between_levels: bool,
}

impl Results {
    pub(crate) fn of(
        playthrough: &Playthrough,
        saving: &Saving,
        members: &Members,
        viewpoint: Viewpoint,
    ) -> Self {
        let (current, saved) = (&playthrough.current, &saving.saved);
        let (result, review) = (current.result(), playthrough.review());
        let outcome = match playthrough.is_between_levels() {
            true => result.seen_from(viewpoint).outcome,
            false => playthrough.final_outcome(viewpoint),
        };
        let won = outcome.won && (viewpoint.is_some() || playthrough.is_won_by_people());
        let stars = if won || !result.outcome.won { review.stars } else { 0 };
        let winner = result.seats.iter().position(|seat| seat.outcome.won);
        let winner = winner.filter(|&seat| current.seats()[seat].is_person());
        let winner = winner.map(|seat| members.ranked_name(Some(seat)));
        // People at one device share its name.
        let winner = winner.filter(|name| !name.is_empty() && members.clients().count() > 1);
        let winner = winner.map(|name| msg!("well-played", name = Message::excerpt(&name)));
        Self {
            outcome: current.level.game.outcome_name(outcome),
            won,
            stars: playthrough.shows_stars().then_some(stars),
            notes: review.notes.into_iter().chain(winner).collect(),
            offer: review.offer.map(|offer| offer.label().clone()),
            share_line: playthrough.share_line(viewpoint, stars, saved.streak.clone()),
            rows: playthrough.summary(viewpoint),
            total: current.has_score(viewpoint).then(|| playthrough.score(viewpoint)),
            // Where each seat has its own score, the rows are of all seats, and do not add up to it.
            total_label: viewpoint.map_or(msg!("total"), |_| msg!("own-score")),
            time: playthrough.time(),
            seed: current.seed,
            best: saved.best.clone(),
            place: saving.place(viewpoint),
            replay: saved.replay.clone(),
            has_next: playthrough.has_next(),
            is_between_levels: playthrough.is_between_levels(),
        }
    }
}
