//! Accepts connections, and on shutdown has every room save its game.

use std::collections::BTreeMap;
use std::io;
use std::net::{IpAddr, SocketAddrV4, TcpListener};
use std::sync::Arc;
use std::time::Duration;

use baldosa_api::Api;
use baldosa_core::{Message, msg};
use baldosa_host::Saver;
#[cfg(windows)]
pub(crate) use baldosa_host::windows_console::ending as signal;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::sync::Semaphore;

use crate::address::Address;
use crate::rooms::Rooms;
use crate::state::ServerState;
use crate::{Limits, PublicUrl, routes};

/// Each page takes a file descriptor, and the usual limit is only 256 or 1,024.
const OPEN_FILES: u64 = 10_000;
/// The most bytes in a request's URL and headers. Other programs on `localhost` may have left many
/// cookies.
const LONGEST_HEAD: usize = 32 << 10;

pub struct Config {
    /// Port 0 takes any free port.
    pub socket: SocketAddrV4,
    /// Whether other machines on the network may connect. Every request then needs a token.
    pub lan: bool,
    /// Where a proxy offers the server, if one does. Every request then needs a token.
    pub public_url: Option<PublicUrl>,
    pub limits: Limits,
    pub api: Api,
    /// It must write to the store that `api` reads. Finish it once the server has stopped.
    pub saver: Arc<Saver>,
}

pub struct Server {
    listener: TcpListener,
    state: Arc<ServerState>,
}

impl Server {
    pub fn bind(config: Config) -> Result<Self, Message> {
        let Config { socket, lan, public_url, limits, api, saver } = config;
        let listener = listen(socket)?;
        let address =
            listener.local_addr().and_then(|bound| Address::new(bound.port(), lan, public_url));
        // If the limit cannot be raised, the server still works, for fewer pages.
        rlimit::increase_nofile_limit(OPEN_FILES).ok();
        let api = Arc::new(api);
        let state = ServerState {
            address: address.map_err(|error| cannot_listen(socket.port(), &error))?,
            limits,
            rooms: Arc::new(Rooms::new(api.clone(), limits, saver)),
            api,
            heavy_work: Arc::new(Semaphore::new(1)),
            proofs: Semaphore::new(1),
            check_sockets: Arc::new(Semaphore::new(limits.requests)),
        };
        Ok(Self { listener, state: Arc::new(state) })
    }

    /// The link for this machine.
    pub fn link(&self) -> String {
        self.state.address.own_link()
    }

    /// The links for other machines, the likeliest first.
    pub fn shared_links(&self) -> Vec<String> {
        self.state.address.shared_links()
    }

    pub fn port(&self) -> u16 {
        self.state.address.port
    }

    /// Asks the desktop to open the link.
    pub fn open_browser(&self) -> io::Result<()> {
        open::that_detached(self.link())
    }

    /// Serves until Ctrl-C, or another signal to end. `ready` is called once the handlers are set.
    pub fn run(self, ready: impl FnOnce(&Self)) -> io::Result<()> {
        let runtime = tokio::runtime::Runtime::new()?;
        let served = runtime.block_on(async {
            let signal = signal()?;
            ready(&self);
            self.serve(signal).await
        });
        // Every room has closed, and a proof under way is not worth waiting for.
        runtime.shutdown_background();
        served
    }

    /// Serves until `end`, on the caller's runtime.
    pub async fn serve(self, end: impl Future<Output = ()>) -> io::Result<()> {
        self.listener.set_nonblocking(true)?;
        let listener = tokio::net::TcpListener::from_std(self.listener)?;
        tokio::select! {
            () = accept(listener, &self.state) => {}
            () = end => {}
        }
        self.state.rooms.close_all().await;
        Ok(())
    }
}

pub(crate) fn listen(socket: SocketAddrV4) -> Result<TcpListener, Message> {
    TcpListener::bind(socket).map_err(|error| cannot_listen(socket.port(), &error))
}

fn cannot_listen(port: u16, error: &io::Error) -> Message {
    match error.kind() {
        io::ErrorKind::AddrInUse => msg!("web-port-in-use", port = port),
        _ => msg!("web-cannot-listen", port = port, cause = error.to_string()),
    }
}

async fn accept(listener: tokio::net::TcpListener, state: &Arc<ServerState>) {
    let (router, limits) = (routes::router(state), state.limits);
    let requests = Arc::new(Semaphore::new(limits.requests));
    // Each request in progress holds a clone of its address's `Arc`, whose count is their number.
    let mut peers = BTreeMap::<IpAddr, Arc<()>>::new();
    let mut http = http1::Builder::new();
    http.max_buf_size(LONGEST_HEAD)
        .timer(TokioTimer::new())
        .header_read_timeout(limits.request_time / 6);
    while let Ok(permit) = requests.clone().acquire_owned().await {
        let Ok((stream, peer)) = listener.accept().await else {
            // The likely cause is that file descriptors have run out until some page leaves.
            tokio::time::sleep(Duration::from_millis(100)).await;
            continue;
        };
        peers.retain(|_, counter| Arc::strong_count(counter) > 1);
        let counter = peers.entry(peer.ip()).or_default().clone();
        if Arc::strong_count(&counter) - 1 > limits.requests_per_address {
            continue;
        }
        stream.set_nodelay(true).ok();
        let service = TowerToHyperService::new(router.clone());
        // This ends when a request is answered, or has become a room's socket.
        let request = http.serve_connection(TokioIo::new(stream), service);
        tokio::spawn(async move {
            tokio::time::timeout(limits.request_time, request.with_upgrades()).await.ok();
            drop((permit, counter));
        });
    }
}

#[cfg(unix)]
pub(crate) fn signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let listen = |number| signal(SignalKind::from_raw(number));
    let signals = baldosa_host::ending_signals().into_iter().map(listen);
    let mut signals = signals.collect::<io::Result<Vec<_>>>()?;
    Ok(std::future::poll_fn(move |context| {
        let has_arrived = signals.iter_mut().any(|signal| signal.poll_recv(context).is_ready());
        if has_arrived { std::task::Poll::Ready(()) } else { std::task::Poll::Pending }
    }))
}
