//! What an algorithm does on any size, as a group element.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;
use core::{array, fmt};

use super::algorithm::Algorithm;
use super::cycles::{Cycles, each_cycle};
use super::error::{NxnError, checked_size, same_size};
use super::r#move::Move;
use super::supercube::Supercube;
use super::tiles::{Cell, fold, half};
use crate::cube::bit_set::bits;
use crate::cube::geometry::face::Face;
use crate::cube::geometry::layer_move::LayerMove;
use crate::cube::geometry::orbit::QUADRANTS;
use crate::cube::geometry::sticker::Sticker;
use crate::cube::permutation;

/// Where an algorithm takes each sticker of a cube of one size.
///
/// Unlike a [`Cube`](super::Cube) it tells every sticker from every other, so an algorithm that
/// only exchanges centers of one color is not the identity. How a fixed center is turned in its
/// place does not count; a [`Supercube`] knows that too.
///
/// It takes about a byte a sticker. Each operation takes time linear in the stickers, and so does
/// [`apply_in_place`](super::Cube::apply_in_place), however long the algorithm was.
///
/// ```
/// use turnwise::cube::nxn::{Algorithm, Cube, Permutation};
///
/// let permutation = Permutation::from(&Algorithm::parse("R U", 4)?);
/// assert_eq!(permutation.order(), 420);
///
/// // A quarter of the way round, only centers of the same color have changed places.
/// let mut cube = Cube::solved(4)?;
/// cube.apply_in_place(permutation.pow(105))?;
/// assert!(cube.is_solved());
/// assert_eq!(
///     permutation.pow(105).cycles().to_string(),
///     "X-centers of layer 2: (Ubl Urb Ufr Ulf) (Ruf Rbu Rdb Rfd)"
/// );
/// # Ok::<(), turnwise::cube::nxn::NxnError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Permutation {
    size: usize,
    /// For each cell, row by row, the quadrant that the sticker in each quadrant has come from.
    pub(super) sources: Box<[Cell]>,
}

impl Permutation {
    /// The permutation that moves nothing on a cube of `size`.
    ///
    /// # Errors
    ///
    /// [`NxnError::UnsupportedSize`] unless `size` is from 2 to 255.
    pub fn identity(size: usize) -> Result<Self, NxnError> {
        checked_size(size)?;
        Ok(Self { size, sources: vec![permutation::identity(); half(size).pow(2)].into() })
    }

    /// The size of the cubes that it is for.
    #[must_use]
    pub const fn size(&self) -> usize {
        self.size
    }

    /// Where it takes `sticker`. Takes constant time.
    ///
    /// # Errors
    ///
    /// [`NxnError::SizeMismatch`] for a sticker of another size.
    pub fn destination(&self, sticker: Sticker) -> Result<Sticker, NxnError> {
        same_size(self.size, sticker.size())?;
        let (side, row, col) = fold(self.size, sticker.row(), sticker.col());
        let targets = inverted(&self.sources[row * half(self.size) + col]);
        let target = usize::from(targets[4 * sticker.face() as usize + usize::from(side)]);
        Ok(Sticker::on_face(self.size, Face::ALL[target / 4], target % 4, row, col))
    }

    /// This permutation and then `next`.
    ///
    /// # Errors
    ///
    /// [`NxnError::SizeMismatch`] if `next` is for another size.
    #[doc(alias("multiply", "product"))]
    pub fn compose(&self, next: &Self) -> Result<Self, NxnError> {
        same_size(self.size, next.size)?;
        let both = self.sources.iter().zip(&next.sources);
        let sources = both.map(|(first, next)| next.map(|source| first[usize::from(source)]));
        Ok(Self { size: self.size, sources: sources.collect() })
    }

    /// The permutation that undoes this one.
    #[must_use = "this returns the new permutation and leaves the old one as it is"]
    pub fn inverse(&self) -> Self {
        Self { size: self.size, sources: self.sources.iter().map(inverted).collect() }
    }

