//! A server that offers one bot through Battlesnake's API.

use std::collections::BTreeMap;
use std::io;
use std::net::{SocketAddrV4, TcpListener};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use axum::Router;
use axum::extract::{DefaultBodyLimit, Path, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::serve::ListenerExt;
use baldosa_arcade::Occupant;
use baldosa_arcade::battlesnake::{self, Request, ServedGame};
use baldosa_core::{Message, Translator, msg};
use serde_json::{Value, json};

use crate::server::{listen, signal};

/// Each game of an external bot has a process.
const MOST_GAMES: usize = 64;
/// A game that has sent nothing for this long is taken to be abandoned.
const PATIENCE: Duration = Duration::from_secs(30);
/// The longest wait for an external bot, whatever timeout a request gives.
const LONGEST_MOVE: Duration = Duration::from_secs(20);
const POLL_INTERVAL: Duration = Duration::from_millis(10);
const LONGEST_BODY: usize = 1 << 20;

type Refusal = (StatusCode, Message);
type SharedGame = Arc<Mutex<ServedGame>>;

pub struct BattlesnakeServer {
    listener: TcpListener,
    state: Arc<Games>,
}

struct Games {
    bot: Occupant,
    /// By their ids, each with the time of its last request.
    games: Mutex<BTreeMap<[String; 2], (SharedGame, Instant)>>,
    translator: &'static Translator,
    warn: Box<dyn Fn(&Message) + Send + Sync>,
}

impl BattlesnakeServer {
    /// `warn` is told of each request that is refused, and of a bot that is late or fails.
    pub fn bind(
        socket: SocketAddrV4,
        bot: Occupant,
        translator: &'static Translator,
        warn: impl Fn(&Message) + Send + Sync + 'static,
    ) -> Result<Self, Message> {
        let state =
            Arc::new(Games { bot, games: Mutex::default(), translator, warn: Box::new(warn) });
        Ok(Self { listener: listen(socket)?, state })
    }

    /// Serves until Ctrl-C, or another signal to end. `ready` is given the port.
    pub fn run(self, ready: impl FnOnce(u16)) -> io::Result<()> {
        let router = Router::new()
            .route("/", get(async || answer(&battlesnake::info())))
            .route("/{request}", post(handle))
            .layer(DefaultBodyLimit::max(LONGEST_BODY))
            .with_state(self.state.clone());
        self.listener.set_nonblocking(true)?;
        // `self.state` outlives the runtime, because a process cannot be ended from inside one.
        tokio::runtime::Runtime::new()?.block_on(async {
            let (signal, listener) = (signal()?, tokio::net::TcpListener::from_std(self.listener)?);
            ready(listener.local_addr()?.port());
            let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
            tokio::select! {
                served = axum::serve(listener, router) => served,
                () = signal => Ok(()),
            }
        })
    }
}

fn answer(body: &Value) -> Response {
    ([(header::CONTENT_TYPE, "application/json")], body.to_string()).into_response()
}

async fn handle(
    State(state): State<Arc<Games>>,
    Path(name): Path<String>,
    headers: HeaderMap,
    body: String,
) -> Response {
    let began = Instant::now();
    if !["start", "move", "end"].contains(&&*name) {
        return StatusCode::NOT_FOUND.into_response();
    }
    let work = move || {
        // Only a browser sends `Origin`, and no page that the user opens may start their programs.
        let result = match headers.contains_key(header::ORIGIN) {
            true => Err((StatusCode::FORBIDDEN, msg!("web-battlesnake-from-page"))),
            false => state.handle(&name, &body, began),
        };
        result.map(|body| answer(&body)).unwrap_or_else(|(status, cause)| {
            (state.warn)(&msg!("web-battlesnake-refused", request = name, cause = cause.clone()));
            (status, state.translator.translate(&cause)).into_response()
        })
    };
    let response = tokio::task::spawn_blocking(work).await;
    response.unwrap_or_else(|_| StatusCode::INTERNAL_SERVER_ERROR.into_response())
}

impl Games {
    fn handle(&self, name: &str, body: &str, began: Instant) -> Result<Value, Refusal> {
        let request = Request::read(body).map_err(|cause| (StatusCode::BAD_REQUEST, cause))?;
        if name == "end" {
            let ended =
                self.games.lock().unwrap_or_else(PoisonError::into_inner).remove(&request.key());
            ended.iter().for_each(|(game, _)| {
                game.lock().unwrap_or_else(PoisonError::into_inner).end(&request)
            });
            return Ok(json!({}));
        }
        let position = request.position().map_err(|cause| (StatusCode::BAD_REQUEST, cause))?;
        let game = self.game_of(&request)?;
        let mut game = game.lock().unwrap_or_else(PoisonError::into_inner);
        let failed = |cause| (StatusCode::INTERNAL_SERVER_ERROR, cause);
        if name == "start" {
            return game.ask(&position, Duration::ZERO).map(|_| json!({})).map_err(failed);
        }
        let timeout = request.timeout().min(LONGEST_MOVE);
        loop {
            match game.answer(&position, POLL_INTERVAL).map_err(failed)? {
                Some(answer) => return Ok(answer),
                None if began.elapsed() < timeout => {}
                None => {
                    let cause = msg!("bot-http-late", milliseconds = timeout.as_millis() as u64);
                    return Err((StatusCode::GATEWAY_TIMEOUT, cause));
                }
            }
        }
    }

    /// A game begins with its first request, even if that is not `/start`.
    fn game_of(&self, request: &Request) -> Result<SharedGame, Refusal> {
        let (key, mut games) =
            (request.key(), self.games.lock().unwrap_or_else(PoisonError::into_inner));
        games.retain(|other, (_, last_request)| *other == key || last_request.elapsed() < PATIENCE);
        if games.len() >= MOST_GAMES && !games.contains_key(&key) {
            let cause = msg!("web-battlesnake-busy", most = MOST_GAMES);
            return Err((StatusCode::SERVICE_UNAVAILABLE, cause));
        }
        let new = || (Arc::new(Mutex::new(ServedGame::new(&self.bot, request))), Instant::now());
        let (game, last_request) = games.entry(key).or_insert_with(new);
        *last_request = Instant::now();
        Ok(game.clone())
    }
}
