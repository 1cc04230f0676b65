//! A bot that is a Battlesnake server. Its requests are sent from a thread, so that the servers of
//! one game think at the same time, and none is timed by another's delay.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use baldosa_arcade::battlesnake::{Call, Client, Exchange, Response};
use baldosa_arcade::external::{BotLimits, Cause, Connection, LONGEST_LINE, Log};
use baldosa_core::{Message, msg};
use ureq::Agent;

/// What stands for no time limit, since the API must give a number.
const NO_LIMIT: Duration = Duration::from_secs(86_400);

enum Job {
    Ask(String),
    Tell { line: String, is_last: bool },
}

pub(crate) struct RemoteBot {
    jobs: Sender<Job>,
    answers: Receiver<Result<(String, Exchange), Message>>,
    thread: JoinHandle<()>,
    last_send: Instant,
    exchange: Option<Exchange>,
}

impl RemoteBot {
    pub(crate) fn start(address: &str, match_id: u64, limits: BotLimits) -> Result<Self, Cause> {
        let [info_timeout, timeout] =
            [limits.start_time, limits.request_time].map(|limit| limit.unwrap_or(NO_LIMIT));
        let mut client = Client::new(format!("{match_id:016x}"), info_timeout, timeout);
        // Requests go only to the address that the user gave: through no proxy, and to no redirect.
        let config =
            Agent::config_builder().proxy(None).max_redirects(0).http_status_as_error(false);
        let (agent, address) = (config.build().new_agent(), address.to_owned());
        let ((jobs, inbox), (outbox, answers)) = (mpsc::channel(), mpsc::channel());
        let work = move || {
            let http = |call| send(&agent, &address, call);
            for job in inbox {
                match job {
                    Job::Ask(line) => drop(outbox.send(client.ask(&line, &http))),
                    Job::Tell { line, is_last } => client.tell(&line, is_last, &http),
                }
            }
        };
        let thread = thread::Builder::new().spawn(work);
        let thread = thread.map_err(|error| Cause::CannotStart(error.to_string().into()))?;
        Ok(Self { jobs, answers, thread, last_send: Instant::now(), exchange: None })
    }
}

/// The timeout covers the whole round trip, and so also a body that is sent slowly.
fn send(agent: &Agent, address: &str, Call { path, body, timeout }: Call) -> Response {
    let (url, began) = (format!("{address}{path}"), Instant::now());
    let response = match body {
        None => agent.get(url).config().timeout_global(Some(timeout)).build().call(),
        Some(body) => {
            let post = agent.post(url).content_type("application/json");
            post.config().timeout_global(Some(timeout)).build().send(body)
        }
    };
    let explain = |error| match error {
        ureq::Error::Timeout(_) => msg!("bot-http-late", milliseconds = timeout.as_millis() as u64),
        ureq::Error::BodyExceedsLimit(_) => msg!("bot-http-too-large", kib = LONGEST_LINE >> 10),
        ureq::Error::Io(error) if error.kind() == std::io::ErrorKind::ConnectionRefused => {
            msg!("bot-http-refused")
        }
        other => other.to_string().into(),
    };
    let body =
        response.map_err(explain).and_then(|mut response| match response.status().as_u16() {
            200 => response
                .body_mut()
                .with_config()
                .limit(LONGEST_LINE as u64)
                .read_to_vec()
                .map_err(explain),
            status @ 300..400 => Err(msg!("bot-http-redirect", status = status)),
            status => Err(msg!("bot-http-status", status = status)),
        });
    Response { body, time: began.elapsed() }
}

impl Connection for RemoteBot {
    fn send(&mut self, line: &str) {
        self.last_send = Instant::now();
        self.jobs.send(Job::Ask(line.to_owned())).ok();
    }

    fn tell(&mut self, line: &str) {
        self.jobs.send(Job::Tell { line: line.to_owned(), is_last: false }).ok();
    }

    fn time_since_send(&self) -> Duration {
        self.last_send.elapsed()
    }

    fn receive(&mut self, timeout: Duration) -> Result<Option<Vec<u8>>, Cause> {
        let (line, exchange) = match self.answers.recv_timeout(timeout) {
            Ok(answer) => answer.map_err(Cause::CannotStart)?,
            Err(RecvTimeoutError::Timeout) => return Ok(None),
            Err(RecvTimeoutError::Disconnected) => return Err(Cause::Exited(msg!("bot-raised"))),
        };
        self.exchange = Some(exchange);
        Ok(Some(line.into_bytes()))
    }

    fn exchange(&self) -> Option<&Exchange> {
        self.exchange.as_ref()
    }

    /// It is never asked: a request that runs out of time is still answered, with no move.
    fn explain_silence(&mut self) -> Message {
        msg!("bot-hint-no-output")
    }

    fn close(self: Box<Self>, last_line: Option<&str>) -> Log {
        let Self { jobs, thread, .. } = *self;
        if let Some(line) = last_line {
            jobs.send(Job::Tell { line: line.to_owned(), is_last: true }).ok();
            drop(jobs);
            thread.join().ok();
        }
        Log::default()
    }
}
