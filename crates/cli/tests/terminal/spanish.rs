//! No English is left on any Spanish screen.

use std::collections::BTreeSet;

use baldosa_arcade::CATALOG;

use super::*;

/// Words that are the same in Spanish, and the offer to switch to English.
const SHARED: &str = "tab esc wasd yubn manual normal original english switch the language to";

fn words(text: &str) -> impl Iterator<Item = String> {
    let words = text.split(|c: char| !c.is_alphabetic());
    words.filter(|word| word.chars().count() > 2).map(str::to_lowercase)
}

/// The words of the Spanish messages. The ids that users type are English, so they do not count
/// even though some messages name them.
fn vocabulary() -> BTreeSet<String> {
    let texts = baldosa_arcade::texts().chain([baldosa_tui::TEXTS, baldosa_paint::TEXTS]);
    let mut known = BTreeSet::new();
    for line in texts.flat_map(|texts| texts.es.lines()).filter(|line| !line.starts_with('#')) {
        let value = line.split_once(['=', ']']).map_or(line, |(_, value)| value);
        known.extend(value.split(' ').filter(|part| !part.starts_with('$')).flat_map(words));
    }
    for about in CATALOG.iter().map(|game| game.about) {
        let values = about.settings.iter().flat_map(|setting| setting.menu_values());
        for id in about.bots.iter().copied().chain(values).chain(["enter", "space", "cleared"]) {
            known.remove(id);
        }
    }
    // Workshop's levels have their own Spanish names.
    let levels =
        CATALOG.iter().flat_map(|game| game.about.levels).filter_map(|level| match level.text {
            baldosa_core::LevelText::Fixed(text) => Some(text),
            _ => None,
        });
    let names = levels
        .flat_map(|text| text.split("es = \"").skip(1))
        .flat_map(|rest| rest.split('"').next());
    known.into_iter().chain(names.chain([SHARED]).flat_map(words)).collect()
}

struct Reader {
    terminal: Terminal,
    known: BTreeSet<String>,
}

impl Reader {
    /// Types keys, waits for a text, and checks the whole screen.
    #[track_caller]
    fn after(&mut self, keys: &str, text: &str) -> &mut Self {
        self.terminal.types(keys).sees(text).read(Duration::from_millis(30));
        let screen = self.terminal.screen();
        // A dialog or an ellipsis can cut a word short, and a board draws with repeated letters.
        let is_cut = |word: &str| {
            let lower = screen.to_lowercase();
            "│╭╮╰╯…".chars().any(|edge| {
                [format!("{word}{edge}"), format!("{edge}{word}")]
                    .iter()
                    .any(|text| lower.contains(text))
            })
        };
        let is_known = |word: &String| {
            self.known.contains(word) || is_cut(word) || word.chars().all(|c| word.starts_with(c))
        };
        let lines = screen.lines().filter(|line| !line.contains(".json") && !line.contains("20"));
        let unknown = Vec::from_iter(lines.flat_map(words).filter(|word| !is_known(word)));
        assert!(unknown.is_empty(), "{unknown:?} in\n{screen}");
        self
    }
}

#[test]
fn every_screen_of_the_arcade_is_in_spanish() {
    let (home, known) = (TempDir::new().unwrap(), vocabulary());
    for (index, game) in CATALOG.iter().enumerate() {
        let terminal = Terminal::baldosa(home.path(), "--lang es");
        let reader = &mut Reader { terminal, known: known.clone() };
        reader
            .after("", "Juegos de casillas")
            .after(&format!("{}\r", DOWN.repeat(index)), "NIVELES");
        // The pause saves a game that stands still between keys.
        reader.after("\r", "pausa").after(RIGHT, "pausa");
        reader.terminal.until("no countdown", |screen| !screen.contains("Prepárate"));
        reader.terminal.read(Duration::from_millis(300));
        reader.terminal.types("p").until("a replay", |_| replays(home.path()).len() > index);
        reader.after("", "").terminal.types("\x03").ends();

        reader.terminal = Terminal::baldosa(home.path(), "--lang es");
        reader
            .after("", "Juegos de casillas")
            .after(&format!("{}\r\t", DOWN.repeat(index)), "cambiar");
        for _ in 0..game.about.settings.len() + 3 {
            (0..6).for_each(|_| _ = reader.after(RIGHT, "cambiar"));
            reader.after(DOWN, "cambiar");
        }
    }
    let terminal = Terminal::baldosa(home.path(), "play snake --level 1 --lang es");
    let reader = &mut Reader { terminal, known };
    reader
        .after("", "pausa")
        .after("p", "En pausa")
        .after(&format!("p{RIGHT}"), "Semilla")
        .terminal
        .types("\x03")
        .ends();
    reader.terminal = Terminal::baldosa(home.path(), "--lang es");
    reader
        .after("", "Juegos de casillas")
        .after(&format!("{}\r", DOWN.repeat(CATALOG.len())), "1. ");
    reader.after("qs\r", "puntos").after("\r", "turno");
}

#[test]
fn results_on_the_command_line_name_bots_and_outcomes_in_spanish() {
    let home = TempDir::new().unwrap();
    let mut run =
        Terminal::baldosa(home.path(), "run snake --level 1 --seed 1 --record . --lang es");
    run.settles(|_| false);
    run.sees("Nivel superado");
    assert!(String::from_utf8_lossy(&run.bytes).contains("planificador"));
    Terminal::baldosa(home.path(), "replay snake-nivel1-1.json --verify --lang es")
        .sees("(Nivel superado");
}
