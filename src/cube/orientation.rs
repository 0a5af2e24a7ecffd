//! The 24 ways to hold a cube.

use super::kernel::State;
use super::{Cube, Face, Move, PositionError, Turn};

/// The solved cube held each way, at the index that [`holding`] gives.
static HELD: [State; 24] = {
    let x = State::of_move(Move::rotation(Face::Right, Turn::Clockwise));
    let y = State::of_move(Move::rotation(Face::Up, Turn::Clockwise));
    let mut held = [State::SOLVED; 24];
    // Any way of holding is at most five quarter rotations from the first.
    const_for!(_round in 0..5 => const_for!(known in 0..24 => {
        let (after_x, after_y) = (held[known].compose_portably(x), held[known].compose_portably(y));
        held[holding(after_x)] = after_x;
        held[holding(after_y)] = after_y;
    }));
    held
};

/// Numbers the ways of holding by where the up and front centers are.
#[inline]
const fn holding(state: State) -> usize {
    const SIDES: [[u8; 6]; 6] = {
        let mut sides = [[0; 6]; 6];
        const_for!(face in 0..6 => const_for!(side in 0..4 => {
            sides[face][Face::ALL[face].neighbors()[side] as usize] = side as u8;
        }));
        sides
    };
    let up = Cube(state).find_center(Face::Up) as usize;
    4 * up + SIDES[up][Cube(state).find_center(Face::Front) as usize] as usize
}

/// The 24 rotations.
pub(super) fn all() -> impl Iterator<Item = Cube> {
    HELD.iter().copied().map(Cube)
}

impl Cube {
    /// Whether each face shows one color, however the cube is held.
    ///
    /// `cube == Cube::SOLVED` is the exact test.
    #[must_use]
    #[inline]
    pub fn is_solved(self) -> bool {
        self == self.orientation()
    }

    /// This cube, turned as a whole until every center is on its own face.
    ///
    /// ```
    /// use turnwise::cube::{Algorithm, Cube};
    ///
    /// let after = |text: &str| text.parse::<Algorithm>().map(|moves| Cube::SOLVED.apply(moves));
    /// assert_eq!(after("M")?.to_standard_orientation(), after("L' R")?);
    /// # Ok::<(), turnwise::cube::ParseError>(())
    /// ```
    #[must_use = "this returns the new cube and leaves the old one as it is"]
    pub fn to_standard_orientation(self) -> Self {
        self * self.orientation().inverse()
    }

    /// The same stickers with the colors renamed, so that those of `bottom` and `front` take the
    /// parts of `D` and `F`. It lets [`Mask`](super::Mask)s and pictures follow a solve on
    /// any color.
    ///
    /// ```
    /// use turnwise::cube::render::{Layout, Picture};
    /// use turnwise::cube::{Algorithm, ColorScheme, Cube, Face, Mask};
    ///
    /// let cube = Cube::SOLVED.apply("z2 R U R' U R U2 R'".parse::<Algorithm>()?);
    /// let on_white = cube.recolored(Face::Up, Face::Front)?;
    /// assert!(on_white.meets(Mask::FIRST_TWO_LAYERS));
    ///
    /// let picture = Picture::new(on_white).scheme(ColorScheme::YELLOW_TOP);
    /// assert_eq!(picture.text(Layout::Cross), Picture::new(cube).text(Layout::Cross));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`PositionError::Centers`] unless the two faces are neighbors.
    pub fn recolored(self, bottom: Face, front: Face) -> Result<Self, PositionError> {
        let fits = |names: &Self| {
            [Face::Down, Face::Front].map(|face| names.find_center(face)) == [bottom, front]
        };
        all().find(fits).map(|names| names * self).ok_or(PositionError::Centers)
    }

    /// The solved cube, held as this one is.
    #[inline]
    pub(super) fn orientation(self) -> Self {
        Self(HELD[holding(self.0)])
    }
}
