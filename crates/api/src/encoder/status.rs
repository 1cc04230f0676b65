//! A room's seats, phase and results, as one page sees them.

use baldosa_arcade::store::replay_name;
use baldosa_core::{Message, msg};
use baldosa_session::{ClientId, MemberStatus, Phase, Results};

use super::Encoder;
use crate::snapshot::View;
use crate::wire;

impl Encoder<'_> {
    pub(super) fn status(
        &mut self,
        View { game, status, .. }: &View,
        client: ClientId,
    ) -> wire::Status {
        let call = self.call;
        let viewer = status.member(client).expect("only a member has a view");
        let host = status.host.and_then(|host| status.member(host));
        let other = |member: &MemberStatus| wire::Member {
            number: member.number,
            name: member.name.clone(),
            away: member.client.is_none(),
            is_seated: !member.seats.is_empty(),
            is_queued: member.is_queued,
        };
        let others = status.members.iter().filter(|member| member.number != viewer.number);
        let seat = |(seat, player): (usize, &String)| {
            let holder = status.members.iter().find(|member| member.seats.contains(&seat));
            wire::Seat {
                player: call.translate(&msg!("bot-name", name = Message::excerpt(player))),
                holder: holder.map(|holder| wire::SeatHolder {
                    name: holder.name.clone(),
                    away: holder.client.is_none(),
                    is_open: holder.are_seats_open_to(viewer),
                }),
            }
        };
        let watchers = status
            .members
            .iter()
            .filter(|member| member.seats.is_empty() && member.client.is_some());
        let (phase, count) = match status.phase {
            Phase::Waiting => (wire::Phase::Waiting, None),
            Phase::Countdown(count) => (wire::Phase::Countdown, Some(count)),
            Phase::Running => (wire::Phase::Running, None),
            Phase::Saving => (wire::Phase::Saving, None),
            Phase::Paused => (wire::Phase::Paused, None),
            Phase::Over => (wire::Phase::Over, None),
        };
        wire::Status {
            phase,
            count,
            game: game.about.id,
            title: call.translate(&status.title),
            world: status.world,
            round: status.round,
            speed: status.speed,
            takes_players: status.takes_players,
            can_grow: status.can_add_seat,
            is_interval: status.is_interval,
            can_queue: status.can_queue,
            is_queued: viewer.is_queued,
            can_end_campaign: status.can_end_campaign,
            restarts_campaign: status.restarts_campaign,
            seats: status.seats.iter().enumerate().map(seat).collect(),
            watchers: watchers.map(|watcher| watcher.name.clone()).collect(),
            others: others.map(other).collect(),
            mine: viewer.seats.clone(),
            has_played: viewer.has_played,
            host: host.map(|host| host.name.clone()),
            is_host: status.host == Some(client),
            problems: status.problems.iter().map(|problem| call.translate(problem)).collect(),
            replay: (status.replay.as_ref()).map(|(ticks, outcome)| wire::ReplayEnd {
                ticks: *ticks,
                outcome: call.translate(outcome),
            }),
            results: status.results.as_ref().map(|results| self.results(results)),
        }
    }

    fn results(&mut self, results: &Results) -> wire::Results {
        wire::Results {
            outcome: self.call.translate(&results.outcome),
            won: results.won,
            stars: results.stars,
            notes: results.notes.iter().map(|note| self.call.translate(note)).collect(),
            offer: results.offer.as_ref().map(|label| self.call.translate(label)),
            share_line: results.share_line.as_ref().map(|line| self.call.translate(line)),
            rows: results.rows.iter().map(|row| self.row(row)).collect(),
            total: results.total,
            total_label: self.call.translate(&results.total_label),
            time: self.call.translate(&Message::clock(results.time.as_secs())),
            seed: results.seed.to_string(),
            best: wire::Entry::list(&results.best, self.call.translator),
            own: results
                .place
                .map(|place| wire::OwnEntry { place, name: results.best[place].name.clone() }),
            replay: results.replay.as_deref().map(replay_name),
            has_next: results.has_next,
            is_midway: results.is_between_levels,
        }
    }
}
