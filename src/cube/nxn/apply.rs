//! Making moves on a cube or a supercube.

use alloc::vec::Vec;

use super::algorithm::Algorithm;
use super::cube::Cube;
use super::error::{NxnError, same_size};
use super::r#move::Move;
use super::permutation::Permutation;
use super::supercube::Supercube;
use super::tiles::Stickers;
use crate::cube::geometry::face::Face;
use crate::cube::geometry::layer_move::LayerMove;
use crate::cube::geometry::turn::Turn;

/// What [`Cube::apply`] and [`Cube::apply_in_place`] take: a `(Face, Turn)` for an outer layer, a
/// [`Move`], a slice, array or `Vec` of moves, an [`Algorithm`] or a [`Permutation`], each by value
/// or by reference. A [`Supercube`] takes the same, except a `Permutation` of an odd size.
///
/// The trait is sealed: other crates cannot implement it.
pub trait Moves: Apply {}

impl<T: Apply + ?Sized> Moves for T {}

/// The hidden part of [`Moves`].
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not among the `nxn::Moves`",
    note = "parse text with `nxn::Algorithm::parse`, and convert a 3×3's moves with `from`"
)]
pub trait Apply {
    #[doc(hidden)]
    fn apply_to(&self, stickers: &mut Stickers) -> Result<(), NxnError>;

    /// Refuses what does not say how every sticker of this size turns.
    #[doc(hidden)]
    fn check_for_supercube(&self, _size: usize) -> Result<(), NxnError> {
        Ok(())
    }
}

impl Cube {
    /// The cube after `moves`. It reuses this cube's memory, and takes as long as
    /// [`Cube::apply_in_place`].
    ///
    /// ```
    /// use turnwise::cube::nxn::{Algorithm, Cube};
    /// use turnwise::cube::{Face, Turn};
    ///
    /// let cube = Cube::solved(4)?.apply((Face::Right, Turn::Half))?;
    /// assert!(cube.apply(Algorithm::parse("2R2 Lw2", 4)?)?.is_solved());
    /// # Ok::<(), turnwise::cube::nxn::NxnError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`NxnError::SizeMismatch`] if `moves` is for another size. To keep the cube in that case,
    /// use [`Cube::apply_in_place`].
    #[doc(alias("rotate", "turn", "twist"))]
    pub fn apply(mut self, moves: impl Moves) -> Result<Self, NxnError> {
        self.apply_in_place(moves).map(|()| self)
    }

    /// Makes `moves`, without allocating. A move takes time in proportion to `size` times its
    /// layers, and a [`Permutation`] in proportion to the stickers.
    ///
    /// # Errors
    ///
    /// [`NxnError::SizeMismatch`] if `moves` is for another size. The cube is then unchanged.
    pub fn apply_in_place(&mut self, moves: impl Moves) -> Result<(), NxnError> {
        moves.apply_to(&mut self.0)
    }
}

impl Supercube {
    /// The supercube after `moves`.
    ///
    /// # Errors
    ///
    /// As for [`Supercube::apply_in_place`], which keeps the supercube in that case.
    pub fn apply(mut self, moves: impl Moves) -> Result<Self, NxnError> {
        self.apply_in_place(moves).map(|()| self)
    }

    /// Makes `moves`, without allocating. A move takes time in proportion to `size` times its layers.
    ///
    /// # Errors
    ///
    /// [`NxnError::SizeMismatch`] if `moves` is for another size, and
    /// [`NxnError::UnknownCenterTurns`] for a [`Permutation`] of an odd size. The supercube is then
    /// unchanged.
    pub fn apply_in_place(&mut self, moves: impl Moves) -> Result<(), NxnError> {
        moves.check_for_supercube(self.size())?;
        moves.apply_to(&mut self.colors.0)?;
        moves.apply_to(&mut self.sides)
    }
}

impl Apply for (Face, Turn) {
    fn apply_to(&self, stickers: &mut Stickers) -> Result<(), NxnError> {
        Move(LayerMove::outer(stickers.size() as u8, self.0, self.1)).apply_to(stickers)
    }
}

impl Apply for Move {
    #[inline]
    fn apply_to(&self, stickers: &mut Stickers) -> Result<(), NxnError> {
        same_size(stickers.size(), self.size())?;
        stickers.turn_all(&[*self]);
        Ok(())
    }
}

impl Apply for [Move] {
    fn apply_to(&self, stickers: &mut Stickers) -> Result<(), NxnError> {
        self.iter().try_for_each(|mv| same_size(stickers.size(), mv.size()))?;
        stickers.turn_all(self);
        Ok(())
    }
}

impl<const N: usize> Apply for [Move; N] {
    fn apply_to(&self, stickers: &mut Stickers) -> Result<(), NxnError> {
        self.as_slice().apply_to(stickers)
    }
}

impl Apply for Vec<Move> {
    fn apply_to(&self, stickers: &mut Stickers) -> Result<(), NxnError> {
        self.as_slice().apply_to(stickers)
    }
}

impl Apply for Permutation {
    fn apply_to(&self, stickers: &mut Stickers) -> Result<(), NxnError> {
        same_size(stickers.size(), self.size())?;
        stickers.permute(&self.sources);
        Ok(())
    }

    fn check_for_supercube(&self, size: usize) -> Result<(), NxnError> {
        same_size(size, self.size())?;
        if size.is_multiple_of(2) { Ok(()) } else { Err(NxnError::UnknownCenterTurns { size }) }
    }
}

impl Apply for Algorithm {
    fn apply_to(&self, stickers: &mut Stickers) -> Result<(), NxnError> {
        same_size(stickers.size(), self.size())?;
        stickers.turn_all(self);
        Ok(())
    }
}

impl<T: Apply + ?Sized> Apply for &T {
    fn apply_to(&self, stickers: &mut Stickers) -> Result<(), NxnError> {
        (**self).apply_to(stickers)
    }

    fn check_for_supercube(&self, size: usize) -> Result<(), NxnError> {
        (**self).check_for_supercube(size)
    }
}
