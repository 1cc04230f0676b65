//! A person at a builder's keys, and what the screen tells them.

use baldosa_core::scene::{Color, Panel, Prompt, Scene};
use baldosa_core::{Input, Keypad, Message, Player, Seat, msg};

use crate::piece::{Orientation, Piece};
use crate::state::{Builder, Hands};
use crate::tick::{Refusal, Use, best_precision, filled_slot};
use crate::{Action, View, Workshop, scene};

#[derive(Default)]
pub(crate) struct Person {
    keypad: Keypad<Action>,
}

impl Player<Workshop> for Person {
    fn hear(&mut self, input: Input, _: &View<'_>) {
        self.keypad.hear(input, |action| matches!(action, Action::Step(_)));
    }

    fn act(&mut self, view: &View<'_>, seat: Seat) -> Action {
        let builder = &view.crew[seat.index];
        // At half speed a tap waits for its step, rather than being lost.
        if builder.rest > 1 {
            return Action::Wait;
        }
        let open = |action| {
            let Action::Step(dir) = action else { return false };
            let cell = builder.cell.step(dir);
            view.level.map.is_floor(cell) && !view.is_taken(cell) && !builder.hands.is_gripping()
        };
        self.keypad.next(open).unwrap_or_default()
    }

    fn annotate(&self, view: &View<'_>, seat: Seat, scene: &mut Scene) {
        let builder = &view.crew[seat.index];
        let (controls, text, color) = advice(view, builder);
        let text = msg!("workshop-for-builder", seat = seat.index + 1, text = text);
        scene.prompts.push(Prompt::new(text, color).keys(seat.index, controls));
        if let Some(piece) = builder.hands.piece() {
            scene::preview(view, builder, piece, &mut scene.board);
            let caption = msg!("workshop-in-hand", seat = seat.index + 1);
            scene.panels.push(Panel::Pictures(vec![(caption, scene::piece_alone(piece))]));
        }
    }
}

type Advice = (&'static [&'static str], Message, Color);

const MOVE: &[&str] = &["up", "left", "down", "right"];

/// Names what `use` would do, or the next thing to learn.
fn advice(view: &View<'_>, builder: &Builder) -> Advice {
    let plain = |text| (&["use"][..], text, Color::TEXT);
    let Some(usage) = view.usage(builder).filter(|_| builder.away == 0) else {
        let text = if view.level.teach {
            msg!("workshop-teach-fetch")
        } else {
            msg!("workshop-empty-handed")
        };
        return (if view.level.teach { MOVE } else { &[] }, text, Color::FAINT);
    };
    match (usage, builder.hands) {
        (Use::Help(seat), _) => plain(msg!("workshop-use-help", seat = seat + 1)),
        (Use::LetGo, Hands::Helping(seat)) => {
            plain(msg!("workshop-use-stop-helping", seat = seat + 1))
        }
        (Use::LetGo, _) => (&["use"], msg!("workshop-use-let-go"), Color::NOTICE),
        (Use::Take(piece), _) => plain(msg!("workshop-use-take", piece = piece.kind.name())),
        (Use::Return, _) => plain(msg!("workshop-use-return")),
        (Use::Bin, _) => plain(msg!("workshop-use-bin")),
        (Use::Ring, _) => plain(msg!("workshop-use-ring")),
        (Use::PutOnCounter(_), _) => plain(msg!("workshop-use-counter")),
        (Use::PickUp(cell), _) => plain(msg!(
            "workshop-use-pick-up",
            piece = Message::list(view.loose.at(cell).map(|piece| piece.kind.name()))
        )),
        (Use::Lift(_), _) => plain(msg!("workshop-use-lift")),
        (Use::Drop, _) if view.level.teach => (MOVE, msg!("workshop-teach-carry"), Color::TEXT),
        (Use::Drop, _) => plain(msg!("workshop-use-drop")),
        (Use::SetDown | Use::Refused(_), hands) => {
            placing(view, builder, hands.piece().expect("a piece to place"))
        }
    }
}

fn placing(view: &View<'_>, builder: &Builder, piece: Piece) -> Advice {
    let (level, cell) = (view.level, builder.cell);

    let fits =
        |piece| view.refusal(piece, cell).is_none() && filled_slot(level, piece, cell).is_some();
    if fits(piece) && level.outline {
        return (&["use"], msg!("workshop-use-set-exact"), Color::GOOD);
    }
    if level.outline && Orientation::all().any(|way| fits(piece.turned(way))) {
        return (&["rotate", "mirror"], msg!("workshop-turn-it"), Color::NOTICE);
    }
    match view.refusal(piece, cell) {
        Some(Refusal::SticksOut) => (&[], msg!("workshop-sticks-out"), Color::BAD),
        Some(Refusal::Collides) => (&[], msg!("workshop-collides"), Color::BAD),
        None if !level.outline => (&["use"], msg!("workshop-use-set"), Color::TEXT),
        None => match best_precision(level, piece, cell) {
            100 => (&["use"], msg!("workshop-use-set-wrong-kind"), Color::NOTICE),
            _ if level.teach => (MOVE, msg!("workshop-teach-aim"), Color::TEXT),
            percent => (&["use"], msg!("workshop-use-set-rough", percent = percent), Color::NOTICE),
        },
    }
}
