//! Turns a person's input into actions, and adds their prompts to the scene.

use baldosa_core::scene::{Color, Panel, Prompt, Scene};
use baldosa_core::{Control, Input, InputBuffer, Message, Player, Seat, msg};

use crate::action::Action;
use crate::builder::{Builder, Hands, Tool};
use crate::game::Workshop;
use crate::hazards::Device;
use crate::motion::Motion;
use crate::piece::{Orientation, Piece};
use crate::scene;
use crate::view::{Memory, View};
use crate::world::{KnownWorld, Refusal, UseEffect};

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
        let world = view.world(memory);
        let builder = &world.crew[seat.index];
        // At half speed a tap is kept until the next step is possible, so that it is not lost.
        if builder.rest > 1 {
            return Action::Wait;
        }
        let open = |action| {
            let Action::Step(dir) = action else { return false };
            let to = world.destination(builder.cell, Motion::Step(dir), 0);
            to.is_some_and(|cell| !world.is_occupied(cell)) && !builder.hands.is_gripping()
        };
        self.inputs.next(open).unwrap_or_default()
    }

    fn annotate(&self, view: &View<'_>, seat: Seat, scene: &mut Scene) {
        let memory = &mut Memory::default();
        let world = &view.world(memory);
        let builder = &world.crew[seat.index];
        let (controls, text, color) = advice(world, builder);

        // Nobody needs telling that their hands are empty, or how to undo what is right, as by
        // dropping a piece that is needed.
        let is_on_good_piece = matches!(world.use_effect(builder), Some(UseEffect::Lift(handle))
            if world.placed_on(handle).is_some_and(|placed| placed.fills.is_some()));
        let would_drop_good_piece = text == msg!("workshop-use-drop")
            && builder.hands.piece().is_some_and(|piece| is_needed(world, piece));
        if text != msg!("workshop-empty-handed") && !is_on_good_piece && !would_drop_good_piece {
            scene.prompts.push(Prompt::new(text, color).keys(seat.index, controls));
        }
        scene.board.pointers.extend(scene::pointers(world, seat.index));
        if let Some(piece) = builder.hands.piece() {
            scene::preview(world, builder, piece, &mut scene.board);
            let caption = msg!("workshop-in-hand", seat = seat.index + 1);
            // This goes above the crew list, which matters less if the screen is short.
            let place = scene.panels.len() - 1;
            scene.panels.insert(place, Panel::Pictures(vec![(caption, scene::piece_alone(piece))]));
        }
    }
}

type Advice = (&'static [&'static str], Message, Color);

const USE: &[&str] = &[Action::Use.name()];
const TURN: &[&str] = &[Action::Rotate.name(), Action::Mirror.name()];
const MOVE: &[&str] = &[Control::UP.id, Control::LEFT.id, Control::DOWN.id, Control::RIGHT.id];

/// The prompt that says what `use` would do, or that teaches the next step.
fn advice(world: &KnownWorld<'_>, builder: &Builder) -> Advice {
    let plain = |text| (USE, text, Color::TEXT);
    let Some(effect) = world.use_effect(builder).filter(|_| builder.away == 0) else {
        return idle_advice(world, builder);
    };
    let is_spare =
        world.info.teach && builder.hands.piece().is_some_and(|piece| !is_needed(world, piece));
    match (effect, builder.hands) {
        (UseEffect::Press(_), _) => (USE, msg!("workshop-use-press"), Color::NOTICE),
        (UseEffect::TakeTool(tool, _), _) => {
            plain(msg!("workshop-use-take-tool", tool = tool.name()))
        }
        (UseEffect::PutBack(tool), _) => plain(msg!("workshop-use-put-back", tool = tool.name())),
        (UseEffect::Nail(_), _) => (USE, msg!("workshop-use-nail"), Color::GOOD),
        (UseEffect::Take(_), _) if world.is_mirage(builder.ahead(), 0) => {
            (&[], msg!("workshop-wait-out-mirage"), Color::BAD)
        }
        (UseEffect::Drop, _) if world.control_at(builder).is_some() => {
            (&[], msg!("workshop-on-plate"), Color::TEXT)
        }
        (UseEffect::Drop, Hands::Carrying(piece)) if piece.kind.fragile => {
            (USE, msg!("workshop-use-drop-fragile"), Color::NOTICE)
        }
        (UseEffect::Help(seat), _) => plain(msg!("workshop-use-help", seat = seat + 1)),
        (UseEffect::LetGo, Hands::Helping(seat)) => {
            plain(msg!("workshop-use-stop-helping", seat = seat + 1))
        }
        (UseEffect::LetGo, _) => (USE, msg!("workshop-use-let-go"), Color::NOTICE),
        (UseEffect::Take(piece), _) => plain(msg!("workshop-use-take", piece = piece.kind.name())),
        (UseEffect::Drop | UseEffect::SetDown | UseEffect::Refused(_), _) if is_spare => {
            (MOVE, msg!("workshop-teach-return"), Color::NOTICE)
        }
        (UseEffect::Return | UseEffect::Drop, _) if world.info.teach && !is_spare => {
            (MOVE, msg!("workshop-teach-carry"), Color::TEXT)
        }
        (UseEffect::Return, _) => plain(msg!("workshop-use-return")),
        (UseEffect::Bin, _) => plain(msg!("workshop-use-bin")),
        (UseEffect::Ring, _) => plain(msg!("workshop-use-ring")),
        (UseEffect::PutOnCounter(_), _) => plain(msg!("workshop-use-counter")),
        (UseEffect::PickUp(cell), _) => plain(msg!(
            "workshop-use-pick-up",
            piece = Message::list(world.loose.at(cell).map(|piece| piece.kind.name()))
        )),
        (UseEffect::Lift(_), _) => plain(msg!("workshop-use-lift")),

        (UseEffect::Drop, _) => plain(msg!("workshop-use-drop")),
        (UseEffect::SetDown | UseEffect::Refused(_), hands) => {
            placement_advice(world, builder, hands.piece().expect("a piece to place"))
        }
    }
}

