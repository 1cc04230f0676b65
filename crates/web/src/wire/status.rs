//! A room's seats, phase and results, as one page sees them.

use baldosa_core::Message;
use serde_json::{Value, json};

use super::{Wire, entry};
use crate::room::{Frame, Results, Visit};

impl Wire<'_> {
    pub(super) fn status(&mut self, Frame { game, status, .. }: &Frame, visit: Visit) -> Value {
        let viewer = status.guest(visit).expect("frames go only to those in the room");
        let seat = |(seat, player): (usize, &String)| {
            let holder = status.guests.iter().find(|guest| guest.seats.contains(&seat));
            json!({
                "player": self.translate(&Message::excerpt(player)),
                "holder": holder.map(|own| {
                    json!({ "name": own.name, "away": own.visit.is_none(), "isOpen": own.yields_to(viewer) })
                }),
            })
        };
        let watchers = status.guests.iter().filter(|guest| guest.seats.is_empty());
        let mut json = json!(status.phase);
        json.as_object_mut().expect("a phase is an object").extend(
            [
                ("game", json!(game.about.id)),
                ("title", json!(self.translate(&status.title))),
                ("round", json!(status.round)),
                ("speed", json!(status.speed)),
                ("takesPlayers", json!(status.takes_players)),
                ("canGrow", json!(status.can_grow)),
                ("restartsCampaign", json!(status.restarts_campaign)),
                ("seats", status.seats.iter().enumerate().map(seat).collect()),
                ("watchers", watchers.map(|guest| guest.name.as_str()).collect()),
                ("mine", json!(viewer.seats)),
                ("hasPlayed", json!(viewer.has_played)),
                (
                    "host",
                    json!(status.host.and_then(|host| status.guest(host)).map(|own| &own.name)),
                ),
                ("isHost", json!(status.host == Some(visit))),
                (
                    "problems",
                    status.problems.iter().map(|problem| self.translate(problem)).collect(),
                ),
            ]
            .map(|(key, value)| (key.to_owned(), value)),
        );
        if let Some((ticks, outcome)) = &status.replay {
            json["replay"] = json!({ "ticks": ticks, "outcome": self.translate(outcome) });
        }
        if let Some(results) = &status.results {
            json["results"] = self.results(results);
        }
        json
    }

    fn results(&mut self, results: &Results) -> Value {
        let (best, id) = results.ranking.clone().unwrap_or_default();
        let place = best.iter().position(|entry| entry.id == id);
        json!({
            "outcome": self.translate(&results.outcome),
            "won": results.won,
            "stars": results.stars,
            "rows": Value::from_iter(results.rows.iter().map(|row| self.row(row))),
            "total": results.total,
            "time": self.translate(&Message::clock(results.time.as_secs())),
            "seed": results.seed.to_string(),
            "best": Value::from_iter(best.iter().map(|own| entry(own, self.translator))),
            "own": place.map(|place| json!({ "place": place, "name": best[place].name })),
            "replay": results.replay,
            "hasNext": results.has_next,
            "isMidway": results.is_midway,
        })
    }
}
