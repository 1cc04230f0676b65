//! One game of a step, which the student's function plays tick by tick.

use std::collections::VecDeque;
use std::sync::Arc;

use baldosa_arcade::external::LONGEST_NOTE;
use baldosa_arcade::{Match, Occupant, Playback, Replay};
use baldosa_core::{Cell, msg, text};
use serde_json::{Value, json};

use crate::Step;
use crate::cases::Case;
use crate::condition::{Comparison, Condition, Measures};
use crate::error_advice::Advice;
use crate::verdict::{Fault, Verdict};

/// The student's seat.
pub(crate) const SEAT: usize = 0;
const PRINTS_KEPT: usize = 5;

pub(crate) struct GameTrial {
    case: Arc<Case>,
    game: Match,
    dirtiest: Dirtiest,
    has_acted: bool,
    prints: VecDeque<String>,
}

pub(crate) fn start(case: &Case, occupant: Occupant) -> Match {
    let mut config = case.config.clone();
    config.seats[SEAT] = occupant;
    config.start(case.seed)
}

impl GameTrial {
    pub(crate) fn new(case: Arc<Case>, name: Arc<str>) -> Self {
        let game = start(&case, Occupant::Relayed(name)).recorded();
        Self {
            dirtiest: Dirtiest::at_start_of(&game),
            case,
            game,
            has_acted: false,
            prints: VecDeque::new(),
        }
    }

    pub(crate) fn line(&self) -> Value {
        self.game.prompt(SEAT)
    }

    pub(crate) fn is_over(&self, step: &Step) -> bool {
        self.game.outcome().is_some() || self.game.ticks() >= step.max_ticks
    }

    pub(crate) fn on_answer(&mut self, line: &[u8]) -> Result<(), Fault> {
        let tick = self.game.ticks();
        let reply = self.game.answer(SEAT, line).map_err(|why| Fault {
            advice: Advice::on(&String::from_utf8_lossy(line)),
            ..Fault::new("answer", why)
        })?;
        self.has_acted |= !self.game.is_idle(&reply);
        self.dirtiest.watch(&self.game);
        self.keep_prints(tick, &reply.note.unwrap_or_default());
        Ok(())
    }

    pub(crate) fn tick(&self) -> u64 {
        self.game.ticks()
    }

    pub(crate) fn keep_prints(&mut self, tick: u64, note: &str) {
        let (label, lines) = (format!("{tick}: "), note_lines(note));
        let indent = format!("\n{}", " ".repeat(label.len()));
        self.prints.extend((!lines.is_empty()).then(|| label + &lines.join(&indent)));
        if self.prints.len() > PRINTS_KEPT {
            self.prints.pop_front();
        }
    }

    pub(crate) fn measures(&self) -> Measures {
        measures(&self.game, &self.dirtiest)
    }

    /// Waits to the end of the game.
    pub(crate) fn idle(&mut self, step: &Step) {
        self.game.finish(step.max_ticks);
    }

    pub(crate) fn fault_in_tests(&self, step: &Step) -> Option<Fault> {
        Fault::of_tests(step, &self.case, &self.game, &self.measures())
    }

    /// With a `fault`, the program has failed, and the game earns nothing however well it went.
    pub(crate) fn finish(mut self, step: &Step, fault: Option<Fault>) -> Verdict {
        let fault = match fault {
            Some(fault) => {
                self.game.stop_as_failed();
                let message =
                    msg!("course-on-tick", tick = self.game.ticks(), fault = fault.message);
                Some(Fault { message, ..fault })
            }
            None => {
                self.game.finish(self.game.ticks());
                let idle = || (!self.has_acted).then(|| Fault::new("idle", msg!("course-idle")));
                self.fault_in_tests(step).or_else(idle)
            }
        };
        Verdict::new(&self.case, &self.game, fault, self.prints.into())
    }
}

/// The lines that were printed. A runner joins them, because a note is one line.
pub(crate) fn note_lines(note: &str) -> Vec<String> {
    let kept = format!("{note:.LONGEST_NOTE$}");
    kept.split_terminator(" · ").map(text::printable).collect()
}

pub(crate) fn measure_bot(case: &Case, bot: Occupant, max_ticks: u64) -> Measures {
    let mut game = start(case, bot);
    let mut dirtiest = Dirtiest::at_start_of(&game);
    game.finish_while(max_ticks, |game| {
        dirtiest.watch(game);
        true
    });
    dirtiest.watch(&game);
    measures(&game, &dirtiest)
}

fn measures(game: &Match, dirtiest: &Dirtiest) -> Measures {
    let result = game.result();
    let (own, mut measures) = (result.seen_from(Some(SEAT)), result.stats);
    measures["won"] = json!(own.outcome.won);
    measures["outcome"] = json!(own.outcome.id);
    measures["score"] = json!(own.score);
    measures["ticks"] = json!(result.ticks);
    measures["stars"] = json!(result.stars);
    if !dirtiest.cells.is_empty() {
        measures["ticks_to_dirtiest"] = json!(dirtiest.reached_on);
    }
    measures
}

/// The tick on which a count, such as that of bumps, first passed a condition's bound of zero.
pub(crate) fn first_tick_to_break(condition: &Condition, replay: &Replay) -> Option<u64> {
    let is_ban = matches!(condition.comparison, Comparison::AtMost | Comparison::Equal)
        && condition.bound(None) == Some(0.0);
    let mut playback = is_ban.then(|| Playback::of_link(replay).ok())??;
    let holds =
        |playback: &Playback| condition.holds(&playback.current().result().stats, Some(0.0));
    if !holds(&playback) {
        return None;
    }
    while holds(&playback) && !playback.is_at_end() {
        playback.step(&mut Vec::new());
    }
    playback.current().ticks().checked_sub(1)
}

/// The cells that had the highest digit in the first view's map, which is how a map shows dirt.
struct Dirtiest {
    cells: Vec<Cell>,
    reached_on: Option<u64>,
}

impl Dirtiest {
    fn at_start_of(game: &Match) -> Self {
        let line = game.prompt(SEAT);
        let rows = line["view"]["map"].as_array().into_iter().flatten().filter_map(Value::as_str);
        let digits = Vec::from_iter(rows.zip(0..).flat_map(|(symbols, row)| {
            symbols
                .chars()
                .zip(0..)
                .filter_map(move |(symbol, col)| Some((symbol.to_digit(10)?, Cell::new(row, col))))
        }));
        let highest = digits.iter().map(|&(digit, _)| digit).max();
        let cells =
            digits.iter().filter(|&&(digit, _)| Some(digit) == highest).map(|&(_, cell)| cell);
        Self { cells: cells.collect(), reached_on: None }
    }

    fn watch(&mut self, game: &Match) {
        if self.reached_on.is_none()
            && game.trace().is_some_and(|trace| self.cells.contains(&trace.cell))
        {
            self.reached_on = Some(game.ticks());
        }
    }
}
