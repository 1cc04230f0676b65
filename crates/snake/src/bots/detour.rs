//! Passes time in a tight place, until the tail has moved out of the way.

use baldosa_core::Dir;

use super::reach::Reach;
use crate::field::Field;
use crate::square::Ground;

/// A depth-first search for moves that eat nothing, and after which the snake is content.
pub(super) struct Detour {
    is_content: fn(&Reach<'_>) -> bool,
    /// How many more moves it may try.
    tries: u32,
    moves: Vec<Dir>,
}

impl Detour {
    pub(super) fn find(
        field: &Field,
        tries: u32,
        is_content: fn(&Reach<'_>) -> bool,
    ) -> Option<Vec<Dir>> {
        let mut detour = Self { is_content, tries, moves: Vec::new() };
        detour.go_on(field).then_some(detour.moves)
    }

    fn go_on(&mut self, field: &Field) -> bool {
        let spot = |dir| field.head().step(dir);
        let mut turns = Vec::from_iter(field.open_dirs());
        turns.retain(|&dir| field.ground(spot(dir)) == Ground::Floor);
        // Hugging the walls and the body leaves the rest of the room in one piece.
        turns.sort_by_key(|&dir| {
            Dir::STRAIGHT.into_iter().filter(|&side| field.is_free(spot(dir).step(side))).count()
        });
        for dir in turns {
            if self.tries == 0 {
                break;
            }
            self.tries -= 1;
            self.moves.push(dir);
            let field = field.after(&[dir]);
            let reach = Reach::new(&field);
            if (self.is_content)(&reach) || !reach.is_trapped() && self.go_on(&field) {
                return true;
            }
            self.moves.pop();
        }
        false
    }
}
