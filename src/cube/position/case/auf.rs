//! The turns of the top layer that an algorithm needs.

use crate::cube::geometry::face::Face;
use crate::cube::geometry::turn::Turn;
use crate::cube::moves::r#move::Move;
use crate::cube::position::cube::Cube;
use crate::cube::position::mask::Mask;

impl Cube {
    /// The turns of the top layer before and after `moves` with which they meet `mask`, if there
    /// are any. Cubers call them *AUF*, for "adjust the `U` face". It gives as few turns as will
    /// do, and a turn after rather than one before.
    ///
    /// ```
    /// use turnwise::cube::{Algorithm, Cube, Mask, Move, Turn};
    ///
    /// let sune: Algorithm = "R U R' U R U2 R'".parse()?;
    /// let cube = Cube::from(&sune.inverse()).apply(Move::U);
    /// assert_eq!(cube.auf(&sune, Mask::SOLVED), Some((Some(Turn::CounterClockwise), None)));
    /// assert_eq!(cube.auf(&sune.inverse(), Mask::SOLVED), None);
    /// # Ok::<(), turnwise::cube::ParseError>(())
    /// ```
    ///
    /// The moves may end with the cube held another way. The turn after is then made where they
    /// have carried the top center. If no turn there will do, as when Roux moves leave the `M`
    /// slice turned, it is a turn of `U`.
    #[must_use]
    pub fn auf(self, moves: &[Move], mask: Mask) -> Option<(Option<Turn>, Option<Turn>)> {
        let effect = Self::SOLVED.apply(moves);
        let turned =
            |cube: Self, face, turn: Option<Turn>| turn.map_or(cube, |it| cube.apply((face, it)));
        let fewest_with = |top: Face| {
            let pairs =
                (0..16).map(|pair| (Turn::from_quarters(pair / 4), Turn::from_quarters(pair)));
            let meeting = pairs.filter(|&(before, after)| {
                turned(turned(self, Face::Up, before) * effect, top, after).meets(mask)
            });
            meeting.min_by_key(|(before, after)| before.iter().chain(after).count())
        };
        match effect.find_center(Face::Up) {
            Face::Up => fewest_with(Face::Up),
            carried => fewest_with(carried).or_else(|| fewest_with(Face::Up)),
        }
    }
}
