//! Scoring: a pure function from a sheet to points, in integers.

mod matching;
mod sheet;

use baldosa_core::msg;
use baldosa_core::scene::Row;

use crate::limits::LAST_LEVEL;
pub(crate) use matching::match_slots;
pub(crate) use sheet::PieceMatch;
pub use sheet::Sheet;
use sheet::StructureResult;

/// The lowest precision at which a piece counts toward a complete structure.
pub(crate) const PASSABLE: u8 = 50;

pub(crate) fn scores_time(level: u8) -> bool {
    level >= 7
}

pub(crate) fn overtime_seconds(level: u8) -> u32 {
    if level == LAST_LEVEL { 60 } else { 0 }
}

/// One line of the score.
struct ScoreLine {
    id: &'static str,
    applies: fn(u8) -> bool,
    points: fn(&Sheet) -> i64,
}

const LINES: [ScoreLine; 11] = [
    ScoreLine {
        id: "structure",
        applies: |_| true,
        points: |sheet| sheet.each(|piece| piece.share(90)),
    },
    ScoreLine {
        id: "material",
        applies: |level| level >= 2,
        points: |sheet| sheet.each(|piece| only_if(piece.material, piece.share(40))),
    },
    ScoreLine {
        id: "orientation",
        applies: |level| level == 3 || level >= 7,
        points: |sheet| sheet.each(|piece| only_if(piece.orientation, piece.share(20))),
    },
    ScoreLine {
        id: "size",
        applies: |level| level >= 4,
        points: |sheet| sheet.each(|piece| if piece.size { 50 } else { 10 }),
    },
    ScoreLine {
        id: "cooperation",
        applies: |level| level >= 5,
        points: |sheet| sheet.each(|piece| only_if(piece.heavy && piece.precision >= PASSABLE, 50)),
    },
    ScoreLine {
        id: "efficiency",
        applies: |level| level >= 6,
        points: |sheet| {
            let exact = sheet.pieces().all(|piece| piece.precision == 100);
            only_if(sheet.is_complete() && exact && sheet.left_over == 0 && sheet.wasted == 0, 100)
        },
    },
    ScoreLine {
        id: "completeness",
        applies: |level| level >= 7,
        points: |sheet| only_if(sheet.is_complete() && sheet.structures.len() >= 2, 200),
    },
    ScoreLine {
        id: "unfinished",
        applies: |level| matches!(level, 7..=9 | LAST_LEVEL),
        points: |sheet| {
            -50 * sheet.structures.iter().filter(|structure| !structure.is_complete()).count()
                as i64
        },
    },
    ScoreLine {
        id: "order",
        applies: |level| matches!(level, 8 | 9 | LAST_LEVEL),
        points: |sheet| only_if(sheet.any_is_complete() && sheet.wrong_placements == 0, 50),
    },
    ScoreLine {
        id: "chaos",
        applies: |level| level >= 9,
        points: |sheet| only_if(sheet.any_is_complete() && sheet.lost == 0, 100),
    },
    ScoreLine {
        id: "time",
        applies: scores_time,
        points: |sheet| {
            let rate = i64::from((sheet.level - 1) / 3 - 1);
            only_if(sheet.is_complete() && !sheet.overtime, i64::from(sheet.seconds_left) * rate)
        },
    },
];

fn only_if(earned: bool, points: i64) -> i64 {
    if earned { points } else { 0 }
}

impl PieceMatch {
    /// Returns 10 points, plus a share of `most` in proportion to the piece's precision.
    fn share(&self, most: i64) -> i64 {
        10 + most * i64::from(self.precision) / 100
    }
}

impl StructureResult {
    fn is_complete(&self) -> bool {
        self.pieces.iter().filter(|piece| piece.precision >= PASSABLE).count()
            == self.slots as usize
    }
}

impl Sheet {
    fn pieces(&self) -> impl Iterator<Item = &PieceMatch> {
        self.structures.iter().flat_map(|structure| &structure.pieces)
    }

    fn each(&self, points: fn(&PieceMatch) -> i64) -> i64 {
        self.pieces().map(points).sum()
    }

    pub(crate) fn is_complete(&self) -> bool {
        self.structures.iter().all(StructureResult::is_complete)
    }

    fn any_is_complete(&self) -> bool {
        self.structures.iter().any(StructureResult::is_complete)
    }

    pub fn score(&self) -> Score {
        let lines = LINES.iter().filter(|line| (line.applies)(self.level));
        let lines: Vec<_> = lines.map(|line| (line.id, (line.points)(self))).collect();
        let finale = self.level == LAST_LEVEL && self.is_complete();
        let (in_time, keys_kept) = (finale && !self.overtime, finale && self.key_lost == 0);
        let sum = lines.iter().map(|(_, points)| points).sum::<i64>().max(0);
        let total = sum * if in_time { 2 } else { 1 } * if keys_kept { 3 } else { 2 } / 2;
        Score { lines, in_time, keys_kept, total }
    }
}

pub struct Score {
    /// The points of each line that the level uses, before multipliers.
    lines: Vec<(&'static str, i64)>,
    in_time: bool,
    keys_kept: bool,
    pub total: i64,
}

impl Score {
    pub fn lines_json(&self) -> serde_json::Value {
        self.lines.iter().copied().collect()
    }

    /// Every line and multiplier, for the results screen.
    pub fn rows(&self) -> Vec<Row> {
        let lines = self
            .lines
            .iter()
            .map(|&(id, points)| Row::stat(msg!(format!("workshop-line-{id}")), points));
        let in_time = self.in_time.then(|| Row::stat(msg!("workshop-in-time"), "× 2"));
        let keys_kept = self
            .keys_kept
            .then(|| Row::stat(msg!("workshop-keys-kept"), msg!("workshop-half-again")));
        lines.chain(in_time).chain(keys_kept).collect()
    }
}
