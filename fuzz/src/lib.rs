//! The bodies of the fuzz targets. Any panic, hang or excessive memory use is a bug.

use std::sync::{Arc, LazyLock};
use std::time::Duration;

use baldosa_api::{Api, ClientEvent, Config, Encoder, Limits, Room, Snapshot, wire};
use baldosa_arcade::battlesnake::{self, Request, ServedGame};
use baldosa_arcade::external::Launcher;
use baldosa_arcade::store::SharedStore;
use baldosa_arcade::{
    Backup, CATALOG, Error, FileDiagnostics, GameEntry, Level, LevelSource, Link, Occupant,
    Options, Playback, Sheet,
};
use baldosa_core::editor::{Choices, Edit};
use baldosa_core::{Cell, Language, Texts, Translator, text};
use baldosa_host::ProcessLauncher;
use baldosa_paint::Painter;

fn texts() -> impl Iterator<Item = Texts> {
    let others =
        [baldosa_api::TEXTS, baldosa_lab::TEXTS, baldosa_paint::TEXTS, baldosa_saves::TEXTS];
    baldosa_arcade::texts().chain(others)
}

fn painter() -> Painter<'static> {
    static TRANSLATOR: LazyLock<Translator> =
        LazyLock::new(|| Translator::new(Language::Spanish, texts()));
    Painter { translator: &TRANSLATOR, ascii: false }
}

fn show(FileDiagnostics { name, text, diagnostics, board }: &FileDiagnostics) {
    painter().diagnostics(name, text, board.as_ref(), diagnostics);
}

fn show_error(error: Error) {
    match error {
        Error::Invalid(file) => show(&file),
        other => drop(painter().translate(&other.message())),
    }
}

/// Reads a level, shows its diagnostics, plays a little of it, and paints on it.
pub fn level(game: &str, bytes: &[u8]) {
    let (Ok(game), Ok(text)) = (GameEntry::named(game), text::decode(bytes)) else { return };
    let (level, file) = Level::check(game, "level", &text);
    show(&file);
    if let Some(level) = level {
        let options = Options { bots: vec!["random".into()], ..Options::default() };
        let mut started =
            LevelSource::from(level).configure(&options).expect("it is valid").start(0);
        started.finish(30);
        painter().scene(&started.scene());
    }
    let (editor, choice) =
        (&game.about.editor, bytes.iter().map(|&byte| usize::from(byte)).sum::<usize>());
    let toolbox = (editor.toolbox)(&text, &Choices::new());
    let tool = toolbox.tools().nth(choice % toolbox.tools().count()).expect("there are tools");
    let at = Cell::new((choice % 7) as i16, (choice % 11) as i16);
    let offsets = if tool.stamp.is_empty() { &[Cell::default()][..] } else { &tool.stamp };
    let cells = offsets.iter().map(|&offset| at + offset).collect();
    (editor.edit)(&text, &Edit::Paint { tool: tool.id.clone(), cells }).ok();
}

pub fn sheet(bytes: &[u8]) {
    let Ok(text) = text::decode(bytes) else { return };
    match Sheet::read(&text) {
        Ok(sheet) => drop(sheet.score()),
        Err(found) => show_error(Error::invalid("sheet", &text, found)),
    }
}

/// Parses a roster, without starting any program.
pub fn roster(bytes: &[u8]) {
    let Ok(text) = text::decode(bytes) else { return };
    let launcher: Arc<dyn Launcher> = Arc::new(ProcessLauncher::default());
    baldosa_lab::roster("class.csv".as_ref(), &text, CATALOG[0], &launcher)
        .map_err(show_error)
        .ok();
}

pub fn replay(bytes: &[u8]) {
    let Ok(text) = text::decode(bytes) else { return };
    Playback::read("replay", &text).map_err(show_error).ok();
}

/// Opens a link. Its checksum would stop a fuzzer, so the bytes are also tried as its JSON.
pub fn link(bytes: &[u8]) {
    let link = Link::read(&String::from_utf8_lossy(bytes)).ok();
    if let Some(Link::Challenge(challenge)) = link.or_else(|| serde_json::from_slice(bytes).ok()) {
        painter().translate(&challenge.invitation());
        painter().translate(&challenge.verdict(-1));
        challenge.config().iter().for_each(|config| drop(config.start(challenge.seed())));
    }
}

