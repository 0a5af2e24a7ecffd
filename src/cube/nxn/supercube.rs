//! A cube whose stickers are all different, and have a way up.

use core::{array, fmt};

use super::cube::Cube;
use super::error::NxnError;
use super::r#move::Move;
use super::tiles::{Cell, Stickers, fold, half};
use crate::cube::geometry::sticker::Sticker;
use crate::cube::geometry::turn::Turn;

/// A cube of any size with a picture on each face. It tells every sticker from every other, and
/// knows how each is turned in its place, fixed centers included.
///
/// It takes about a byte a sticker. Two are equal when they look the same.
///
/// ```
/// use turnwise::cube::nxn::{Algorithm, Supercube};
/// use turnwise::cube::{Face, Sticker, Turn};
///
/// let cube = Supercube::solved(3)?.apply(Algorithm::parse("(R U R' U)5", 3)?)?;
/// assert!(cube.colors().is_solved() && !cube.is_solved());
///
/// // The top center is at home, but upside down.
/// let center = Sticker::new(Face::Up, 1, 1, 3)?;
/// assert_eq!(cube.sticker(center)?, (center, Some(Turn::Half)));
/// # Ok::<(), turnwise::cube::nxn::NxnError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
#[doc(alias("PictureCube", "texture"))]
pub struct Supercube {
    // No move takes a sticker out of its cell (see `tiles`), so the quadrant that it came from says
    // all about it. These are that quadrant's face and its side.
    pub(super) colors: Cube,
    pub(super) sides: Stickers,
}

impl Supercube {
    /// The solved supercube with `size` layers on each axis.
    ///
    /// # Errors
    ///
    /// [`NxnError::UnsupportedSize`] unless `size` is from 2 to 255.
    pub fn solved(size: usize) -> Result<Self, NxnError> {
        let colors = Cube::solved(size)?;
        Ok(Self { colors, sides: Stickers::marked(size, |quadrant| quadrant % 4) })
    }

    /// The number of layers on each axis.
    #[must_use]
    pub const fn size(&self) -> usize {
        self.colors.size()
    }

    /// The plain cube that the same moves give, with one color in place of each picture.
    #[must_use]
    pub const fn colors(&self) -> &Cube {
        &self.colors
    }

    /// Whether all six pictures are whole, however the cube is held. Takes time linear in the
    /// stickers.
    ///
    /// On a 2×2 the colors settle that. An odd size must also have its fixed centers the right way
    /// up, and from size 4 each center piece must be in its own place among those of its color.
    #[must_use]
    pub fn is_solved(&self) -> bool {
        // If the corners are solved, they have moved as the whole cube has. So must all else.
        let (corners, half) = (self.sources(0, 0), half(self.size()));
        corners.chunks(4).all(|face| face.iter().all(|source| source / 4 == face[0] / 4))
            && (0..half).all(|row| (0..half).all(|col| self.sources(row, col) == corners))
    }

    /// The sticker `at` one place: where it is on the solved cube, and how far its picture is
    /// turned. Takes constant time.
    ///
    /// Every picture starts upright on the usual net, and the turn is as seen there. It is `None`
    /// for a picture that is upright. In space, the top of such a picture points along -z on the
    /// top face, along +z on the bottom face, and along +y on the other four.
    ///
    /// # Errors
    ///
    /// [`NxnError::SizeMismatch`] for a sticker of another size.
    pub fn sticker(&self, at: Sticker) -> Result<(Sticker, Option<Turn>), NxnError> {
        let home_face = self.colors.sticker(at)?;
        let home_side = self.sides.mark(at.face(), at.row(), at.col());
        let (side, row, col) = fold(self.size(), at.row(), at.col());
        let turned = Turn::from_quarters(i32::from(side) - i32::from(home_side as u8));
        Ok((Sticker::on_face(self.size(), home_face, home_side, row, col), turned))
    }

    /// Takes a move for this size.
    pub(super) fn turn(&mut self, mv: Move) {
        self.colors.0.turn_all(&[mv]);
        self.sides.turn_all(&[mv]);
    }

    /// The quadrant that the sticker in each quadrant of one cell has come from.
    pub(super) fn sources(&self, row: usize, col: usize) -> Cell {
        let (faces, sides) = (self.colors.0.cell(row, col), self.sides.cell(row, col));
        array::from_fn(|quadrant| 4 * faces[quadrant] + sides[quadrant])
    }
}

/// Lists what [`Supercube::sticker`] gives for each place.
impl fmt::Debug for Supercube {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let places = Sticker::all(self.size()).into_iter().flatten();
        f.write_str("Supercube")?;
        f.debug_list().entries(places.flat_map(|at| self.sticker(at))).finish()
    }
}
