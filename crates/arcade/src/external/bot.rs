//! One external bot during one match: what it has been asked, and whether it is late.

use std::sync::Arc;
use std::time::Duration;

use baldosa_core::observe::FieldOfView;
use baldosa_core::{Message, msg};

use super::failure::{Cause, Failure};
use super::move_times::MoveTimes;
use super::program::{Connection, Program};
use super::reply::Reply;
use super::setup::Setup;
use crate::battlesnake::Exchange;

pub(crate) struct Answer {
    pub(crate) reply: Reply,
    pub(crate) times: MoveTimes,
    /// Only a server's has one.
    pub(crate) exchange: Option<Exchange>,
}

pub(crate) struct ExternalBot {
    pub(crate) program: Arc<Program>,
    connection: Option<Box<dyn Connection>>,
    /// The tick that it has been sent and has not answered yet.
    pending_tick: Option<u64>,
    /// An answer that has not been played yet.
    reply: Option<Answer>,
    pub(crate) has_answered: bool,
    setup: Option<Setup>,
}

impl ExternalBot {
    pub(crate) fn new(program: Arc<Program>) -> Self {
        Self {
            program,
            connection: None,
            pending_tick: None,
            reply: None,
            has_answered: false,
            setup: None,
        }
    }

    pub(crate) fn has_started(&self) -> bool {
        self.connection.is_some()
    }

    /// `label` names its log.
    pub(crate) fn start(&mut self, label: &str, match_number: u64) -> Result<(), Cause> {
        self.connection = Some(self.program.launcher.launch(&self.program, label, match_number)?);
        Ok(())
    }

    /// What it has asked to observe, beside the view.
    pub(crate) fn field_of_view(&self) -> Option<FieldOfView> {
        self.setup?.field_of_view()
    }

    pub(crate) fn has_reply(&self) -> bool {
        self.reply.is_some()
    }

    /// Whether it is ready to be sent a tick.
    pub(crate) fn is_idle(&self) -> bool {
        self.pending_tick.is_none() && self.reply.is_none()
    }

    pub(crate) fn ask(&mut self, tick: u64, line: &str) {
        self.pending_tick = Some(tick);
        self.connection.iter_mut().for_each(|connection| connection.send(line));
    }

    pub(crate) fn tell(&mut self, line: &str) {
        self.connection.iter_mut().for_each(|connection| connection.tell(line));
    }

    /// How long its answer has been pending, if one is.
    pub(crate) fn delay(&self) -> Option<Duration> {
        self.pending_tick.and(self.connection.as_ref()).map(|bot| bot.time_since_send())
    }

    /// A server has none here, because its connection answers for it when it is late.
    fn time_limit(&self) -> Option<Duration> {
        let limits = self.program.launcher.limits();
        let limit = if self.has_answered { limits.move_time } else { limits.start_time };
        limit.filter(|_| !self.program.is_server)
    }

    /// Whether real-time play waits for it: while it starts, or always if it has no time limit.
    pub(crate) fn blocks_the_game(&self) -> bool {
        let has_just_set_up = self.setup.is_some() && !self.has_answered && self.is_idle();
        has_just_set_up
            || self.delay().is_some_and(|delay| {
                self.time_limit().is_none_or(|limit| !self.has_answered && delay < limit)
            })
    }

    /// What to tell the viewers if it is slow to answer.
    pub(crate) fn delay_notice(&self) -> Option<Message> {
        let seconds = self.delay()?.as_secs();
        let bot = self.program.name.as_str();
        // A program with a long time to start may well need it, as to load a model.
        let patience = self.time_limit().map_or(0, |limit| limit.as_secs() / 2).max(3);
        match (self.has_answered, seconds) {
            (true, 0) => None,
            (true, _) => Some(msg!("bot-late", bot = bot, seconds = seconds)),
            (false, _) if seconds < patience => Some(msg!("bot-starting", bot = bot)),
            (false, _) => Some(msg!("bot-never-answered", bot = bot, seconds = seconds)),
        }
    }

    /// Waits up to `timeout` for its pending answer. `actions` are the names that it may use.
    pub(crate) fn poll(&mut self, timeout: Duration, actions: &[&str]) -> Result<(), Cause> {
        if let (Some(tick), Some(connection)) = (self.pending_tick, &mut self.connection)
            && let Some(line) = connection.receive(timeout)?
        {
            if !self.has_answered
                && self.setup.is_none()
                && let Some(setup) = Setup::read(&line)
            {
                // It is idle again, and so will be sent the tick a second time.
                if self.setup.insert(setup?).persistent {
                    connection.persist();
                }
                self.pending_tick = None;
                return Ok(());
            }
            let exchange = connection.exchange().cloned();
            let times = match &exchange {
                Some(exchange) => MoveTimes::of_one(exchange.latency, exchange.fault.is_some()),
                None if self.has_answered => MoveTimes::of_one(connection.time_since_send(), false),
                None => MoveTimes::default(),
            };
            self.reply =
                Some(Answer { reply: Reply::read(&line, tick, actions)?, times, exchange });
            (self.pending_tick, self.has_answered) = (None, true);
        }
        Ok(())
    }

    /// Like `poll`, but the bot fails once its time limit has passed.
    pub(crate) fn poll_within_limit(
        &mut self,
        timeout: Duration,
        actions: &[&str],
    ) -> Result<(), Cause> {
        let (Some(limit), Some(delay)) = (self.time_limit(), self.delay()) else {
            return self.poll(timeout, actions);
        };
        let left = limit.saturating_sub(delay);
        self.poll(timeout.min(left), actions)?;
        if self.pending_tick.is_some()
            && left.is_zero()
            && let Some(connection) = &mut self.connection
        {
            let hint = connection.explain_silence();
            return Err(Cause::Silent { time: limit, has_answered: self.has_answered, hint });
        }
        Ok(())
    }

    pub(crate) fn take_reply(&mut self) -> Option<Answer> {
        self.reply.take()
    }

    /// Sends it the last line of the game, and gives it a moment to exit.
    pub(crate) fn close(self, last_line: &str) {
        self.connection.map(|connection| connection.close(Some(last_line)));
    }

    /// Ends it at once.
    pub(crate) fn fail(self, seat: usize, tick: u64, cause: Cause) -> Failure {
        let mut log = self.connection.map(|connection| connection.close(None)).unwrap_or_default();
        if let Cause::DoesNotCompile(errors) = &cause {
            errors.clone_into(&mut log.last_lines);
        }
        let bot = self.program.name.clone();
        Failure { bot, seat, tick, cause, log: log.last_lines, log_file: log.file }
    }
}
