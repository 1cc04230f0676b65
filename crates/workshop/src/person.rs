//! A person at a builder's keys, and what the screen tells them.

use baldosa_core::scene::{Color, Panel, Prompt, Scene};
use baldosa_core::{Control, Input, InputBuffer, Message, Player, Seat, msg};

use crate::action::Action;
use crate::builder::{Builder, Hands, Tool};
use crate::game::Workshop;
use crate::hazards::Device;
use crate::motion::Motion;
use crate::piece::{Orientation, Piece};
use crate::scene;
use crate::shop::{Refusal, Shop, Use};
use crate::view::{Memory, View};

#[derive(Default)]
pub(crate) struct Person {
    inputs: InputBuffer<Action>,
}

impl Player<Workshop> for Person {
    fn hear(&mut self, input: Input, view: &View<'_>) {
        self.on_input(input, view);
    }

    fn on_input(&mut self, input: Input, _: &View<'_>) {
        self.inputs.push(input, |action| matches!(action, Action::Step(_)));
    }

    fn act(&mut self, view: &View<'_>, seat: Seat) -> Action {
        let memory = &mut Memory::default();
        let shop = view.shop(memory);
        let builder = &shop.crew[seat.index];
        // At half speed a tap waits for its step, rather than being lost.
        if builder.rest > 1 {
            return Action::Wait;
        }
        let open = |action| {
            let Action::Step(dir) = action else { return false };
            let to = shop.destination(builder.cell, Motion::Step(dir), 0);
            to.is_some_and(|cell| !shop.is_taken(cell)) && !builder.hands.is_gripping()
        };
        self.inputs.next(open).unwrap_or_default()
    }

    fn annotate(&self, view: &View<'_>, seat: Seat, scene: &mut Scene) {
        let memory = &mut Memory::default();
        let shop = &view.shop(memory);
        let builder = &shop.crew[seat.index];
        let (controls, text, color) = advice(shop, builder);

        scene.prompts.push(Prompt::new(text, color).keys(seat.index, controls));
        if let Some(piece) = builder.hands.piece() {
            scene::preview(shop, builder, piece, &mut scene.board);
            let caption = msg!("workshop-in-hand", seat = seat.index + 1);
            // Above the list of the crew, which a short screen can better do without.
            let place = scene.panels.len() - 1;
            scene.panels.insert(place, Panel::Pictures(vec![(caption, scene::piece_alone(piece))]));
        }
    }
}

type Advice = (&'static [&'static str], Message, Color);

const USE: &[&str] = &[Action::Use.name()];
const TURN: &[&str] = &[Action::Rotate.name(), Action::Mirror.name()];
const MOVE: &[&str] = &[Control::UP.id, Control::LEFT.id, Control::DOWN.id, Control::RIGHT.id];

