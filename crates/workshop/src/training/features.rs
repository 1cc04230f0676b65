//! The planes of an observation, and the features of its vector.

use baldosa_core::features;
use baldosa_core::training::{Codes, Way};

use crate::builder::{Hands, Origin, Tool};
use crate::piece::Piece;
use crate::view::pose;

/// The names of the ground codes of version 0, after the floor.
#[rustfmt::skip]
const GROUNDS: Codes = Codes::Classes(&[
    "wall", "dark", "site", "pit", "counter", "bin", "bell", "rung-bell", "rack", "mirage", "plate",
    "button", "pressed-button", "hammer", "lantern", "empty-stand", "dormant", "brittle", "slow",
    "slick", "oily", "erupting", "latched", "shut", "crushing", "gone", "moving-up", "moving-down",
    "moving-left", "moving-right",
]);
const SHAPES: Codes = Codes::Classes(&["bar", "corner", "L", "T", "S", "square"]);
const MATERIALS: Codes = Codes::Classes(&["wood", "brick", "metal"]);
const TRAITS: Codes = Codes::Flags(&["large", "heavy", "key", "fragile"]);
const POSES: Codes = Codes::Classes(&["1", "2", "3", "4", "5", "6", "7"]);
/// Seats are counted from the observer's, so that one policy can play any of them.
const SEATS: Codes = Codes::Classes(&["self", "mate-1", "mate-2", "mate-3"]);
const HANDS: Codes = Codes::Classes(&[
    "carrying",
    "gripping",
    "leading",
    "helping",
    "hammer",
    "lantern",
    "mirage",
    "gripping-nailed",
]);
const SITES: Codes = Codes::Classes(&["slot", "misplaced", "misplaced-nailed", "unnailed", "done"]);
const CREATURES: Codes =
    Codes::Classes(&["goat", "goat-warning", "goat-charging", "automaton", "reaching", "grabbing"]);
const USES: Codes = Codes::Classes(&[
    "help", "take", "pick-up", "lift", "set-down", "pass", "discard", "drop", "ring", "operate",
]);

features! {
    pub(super) enum Plane {
        Ground("ground", GROUNDS),
        Warning("warning", Codes::Amount(7)),
        PieceShape("piece-shape", SHAPES),
        PieceMaterial("piece-material", MATERIALS),
        PieceTraits("piece-traits", TRAITS),
        PiecePose("piece-pose", POSES),
        Site("site", SITES),
        SiteShape("site-shape", SHAPES),
        SiteMaterial("site-material", MATERIALS),
        SiteTraits("site-traits", TRAITS),
        SitePose("site-pose", POSES),
        Builder("builder", SEATS),
        Facing("facing", Codes::DIRECTIONS),
        Hands("hands", HANDS),
        HeldShape("held-shape", SHAPES),
        HeldMaterial("held-material", MATERIALS),
        HeldTraits("held-traits", TRAITS),
        HeldPose("held-pose", POSES),
        Call("call", Codes::Amount(40)),
        Flight("flight", Codes::DIRECTIONS),
        Creature("creature", CREATURES),
        Lane("lane", Codes::Amount(1)),
        // A window has none of the rest.
        HeldFrom("held-from", Codes::Amount(8)),
        Partner("partner", Codes::Amount(4)),
        Fading("fading", Codes::Amount(8)),
        Rest("rest", Codes::Amount(4)),
        Slide("slide", Codes::DIRECTIONS),
        Pushes("pushes", Codes::Amount(4)),
        Away("away", Codes::Amount(24)),
        PieceAge("piece-age", Codes::BYTE),
        FlightKind("flight-kind", Codes::Amount(144)),
        FlightPose("flight-pose", Codes::Amount(15)),
        FlightCells("flight-cells", Codes::Amount(4)),
        Thrower("thrower", Codes::Amount(4)),
        CreatureOrder("creature-order", Codes::Amount(16)),
        CreatureWait("creature-wait", Codes::Amount(40)),
        CreatureCalm("creature-calm", Codes::Amount(240)),
        CreatureRun("creature-run", Codes::Amount(12)),
        Timer("timer", Codes::BYTE),
        Count("count", Codes::Amount(99)),
        Time("time", Codes::BYTE),
        TimeLow("time-low", Codes::BYTE),
        HazardClock("hazard-clock", Codes::Amount(1)),
        HazardClockLow("hazard-clock-low", Codes::BYTE),
        Priority("priority", Codes::Amount(3)),
        Revealed("revealed", Codes::BYTE),
        Mistakes("mistakes", Codes::Flags(&["wasted", "lost", "wrong-placement", "key-lost"])),
    }
}

features! {
    pub(super) enum Vector {
        RackWay("rack-way", Way::STRAIGHT),
        RackSteps("rack-steps", Way::LENGTHS),
        SlotWay("slot-way", Way::STRAIGHT),
        SlotSteps("slot-steps", Way::LENGTHS),
        MateWay("mate-way", Way::STRAIGHT),
        MateSteps("mate-steps", Way::LENGTHS),
        /// The ways that have been followed to their end, as opposed to those that do not exist.
        Arrived("arrived", Codes::Flags(&["rack", "slot"])),
        Facing("facing", Codes::DIRECTIONS),
        Hands("hands", HANDS),
        HeldShape("held-shape", SHAPES),
        HeldMaterial("held-material", MATERIALS),
        HeldTraits("held-traits", TRAITS),
        Fit("fit", Codes::Flags(&["wanted", "aligned", "here"])),
        Use("use", USES),
        MateHands("mate-hands", HANDS),
        Time("time", Codes::BYTE),
    }
}

/// The codes of a piece's shape, material, traits and pose.
pub(super) fn piece_codes(piece: Piece) -> [u8; 4] {
    let kind = piece.kind;
    let traits = flags([kind.large, kind.heavy, kind.key, kind.fragile]);
    [1 + kind.shape as u8, 1 + kind.material as u8, traits, pose(piece)]
}

pub(super) fn hands_code(hands: Hands) -> u8 {
    match hands {
        Hands::Empty => 0,
        Hands::Carrying(_) => 1,
        Hands::Gripping(_, Origin::Placed { nailed: true, .. }) => 8,
        Hands::Gripping(..) => 2,
        Hands::Leading(..) => 3,
        Hands::Helping(_) => 4,
        Hands::Wielding(Tool::Hammer, _) => 5,
        Hands::Wielding(Tool::Lantern, _) => 6,
        Hands::Fading(_) => 7,
    }
}

/// Packs flags into a byte, with the first in the lowest bit.
pub(super) fn flags<const N: usize>(flags: [bool; N]) -> u8 {
    flags.into_iter().rfold(0, |bits, flag| bits << 1 | u8::from(flag))
}
