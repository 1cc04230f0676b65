//! A whole school on one server: 100 Workshop rooms of four clients each, on loopback.
//!
//! The server is the program that `BALDOSA` names. A tick's lateness is how long after its slot in
//! a fixed-rate schedule its frame reaches a client. The client's earliest frame sets that
//! schedule. A tick whose frame never arrives counts as late.

#[path = "../tests/server/client.rs"]
mod client;

use std::io::{BufRead, BufReader};
use std::process::{Command, ExitCode, Stdio};
use std::time::Duration;

use client::{Site, Socket, send};
use futures_util::StreamExt;
use serde_json::json;
use tokio::time::{Instant, interval, sleep, sleep_until};

const ROOMS: usize = 100;
const CLIENTS: usize = 4;
const LEVELS: usize = 27;
const PLAY: Duration = Duration::from_secs(60);
/// Rooms start at times spread over this period, so that their ticks are not in phase.
const ARRIVALS: Duration = Duration::from_millis(3210);
const KEY_EVERY: Duration = Duration::from_millis(300);
const TICK_MILLISECONDS: f64 = 125.0;
const LATE_MILLISECONDS: f64 = 10.0;
const MAX_MEGABYTES: f64 = 300.0;

#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    println!(
        "| Each room | Ticks seen | Under 10 ms late | Median | 99th percentile | Peak memory | Server's cores | Cores withheld |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|--:|");
    let mut passed = true;
    for (name, players) in [("four play", 4), ("two play, with two bots, and two watch", 2)] {
        passed &= measure(name, players).await;
    }
    if passed { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

async fn measure(name: &str, players: usize) -> bool {
    let home = tempfile::tempdir().unwrap();
    let mut server = Command::new(std::env::var_os("BALDOSA").expect("run `cargo xtask school`"))
        .args(["serve", "--no-open", "--port", "0", "--lang", "en"])
        .env("BALDOSA_HOME", home.path())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(server.stdout.take().unwrap()).lines();
    let site = Site::at(lines.next().unwrap().unwrap().rsplit(' ').next().unwrap());

    let (start, withheld_before, mut pupils) = (Instant::now(), withheld(), Vec::new());
    for place in 0..ROOMS {
        sleep_until(start + ARRIVALS * place as u32 / ROOMS as u32).await;
        let level = (place % LEVELS + 1).to_string();
        let room =
            site.open(json!({ "game": "workshop", "level": level, "people": 1, "seats": 4 })).await;
        for (seat, device) in ["host", "b", "c", "d"].into_iter().enumerate().take(CLIENTS) {
            let mut socket = site.enter(&room, device).await;
            if (1..players).contains(&seat) {
                send(&mut socket, json!({ "do": "sit" })).await;
            }
            pupils.push(tokio::spawn(pupil(socket, seat < players, place * CLIENTS + seat)));
        }
    }
    let mut lateness = Vec::new();
    for pupil in pupils {
        lateness.extend(pupil.await.unwrap());
    }
    let (megabytes, seconds) = usage(server.id()).unwrap_or((f64::NAN, f64::NAN));
    server.kill().and_then(|()| server.wait()).unwrap();

    lateness.sort_by(f64::total_cmp);
    let (count, cores) = (lateness.len(), seconds / start.elapsed().as_secs_f64());
    let withheld = (withheld() - withheld_before) / start.elapsed().as_secs_f64();
    let in_time = lateness.partition_point(|&late| late < LATE_MILLISECONDS) as f64 / count as f64;
    println!(
        "| {name} | {count} | {:.2}% | {:.1} ms | {:.1} ms | {megabytes:.0} MB | {cores:.2} | {withheld:.2} |",
        100.0 * in_time,
        lateness[count / 2],
        lateness[count * 99 / 100],
    );
    in_time >= 0.99 && megabytes < MAX_MEGABYTES
}

/// Plays or watches, restarts a game that ends, and returns how late each tick was.
async fn pupil(mut socket: Socket, plays: bool, mut dice: usize) -> Vec<f64> {
    const CONTROLS: [&str; 7] = ["up", "down", "left", "right", "use", "rotate", "throw"];
    let (start, mut keys, mut end) = (Instant::now(), interval(KEY_EVERY), Box::pin(sleep(PLAY)));
    let (mut games, mut held) = (vec![Vec::new()], CONTROLS[0]);
    loop {
        tokio::select! {
            () = &mut end => return games.into_iter().flat_map(lateness).collect(),
            _ = keys.tick(), if plays => {
                send(&mut socket, json!({ "do": "release", "hand": 0, "control": held })).await;
                dice = (dice * 75 + 74) % 65537;
                held = CONTROLS[dice % CONTROLS.len()];
                send(&mut socket, json!({ "do": "hold", "hand": 0, "control": held })).await;
            }
            packet = socket.next() => {
                let (now, packet) = (start.elapsed(), packet.expect("an open room").unwrap());
                let text = packet.to_text().unwrap();
                let Some(rest) = text.strip_prefix("{\"tick\":") else { continue };
                let tick: usize = rest.split(',').next().unwrap().parse().unwrap();
                let arrivals = games.last_mut().unwrap();
                if tick < arrivals.len() {
                    games.push(Vec::new());
                } else if tick > arrivals.len() {
                    arrivals.resize(tick - 1, f64::INFINITY);
                    arrivals.push(now.as_secs_f64() * 1000.0);
                }
                if text.contains("\"phase\":\"over\"") {
                    send(&mut socket, json!({ "do": "restart" })).await;
                }
            }
        }
    }
}

fn lateness(arrivals: Vec<f64>) -> Vec<f64> {
    let offsets =
        arrivals.iter().zip(0..).map(|(at, tick)| at - f64::from(tick) * TICK_MILLISECONDS);
    let beat = offsets.clone().fold(f64::INFINITY, f64::min);
    offsets.map(|offset| offset - beat).collect()
}

/// Returns the CPU steal time in seconds: time that a virtual machine's host withheld from it,
/// which no program can prevent.
fn withheld() -> f64 {
    let totals = std::fs::read_to_string("/proc/stat").unwrap_or_default();
    totals.split_whitespace().nth(8).and_then(|n| n.parse().ok()).unwrap_or(f64::NAN) / 100.0
}

/// Returns a process's peak resident megabytes and its CPU seconds, if Linux reports them.
fn usage(process: u32) -> Option<(f64, f64)> {
    let read = |name| std::fs::read_to_string(format!("/proc/{process}/{name}")).ok();
    let kibibytes: f64 =
        read("status")?.split("VmHWM:").nth(1)?.split_whitespace().next()?.parse().ok()?;
    let hundredths: f64 =
        read("stat")?.split(' ').skip(13).take(2).filter_map(|n| n.parse::<f64>().ok()).sum();
    Some((kibibytes * 1024.0 / 1e6, hundredths / 100.0))
}
