//! The cubies of a node, and the coordinates that the pruning table knows it by.
//!
//! A node is what the rest of a solution must do, and a child takes a move off its front. Half turns
//! there change no coordinate. But what a quarter turn there does depends on the cubies, so the
//! search has no move tables: a coordinate is a sum with a term for each cubie. The innermost loops
//! are `const_for!`, which is quicker than `for` in lightly optimized builds.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::ops::Range;

use crate::cube::bit_set::bits;
use crate::cube::geometry::face::Face;
use crate::cube::geometry::piece::Edge;
use crate::cube::geometry::place::{self, CORNERS, EDGES, Placement};
use crate::cube::geometry::symmetry::Symmetry;
use crate::cube::moves::r#move::Move;
use crate::cube::permutation::is_odd;
use crate::cube::position::cube::Cube;
use crate::cube::solver::engine::coordinate::Coordinate;
use crate::cube::solver::engine::ranks::subset_rank;
use crate::cube::solver::engine::tabulate::tabulate;
use crate::memory::{self, OutOfMemory};

/// Move `mv` turns face `mv / 3`, and face `face` lies on axis `face % AXES`.
pub(super) const MOVES: usize = Move::FACE_TURNS.len();
pub(super) const FACES: usize = Face::ALL.len();
pub(super) const AXES: usize = 3;

pub(super) const TWISTS: usize = 2_187;
pub(super) const FLIPS: usize = 2_048;
pub(super) const SLICES: usize = 495;
pub(super) const TETRADS: usize = 70;

const CUBIES: usize = EDGES.end;

/// The ways that a cubie can lie: 8 places with 3 twists, or 12 places with 2 flips.
const STATES: usize = 24;

const fn state(Placement { place, spin }: Placement) -> u8 {
    let kind = if place < CORNERS.end { CORNERS } else { EDGES };
    (place - kind.start + (kind.end - kind.start) * spin as usize) as u8
}

/// What `state` means for `cubie`.
fn placement(cubie: usize, state: usize) -> Placement {
    let kind = if cubie < CORNERS.end { CORNERS } else { EDGES };
    Placement { place: kind.start + state % kind.len(), spin: (state / kind.len()) as u8 }
}

/// The four corners and then the four edges of each face.
const CUBIES_OF_FACES: [[usize; 8]; FACES] = {
    let mut cubies = [[0; 8]; FACES];
    const_for!(face in 0..FACES => {
        let mut count = 0;
        const_for!(cubie in 0..CUBIES => if place::touches(cubie, Face::ALL[face]) {
            cubies[face][count] = cubie;
            count += 1;
        });
    });
    cubies
};

/// Taking a move off the front gives cubie `to` the place that `from` had.
#[derive(Clone, Copy)]
struct CubieMove {
    from: u8,
    to: u8,
    /// Added to the state, which twists or flips it.
    spin: u8,
}

/// For each move, by [`CUBIES_OF_FACES`].
static CUBIE_MOVES: [[CubieMove; 8]; MOVES] = {
    let mut moves = [[CubieMove { from: 0, to: 0, spin: 0 }; 8]; MOVES];
    const_for!(mv in 0..MOVES => const_for!(index in 0..8 => {
        let from = CUBIES_OF_FACES[mv / 3][index];
        let turn = Symmetry::rotation(Face::ALL[mv / 3], Move::FACE_TURNS[mv].turn());
        let to = turn.placement(Placement::home(from)).spun_back();
        let spin = state(to) - state(Placement::home(to.place));
        moves[mv][index] = CubieMove { from: from as u8, to: to.place as u8, spin };
    }));
    moves
};

impl CubieMove {
    #[inline(always)]
    fn spun(self, state: u8) -> u8 {
        let sum = state.wrapping_add(self.spin);
        sum.min(sum.wrapping_sub(STATES as u8))
    }
}

/// The state of each corner and edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Cubies([u8; CUBIES]);

impl Cubies {
    pub(super) fn of(cube: Cube) -> Self {
        Self(tabulate(&|cubie| state(cube.0.find(cubie))))
    }

    /// What is left of this cube, as a sequence of moves, once `mv` is taken off its front.
    #[inline(always)]
    pub(super) fn without_first(&self, mv: usize) -> Self {
        let mut rest = *self;
        for cubie in &CUBIE_MOVES[mv] {
            rest.0[usize::from(cubie.to)] = cubie.spun(self.0[usize::from(cubie.from)]);
        }
        rest
    }

