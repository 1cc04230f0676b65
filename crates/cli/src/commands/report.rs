//! How a match went, in lines for people.

use baldosa_arcade::external::Failure;
use baldosa_arcade::{Match, MatchResult};
use baldosa_core::scene::Color;
use baldosa_core::{Message, msg};
use baldosa_paint::{Line, Painter, Span};

/// The width of a list of labelled figures.
pub(super) const ROW_WIDTH: usize = 40;

/// Why an external bot failed, after the `place` if that is not known, and the end of its log.
pub(super) fn failure_lines(
    failure: &Failure,
    place: Option<Message>,
    painter: Painter<'_>,
) -> Vec<Line> {
    const LOG_LINES: usize = 12;
    let place = place.map(|place| painter.translate(&place) + " ").unwrap_or_default();
    let cause =
        Line::from(place).and(Span::colored(painter.translate(&failure.message()), Color::BAD));
    let log = failure.log.lines().skip(failure.log.lines().count().saturating_sub(LOG_LINES));
    let log =
        log.map(|line| format!("  | {}", painter.translate(&line.replace('\t', "    ").into())));
    let file = failure
        .log_file
        .iter()
        .map(|path| painter.translate(&msg!("cli-log-file", path = path.as_path())));
    [cause].into_iter().chain(log.chain(file).map(Line::from)).collect()
}

/// A finished match for people: who played, the final board, and the result item by item.
pub(super) fn final_report(
    game: &Match,
    result: &MatchResult,
    players: Message,
    painter: Painter<'_>,
) -> Vec<Line> {
    let (entry, level) = (game.level.game, game.level.name.as_str());
    let mut lines = vec![painter.heading(&msg!(
        "cli-match",
        game = entry.message("name"),
        level = level,
        players = players,
        seed = game.seed
    ))];
    lines.extend(painter.scene(&game.scene()));
    lines.extend(game.summary().iter().map(|row| painter.row(row, ROW_WIDTH)));
    let review = game.review();
    let stars = if entry.about.stars > 1 {
        painter.stars(review.stars, entry.about.stars)
    } else {
        String::new()
    };
    let result = msg!(
        "cli-result",
        outcome = entry.outcome_name(result.outcome),
        score = result.score,
        ticks = result.ticks
    );
    lines.push(painter.heading(&result).and(format!("  {stars}")));
    lines.extend(review.notes.iter().map(|note| Line::from(painter.translate(note))));
    lines.push(Line::default());
    lines
}

pub(super) fn bots_of(game: &Match) -> Vec<&str> {
    game.seats().iter().map(|seat| seat.name()).collect()
}

/// Built-in bots are named in the user's language.
pub(super) fn player_names<'a>(players: impl IntoIterator<Item = &'a str>) -> Message {
    Message::list(players.into_iter().map(|name| msg!("bot-name", name = name)))
}