/// Whether a slot that is still empty asks for this kind of piece.
fn is_needed(world: &KnownWorld<'_>, piece: Piece) -> bool {
    world.empty_slots().any(|slot| piece.kind.suits(slot.piece.kind))
}

/// The prompt for a builder whose `use` would do nothing.
fn idle_advice(world: &KnownWorld<'_>, builder: &Builder) -> Advice {
    let device = world.device(builder.cell).or(world.device(builder.ahead()));
    let text = match (builder.hands, device) {
        _ if builder.away > 0 => msg!("workshop-climbing"),
        (Hands::Fading(_), _) => msg!("workshop-fading"),
        (Hands::Wielding(..), _) => msg!("workshop-already-nailed"),
        (_, Some(Device::Plate)) => msg!("workshop-on-plate"),
        (_, Some(Device::Stand { tool: Tool::Hammer, ready_in: ticks @ 1.., .. })) => {
            msg!("workshop-hammer-due", seconds = ticks.div_ceil(crate::limits::TICKS_PER_SECOND))
        }
        _ if world.info.teach => return (MOVE, msg!("workshop-teach-fetch"), Color::FAINT),
        _ => msg!("workshop-empty-handed"),
    };
    (&[], text, Color::FAINT)
}

fn placement_advice(world: &KnownWorld<'_>, builder: &Builder, piece: Piece) -> Advice {
    let (info, cell) = (world.info, builder.cell);

    let fits = |piece| world.refusal(piece, cell).is_none() && world.shows_fit(piece, cell);
    if fits(piece) {
        return (USE, msg!("workshop-use-set-exact"), Color::GOOD);
    }
    if Orientation::all().any(|way| fits(piece.turned(way))) {
        return (TURN, msg!("workshop-turn-it"), Color::NOTICE);
    }
    match world.refusal(piece, cell) {
        Some(Refusal::SticksOut) => (&[], msg!("workshop-sticks-out"), Color::BAD),
        Some(Refusal::Collides) => (&[], msg!("workshop-collides"), Color::BAD),
        None if !info.outline => (USE, msg!("workshop-use-set"), Color::TEXT),
        None => match world.slots.iter().map(|slot| slot.precision(piece, cell)).max().unwrap_or(0)
        {
            100 => (USE, msg!("workshop-use-set-wrong-kind"), Color::NOTICE),
            _ if info.teach => (MOVE, msg!("workshop-teach-aim"), Color::TEXT),
            percent => (USE, msg!("workshop-use-set-rough", percent = percent), Color::NOTICE),
        },
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scenario::Scenario;

    /// The prompt after some ticks on a level that teaches, whose only slot is for rack `a`'s piece.
    fn prompt(map: &str, ticks: &str) -> Message {
        let mut level = Scenario::new(map).game.level.as_ref().clone();
        level.info.teach = true;
        let mut scenario = Scenario::of(level, &[]);
        let Scenario { game, state, .. } = scenario.play(ticks);
        advice(&KnownWorld::full(&game.level, state), &state.crew[0]).1
    }

    #[test]
    fn a_level_that_teaches_sends_a_piece_that_is_not_needed_back_to_its_rack() {
        assert_eq!(prompt("a1..AAA", "< u"), msg!("workshop-teach-carry"));
        assert_eq!(prompt("b1..AAA", "< u"), msg!("workshop-use-return"));
        for ticks in ["< u >", "< u > > > >"] {
            assert_eq!(prompt("b1..AAA", ticks), msg!("workshop-teach-return"));
        }
    }
}
