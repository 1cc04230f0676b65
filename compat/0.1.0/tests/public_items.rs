//! The names that `baldosa-core` and the games made public in release 0.1.0 still exist, and a game
//! written then still plays.
#![allow(unused_imports)]

use std::sync::Arc;

use baldosa_compat_0_1_0::{Coins, Step};
use baldosa_core::editor::{
    Accepted, Choices, Drawer, Edit, Editor, Field, LONGEST_SIDE, Takes, Tool, Toolbox, unknown,
    unreadable,
};
use baldosa_core::generator::{
    Difficulty, Generator, PROOF_SEEDS, Rehearsal, Tuning, first_proved, flawless,
};
use baldosa_core::json::{objects, read};
use baldosa_core::observe::{Canvas, Lens, Observer, share};
use baldosa_core::scene::{
    Actor, Board, Color, Frame, Layer, Panel, Prompt, Row, Scene, Sprite, Stack, Tile,
};
use baldosa_core::text::{at_most, decode, is_blank, is_zero_width, pasting_fault, printable};
use baldosa_core::{
    About, Action, BuiltIn, Campaign, Cell, Checksum, Control, Cue, Diagnostic, Diagnostics, Dir,
    Event, Events, FolderRule, Form, Game, Grid, Input, Key, Keypad, Label, Language, LevelText,
    Message, Occasion, Outcome, Player, Region, Rng, Seat, Setting, Settings, Severity, Size, Span,
    Stream, TEXTS, Texts, Trace, Translator, Value, art, audit, msg, starters, texts,
};
use baldosa_snake::Snake;
use baldosa_vacuum::Vacuum;
use baldosa_workshop::{Score, Sheet, Workshop};

/// Compiles only if the type has these associated items.
macro_rules! exist {
    ($type:ty => $($item:ident)*) => { $(let _ = <$type>::$item;)* };
}

/// It only has to compile.
fn _every_name(cell: Cell, size: Size, rng: &mut Rng, sum: &mut Checksum, toolbox: &Toolbox) {
    exist!(BuiltIn => fixed);
    exist!(Checksum => cell text);
    exist!(Key => id name);
    exist!(Control => new SWAP PICK UP LEFT DOWN RIGHT);
    exist!(Input => control pressed);
    exist!(Span => new of);
    exist!(Diagnostic => error warning at);
    exist!(Diagnostics => push has_errors omitted codes LIMIT);
    exist!(Tool => about single);
    exist!(Field => accept);
    exist!(Seat => is_person);
    exist!(Label => SOLO);
    exist!(Outcome => win loss);
    exist!(Event => new);
    exist!(Difficulty => number ALL MIDDLE);
    exist!(Rehearsal<Coins> => new bots);
    exist!(Cell => new step neighbours manhattan chebyshev is_one_in);
    exist!(Dir => offset name opposite STRAIGHT ALL);
    exist!(Size => new area contains);
    exist!(Grid<u8> => filled size get values);
    exist!(Message => excerpt clock);
    exist!(Lens => size corner);
    exist!(Canvas<1> => shoot);
    exist!(Rng => new below one_in index between fingerprint);
    exist!(Color => TEXT FAINT GOOD NOTICE BAD NIGHT);
    exist!(Tile => new drawn and over on);
    exist!(Actor => new);
    exist!(Board => new size put tile palette places);
    exist!(Row => legend note with_icon);
    exist!(Prompt => new keys);
    exist!(Setting => values);
    exist!(Settings => get number);
    exist!(Sprite => new turned toward mirrored scaled shifted);
    exist!(Stack => of and placed EMPTY);
    exist!(Language => code of_locale ALL);
    exist!(Translator => language say);
    exist!(baldosa_snake::View<'_> => head is_open meals);
    exist!(baldosa_workshop::Level => hazards without);
    exist!(Sheet => read score);
    exist!(Score => lines_json rows);
    let _: (baldosa_snake::Action, baldosa_snake::Level, baldosa_snake::State);
    let _: (baldosa_vacuum::Action, baldosa_vacuum::Room, baldosa_vacuum::State);
    let _: (baldosa_workshop::Action, baldosa_workshop::Observer, baldosa_workshop::State);
    let _: (baldosa_vacuum::View<'_>, baldosa_workshop::View<'_>);

    // Methods with type parameters cannot be named without a call.
    let (text, grid) = (Message::list(["a"]), Grid::from_fn(size, |_| 0).map(|&byte| byte));
    let board = Board::new(size, 1, Frame::None);
    sum.number(Difficulty::MIDDLE.of([0u8; 5]));
    _ = (Diagnostic::error("", text.clone()).on([cell]), Diagnostics::default().iter());
    _ = (toolbox.tools(), toolbox.fields(), Row::figure(text.clone(), 1));
    _ = Drawer::of_tools(text.clone(), [Tool::new("", text.clone(), [])]);
    _ = Drawer::of_fields(text.clone(), [Field::new("", text, 1, Takes::Line)]);
    _ = (size.draw(|_| '.'), size.cells(), size.regions(|_| true, Cell::neighbours), grid.iter());
    _ = (Canvas::new(size, Lens::Window(1), [0], |_| [1]), rng.pick(&[0]), rng.choose(0..1));
    _ = (board.tiles(cell), board.sprites(cell), Snake::ABOUT.settings[0].offers());
    _ = (Sprite::new("").on_sides(|_| true), Stack::EMPTY.under([""]));
    _ = (Translator::new(Language::English, [TEXTS]), Settings::resolve(&[], []).unwrap().iter());

    // A program may match every variant, by names that it has imported.
    use {Accepted::*, Lens::Window, Takes::Line};
    match Stream::Sequel {
        Stream::World | Stream::Level | Stream::Seat(_) | Stream::Sequel => {}
    }
    _ = (Text(""), Window(1), Line, Occasion { with_person: true, stage: 0, stages: 1 });
}

fn first_level<G: Game>() -> Arc<G::Level> {
    let LevelText::Fixed(text) = G::ABOUT.levels[0].text else { unreachable!() };
    flawless::<G>(text).unwrap()
}

#[test]
fn a_game_written_then_still_plays() {
    let rehearsal = Rehearsal::<Coins>::new(first_level::<Coins>(), "nearest", 1);
    assert_eq!(rehearsal.game.score(&rehearsal.win(0, 0..200).unwrap()), 120);
}

/// Whether a person's seat does something other than wait, once `hear` has had this control.
fn obeys<G: Game>(control: &'static str, players: usize) -> bool {
    let game = Rehearsal::<G>::new(first_level::<G>(), G::ABOUT.default_bot, players).game;
    let (state, mut person) = (game.start(0), G::person("", Rng::new(0, Stream::Seat(0))));
    person.hear(Input::Tap(control), &game.view(&state));
    person.act(&game.view(&state), Seat { index: 0, people: 1 }) != G::Action::default()
}

#[test]
fn people_still_take_input_through_hear() {
    assert!(obeys::<Snake>("up", 1) || obeys::<Snake>("left", 1));
    assert!(obeys::<Vacuum>("up", 1));
    assert!(obeys::<Workshop>("up", 2));
    assert!(obeys::<Coins>("up", 1));
}
