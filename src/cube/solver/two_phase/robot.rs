//! `Robot`: which turns a search may make, and what they cost.

use crate::cube::geometry::face::Face;
use crate::cube::geometry::symmetry::Symmetry;
use crate::cube::geometry::turn::Turn;
use crate::cube::moves::r#move::{Layers, Move};
use crate::cube::permutation::least_common_multiple;
use crate::cube::position::cube::Cube;
use crate::cube::position::cycles::Parity;

/// A cube is searched from the side that puts a face with no motor here.
pub(super) const MISSING: Face = Face::Back;

/// A machine that turns the faces of a 3×3, and what each turn costs it.
///
/// Only the ratio of the costs matters: for turns that take 250 ms and 400 ms, give 5 and 8.
///
/// ```
/// use turnwise::cube::{Algorithm, Face, solver::Robot};
///
/// let robot = Robot::new(5, 8)?.without(Face::Up).with_opposite_faces_together();
/// assert_eq!(robot.cost(&"R L2 F".parse::<Algorithm>()?), Some(8 + 5));
/// assert_eq!(robot.cost(&"R U".parse::<Algorithm>()?), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Robot {
    pub(super) quarter: u8,
    pub(super) half: u8,
    pub(super) missing: Option<Face>,
    pub(super) is_axial: bool,
}

/// The costs that [`Robot::new`] refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "a quarter turn must cost at least 1, and a half turn from one to two times as much, but the \
     costs are {quarter} and {half}"
)]
#[non_exhaustive]
pub struct RobotError {
    /// The cost that was given for a quarter turn.
    pub quarter: u8,
    /// The cost that was given for a half turn.
    pub half: u8,
}

impl Robot {
    /// The one whose costs are the face-turn metric.
    pub(super) const FACE_TURN: Self = Self { quarter: 1, half: 1, missing: None, is_axial: false };

    /// One with a motor on each face, which makes one turn at a time. The arguments are the costs of
    /// a quarter turn, either way, and of a half turn.
    ///
    /// # Errors
    ///
    /// [`RobotError`] unless `1 <= quarter <= half <= 2 * quarter`. A machine can always make a half
    /// turn as two quarter turns.
    pub const fn new(quarter: u8, half: u8) -> Result<Self, RobotError> {
        if quarter == 0 || half < quarter || half - quarter > quarter {
            return Err(RobotError { quarter, half });
        }
        Ok(Self { quarter, half, ..Self::FACE_TURN })
    }

    /// The same with no motor on `face`, as the cube is held.
    ///
    /// Five faces can solve any cube and four cannot, so a later call replaces an earlier one.
    #[must_use]
    pub const fn without(self, face: Face) -> Self {
        Self { missing: Some(face), ..self }
    }

    /// The same, but two turns of opposite faces in a row are made at once, and cost as much as the
    /// costlier one. Pairs form from the left: in `R L R`, the first two.
    #[must_use]
    #[doc(alias = "axial")]
    pub const fn with_opposite_faces_together(self) -> Self {
        Self { is_axial: true, ..self }
    }

    /// What `moves` cost as they are written. `None` if one is not a face turn, or has no motor.
    #[must_use]
    pub fn cost(self, moves: &[Move]) -> Option<u64> {
        let has_motor = |mv: &Move| mv.layers() == Layers::Outer && Some(mv.face()) != self.missing;
        moves.iter().all(has_motor).then(|| self.total_cost(moves))
    }

    /// The cost of face turns. Axial moves are paired from the left.
    pub(super) fn total_cost(self, turns: &[Move]) -> u64 {
        let of = |turn: &Move| if turn.turn() == Turn::Half { self.half } else { self.quarter };
        let (mut turns, mut total) = (turns.iter().peekable(), 0);
        while let Some(turn) = turns.next() {
            let partner =
                turns.next_if(|next| self.is_axial && next.face() == turn.face().opposite());
            total += u64::from(of(turn).max(partner.map_or(0, of)));
        }
        total
    }

    /// No sequence of this many turns costs less.
    pub(super) fn least_cost(self, turns: usize) -> usize {
        usize::from(self.quarter) * turns.div_ceil(1 + usize::from(self.is_axial))
    }

    /// The solutions of `cube` all cost the first number, plus a multiple of the second.
    pub(super) fn possible_costs(self, cube: Cube) -> (usize, usize) {
        let (quarter, half) = (usize::from(self.quarter), usize::from(self.half));
        if half == 2 * quarter && !self.is_axial {
            // Each quarter turn changes the parity.
            (quarter * usize::from(cube.corner_parity() == Parity::Odd), half)
        } else {
            (0, quarter * half / least_common_multiple(quarter as u64, half as u64) as usize)
        }
    }

    /// Where `symmetry` takes the missing face, as a number below 8. It is a part of the keys of the
    /// pruning tables, since a position's image is as far from solved only for the robot's image.
    pub(super) fn missing_face_image(self, symmetry: Symmetry) -> u8 {
        self.missing.map_or(0, |_| symmetry.face(MISSING) as u8)
    }
}
