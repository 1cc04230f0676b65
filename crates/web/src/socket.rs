//! One page's WebSocket to a room. A slow, silent or flooding page never delays the room.

use std::convert::Infallible;
use std::sync::atomic::{AtomicU64, Ordering};

use axum::extract::ws::{Message as Packet, WebSocket};
use baldosa_api::wire::{Command, Identity, RoomMessage};
use baldosa_api::{Call, ClientEvent, ClientId, Encoder};
use baldosa_core::{Message, msg};
use tokio::time::{Instant, interval, timeout};

use crate::Limits;
use crate::rooms::{RoomHandle, RoomInput, RoomOutput};

static NEXT_CLIENT: AtomicU64 = AtomicU64::new(0);

/// Why a connection ends: a reason that the page is told, or `None` if the page is gone.
type CloseReason = Option<Message>;

pub(crate) struct Connection<'a> {
    pub(crate) socket: WebSocket,
    pub(crate) limits: Limits,
    pub(crate) call: Call<'a>,
}

impl Connection<'_> {
    /// Joins the room, and relays commands and frames until either side closes.
    pub(crate) async fn run(mut self, room: Option<RoomHandle>, identity: Identity) {
        // The permit is held until the page has been told the reason. A stopping server waits for
        // it.
        let permit = room.as_ref().and_then(|room| room.pages.clone().try_acquire_owned().ok());
        let reason = match (room, &permit) {
            (None, _) => Some(msg!("web-no-room")),
            (_, None) => Some(msg!("web-room-full", most = self.limits.pages_per_room)),
            (Some(mut room), Some(_)) => {
                let client = NEXT_CLIENT.fetch_add(1, Ordering::Relaxed);
                room.inbox.send(RoomInput::Client(client, ClientEvent::Join(identity))).ok();
                let Err(reason) = self.relay(&mut room, client).await;
                room.inbox.send(RoomInput::Client(client, ClientEvent::Disconnect)).ok();
                reason
            }
        };
        if let Some(reason) = reason {
            self.send(RoomMessage::Closed { closed: self.call.translate(&reason) }).await.ok();
            self.send_packet(Packet::Close(None)).await.ok();
            drop(permit);
            // Closing with unread data would reset the connection, and the reason could be lost.
            let drain = async { while let Some(Ok(_)) = self.socket.recv().await {} };
            timeout(self.limits.silence / 6, drain).await.ok();
        }
    }

    async fn relay(
        &mut self,
        room: &mut RoomHandle,
        client: ClientId,
    ) -> Result<Infallible, CloseReason> {
        let (mut encoder, mut has_joined) = (Encoder::new(self.call), false);
        let mut rate_limit = TokenBucket::new(self.limits.messages_per_second);
        let (mut heartbeat, mut last_packet) = (interval(self.limits.silence / 3), Instant::now());
        loop {
            tokio::select! {
                changed = room.output.changed() => {
                    let output = room.output.borrow_and_update().clone();
                    let frame = match output {
                        RoomOutput::Closed(reason) => return Err(Some(reason)),
                        _ if changed.is_err() => return Err(Some(msg!("web-room-failed"))),
                        RoomOutput::Open(snapshot) => encoder.frame(&snapshot, client),
                    };
                    if let Some(frame) = frame {
                        self.send(RoomMessage::Frame(Box::new(frame))).await?;
                        has_joined = true;
                    } else if has_joined {
                        // The page has left, or has joined again on another connection.
                        return Err(Some(msg!("web-moved-away")));
                    }
                }
                packet = self.socket.recv() => {
                    last_packet = Instant::now();
                    if !rate_limit.take(last_packet) {
                        let most = self.limits.messages_per_second;
                        return Err(Some(msg!("web-too-fast", most = most)));
                    }
                    if let Some(command) = self.parse(packet)? {
                        let event = ClientEvent::Command(command);
                        room.inbox.send(RoomInput::Client(client, event)).ok();
                    }
                }
                _ = heartbeat.tick() => {
                    if last_packet.elapsed() > self.limits.silence {
                        return Err(None);
                    }
                    // The browser answers a ping without telling the page, which needs a message
                    // too.
                    self.send_packet(Packet::Ping(Default::default())).await?;
                    self.send(RoomMessage::Heartbeat {}).await?;
                }
            }
        }
    }

    fn parse(
        &self,
        packet: Option<Result<Packet, axum::Error>>,
    ) -> Result<Option<Command>, CloseReason> {
        let bad_message = || Some(msg!("web-bad-message", bytes = self.limits.message_bytes));
        match packet {
            Some(Ok(Packet::Text(text))) => {
                serde_json::from_str(&text).map(Some).map_err(|_| bad_message())
            }
            Some(Ok(Packet::Ping(_) | Packet::Pong(_))) => Ok(None),
            // If the error is a broken connection, the page never reads this reason, and
            // reconnects.
            Some(Ok(Packet::Binary(_)) | Err(_)) => Err(bad_message()),
            Some(Ok(Packet::Close(_))) | None => Err(None),
        }
    }

    async fn send(&mut self, message: RoomMessage) -> Result<(), CloseReason> {
        let json = serde_json::to_string(&message).expect("wire types are valid JSON");
        self.send_packet(Packet::text(json)).await
    }

    async fn send_packet(&mut self, packet: Packet) -> Result<(), CloseReason> {
        let sent = timeout(self.limits.silence, self.socket.send(packet)).await;
        sent.ok().and_then(Result::ok).ok_or(None)
    }
}

/// A rate limit that allows bursts of up to two seconds' worth.
struct TokenBucket {
    per_second: f64,
    tokens: f64,
    refilled_at: Instant,
}

impl TokenBucket {
    fn new(per_second: u32) -> Self {
        let per_second = f64::from(per_second);
        Self { per_second, tokens: 2.0 * per_second, refilled_at: Instant::now() }
    }

    fn take(&mut self, now: Instant) -> bool {
        let seconds = (now - std::mem::replace(&mut self.refilled_at, now)).as_secs_f64();
        self.tokens = (self.tokens + seconds * self.per_second).min(2.0 * self.per_second) - 1.0;
        self.tokens >= 0.0
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn a_quiet_page_saves_up_no_more_than_two_seconds() {
        let mut bucket = TokenBucket::new(10);
        let mut burst = |now| (0..99).take_while(|_| bucket.take(now)).count();
        let later = Instant::now() + Duration::from_secs(60);
        assert_eq!([burst(later), burst(later + Duration::from_secs(1))], [20, 9]);
    }
}
