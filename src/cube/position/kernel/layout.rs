//! One byte a piece, saying where that piece is.
//!
//! Edges fill one 16-byte half; corners and centers share the other. A piece's byte stands at
//! the lane of its own place, so composing is a table lookup within each half.
//!
//! | Bits | Edge | Corner | Center |
//! |---|---|---|---|
//! | 0, 1 | x, y | x, y | side, axis |
//! | 2, 3 | slice | z, 0 | axis, 1 |
//! | 4 | z | x ^ y ^ z | 0 |
//! | 5, 6 | flip | twist | 0 |
//!
//! Bits 0 to 3 are the lane. `x`, `y` and `z` are set on the `L`, `D` and `B` sides; along its own
//! slice's axis an edge has the other two's exclusive or. Bit 4 follows from the lane, and is
//! there so that `pairs` can pick out the pieces that move alike with one comparison.

use core::hash::{Hash, Hasher};

use crate::cube::geometry::face::Face;
use crate::cube::geometry::place::{self, FACES, Placement, touches};
use crate::cube::moves::r#move::Move;

pub(super) const LANE: u8 = 0b000_1111;
pub(super) const SPIN: u8 = 0b110_0000;
const SPIN_SHIFT: u32 = SPIN.trailing_zeros();
pub(super) const ONE_SPIN: u8 = 1 << SPIN_SHIFT;

/// A spin that comes full circle, for the half of the edges and for that of the corners.
pub(super) const MODULI: [u8; 2] = [2 * ONE_SPIN, 3 * ONE_SPIN];

/// Where each piece is. Unused lanes hold their own index, which composing leaves alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[repr(align(32))]
pub(crate) struct State(pub(super) [[u8; 16]; 2]);

/// Each place's byte, with no twist or flip.
pub(super) const CODES: [u8; place::COUNT] = {
    let mut codes = [0; place::COUNT];
    const_for!(place in 0..place::COUNT => codes[place] = code(place));
    codes
};

const OFFSETS: [u8; place::COUNT] = {
    let mut offsets = [0; place::COUNT];
    const_for!(piece in 0..place::COUNT => {
        offsets[piece] = (16 * half(piece) + lane(CODES[piece])) as u8;
    });
    offsets
};

/// The place at each lane of each half.
const PLACES: [[u8; 16]; 2] = {
    let mut places = [[0; 16]; 2];
    const_for!(place in 0..place::COUNT => places[half(place)][lane(CODES[place])] = place as u8);
    places
};

/// Every move, padded so that a byte as its index needs no bounds check.
pub(super) static MOVES: [State; 256] = {
    let mut moves = [State::SOLVED; 256];
    const_for!(index in 0..Move::ALL.len() => moves[index] = State::derive(Move::ALL[index]));
    moves
};

#[inline]
pub(super) const fn half(place: usize) -> usize {
    (FACES[place].len() != 2) as usize
}

#[inline]
pub(super) const fn lane(byte: u8) -> usize {
    (byte & LANE) as usize
}

/// Where the byte of `piece` stands among all 32.
#[inline]
pub(super) const fn offset(piece: usize) -> usize {
    OFFSETS[piece] as usize % 32
}

/// The byte of a piece that lies so.
#[inline]
pub(super) const fn byte(at: Placement) -> u8 {
    CODES[at.place] + (at.spin << SPIN_SHIFT)
}

const fn code(place: usize) -> u8 {
    let mut sides = [
        touches(place, Face::Left) as u8,
        touches(place, Face::Down) as u8,
        touches(place, Face::Back) as u8,
    ];
    let odd = (sides[0] + sides[1] + sides[2]) % 2;
    match *FACES[place] {
        [face] => 8 + 2 * face.axis() as u8 + odd,
        [first, second] => {
            let slice = 3 - first.axis() as u8 - second.axis() as u8;
            sides[slice as usize] = odd;
            sides[0] + 2 * sides[1] + 4 * slice + 16 * sides[2]
        }
        _ => sides[0] + 2 * sides[1] + 4 * sides[2] + 16 * odd,
    }
}