/// Names what `use` would do, or the next thing to learn.
fn advice(shop: &Shop<'_>, builder: &Builder) -> Advice {
    let plain = |text| (USE, text, Color::TEXT);
    let Some(usage) = shop.usage(builder).filter(|_| builder.away == 0) else {
        return idling(shop, builder);
    };
    match (usage, builder.hands) {
        (Use::Press(_), _) => (USE, msg!("workshop-use-press"), Color::NOTICE),
        (Use::TakeTool(tool, _), _) => plain(msg!("workshop-use-take-tool", tool = tool.name())),
        (Use::PutBack(tool), _) => plain(msg!("workshop-use-put-back", tool = tool.name())),
        (Use::Nail(_), _) => (USE, msg!("workshop-use-nail"), Color::GOOD),
        (Use::Take(_), _) if shop.is_mirage(builder.ahead(), 0) => {
            (&[], msg!("workshop-wait-out-mirage"), Color::BAD)
        }
        (Use::Drop, _) if shop.control_at(builder).is_some() => {
            (&[], msg!("workshop-on-plate"), Color::TEXT)
        }
        (Use::Drop, Hands::Carrying(piece)) if piece.kind.fragile => {
            (USE, msg!("workshop-use-drop-fragile"), Color::NOTICE)
        }
        (Use::Help(seat), _) => plain(msg!("workshop-use-help", seat = seat + 1)),
        (Use::LetGo, Hands::Helping(seat)) => {
            plain(msg!("workshop-use-stop-helping", seat = seat + 1))
        }
        (Use::LetGo, _) => (USE, msg!("workshop-use-let-go"), Color::NOTICE),
        (Use::Take(piece), _) => plain(msg!("workshop-use-take", piece = piece.kind.name())),
        (Use::Return | Use::Drop, _) if shop.brief.teach => {
            (MOVE, msg!("workshop-teach-carry"), Color::TEXT)
        }
        (Use::Return, _) => plain(msg!("workshop-use-return")),
        (Use::Bin, _) => plain(msg!("workshop-use-bin")),
        (Use::Ring, _) => plain(msg!("workshop-use-ring")),
        (Use::PutOnCounter(_), _) => plain(msg!("workshop-use-counter")),
        (Use::PickUp(cell), _) => plain(msg!(
            "workshop-use-pick-up",
            piece = Message::list(shop.loose.at(cell).map(|piece| piece.kind.name()))
        )),
        (Use::Lift(_), _) => plain(msg!("workshop-use-lift")),

        (Use::Drop, _) => plain(msg!("workshop-use-drop")),
        (Use::SetDown | Use::Refused(_), hands) => {
            placing(shop, builder, hands.piece().expect("a piece to place"))
        }
    }
}

/// What to tell someone for whom `use` would do nothing.
fn idling(shop: &Shop<'_>, builder: &Builder) -> Advice {
    let device = shop.device(builder.cell).or(shop.device(builder.ahead()));
    let text = match (builder.hands, device) {
        _ if builder.away > 0 => msg!("workshop-climbing"),
        (Hands::Fading(_), _) => msg!("workshop-fading"),
        (Hands::Wielding(..), _) => msg!("workshop-already-nailed"),
        (_, Some(Device::Plate)) => msg!("workshop-on-plate"),
        (_, Some(Device::Stand { tool: Tool::Hammer, ready_in: ticks @ 1.., .. })) => {
            msg!("workshop-hammer-due", seconds = ticks.div_ceil(crate::limits::TICKS_A_SECOND))
        }
        _ if shop.brief.teach => return (MOVE, msg!("workshop-teach-fetch"), Color::FAINT),
        _ => msg!("workshop-empty-handed"),
    };
    (&[], text, Color::FAINT)
}

fn placing(shop: &Shop<'_>, builder: &Builder, piece: Piece) -> Advice {
    let (brief, cell) = (shop.brief, builder.cell);

    let fits =
        |piece| shop.refusal(piece, cell).is_none() && brief.filled_slot(piece, cell).is_some();
    if fits(piece) && brief.outline {
        return (USE, msg!("workshop-use-set-exact"), Color::GOOD);
    }
    if brief.outline && Orientation::all().any(|way| fits(piece.turned(way))) {
        return (TURN, msg!("workshop-turn-it"), Color::NOTICE);
    }
    match shop.refusal(piece, cell) {
        Some(Refusal::SticksOut) => (&[], msg!("workshop-sticks-out"), Color::BAD),
        Some(Refusal::Collides) => (&[], msg!("workshop-collides"), Color::BAD),
        None if !brief.outline => (USE, msg!("workshop-use-set"), Color::TEXT),
        None => match brief.best_precision(piece, cell) {
            100 => (USE, msg!("workshop-use-set-wrong-kind"), Color::NOTICE),
            _ if brief.teach => (MOVE, msg!("workshop-teach-aim"), Color::TEXT),
            percent => (USE, msg!("workshop-use-set-rough", percent = percent), Color::NOTICE),
        },
    }
}
