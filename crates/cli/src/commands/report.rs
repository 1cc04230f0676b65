//! How a match or a comparison went, in lines for people.

use baldosa_arcade::external::Failure;
use baldosa_arcade::{Match, MatchResult};
use baldosa_core::scene::Color;
use baldosa_core::{Message, msg};
use baldosa_lab::Table;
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

pub(super) fn table_lines(table: &Table, painter: Painter<'_>) -> Vec<Line> {
    let rows = [&table.headings].into_iter().chain(&table.rows);
    let rows = Vec::from_iter(
        rows.map(|row| Vec::from_iter(row.iter().map(|cell| Line::from(painter.translate(cell))))),
    );
    let widths = Vec::from_iter((0..table.headings.len()).map(|index| {
        let cells = rows
            .iter()
            .filter(|row| !table.spans_rest_of_row(row, index))
            .filter_map(|row| row.get(index));
        cells.map(Line::width).max().unwrap_or(0)
    }));
    let line = |row: &Vec<Line>| {
        row.iter().enumerate().fold(Line::default(), |line, (index, cell)| {
            line.and("  ".to_owned()).and(match cell.clone() {
                cell if table.spans_rest_of_row(row, index) => cell,
                cell if index < table.text_columns => cell.fit_to_width(widths[index]),
                cell => Line::from(" ".repeat(widths[index] - cell.width())).and(cell),
            })
        })
    };
    let note = table.note.iter().map(|note| Line::from(format!("  {}", painter.translate(note))));
    [Line::default(), painter.heading(&table.title)]
        .into_iter()
        .chain(rows.iter().map(line))
        .chain(note)
        .collect()
}
