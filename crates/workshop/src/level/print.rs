//! Prints a level as its TOML file.

use std::fmt::{self, Display, Formatter};

use baldosa_core::Cell;
use toml_writer::ToTomlValue;

use super::map::SITES;
use super::{FORMAT, Ground, Level, Slot, Wording};
use crate::hazards::Role;
use crate::piece::{Kind, Material, Piece};

impl Display for Wording {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{{ en = {}, es = {} }}", self.en.to_toml_value(), self.es.to_toml_value())
    }
}

impl Display for Level {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let brief = &self.brief;
        writeln!(f, "format = {FORMAT}\nname = {}", brief.name)?;
        if let Some(hint) = &brief.hint {
            writeln!(f, "hint = {hint}")?;
        }
        writeln!(f, "scoring = {}\nscene = \"{}\"", brief.scoring, brief.theme.name)?;
        writeln!(f, "seconds = {}\nmin_crew = {}", brief.seconds, brief.min_crew)?;
        writeln!(f, "outline = {}\nteach = {}", brief.outline, brief.teach)?;
        let size = self.map.size();
        let last = Cell::new(size.rows - 1, size.cols - 1);
        writeln!(f, "map = {}", picture(Cell::default(), last, |cell| self.symbol(cell)))?;

        if !brief.stars.is_empty() {
            writeln!(f, "\n[stars]")?;
        }
        for ([two, three], crew) in brief.stars.iter().zip(brief.min_crew..) {
            writeln!(f, "{crew} = [{two}, {three}]")?;
        }
        writeln!(f, "\n[racks]")?;
        for rack in &brief.racks {
            let Piece { kind: kind @ Kind { heavy, fragile, key, .. }, orientation } = rack.piece;
            let ([shape, size, material], turns) = (kind.words(), orientation.turns);
            write!(f, "{} = {{ shape = \"{shape}\", size = \"{size}\", ", rack.symbol)?;
            write!(f, "material = \"{material}\", heavy = {heavy}, fragile = {fragile}, ")?;
            writeln!(f, "key = {key}, turns = {turns} }}")?;
        }
        (0..brief.structures.len()).try_for_each(|index| self.print_structure(index, f))?;
        for plan in &self.hazard_plans {
            writeln!(f, "\n[{}]", plan.about.name)?;
            for (knob, value) in plan.about.knobs.iter().zip(&plan.knobs) {
                writeln!(f, "{} = {value}", knob.key)?;
            }
        }
        Ok(())
    }
}

impl Level {
    /// The names of its hazards, as in the file.
    pub fn hazards(&self) -> impl Iterator<Item = &'static str> {
        self.hazard_plans.iter().map(|plan| plan.about.name)
    }

    /// Its file with one hazard taken out: devices become wall, and its other cells floor.
    pub fn without(&self, hazard: &str) -> String {
        let mut level = self.clone();
        level.hazard_plans.retain(|plan| plan.about.name != hazard);
        level.to_string()
    }

    pub(crate) fn symbol(&self, cell: Cell) -> char {
        let start = self
            .map
            .starts
            .iter()
            .zip('1'..)
            .find(|&(&start, _)| start == cell)
            .map(|(_, digit)| digit);
        let mut hazards = self.hazard_plans.iter().flat_map(|plan| &plan.cells);
        let hazard = hazards.find(|&&(own, _)| own == cell).map(|&(_, symbol)| symbol);
        let ground = match self.map.at(cell) {
            ground if ground.role() == Some(Role::Device) => '#',
            Ground::Tricky(_) | Ground::Fitting(_) => '.',
            ground => ground.symbol(&self.brief.racks),
        };
        start.or(hazard).unwrap_or(ground)
    }

    fn print_structure(&self, index: usize, f: &mut Formatter<'_>) -> fmt::Result {
        let structure = &self.brief.structures[index];
        let slots = || self.brief.slots.iter().filter(|slot| slot.structure == index);
        let extend =
            |last: Cell, cell: &Cell| Cell::new(last.row.max(cell.row), last.col.max(cell.col));
        let last = slots().flat_map(|slot| &slot.cells).fold(structure.corner, extend);
        let symbol =
            |cell| slots().find(|slot| slot.cells.contains(&cell)).map_or('.', |slot| slot.symbol);
        writeln!(f, "\n[[structure]]\nname = {}", structure.name)?;
        writeln!(f, "site = \"{}\"", SITES[usize::from(structure.site)].1)?;
        writeln!(f, "blueprint = {}", picture(structure.corner, last, symbol))?;

        let mut list = |key, wanted: &dyn Fn(Kind) -> bool| {
            let listed =
                slots().filter(|slot| wanted(slot.piece.kind)).map(|Slot { symbol, .. }| symbol);
            match String::from_iter(listed.collect::<std::collections::BTreeSet<_>>()) {
                symbols if symbols.is_empty() => Ok(()),
                symbols => writeln!(f, "{key} = {}", symbols.to_toml_value()),
            }
        };
        for (material, key) in Material::ALL {
            list(key, &|kind| kind.material == material)?;
        }
        list("heavy", &|kind| kind.heavy)?;
        list("key", &|kind| kind.key)
    }
}

fn picture(first: Cell, last: Cell, symbol: impl Fn(Cell) -> char) -> String {
    let row = |row| {
        (first.col..=last.col).map(|col| symbol(Cell::new(row, col))).collect::<String>() + "\n"
    };
    (first.row..=last.row).map(row).collect::<String>().to_toml_value()
}