    /// Saved tables depend on this function.
    #[inline]
    pub(super) fn hash(&self) -> u32 {
        let mix = |hash: u64, &word| {
            (hash.rotate_left(32) ^ u64::from(u32::from_le_bytes(word)))
                .wrapping_mul(0x9E37_79B9_7F4A_7C15)
        };
        (self.0.as_chunks().0.iter().fold(0, mix) >> 32) as u32
    }

    #[inline(always)]
    fn corner_place(&self, corner: usize) -> u8 {
        self.0[corner] % CORNERS.end as u8
    }
}

/// The twist coordinate: the twists at the first 7 corner places, as digits in base 3.
pub(super) fn twist(cube: Cube) -> u16 {
    Phase1::sum(cube, CORNERS).twist()
}

/// The flip coordinate: the set of the first 11 edge places that hold a flipped edge.
pub(super) fn flip(cube: Cube) -> u16 {
    Phase1::sum(cube, EDGES).flip()
}

/// The slice coordinate: the set of the edge places that hold FR, FL, BL and BR.
pub(super) fn slice(cube: Cube) -> u16 {
    Phase1::sum(cube, Edge::Fr.place()..EDGES.end).slice()
}

/// The coordinate that `read` gives, which has `count` values, and a cube of each value.
pub(super) fn explore(count: usize, read: fn(Cube) -> u16) -> (Coordinate<u32>, Vec<Cube>) {
    let after = |cube: Cube, mv: usize| cube.apply(Move::FACE_TURNS[mv]);
    Coordinate::explore(Cube::SOLVED, count, MOVES, &after, &|cube| read(cube).into())
}

/// The [`twist`], the [`flip`] and the [`slice`] in 16 bits each, so that they add as one number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Phase1(u64);

impl Phase1 {
    pub(super) fn of_edges(slice: u16, flip: u16) -> Self {
        Self(u64::from(slice) << 32 | u64::from(flip) << 16)
    }

    pub(super) fn along(axis: usize, cube: Cube) -> Self {
        Self::sum(cube.transformed(upright(axis)), 0..CUBIES)
    }

    #[inline]
    fn sum(cube: Cube, cubies: Range<usize>) -> Self {
        Self(cubies.map(|cubie| term(cubie, cube.0.find(cubie))).sum())
    }

    #[inline(always)]
    pub(super) fn twist(self) -> u16 {
        self.0 as u16
    }

    #[inline(always)]
    pub(super) fn flip(self) -> u16 {
        (self.0 >> 16) as u16
    }

    #[inline(always)]
    pub(super) fn slice(self) -> u16 {
        (self.0 >> 32) as u16
    }
}

/// What one cubie adds to a [`Phase1`].
#[inline]
fn term(cubie: usize, Placement { place, spin }: Placement) -> u64 {
    if CORNERS.contains(&cubie) {
        return u64::from(spin) * [1, 3, 9, 27, 81, 243, 729, 0][place];
    }
    let bit = 1 << (place - EDGES.start);
    let is_of_slice = cubie >= Edge::Fr.place();
    Phase1::of_edges(bit * u16::from(is_of_slice), bit * u16::from(spin) % FLIPS as u16).0
}

/// The rotation that makes `axis` the up-down axis.
pub(super) fn upright(axis: usize) -> Symmetry {
    Symmetry::rotation_to_neighbors(Face::ALL[axis], Face::ALL[(axis + 2) % AXES]).inverse()
}

/// The [`term`] of the image of a cubie, when `axis` is made upright.
fn term_along(axis: usize, cubie: usize, at: Placement) -> u64 {
    let (home, at) = (upright(axis).placement(Placement::home(cubie)), upright(axis).placement(at));
    let spin = (at.spin + home.spun_back().spin) % place::FACES[cubie].len() as u8;
    term(home.place, Placement { spin, ..at })
}

/// A number for each state of each of `N` cubies.
type Terms<const N: usize> = [[u64; STATES]; N];

/// The terms that a search adds up, for each axis.
pub(super) struct TermTables {
    /// For each face, what its cubies change when a quarter turn of it is taken off the front.
    quarter_turns: Box<[[Terms<8>; AXES]; FACES]>,
    inverses: Box<[Terms<CUBIES>; AXES]>,
}

