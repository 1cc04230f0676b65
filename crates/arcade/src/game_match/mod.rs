//! A match: one level, played once, by whoever is in its seats.

mod external_bots;
mod relayed;
mod served;

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use baldosa_core::scene::{Color, Panel, Prompt, Row, Scene};
use baldosa_core::{Event, Input, Message, Outcome, Review, Settings, Trace, msg};

use crate::battlesnake::Exchange;
use crate::dyn_game::DynGame;
use crate::external::{ExternalBot, Failure, MoveTimes};
use crate::replay::{Header, Recorder};
use crate::result::{ABANDONED, TIMEOUT};
use crate::{Level, MatchResult, Occupant, Replay, Viewpoint};

/// The most seats that any game can have, since `Seat::people` has a bit for each.
pub const MAX_SEATS: usize = 8;

pub struct Match {
    pub level: Level,
    pub seed: u64,
    pub failure: Option<Failure>,
    /// About the first move that a server missed, or a program that still owed an answer at the end.
    pub warning: Option<Message>,
    /// By seat. Built-in bots have them only in a [timed](Self::timed) match.
    pub move_times: [MoveTimes; MAX_SEATS],
    clock: Option<fn() -> Duration>,
    /// It tells this match from the others of this process, and is drawn when a bot first needs it.
    number: Option<u64>,
    /// By seat, how each server answered last.
    exchanges: BTreeMap<usize, Exchange>,
    pub(crate) settings: Settings,
    seats: Vec<Occupant>,
    /// The external bot of each seat. The list is empty if no seat has one.
    external_bots: Vec<Option<ExternalBot>>,
    pub(crate) game: Box<dyn DynGame>,
    ticks: u64,
    elapsed: Duration,
    /// Why the match was stopped, if that happened before its game ended.
    pub(crate) stopped: Option<Outcome>,
    pub(crate) recorder: Option<Recorder>,
    /// The notes that external bots gave on this tick, with their seats.
    pub(crate) notes: Vec<(usize, String)>,
    /// Whether any tick may have notes.
    pub(crate) may_have_notes: bool,
    /// Whether a program that counts as an assist has played.
    is_assisted: bool,
}

impl Match {
    /// `level` must have been read under the rules of `settings`.
    pub fn new(level: Level, settings: Settings, seats: Vec<Occupant>, seed: u64) -> Self {
        let game = level.parsed.start(&settings, &seats, seed);
        let has_external = seats.iter().any(|seat| seat.program().is_some());
        let external_bot = |seat: &Occupant| seat.program().cloned().map(ExternalBot::new);
        Self {
            level,
            seed,
            failure: None,
            warning: None,
            move_times: Default::default(),
            clock: None,
            number: None,
            exchanges: BTreeMap::new(),
            settings,
            external_bots: seats.iter().filter(|_| has_external).map(external_bot).collect(),
            seats,
            game,
            ticks: 0,
            elapsed: Duration::ZERO,
            stopped: None,
            recorder: None,
            notes: Vec::new(),
            may_have_notes: has_external,
            is_assisted: false,
        }
    }

    /// Records the match. Call it before the first tick.
    pub fn recorded(mut self) -> Self {
        self.recorder = Some(self.new_recorder());
        self
    }

    /// Times the built-in bots too. `clock` gives the time since any fixed moment.
    pub fn timed(self, clock: fn() -> Duration) -> Self {
        Self { clock: Some(clock), ..self }
    }

    /// Prepares the match for a screen: it is recorded if people play it, and otherwise its bots
    /// learn that they are being watched. Call it before the first tick.
    pub fn on_screen(mut self) -> Self {
        if self.has_people() {
            return self.recorded();
        }
        self.game.on_watched();
        self
    }

