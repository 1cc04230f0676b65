//! The panels beside the board, the line below it, and the summary of a finished game.

use baldosa_core::scene::{Color, Panel, Prompt, Row};
use baldosa_core::{Dir, Message, msg};

use super::game::{Phase, READY_TICKS};
use super::scene::{self, HAZARD};
use super::snake::{Cause, FULL_HEALTH, Snake};
use super::view::View;

pub(super) fn of(view: &View<'_>) -> Vec<Panel> {
    let gauge = |(seat, snake): (usize, &Snake)| {
        let label = match snake.death {
            None => msg!("snake-versus-long", length = snake.length()),
            Some(death) => msg!(format!("snake-versus-out-{}", death.cause.id())),
        };
        let is_own = seat == view.seat && !view.is_spectator;
        let label = if is_own { msg!("snake-versus-own", label = label) } else { label };
        let icon = scene::head(seat, Dir::Up);
        Panel::Gauge {
            row: Row { icon: Some(icon), label, value: rounds_won(view, seat) }.into(),
            part: if snake.is_alive() { snake.health.into() } else { 0 },
            whole: FULL_HEALTH.into(),
            color: scene::color(seat),
        }
    };
    let mut status = vec![match view.game.rounds {
        1 => Row::stat(msg!("snake-versus-turn"), view.position.turn),
        all => {
            Row::stat(msg!("snake-versus-round"), msg!("part-of", part = view.round, whole = all))
        }
    }];
    status.extend(
        view.turns_to_shrink().map(|turns| Row::stat(msg!("snake-versus-shrinks-in"), turns)),
    );
    let mut legend = vec![
        Row::legend(scene::head(view.seat, Dir::Up), msg!("snake-versus-score-legend")),
        Row::legend(scene::food(), msg!("snake-versus-food-legend")),
    ];
    if view.game.shrink.is_some() {
        let damage = view.position.hazard_damage;
        legend.push(Row::legend(HAZARD, msg!("snake-versus-hazard-legend", damage = damage)));
    }
    let gauges = view.position.snakes.iter().enumerate().map(gauge);
    gauges.chain([Panel::Rows(status), Panel::Gap, Panel::Rows(legend)]).collect()
}

fn rounds_won(view: &View<'_>, seat: usize) -> Option<Message> {
    let won = view.standings[seat].rounds_won;
    (view.game.rounds > 1).then(|| msg!("snake-versus-rounds-won", rounds = won))
}

/// The seats of the equally long snakes that killed each other head to head, if this is one of them.
fn equals_that_met(view: &View<'_>, seat: usize) -> Vec<usize> {
    let snakes = &view.position.snakes;
    let meeting = |seat: usize| {
        let (snake, death) = (&snakes[seat], snakes[seat].death?);
        let Cause::HeadOn(rival) = death.cause else { return None };
        (snakes[usize::from(rival)].length() == snake.length()).then(|| (death.turn, snake.head()))
    };
    let Some(own) = meeting(seat) else { return Vec::new() };
    (0..snakes.len()).filter(|&other| meeting(other) == Some(own)).collect()
}

/// How a snake died, as a sentence that names it. Equally long snakes that met head to head share one
/// sentence, which is returned for the lowest seat only.
fn death_of(view: &View<'_>, seat: usize) -> Option<Message> {
    if let Some((last, others)) = equals_that_met(view, seat).split_last() {
        let numbers = Message::list(others.iter().map(|other| (other + 1).to_string()));
        let sentence = msg!("snake-versus-death-head-on-equal", numbers = numbers, last = last + 1);
        return (others.first() == Some(&seat)).then_some(sentence);
    }
    let cause = view.position.snakes[seat].death?.cause;
    let rival = if let Cause::Body(rival) | Cause::HeadOn(rival) = cause { rival } else { 0 };
    Some(msg!(format!("snake-versus-death-{}", cause.id()), number = seat + 1, rival = rival + 1))
}

/// The line below the board. It is always there, so that the board does not move.
pub(super) fn news(view: &View<'_>) -> Prompt {
    let position = view.position;
    let died_on = |seat: usize| position.snakes[seat].death.map(|death| death.turn);
    let latest = (0..position.snakes.len()).filter_map(died_on).max();
    let seats = (0..position.snakes.len()).filter(|&seat| died_on(seat) == latest);
    let deaths = seats.filter_map(|seat| death_of(view, seat));
    let deaths =
        deaths.reduce(|first, next| msg!("snake-versus-sentences", first = first, next = next));
    let deaths = deaths.unwrap_or("".into());
    let text = match (view.phase, position.living().next()) {
        (Phase::Ready(left), _) => {
            let count = left.div_ceil(READY_TICKS / 3);
            msg!("snake-versus-ready", round = view.round, rounds = view.game.rounds, count = count)
        }
        (Phase::Playing, _) if latest.is_some() => {
            msg!("snake-versus-news", deaths = deaths)
        }
        (Phase::Playing, _) => return Prompt::new(msg!("snake-versus-hint"), Color::FAINT),
        (_, Some((seat, _))) => msg!("snake-versus-round-won", deaths = deaths, number = seat + 1),
        (_, None) => msg!("snake-versus-round-drawn", deaths = deaths),
    };
    Prompt::new(text, Color::NOTICE)
}

/// Who won the game, and by what if the rounds were level.
pub(super) fn verdict(view: &View<'_>, winner: usize) -> Message {
    let rounds = view.standings[winner].rounds_won;
    let level = view.standings[..view.game.players].iter().filter(|it| it.rounds_won == rounds);
    let id = if level.count() > 1 { "snake-versus-wins-on-points" } else { "snake-versus-wins" };
    msg!(id, number = winner + 1)
}

/// A row for each snake, the best first, with its rounds and points, or how its only round ended.
pub(super) fn summary(view: &View<'_>) -> Vec<Row> {
    let mut seats = Vec::from_iter(0..view.game.players);
    seats.sort_by_key(|&seat| std::cmp::Reverse(view.standings[seat]));
    let row = |seat: usize| {
        let value = match (rounds_won(view, seat), view.position.snakes[seat].death) {
            (Some(rounds), _) => msg!(
                "snake-versus-standing",
                rounds = rounds,
                points = view.standings[seat].outlived
            ),
            (None, Some(death)) => msg!(format!("snake-versus-outcome-{}", death.cause.id())),
            (None, None) => msg!("snake-versus-survived"),
        };
        let label = msg!("snake-versus-snake", number = seat + 1);
        Row { icon: Some(scene::head(seat, Dir::Up)), label, value: Some(value) }
    };
    seats.into_iter().map(row).collect()
}