/// Imports a backup into an empty store, and exports it again.
pub fn backup(bytes: &[u8]) {
    let Ok(text) = text::decode(bytes) else { return };
    let Ok(backup) = Backup::read("backup", &text).map_err(show_error) else { return };
    let mut store = baldosa_saves::Saves::in_memory();
    backup.add_to(&mut store).and_then(|()| Backup::of(&store)?.to_json()).ok();
}

/// Parses a line from an external bot.
pub fn answer(bytes: &[u8]) {
    if let Some(error) = baldosa_arcade::external::error_in_answer(bytes) {
        painter().translate(&error);
    }
}

/// Has a built-in bot answer a request of Battlesnake's API.
pub fn battlesnake(bytes: &[u8]) {
    let Ok(request) = Request::read(&String::from_utf8_lossy(bytes)) else { return };
    if let Ok(position) = request.position() {
        let bots = battlesnake::game().about.bots;
        let mut game = ServedGame::new(&Occupant::Bot(bots[bytes.len() % bots.len()]), &request);
        game.answer(&position, Duration::ZERO).expect("it was checked").expect("it needs no time");
        game.end(&request);
    }
}

/// Drives a room. The first line picks the room. Every other line starts with a digit that
/// identifies a client, followed by a WebSocket message, `+` to join, `-` to disconnect, or one `.`
/// for each deadline that passes.
pub fn socket(bytes: &[u8]) {
    static API: LazyLock<Arc<Api>> = LazyLock::new(|| {
        let (texts, store) =
            (texts().collect(), SharedStore::new(baldosa_saves::Saves::in_memory()));
        let limits = Limits::default();
        let (fresh_seed, today) = (|| 1, || baldosa_arcade::Date::constant(2027, 1, 31));
        Arc::new(Api::new(Config { texts, store, store_problem: None, limits, fresh_seed, today }))
    });
    const REPLAY: &[u8] = include_bytes!("../../crates/arcade/tests/golden/workshop-5-1.json");
    let (call, choice) =
        (API.in_language(Language::Spanish), usize::from(*bytes.first().unwrap_or(&0)));
    let setup = match CATALOG.get(choice % (CATALOG.len() + 1)) {
        Some(game) => {
            let level = (choice & 8 == 0).then_some(game.about.levels[0].name);
            let request = serde_json::json!({ "game": game.about.id, "level": level, "people": choice / 4 % 2, "invites": true });
            call.game_room(serde_json::from_value(request).expect("a valid request"))
        }
        None => call.replay_file_room("replay", REPLAY),
    };
    let identity = |client: u64| wire::Identity {
        device: (client / 2).to_string(),
        tab: client.to_string(),
        name: String::new(),
    };
    let (mut now, mut latest) = (Duration::ZERO, Snapshot::default());
    let mut room = Room::new(API.clone(), setup.expect("a valid room"), identity(0), now);
    room.handle(0, ClientEvent::Join(identity(0)), now);

    let (text, mut saves) = (String::from_utf8_lossy(bytes), baldosa_saves::Saves::in_memory());
    for (digit, rest) in text.lines().skip(1).take(100).filter_map(|line| line.split_at_checked(1))
    {
        let client = u64::from(digit.as_bytes()[0] % 4);
        let event = match rest {
            "+" => Some(ClientEvent::Join(identity(client))),
            "-" => Some(ClientEvent::Disconnect),
            _ => serde_json::from_str(rest).ok().map(ClientEvent::Command),
        };
        event.into_iter().for_each(|event| room.handle(client, event, now));
        for _ in rest.bytes().take_while(|&byte| byte == b'.').take(40) {
            now = now.max(room.next_deadline());
            room.advance(now, || true, |snapshot| latest = snapshot);
            room.take_saves().iter().for_each(|save| room.on_saved(save.write(&mut saves)));
        }
    }
    room.advance(now.max(room.next_deadline()), || true, |snapshot| latest = snapshot);
    (0..4).for_each(|client| drop(Encoder::new(call).frame(&latest, client)));
    room.close();
}
