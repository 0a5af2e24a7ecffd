//! Conjugation by the 48 symmetries, and finding out which rotation a cube is held in.

use fearless_simd::Level;

use super::arithmetic::{Arithmetic, with_arithmetic};
use super::layout::{self, State};
use super::set::PieceSet;
use crate::cube::bit_set::bits;
use crate::cube::geometry::place::{self, CENTERS, Placement};
use crate::cube::geometry::symmetry::Symmetry;

/// Where each symmetry takes each piece's reference sticker. A reflection's is no cube.
pub(super) static SYMMETRIES: [State; Symmetry::ALL.len()] = {
    let mut states = [State::SOLVED; Symmetry::ALL.len()];
    const_for!(index in 0..states.len() => const_for!(piece in 0..place::COUNT => {
        states[index].put(piece, Symmetry::ALL[index].placement(Placement::home(piece)));
    }));
    states
};

/// The inverse of each of [`SYMMETRIES`], which saves a load on the way to it.
pub(super) static INVERSES: [State; SYMMETRIES.len()] = {
    let mut states = SYMMETRIES;
    const_for!(index in 0..states.len() => {
        states[index] = SYMMETRIES[Symmetry::ALL[index].inverse().index()];
    });
    states
};

impl State {
    /// Where `symmetry` takes the pieces of the solved cube.
    #[inline]
    pub(in crate::cube::position) const fn of_symmetry(symmetry: Symmetry) -> &'static Self {
        &SYMMETRIES[symmetry.index()]
    }
}

/// ```text
/// undo the symmetry, and make the cube's moves
/// if it is a reflection, every twist so far runs the other way
/// do the symmetry
/// ```
#[inline(always)]
pub(super) fn image(math: impl Arithmetic, cube: State, symmetry: Symmetry) -> State {
    let mut moved = math.compose(INVERSES[symmetry.index()], cube);
    if symmetry.is_reflection() {
        moved = math.reverse_spins(moved);
    }
    math.compose(moved, SYMMETRIES[symmetry.index()])
}

#[inline]
pub(super) fn transformed(level: Level, state: &State, symmetry: Symmetry) -> State {
    with_arithmetic!(level, state, |math, cube| image(math, cube, symmetry))
}

/// The bytes of all edges and corners come before this one, and those of the centers do not.
const FIRST_CENTER: usize = 24;

/// For the piece at each offset and each byte that it can have, the rotation that gives it that.
static ROTATIONS: [[Symmetry; 128]; FIRST_CENTER] = {
    let mut rotations = [[Symmetry::IDENTITY; 128]; FIRST_CENTER];
    const_for!(index in 0..Symmetry::ROTATIONS => const_for!(piece in 0..CENTERS.start => {
        let offset = layout::offset(piece);
        let byte = SYMMETRIES[index].0.as_flattened()[offset];
        rotations[offset][byte as usize] = Symmetry::ALL[index];
    }));
    rotations
};

/// For the piece at each offset, the one whose place each rotation takes it to.
static IMAGES: [[PieceSet; Symmetry::ROTATIONS]; 32] = {
    let mut images = [[PieceSet::EMPTY; Symmetry::ROTATIONS]; 32];
    const_for!(index in 0..Symmetry::ROTATIONS => const_for!(piece in 0..place::COUNT => {
        let image = SYMMETRIES[index].find(piece).place;
        images[layout::offset(piece)][index] = PieceSet::EMPTY.with(image);
    }));
    images
};

impl State {
    /// The only way of holding in which `pieces` can be right, if one is a corner or an edge.
    ///
    /// A corner or an edge can lie in 24 ways, one for each way to hold the cube. So any one of
    /// them, the anchor, decides how it is held, and the others are right if each has the byte that it
    /// has in the solved cube held that way.
    #[inline(always)]
    pub(in crate::cube::position) fn orientation_by(&self, pieces: PieceSet) -> Option<Symmetry> {
        let anchor = pieces.0.trailing_zeros() as usize;
        let rotations = ROTATIONS.get(anchor)?;
        Some(rotations[usize::from(self.0.as_flattened()[anchor] % 128)])
    }
}

impl State {
    /// Whether it is the solved cube, held in any way. Eight edges nearly always settle that.
    #[inline]
    pub(in crate::cube::position) fn is_rotation(&self) -> bool {
        let words = self.words();
        let first = usize::from(words[0] as u8);
        words[0] == FIRST_EDGES[first]
            && words[1..] == Self::of_symmetry(ROTATIONS[0][first % 128]).words()[1..]
    }
}

/// For each byte that the first edge can have, the first eight edges of the rotation that gives it.
static FIRST_EDGES: [u64; 256] = {
    let mut words = [0; 256];
    const_for!(index in 0..Symmetry::ROTATIONS => {
        words[SYMMETRIES[index].0[0][0] as usize] = SYMMETRIES[index].words()[0];
    });
    words
};

impl PieceSet {
    #[inline]
    pub const fn without_centers(self) -> Self {
        Self(self.0 % (1 << FIRST_CENTER))
    }

    /// Its image under each rotation.
    #[inline]
    pub fn rotated(self) -> [Self; Symmetry::ROTATIONS] {
        bits(self.0).fold([Self::EMPTY; Symmetry::ROTATIONS], |sets, offset| {
            core::array::from_fn(|index| sets[index].union(IMAGES[offset % 32][index]))
        })
    }
}