impl TermTables {
    pub(super) fn new() -> Result<Self, OutOfMemory> {
        let change = |axis, cubie: CubieMove, state: usize| {
            let term = |cubie, state| term_along(axis, cubie, placement(cubie, state));
            let after = term(cubie.to.into(), cubie.spun(state as u8).into());
            after.wrapping_sub(term(cubie.from.into(), state))
        };
        let changes = |face: usize, axis| {
            tabulate(&|at| tabulate(&|state| change(axis, CUBIE_MOVES[3 * face][at], state)))
        };
        let inverse = |axis, cubie, state| {
            let at = placement(cubie, state);
            term_along(axis, at.place, Placement { place: cubie, ..at.spun_back() })
        };
        Ok(Self {
            quarter_turns: memory::boxed(&|face| tabulate(&|axis| changes(face, axis)))?,
            inverses: memory::boxed(&|axis| {
                tabulate(&|cubie| tabulate(&|state| inverse(axis, cubie, state)))
            })?,
        })
    }

    /// Gives the coordinates along `axis` once a quarter turn of `face`, either way, is taken off the
    /// front of some cubies.
    #[inline(always)]
    pub(super) fn turned(&self, face: usize, axis: usize) -> impl Fn(Phase1, &Cubies) -> Phase1 {
        let changes = &self.quarter_turns[face][axis];
        // The `min` changes nothing, but spares the loop its bounds checks.
        let turning = CUBIES_OF_FACES[face].map(|cubie| cubie.min(CUBIES - 1));
        #[inline(always)]
        move |Phase1(mut sum), cubies| {
            const_for!(index in 0..turning.len() => {
                sum = sum.wrapping_add(changes[index][usize::from(cubies.0[turning[index]])]);
            });
            Phase1(sum)
        }
    }

    /// The coordinates along `axis` of the inverse of `cubies`.
    #[inline(always)]
    pub(super) fn of_inverse(&self, axis: usize, cubies: &Cubies) -> Phase1 {
        let mut sum = 0;
        const_for!(cubie in 0..CUBIES => {
            sum += self.inverses[axis][cubie][usize::from(cubies.0[cubie])];
        });
        Phase1(sum)
    }
}

/// The places of a tetrad, and whether the corners' permutation is odd.
///
/// The two tetrads are the sets of four corners that half turns keep apart. Either stands for both.
#[derive(Clone, Copy, Default)]
pub(super) struct Tetrad(pub(super) u8);

/// URF, ULB, DLF and DRB.
const HOME: u8 = 0b1010_0101;

/// The last place follows from the others, which frees its bit for the parity.
const ODD: u8 = 0b1000_0000;

/// For each corner, a 1 in the byte of each axis whose quarter turns put it in the home tetrad.
const IN_TURNED: [u32; CORNERS.end] = {
    let mut members = [0; CORNERS.end];
    const_for!(axis in 0..AXES => {
        let mut tetrad = HOME;
        const_for!(index in 0..4 => tetrad ^= 1 << CUBIES_OF_FACES[axis][index]);
        const_for!(corner in CORNERS => members[corner] |= (tetrad as u32 >> corner & 1) << (8 * axis));
    });
    members
};

/// The tetrad coordinate: the rank of the places of the tetrad that is not at the last place, and
/// below that the parity.
pub(super) fn tetrad(cube: Cube) -> u16 {
    let own = Tetrad::of(cube);
    let Tetrad(byte) = if (own.0 & !ODD).count_ones() == 4 { own } else { own.other() };
    2 * subset_rank((byte & !ODD).into()) as u16 + u16::from(byte & ODD != 0)
}

impl Tetrad {
    pub(super) fn of(cube: Cube) -> Self {
        let places: [u8; CORNERS.end] = tabulate(&|corner| cube.0.find(corner).place as u8);
        Self::new(bits(HOME).map(|corner| 1 << places[corner]).sum(), is_odd(&places))
    }

    fn new(places: u8, is_odd: bool) -> Self {
        Self(places & !ODD | if is_odd { ODD } else { 0 })
    }

    /// The same, told by the other tetrad.
    pub(super) fn other(self) -> Self {
        Self(self.0 ^ !ODD)
    }

    /// That of the inverse of `cubies`, whose own this is.
    #[inline(always)]
    pub(super) fn of_inverse(self, cubies: &Cubies) -> Self {
        let mut places = 0;
        const_for!(corner in CORNERS => {
            places |= (HOME >> cubies.corner_place(corner) & 1) << corner;
        });
        Self::new(places, self.0 & ODD != 0)
    }

    /// For each axis, what any of its quarter turns, taken off the front of `cubies`, makes of it.
    #[inline(always)]
    pub(super) fn turned(self, cubies: &Cubies) -> [Self; AXES] {
        let mut places = 0;
        const_for!(corner in CORNERS => {
            places |= IN_TURNED[corner] << cubies.corner_place(corner);
        });
        let [first, second, third, _] = places.to_le_bytes();
        [first, second, third].map(|places| Self::new(places, self.0 & ODD == 0))
    }
}
