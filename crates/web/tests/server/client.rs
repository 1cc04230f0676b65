//! A client that acts like the page but needs no browser, for the tests and the benchmark.

use futures_util::SinkExt;
use serde_json::Value;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::{WebSocketStream, client_async};

pub(crate) type Socket = WebSocketStream<TcpStream>;

#[derive(Clone)]
pub(crate) struct Site {
    pub(crate) host: String,
    pub(crate) base: String,
}

impl Site {
    pub(crate) fn at(link: &str) -> Self {
        let rest = link.trim().strip_prefix("http://").unwrap();
        let (host, base) = rest.split_at(rest.find('/').unwrap());
        Self { host: host.to_owned(), base: base.to_owned() }
    }

    /// Sends a raw request, and returns the status and the whole response. `head` omits the blank
    /// line that ends the headers.
    pub(crate) async fn raw(&self, head: &str, body: &str) -> (u16, String) {
        let mut stream = TcpStream::connect(&self.host).await.unwrap();
        let request = format!("{head}\r\nContent-Length: {}\r\n\r\n{body}", body.len());
        let mut answer = Vec::new();
        // The server may refuse the request and close the connection before all of it is sent.
        stream.write_all(request.as_bytes()).await.ok();
        stream.read_to_end(&mut answer).await.ok();
        let answer = String::from_utf8(answer).unwrap();
        (answer[9..12].parse().unwrap(), answer)
    }

    pub(crate) async fn api(&self, method: &str, path: &str, body: &str) -> Value {
        let Self { host, base } = self;
        let head = format!(
            "{method} {base}api/{path} HTTP/1.1\r\nHost: {host}\r\nContent-Type: application/json"
        );
        let (_, answer) = self.raw(&head, body).await;
        serde_json::from_str(answer.split_once("\r\n\r\n").unwrap().1).expect(&answer)
    }

    /// Asks for a room as the device `host`.
    pub(crate) async fn open(&self, wish: Value) -> Value {
        self.api("POST", "rooms?device=host&tab=1", &wish.to_string()).await
    }

    pub(crate) async fn enter(&self, room: &Value, device: &str) -> Socket {
        let (Self { host, base }, code) = (self, room["code"].as_str().unwrap());
        let url =
            format!("ws://{host}{base}api/rooms/{code}/socket?device={device}&tab=1&name={device}");
        let stream = TcpStream::connect(host).await.unwrap();
        stream.set_nodelay(true).unwrap();
        client_async(url, stream).await.unwrap().0
    }
}

pub(crate) async fn send(socket: &mut Socket, command: Value) {
    socket.send(Message::text(command.to_string())).await.unwrap();
}