    /// Makes the replay of a game that was played without a `Match`, as in training. `ticks` has
    /// the actions of all `players` on each tick.
    pub fn replay_of<'a>(
        level: Level,
        settings: &Settings,
        players: Vec<String>,
        seed: u64,
        ticks: impl Iterator<Item = &'a [u8]>,
    ) -> Replay {
        let seats = vec![Occupant::Bot(level.game.about.default_bot); players.len()];
        let header = Header { players, ..Header::of(&level, settings, &seats, seed) };
        let mut rerun = Self::new(level, settings.clone(), seats, seed);
        rerun.recorder = Some(Recorder::new(header));
        for actions in ticks {
            if rerun.outcome().is_none() {
                rerun.apply(actions, &mut Vec::new());
            }
        }
        rerun.replay().expect("the match is recorded")
    }

    fn new_recorder(&self) -> Recorder {
        Recorder::new(Header::of(&self.level, &self.settings, &self.seats, self.seed))
    }

    pub fn seats(&self) -> &[Occupant] {
        &self.seats
    }

    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    /// The game time played so far. Ticks that `finish` plays on its fast path are not counted.
    pub fn elapsed(&self) -> Duration {
        self.elapsed
    }

    pub fn tick_length(&self) -> Duration {
        self.game.tick_length()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.game.outcome().or(self.stopped)
    }

    pub fn score(&self) -> i64 {
        self.game.score(None)
    }

    pub fn score_of(&self, viewpoint: Viewpoint) -> i64 {
        self.game.score(viewpoint)
    }

    pub fn on_input(&mut self, seat: usize, input: Input) {
        self.game.on_input(seat, input);
    }

    /// Swaps a seat's occupant with the next one's.
    pub fn swap_with_next(&mut self, seat: usize) {
        let next = (seat + 1) % self.seats.len();
        self.seats.swap(seat, next);
        self.game.swap(seat, next);
        if !self.external_bots.is_empty() {
            self.external_bots.swap(seat, next);
        }
        self.record_seats();
    }

    /// Gives a seat to a person, or back to the bot that it had. Before the first tick, this also
    /// turns recording on or off: a match is recorded if a person is in it.
    pub fn set_attended(&mut self, seat: usize, is_attended: bool) {
        if self.seats[seat].is_person() == is_attended {
            return;
        }
        let about = self.level.game.about;
        let bot = match self.seats[seat] {
            Occupant::Person(bot) | Occupant::Bot(bot) if !bot.is_empty() => bot,
            _ => about.guided_bot.unwrap_or(about.default_bot),
        };
        // A program whose seat a person takes is left, and starts anew if they go.
        let program = self.external_bots.get_mut(seat).and_then(Option::as_mut).map(|external| {
            *external = ExternalBot::new(external.program.clone());
            Occupant::Program(external.program.clone())
        });
        let occupant =
            if is_attended { Occupant::Person(bot) } else { program.unwrap_or(Occupant::Bot(bot)) };
        self.game.reseat(seat, &occupant, self.seed);
        self.seats[seat] = occupant;
        if self.ticks == 0 {
            self.recorder = self.has_people().then(|| self.new_recorder());
        }
        self.record_seats();
    }

    /// Notes in the replay who plays from the next tick on.
    pub(crate) fn record_seats(&mut self) {
        if let Some(recorder) = &mut self.recorder {
            recorder.seat(self.seats.iter().map(|seat| seat.name().to_owned()).collect());
        }
    }

    pub fn has_people(&self) -> bool {
        self.seats.iter().any(|seat| seat.is_person())
    }

    /// Whether the game should stand still until a person gives an input.
    pub fn is_waiting(&self) -> bool {
        self.game.is_waiting()
    }

    /// Whether no seat can act for now, as between two rounds.
    pub fn is_in_interval(&self) -> bool {
        !(0..self.seats.len()).any(|seat| self.game.can_act(seat))
    }

    /// Whether every person is out of the game for now, while bots play on.
    pub fn is_left_to_bots(&self) -> bool {
        let is_acting_person =
            |seat: usize| self.seats[seat].is_person() && self.game.can_act(seat);
        self.has_people() && !self.is_in_interval() && !(0..self.seats.len()).any(is_acting_person)
    }

    /// Whether bots do the playing, even if a person steers one. The viewer may then set the speed.
    pub fn is_played_by_bots(&self) -> bool {
        !self.has_people() || self.level.game.about.guided_bot.is_some()
    }

    /// Plays one tick in real time. If an external bot's reply is late, its seat does nothing.
    /// Nothing happens if the match is over, or if it is waiting for an external bot to start.
    pub fn tick(&mut self, events: &mut Vec<Event>) {
        if self.external_bots.is_empty() {
            return self.advance(events);
        }
        if self.poll_external_bots() {
            self.advance(events);
        }
        // The bots work out their next actions while this tick is on screen.
        if self.outcome().is_none() {
            self.ask_external_bots();
        } else {
            let delay_notice =
                self.external_bots.iter().flatten().find_map(ExternalBot::delay_notice);
            self.warning = self.warning.take().or(delay_notice);
            self.close_external_bots();
        }
    }

    fn advance(&mut self, events: &mut Vec<Event>) {
        if self.outcome().is_none() {
            let actions = &mut [self.game.default_action(); MAX_SEATS][..self.seats.len()];
            match self.clock {
                None => self.game.decide(actions),
                Some(clock) => self.decide_timed(actions, clock),
            }
            self.take_replies(actions);
            self.apply(actions, events);
            self.tell_idle_servers();
        }
    }

    fn decide_timed(&mut self, actions: &mut [u8], clock: fn() -> Duration) {
        for (seat, action) in actions.iter_mut().enumerate() {
            let began = clock();
            if let Some(chosen) =
                self.game.can_act(seat).then(|| self.game.decide_seat(seat)).flatten()
            {
                *action = chosen;
                self.move_times[seat] += MoveTimes::of_one(clock() - began, false);
            }
        }
    }

    pub(crate) fn apply(&mut self, actions: &[u8], events: &mut Vec<Event>) {
        self.elapsed += self.game.tick_length();
        self.game.apply(actions, events);
        self.ticks += 1;
        if let Some(recorder) = &mut self.recorder {
            recorder.add(actions, &*self.game);
        }
    }

    /// Plays to the end, or until `max_ticks` in all.
    pub fn finish(&mut self, max_ticks: u64) {
        self.finish_unless(max_ticks, &AtomicBool::new(false));
    }

    /// Like `finish`, but gives up and returns false once `stop` is set. It takes the fast path when
    /// it can, which [`Self::finish_while`] never does.
    pub fn finish_unless(&mut self, max_ticks: u64, stop: &AtomicBool) -> bool {
        let is_plain =
            self.recorder.is_none() && self.clock.is_none() && self.external_bots.is_empty();
        if is_plain && self.outcome().is_none() {
            self.ticks += self.game.run(max_ticks.saturating_sub(self.ticks), stop);
        }
        self.finish_while(max_ticks, |_| !stop.load(Relaxed))
    }

    /// Like `finish`, but gives up and returns false unless `keep_going`. That is checked before
    /// each tick, and every few hundredths of a second while an external bot is thinking.
    pub fn finish_while(
        &mut self,
        max_ticks: u64,
        mut keep_going: impl FnMut(&Self) -> bool,
    ) -> bool {
        let mut events = Vec::new();
        while self.ticks < max_ticks && self.outcome().is_none() {
            if !keep_going(self) {
                return false;
            }
            if self.external_bots.is_empty() || self.await_external_bots() {
                self.advance(&mut events);
                events.clear();
            }
        }
        self.stopped.get_or_insert(TIMEOUT);
        self.close_external_bots();
        true
    }

    /// A sample for the charts in reports.
    pub fn trace(&self) -> Option<Trace> {
        self.game.trace()
    }

    /// The result so far. A match that has not ended counts as abandoned.
    pub fn result(&self) -> MatchResult {
        self.game.result(self.stopped.unwrap_or(ABANDONED), self.ticks)
    }

    pub fn summary(&self) -> Vec<Row> {
        self.game.summary()
    }

    /// See [`Game::star_goals`](baldosa_core::Game::star_goals).
    pub fn star_goals(&self) -> Vec<Message> {
        self.game.star_goals()
    }

    pub fn review(&self) -> Review {
        let mut review = self.game.review();
        if self.is_assisted && self.has_people() {
            review.assist = Some("program");
            if review.stars > 0 {
                (review.stars, review.notes) = (1, vec![msg!("assisted-by-program")]);
            }
        }
        review
    }

    pub fn scene(&self) -> Scene {
        self.scene_for(None, Vec::from_iter(self.score_row(None, self.score())))
    }

    /// Rivals have no score in common, so there is none to show to all of them.
    pub fn has_score(&self, viewpoint: Viewpoint) -> bool {
        viewpoint.is_some() || !self.level.game.is_per_seat || self.seats.len() == 1
    }

    pub fn score_row(&self, viewpoint: Viewpoint, score: i64) -> Option<Row> {
        self.has_score(viewpoint).then(|| Row::stat(msg!("score"), score))
    }

    /// The scene from a viewpoint, with `heading` as its first panel.
    pub fn scene_for(&self, viewpoint: Viewpoint, heading: Vec<Row>) -> Scene {
        let mut scene = self.game.scene(viewpoint);
        if !heading.is_empty() {
            scene.panels.insert(0, Panel::Rows(heading));
        }
        scene
            .prompts
            .extend(self.failure.iter().map(|failure| Prompt::new(failure.message(), Color::BAD)));
        let note = |(seat, text): &(usize, String)| match self.seats.len() {
            1 => text.clone(),
            _ => format!("{}: {text}", seat + 1),
        };
        // The line is there even with no notes, so that the board does not jump when one comes.
        if self.may_have_notes {
            let notes = || Vec::from_iter(self.notes.iter().map(note)).join("   ").into();
            let delay_notice = self
                .external_bots
                .iter()
                .flatten()
                .find_map(ExternalBot::delay_notice)
                .or(self.warning.clone());
            scene.prompts.push(Prompt::new(delay_notice.unwrap_or_else(notes), Color::NOTICE));
        }
        scene
    }

    /// The match so far, if it is recorded.
    pub fn replay(&self) -> Option<Replay> {
        Some(self.recorder.as_ref()?.replay(&*self.game, self.outcome().unwrap_or(ABANDONED)))
    }
}
