//! Listens, answers, and has every room save its game before the end.

use std::collections::BTreeMap;
use std::io;
use std::net::{IpAddr, Ipv4Addr, TcpListener};
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use baldosa_arcade::{CATALOG, Stage};
use baldosa_core::{Language, Message, Translator, msg};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::sync::Semaphore;

use crate::address::Address;
use crate::rooms::Rooms;
use crate::{Config, Limits, SharedStore, routes};

/// Each page takes one, and the usual allowance is 256 or 1,024.
const OPEN_FILES: u64 = 10_000;
/// A request's address and headers. Other programs on `localhost` may have left many cookies.
const LONGEST_HEAD: usize = 32 << 10;

/// What every request can reach.
pub(crate) struct Shared {
    pub(crate) address: Address,
    pub(crate) limits: Limits,
    pub(crate) translators: [Translator; 2],
    /// The built-in levels of each game: with the generated ones, all that a page can name.
    pub(crate) stages: Vec<Vec<Stage>>,
    pub(crate) store: SharedStore,
    pub(crate) problem: Option<Message>,
    pub(crate) rooms: Arc<Rooms>,
    /// For heavy work, so that it leaves a core to the rooms.
    pub(crate) turns: Arc<Semaphore>,
    /// A proof takes too long to wait for another.
    pub(crate) proofs: Semaphore,
    /// What each saved replay has been found to hold. Its file never changes.
    pub(crate) replays: Mutex<BTreeMap<PathBuf, routes::Gist>>,
}

pub struct Server {
    listener: TcpListener,
    shared: Arc<Shared>,
}

impl Server {
    pub fn bind(config: Config) -> Result<Self, Message> {
        let Config { socket, lan, limits, texts, store, problem, warn } = config;
        let port = socket.port();
        let failure = |error: io::Error| match error.kind() {
            io::ErrorKind::AddrInUse => msg!("web-port-in-use", port = port),
            _ => msg!("web-cannot-listen", port = port, cause = error.to_string()),
        };
        let listener = TcpListener::bind(socket).map_err(failure)?;
        let address = listener.local_addr().and_then(|own| Address::new(own.port(), lan));
        // With fewer, fewer pages fit, and those that do are still served.
        rlimit::increase_nofile_limit(OPEN_FILES).ok();
        let store = Arc::new(Mutex::new(store));
        let shared = Shared {
            address: address.map_err(failure)?,
            limits,
            translators: Language::ALL.map(|language| Translator::new(language, texts.clone())),
            stages: CATALOG.iter().copied().map(Stage::built_in).collect(),
            rooms: Arc::new(Rooms::new(limits, store.clone(), warn)),
            turns: Arc::new(Semaphore::new(1)),
            proofs: Semaphore::new(1),
            replays: Mutex::default(),
            store,
            problem,
        };
        Ok(Self { listener, shared: Arc::new(shared) })
    }

    /// The link for this machine.
    pub fn link(&self) -> String {
        self.shared.address.link(Ipv4Addr::LOCALHOST)
    }

    /// The links for other machines, the likeliest first.
    pub fn lan_links(&self) -> Vec<String> {
        self.shared.address.lan_links()
    }

    /// Asks the desktop to open the link.
    pub fn open_browser(&self) -> io::Result<()> {
        open::that_detached(self.link())
    }

    /// Serves until Ctrl-C, or another signal to end. `ready` is called once those are caught.
    pub fn run(self, ready: impl FnOnce(&Self)) -> io::Result<()> {
        let runtime = tokio::runtime::Runtime::new()?;
        let served = runtime.block_on(async {
            let signal = signal()?;
            ready(&self);
            self.serve(signal).await
        });
        // Every room has saved its game, and a proof under way is not worth waiting for.
        runtime.shutdown_background();
        served
    }

    /// Serves until `end`, on the caller's runtime.
    pub async fn serve(self, end: impl Future<Output = ()>) -> io::Result<()> {
        self.listener.set_nonblocking(true)?;
        let listener = tokio::net::TcpListener::from_std(self.listener)?;
        tokio::select! {
            () = accept(listener, &self.shared) => {}
            () = end => {}
        }
        self.shared.rooms.close_all().await;
        Ok(())
    }
}

async fn accept(listener: tokio::net::TcpListener, shared: &Arc<Shared>) {
    let (router, limits) = (routes::router(shared), shared.limits);
    let turns = Arc::new(Semaphore::new(limits.requests));
    // Each request under way holds a copy of its address's token, which so counts them.
    let mut peers = BTreeMap::<IpAddr, Arc<()>>::new();
    let mut http = http1::Builder::new();
    http.max_buf_size(LONGEST_HEAD)
        .timer(TokioTimer::new())
        .header_read_timeout(limits.request_time / 6);
    while let Ok(turn) = turns.clone().acquire_owned().await {
        let Ok((stream, peer)) = listener.accept().await else {
            // Out of files, most likely, until some page leaves.
            tokio::time::sleep(Duration::from_millis(100)).await;
            continue;
        };
        peers.retain(|_, token| Arc::strong_count(token) > 1);
        let token = peers.entry(peer.ip()).or_default().clone();
        if Arc::strong_count(&token) - 1 > limits.requests_of_one {
            continue;
        }
        stream.set_nodelay(true).ok();
        let service = TowerToHyperService::new(router.clone());
        // This ends when a request is answered, or has become a room's socket.
        let request = http.serve_connection(TokioIo::new(stream), service);
        tokio::spawn(async move {
            tokio::time::timeout(limits.request_time, request.with_upgrades()).await.ok();
            drop((turn, token));
        });
    }
}

#[cfg(unix)]
fn signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    let mut hangup = signal(SignalKind::hangup())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
            _ = hangup.recv() => {}
        }
    })
}

#[cfg(windows)]
fn signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::windows::{ctrl_c, ctrl_close};
    let (mut interrupt, mut close) = (ctrl_c()?, ctrl_close()?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = close.recv() => {}
        }
    })
}
