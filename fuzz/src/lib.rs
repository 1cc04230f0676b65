//! What the fuzz targets do with their bytes. Any panic, hang or great appetite is a finding.

use std::sync::LazyLock;

use baldosa_arcade::outside::Terms;
use baldosa_arcade::{
    CATALOG, Cabinet, Error, Faults, Level, Options, Outing, Playback, Sheet, Stage,
};
use baldosa_core::editor::{Choices, Edit};
use baldosa_core::{Cell, Language, Translator, text};
use baldosa_paint::Painter;
use baldosa_web::fuzzing::{Happening, endure};

fn painter() -> Painter<'static> {
    static TRANSLATOR: LazyLock<Translator> = LazyLock::new(|| {
        let own =
            [baldosa_lab::TEXTS, baldosa_paint::TEXTS, baldosa_saves::TEXTS, baldosa_web::TEXTS];
        Translator::new(Language::Spanish, baldosa_arcade::texts().chain(own))
    });
    Painter { translator: &TRANSLATOR, ascii: false }
}

fn show(Faults { name, text, diagnostics, board }: &Faults) {
    painter().diagnostics(name, text, board.as_ref(), diagnostics);
}

fn tell(error: Error) {
    match error {
        Error::Invalid(faults) => show(&faults),
        other => drop(painter().translate(&other.message())),
    }
}

/// Reads a level, shows its faults, plays a little of it, and paints on it.
pub fn level(game: &str, bytes: &[u8]) {
    let (Ok(game), Ok(text)) = (Cabinet::named(game), text::decode(bytes)) else { return };
    let (level, faults) = Level::check(game, "level", &text);
    show(&faults);
    if let Some(level) = level {
        let options = Options { bots: vec!["random".into()], ..Options::default() };
        let mut now = Stage::from(level).prepare(&options).expect("it is valid").begin(0);
        now.finish(30);
        painter().scene(&now.scene());
    }
    let (editor, choice) =
        (&game.about.editor, bytes.iter().map(|&own| usize::from(own)).sum::<usize>());
    let toolbox = (editor.toolbox)(&text, &Choices::new());
    let tool = toolbox.tools().nth(choice % toolbox.tools().count()).expect("there are tools");
    let at = Cell::new((choice % 7) as i16, (choice % 11) as i16);
    let offsets = if tool.stamp.is_empty() { &[Cell::default()][..] } else { &tool.stamp };
    let cells = offsets.iter().map(|&own| at + own).collect();
    (editor.edit)(&text, &Edit::Paint { tool: tool.id.clone(), cells }).ok();
}

pub fn sheet(bytes: &[u8]) {
    let Ok(text) = text::decode(bytes) else { return };
    match Sheet::read(&text) {
        Ok(sheet) => drop(sheet.score()),
        Err(found) => tell(Error::invalid("sheet", &text, found)),
    }
}

/// No program is started.
pub fn roster(bytes: &[u8]) {
    let Ok(text) = text::decode(bytes) else { return };
    let terms = Terms { start_time: None, move_time: None, logs: None };
    baldosa_lab::roster("class.csv".as_ref(), &text, CATALOG[0], &terms).map_err(tell).ok();
}

pub fn replay(bytes: &[u8]) {
    let Ok(text) = text::decode(bytes) else { return };
    Playback::read("replay", &text).map_err(tell).ok();
}

/// An outside bot's line.
pub fn answer(bytes: &[u8]) {
    if let Some(fault) = baldosa_arcade::outside::fault_in_answer(bytes) {
        painter().translate(&fault);
    }
}

/// The first line picks the room. Each other is a page's digit and its WebSocket message; or, after
/// the digit, `+` as it joins, `-` as it drops, or a `.` for each tick.
pub fn socket(bytes: &[u8]) {
    static STAGES: LazyLock<Vec<Vec<Stage>>> =
        LazyLock::new(|| CATALOG.iter().copied().map(Stage::built_in).collect());
    const REPLAY: &str = include_str!("../../crates/arcade/tests/golden/workshop-5-1.json");
    let text = String::from_utf8_lossy(bytes);
    let choice = usize::from(bytes.first().copied().unwrap_or(0));
    let show = match STAGES.get(choice % 4) {
        Some(stages) => {
            let options = Options { humans: Some(choice / 4 % 2), ..Options::default() };
            let outing =
                Outing::new(&stages[..2], Some(0).filter(|_| choice & 8 == 0), &options, Some(1));
            Ok(outing.expect("the options are sound"))
        }
        None => Err(Playback::read("replay", REPLAY).expect("it is golden")),
    };
    let lines = text.lines().skip(1).filter_map(|line| line.split_at_checked(1));
    let happenings = lines.flat_map(|(page, rest)| {
        let visit = u64::from(page.as_bytes()[0] % 4);
        match rest.as_bytes() {
            b"+" => vec![Happening::Join(visit)],
            b"-" => vec![Happening::Gone(visit)],
            [b'.', ..] => rest.bytes().map(|_| Happening::Beat).collect(),
            _ => vec![Happening::Message(visit, rest)],
        }
    });
    endure(
        show,
        happenings.take(400),
        Box::new(baldosa_saves::Saves::in_memory()),
        painter().translator,
    );
}
