//! One page's connection to a room. It may be slow, silent or rude without the room noticing.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use axum::extract::ws::{Message as Packet, WebSocket};
use baldosa_core::{Message, Translator, msg};
use serde_json::{Value, json};
use tokio::time::{Instant, interval, timeout};

use crate::Limits;
use crate::room::{Bulletin, Command, Frame, Identity, Letter, Visit};
use crate::rooms::Door;
use crate::wire::Wire;

static VISITS: AtomicU64 = AtomicU64::new(0);

/// Why a connection ends: a reason that the page is told, or none if it has dropped.
type Ending = Option<Message>;

struct Connection<'a> {
    socket: WebSocket,
    limits: Limits,
    translator: &'a Translator,
}

pub(crate) async fn attend(
    socket: WebSocket,
    door: Option<Door>,
    identity: Identity,
    limits: Limits,
    translator: &Translator,
) {
    let mut connection = Connection { socket, limits, translator };
    // The place is held until the farewell is out, which the server waits for when it stops.
    let place = door.as_ref().and_then(|door| door.places.clone().try_acquire_owned().ok());
    let ending = match (door, &place) {
        (None, _) => Some(msg!("web-no-room")),
        (_, None) => Some(msg!("web-room-full", most = limits.pages_in_a_room)),
        (Some(door), Some(_)) => connection.visit(door, identity).await,
    };
    if let Some(reason) = ending {
        connection.translate(json!({ "closed": translator.translate(&reason) })).await.ok();
        connection.send(Packet::Close(None)).await.ok();
        drop(place);
        // Closing over unread data would reset the connection, and the reason could be lost.
        let drain = async { while let Some(Ok(_)) = connection.socket.recv().await {} };
        timeout(limits.silence / 6, drain).await.ok();
    }
}

impl Connection<'_> {
    async fn visit(&mut self, mut door: Door, identity: Identity) -> Ending {
        let visit = VISITS.fetch_add(1, Ordering::Relaxed);
        door.inbox.send(Letter::Join(visit, identity)).ok();
        let Err(ending) = self.relay(&mut door, visit).await;
        door.inbox.send(Letter::Gone(visit)).ok();
        ending
    }

    async fn relay(
        &mut self,
        door: &mut Door,
        visit: Visit,
    ) -> Result<std::convert::Infallible, Ending> {
        let mut wire = Wire::new(self.translator);
        let mut shown: Option<Arc<Frame>> = None;
        let mut allowance = Allowance::new(self.limits.messages_a_second);
        let (mut pulse, mut last_heard) = (interval(self.limits.silence / 3), Instant::now());
        loop {
            tokio::select! {
                changed = door.bulletins.changed() => {
                    let bulletin = door.bulletins.borrow_and_update().clone();
                    match bulletin {
                        Bulletin::Closed(reason) => return Err(Some(reason)),
                        _ if changed.is_err() => return Err(Some(msg!("web-room-failed"))),
                        Bulletin::Frame(frame) if frame.status.guest(visit).is_some() => {
                            self.translate(wire.frame(&frame, shown.as_deref(), visit)).await?;
                            shown = Some(frame);
                        }
                        // The page has left, or has come in again on another connection.
                        _ if shown.is_some() => return Err(Some(msg!("web-moved-away"))),
                        _ => {}
                    }
                }
                packet = self.socket.recv() => {
                    last_heard = Instant::now();
                    if !allowance.spend(last_heard) {
                        return Err(Some(msg!("web-too-fast", most = self.limits.messages_a_second)));
                    }
                    if let Some(command) = self.understand(packet)? {
                        door.inbox.send(Letter::Command(visit, command)).ok();
                    }
                }
                _ = pulse.tick() => {
                    if last_heard.elapsed() > self.limits.silence {
                        return Err(None);
                    }
                    // Browsers answer a ping by themselves, and hide it from the page.
                    self.send(Packet::Ping(Default::default())).await?;
                    self.translate(json!({})).await?;
                }
            }
        }
    }

    fn understand(
        &self,
        packet: Option<Result<Packet, axum::Error>>,
    ) -> Result<Option<Command>, Ending> {
        let refusal = || Some(msg!("web-bad-message", bytes = self.limits.message_bytes));
        match packet {
            Some(Ok(Packet::Text(text))) => {
                serde_json::from_str(&text).map(Some).map_err(|_| refusal())
            }
            Some(Ok(Packet::Ping(_) | Packet::Pong(_))) => Ok(None),
            // If it was the connection that failed, the page never reads this, and comes back.
            Some(Ok(Packet::Binary(_)) | Err(_)) => Err(refusal()),
            Some(Ok(Packet::Close(_))) | None => Err(None),
        }
    }

    async fn translate(&mut self, json: Value) -> Result<(), Ending> {
        self.send(Packet::text(json.to_string())).await
    }

    async fn send(&mut self, packet: Packet) -> Result<(), Ending> {
        timeout(self.limits.silence, self.socket.send(packet))
            .await
            .ok()
            .and_then(Result::ok)
            .ok_or(None)
    }
}

/// A bucket of messages that refills at a steady rate, and holds two seconds' worth.
struct Allowance {
    a_second: f64,
    left: f64,
    as_of: Instant,
}

impl Allowance {
    fn new(a_second: u32) -> Self {
        let a_second = f64::from(a_second);
        Self { a_second, left: 2.0 * a_second, as_of: Instant::now() }
    }

    fn spend(&mut self, now: Instant) -> bool {
        let refill = (now - std::mem::replace(&mut self.as_of, now)).as_secs_f64() * self.a_second;
        self.left = (self.left + refill).min(2.0 * self.a_second) - 1.0;
        self.left >= 0.0
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn a_quiet_page_saves_up_no_more_than_two_seconds() {
        let mut allowance = Allowance::new(10);
        let mut burst = |now| (0..99).take_while(|_| allowance.spend(now)).count();
        let later = Instant::now() + Duration::from_secs(60);
        assert_eq!([burst(later), burst(later + Duration::from_secs(1))], [20, 9]);
    }
}