impl State {
    pub(crate) const SOLVED: Self = {
        let mut state = Self([[0; 16]; 2]);
        const_for!(lane in 0..16 => (state.0[0][lane], state.0[1][lane]) = (lane as u8, lane as u8));
        const_for!(piece in 0..place::COUNT => state.put(piece, Placement::home(piece)));
        state
    };

    #[inline]
    pub(crate) const fn of_move(mv: Move) -> Self {
        MOVES[mv.index()]
    }

    /// Where `piece` is.
    #[inline]
    pub(crate) const fn find(&self, piece: usize) -> Placement {
        let byte = self.0.as_flattened()[offset(piece)];
        let place = PLACES[offset(piece) / 16][lane(byte)] as usize;
        Placement { place, spin: byte >> SPIN_SHIFT }
    }

    #[inline]
    pub(crate) const fn put(&mut self, piece: usize, at: Placement) {
        self.0.as_flattened_mut()[offset(piece)] = byte(at);
    }

    #[inline]
    pub(crate) const fn has_centers_home(&self) -> bool {
        self.words()[3] == Self::SOLVED.words()[3]
    }

    /// A hash of the edges and corners that is the same on every platform.
    #[cfg(feature = "solver")]
    #[inline]
    pub(crate) fn fingerprint(&self) -> u64 {
        let words = self.words().into_iter().take(3);
        words.fold(0, |hash: u64, word| hash.wrapping_mul(1_000_003).wrapping_add(word))
    }

    #[inline(always)]
    pub(super) const fn words(&self) -> [u64; 4] {
        let [a, b, c, d] = *self.0.as_flattened().as_chunks().0 else { unreachable!() };
        [u64::from_le_bytes(a), u64::from_le_bytes(b), u64::from_le_bytes(c), u64::from_le_bytes(d)]
    }

    /// Carries the faces of each piece in the turned layers around the move's face.
    const fn derive(mv: Move) -> Self {
        let (mut state, (first, last)) = (Self::SOLVED, mv.depths());
        const_for!(piece in 0..place::COUNT => {
            let layer = place::depth(piece, mv.face()) as u8 + 1;
            if first <= layer && layer <= last {
                let (mut faces, sides) = ([Face::Up; 3], FACES[piece].len());
                const_for!(side in 0..sides => {
                    faces[side] = FACES[piece][side].carried(mv.face(), mv.turn().quarters());
                });
                let carried = Placement::of_faces(faces.split_at(sides).0);
                state.put(piece, carried.expect("a turn takes each piece to a place"));
            }
        });
        state
    }
}

impl Hash for State {
    /// One write of 16 bytes, which every hasher takes faster than 32. Eight edges and the corners
    /// go in as they are, and the other edges and four centers are spread over them.
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        const SPREAD: u64 = 0x9E37_79B9_7F4A_7C15;
        let [edges, more_edges, corners, centers] = self.words();
        let rest = ((centers << 32) | u64::from(more_edges as u32)).wrapping_mul(SPREAD);
        hasher.write_u128(u128::from(corners) << 64 | u128::from(edges ^ rest));
    }
}

/// A value for each place and spin. A piece's byte is its index, so a lookup is two loads.
pub(in crate::cube::position) struct ByPlacement<T>([[T; 256]; 2]);

impl<T: Copy> ByPlacement<T> {
    pub const fn filled(value: T) -> Self {
        Self([[value; 256]; 2])
    }

    pub const fn set(&mut self, at: Placement, value: T) {
        self.0[half(at.place)][byte(at) as usize] = value;
    }

    /// The value for where `piece` is in `state`.
    #[inline(always)]
    pub const fn get(&self, state: &State, piece: usize) -> &T {
        let offset = offset(piece);
        &self.0[offset / 16][state.0.as_flattened()[offset] as usize]
    }
}
