//! Writes a `LevelSpec` as TOML, leaving out most values that are defaults.
//!
//! The editor changes single values in a file so as to keep its comments, and formats them here.

use std::fmt::{self, Display, Formatter};

use baldosa_core::Grid;
use toml_edit::{InlineTable, Value};

use super::spec::{BilingualText, DEFAULT_MIN_CREW, FORMAT, LevelSpec, SLOT_LISTS};
use crate::map::SITES;
use crate::piece::Piece;

impl Display for LevelSpec {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "format = {FORMAT}\nname = {}", bilingual_text(&self.name))?;
        if let Some(BilingualText { en, es }) = &self.hint {
            writeln!(f, "hint.en = {}\nhint.es = {}", Value::from(en), Value::from(es))?;
        }
        writeln!(f, "scoring = {}\nscene = \"{}\"", self.scoring, self.theme.name)?;
        writeln!(f, "seconds = {}", self.seconds)?;
        if self.min_crew != DEFAULT_MIN_CREW {
            writeln!(f, "min_crew = {}", self.min_crew)?;
        }
        if !self.outline {
            writeln!(f, "outline = false")?;
        }
        if self.teach {
            writeln!(f, "teach = true")?;
        }
        writeln!(f, "\nmap = {}", grid(&self.map))?;
        if !self.stars.is_empty() {
            writeln!(f, "\n[stars]")?;
        }
        for ([two, three], crew) in self.stars.iter().zip(self.min_crew..) {
            writeln!(f, "{crew} = [{two}, {three}]")?;
        }
        writeln!(f, "\n[racks]")?;
        for entry in &self.racks {
            writeln!(f, "{} = {}", entry.symbol, rack(entry.piece))?;
        }
        for structure in &self.structures {
            writeln!(f, "\n[[structure]]\nsite = \"{}\"", SITES[usize::from(structure.site)].1)?;
            writeln!(f, "name = {}", bilingual_text(&structure.name))?;
            writeln!(f, "blueprint = {}", grid(&structure.blueprint))?;
            for (key, symbols) in SLOT_LISTS.iter().zip(&structure.lists) {
                if !symbols.is_empty() {
                    writeln!(f, "{key} = {}", Value::from(symbols))?;
                }
            }
            structure.motion.iter().try_for_each(|motion| writeln!(f, "motion = \"{motion}\""))?;
            if !structure.stages.is_empty() {
                writeln!(f, "stages = {}", Value::from_iter(&structure.stages))?;
            }
        }
        for hazard in &self.hazards {
            writeln!(f, "\n[{}]", hazard.def.name)?;
            hazard.settings.iter().try_for_each(|(key, value)| writeln!(f, "{key} = {value}"))?;
        }
        Ok(())
    }
}

pub(crate) fn bilingual_text(BilingualText { en, es }: &BilingualText) -> Value {
    InlineTable::from_iter([("en", en), ("es", es)]).into()
}

pub(crate) fn rack(Piece { kind, orientation }: Piece) -> Value {
    let words = ["shape", "size", "material"].into_iter().zip(kind.words());
    let mut table = InlineTable::from_iter(words.filter(|&(_, word)| word != "small"));
    let flags = [("heavy", kind.heavy), ("fragile", kind.fragile), ("key", kind.key)];
    table.extend(flags.into_iter().filter(|&(_, is_set)| is_set));
    table.extend((orientation.turns > 0).then_some(("turns", i64::from(orientation.turns))));
    table.into()
}

/// Writes rows of symbols unescaped and on lines of their own, if TOML allows it.
pub(crate) fn picture(rows: &str) -> Value {
    let literal = format!("'''\n{rows}'''").parse::<Value>().ok();
    literal.filter(|value| value.as_str() == Some(rows)).unwrap_or(rows.into())
}

fn grid(symbols: &Grid<char>) -> Value {
    let rows = symbols.size().draw(|cell| symbols[cell]);
    picture(&String::from_iter(rows.iter().flat_map(|row| [row.trim_end_matches(' '), "\n"])))
}