    /// This permutation `exponent` times over, or its inverse that often if `exponent` is negative.
    /// The time does not depend on `exponent`.
    #[must_use = "this returns the new permutation and leaves the old one as it is"]
    #[doc(alias = "repeat")]
    pub fn pow(&self, exponent: i64) -> Self {
        let mut steps = [0; QUADRANTS + 1];
        for length in 1..=QUADRANTS as u8 {
            steps[usize::from(length)] = exponent.rem_euclid(length.into()) as u8;
        }
        let raise = |sources: &Cell| {
            let mut power = [0; QUADRANTS];
            each_cycle(sources, |cycle| {
                let (passed, ahead) = cycle.split_at(steps[cycle.len()].into());
                for (&quadrant, &source) in cycle.iter().zip(ahead.iter().chain(passed)) {
                    power[usize::from(quadrant)] = source;
                }
            });
            power
        };
        Self { size: self.size, sources: self.sources.iter().map(raise).collect() }
    }

    /// How many times it must be repeated to bring every sticker back.
    ///
    /// A sticker has at most 24 places, so on every size the order divides 5,354,228,880, the least
    /// common multiple of 1 to 24. A cube can look solved sooner.
    #[must_use]
    #[doc(alias = "period")]
    pub fn order(&self) -> u64 {
        let mut lengths = 0_u32;
        for sources in &self.sources {
            each_cycle(sources, |cycle| lengths |= 1 << cycle.len());
        }
        let lengths = bits(lengths).map(|length| length as u64);
        lengths.fold(1, permutation::least_common_multiple)
    }

    /// How it moves the pieces round, kind by kind.
    #[must_use]
    pub fn cycles(&self) -> Cycles {
        Cycles::new(self.size, &self.inverse().sources)
    }
}

/// Takes about as long as making the moves on two cubes, and less where they leave neighboring
/// layers together.
impl From<&Algorithm> for Permutation {
    fn from(algorithm: &Algorithm) -> Self {
        let size = algorithm.size();
        let merged = merged_layers(algorithm);
        let small = merged[size];

        let mut cube = Supercube::solved(small.into()).expect("the two halves never merge");
        for mv in algorithm {
            let (first, last) = (usize::from(mv.0.first), usize::from(mv.0.last));
            let (first, last) = (merged[first - 1] + 1, merged[last]);
            cube.turn(Move(LayerMove { size: small, first, last, ..mv.0 }));
        }

        let mut sources: Vec<Cell> = Vec::with_capacity(half(size).pow(2));
        for &row in &merged[..half(size)] {
            for &col in &merged[..half(size)] {
                sources.push(cube.sources(row.into(), col.into()));
            }
        }
        // The last cell of an odd size holds four copies of each fixed center. Forget its turn.
        if let Some(centers) = sources.last_mut().filter(|_| size % 2 == 1) {
            *centers = array::from_fn(|quadrant| centers[quadrant] / 4 * 4 + quadrant as u8 % 4);
        }
        Self { size, sources: sources.into() }
    }
}

impl fmt::Debug for Permutation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Permutation({} on size {})", self.cycles(), self.size)
    }
}

fn inverted(sources: &Cell) -> Cell {
    let mut targets = [0; QUADRANTS];
    for (target, &source) in sources.iter().enumerate() {
        targets[usize::from(source)] = target as u8;
    }
    targets
}

/// Neighboring layers that no move separates act as one layer of a smaller cube. For each depth
/// from 0 to the size, this gives the depth on that cube, rounded toward the nearer face.
fn merged_layers(algorithm: &Algorithm) -> [u8; 256] {
    let size = algorithm.size();
    let mut is_cut = [false; 256];
    for mv in algorithm {
        is_cut[usize::from(mv.0.first) - 1] = true;
        is_cut[usize::from(mv.0.last)] = true;
    }
    is_cut[size / 2] = true;

    let mut merged = [0; 256];
    for depth in 1..=size / 2 {
        merged[depth] = merged[depth - 1] + u8::from(is_cut[depth] || is_cut[size - depth]);
    }
    let small = 2 * merged[size / 2] + size as u8 % 2;
    for depth in 0..=size / 2 {
        merged[size - depth] = small - merged[depth];
    }
    merged
}
