//! Numbering the positions, and drawing one at random.

use core::ops::Range;

use super::cube::Cube;
use super::kernel::layout::ByPlacement;
use crate::cube::geometry::place::{CORNERS, Content, EDGES, FACES, Placement};
use crate::cube::geometry::symmetry::Symmetry;
use crate::cube::permutation;

/// A number that is no position's rank.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("rank {rank} is not below {}, the number of positions", Cube::POSITIONS)]
#[non_exhaustive]
pub struct RankError {
    /// The number given.
    pub rank: u128,
}

/// The radix of each digit of a rank, from the highest.
const RADIXES: [u128; 4] = [40_320, 2_187, 479_001_600 / 2, 2_048];

/// A tally has a counter of four bits for each place, and from this bit on the rank of the spins.
const SPINS: u32 = 48;

/// What a piece that lies in some way counts for in a rank.
#[derive(Clone, Copy)]
struct Weights {
    /// One for each earlier place's counter, and its share of the spins' rank.
    tally: u64,
    /// The number of ways to fill the later places.
    arrangements: u32,
    /// The lowest bit of its own place's counter.
    counter: u8,
}

static WEIGHTS: ByPlacement<Weights> = {
    let mut table = ByPlacement::filled(Weights { tally: 0, arrangements: 0, counter: 0 });
    const_for!(place in 0..EDGES.end => {
        let kind = if place < CORNERS.end { CORNERS } else { EDGES };
        let (sides, later) = (FACES[place].len(), kind.end - 1 - place);
        let (counter, mut arrangements) = (4 * (place - kind.start) as u8, 1);
        const_for!(count in 1..later + 1 => arrangements *= count as u32);
        const_for!(spin in 0..sides => {
            // The last place's spin follows from the others, and the division drops it.
            let share = (spin * sides.pow(later as u32) / sides) as u64;
            let tally = 0x1111_1111_1111 % (1 << counter) + (share << SPINS);
            table.set(Placement { place, spin: spin as u8 }, Weights { tally, arrangements, counter });
        });
    });
    table
};

/// A fair draw is redrawn with a chance below 2⁻⁶¹, so only a broken source uses these up.
const DRAWS: usize = 4;

impl Cube {
    /// The number of positions in standard orientation: 43,252,003,274,489,856,000.
    pub const POSITIONS: u128 = RADIXES[0] * RADIXES[1] * RADIXES[2] * RADIXES[3];

    /// The number of this position in standard orientation, from 0 for solved up to one below
    /// [`Cube::POSITIONS`]. It is the same in every release.
    ///
    /// Its digits are read off [`Cube::pieces`], the highest first:
    ///
    /// | Digit | Radix |
    /// |---|---|
    /// | The lexicographic rank of the corners | 8! |
    /// | The twists of the first seven, in base 3, the first highest | 3⁷ |
    /// | The lexicographic rank of the edges, halved and rounded down | 12!/2 |
    /// | The flips of the first eleven, in base 2, the first highest | 2¹¹ |
    ///
    /// ```
    /// use turnwise::cube::Cube;
    ///
    /// assert_eq!(Cube::from_rank(1)?.cycles().to_string(), "(BL)+ (BR)+");
    /// assert_eq!(Cube::from_rank(123_456_789)?.rank(), 123_456_789);
    /// # Ok::<(), turnwise::cube::RankError>(())
    /// ```
    #[doc(alias("encode", "index"))]
    #[must_use]
    pub fn rank(self) -> u128 {
        if self.orientation() == Symmetry::IDENTITY {
            self.rank_as_held()
        } else {
            self.to_standard_orientation().rank_as_held()
        }
    }

    #[inline(never)]
    fn rank_as_held(&self) -> u128 {
        let (corners, twists) = self.digits_of(CORNERS);
        let (edges, flips) = self.digits_of(EDGES);
        let high = corners * RADIXES[1] as u64 + twists;
        let low = edges / 2 * RADIXES[3] as u64 + flips;
        u128::from(high) * (RADIXES[2] * RADIXES[3]) + u128::from(low)
    }

    /// The lexicographic rank of the pieces in `places`, and that of their spins, which
    /// [`set_spins`] undoes.
    ///
    /// A cube knows where each piece is, so this goes by pieces and not by places:
    ///
    /// ```text
    /// for each piece, in ascending order:
    ///     rank += (the smaller pieces in later places) × (the arrangements of the later places)
    ///     count it as one such piece for every earlier place
    /// ```
    #[inline(always)]
    fn digits_of(&self, places: Range<usize>) -> (u64, u64) {
        let (mut rank, mut tally) = (0, 0_u64);
        for piece in places {
            let weights = WEIGHTS.get(&self.0, piece);
            rank += (tally >> weights.counter) % 16 * u64::from(weights.arrangements);
            tally += weights.tally;
        }
        (rank, tally >> SPINS)
    }

    /// The position in standard orientation that has this [`rank`](Cube::rank).
    ///
    /// # Errors
    ///
    /// [`RankError`] if `rank` is not below [`Cube::POSITIONS`].
    #[doc(alias("decode", "unrank"))]
    pub fn from_rank(rank: u128) -> Result<Self, RankError> {
        if rank < Self::POSITIONS {
            Ok(Self::from_wrapped_rank(rank))
        } else {
            Err(RankError { rank })
        }
    }

    /// A position in standard orientation, each as likely as any other.
    ///
    /// `numbers` must give uniform `u64` values. The same numbers give the same cube on every
    /// platform and in every release: two are joined, the first as the high half, and the rank is
    /// that modulo [`Cube::POSITIONS`]. A pair that would bias the result is redrawn, three times
    /// at most, so even a constant source returns.
    ///
    /// With rand 0.10:
    ///
    /// ```
    /// use rand::{Rng, SeedableRng, rngs::StdRng}; // rand 0.10
    /// use turnwise::cube::Cube;
    ///
    /// let mut rng = StdRng::seed_from_u64(7);
    /// let cube = Cube::random(|| rng.next_u64());
    /// assert!(!cube.is_solved());
    /// ```
    #[doc(alias("scramble", "shuffle"))]
    #[must_use]
    pub fn random(numbers: impl FnMut() -> u64) -> Self {
        Self::from_wrapped_rank(fair_draw(Self::POSITIONS, numbers))
    }

    fn from_wrapped_rank(rank: u128) -> Self {
        let digits = digits(rank, RADIXES);
        let mut pieces = permutation::identity();
        permutation::unrank(&mut pieces[CORNERS], digits[0]);
        permutation::unrank(&mut pieces[EDGES], digits[2] * 2);
        if permutation::is_odd(&pieces) {
            pieces.swap(EDGES.end - 2, EDGES.end - 1);
        }
        let mut contents = pieces.map(|piece| Content::solved(piece.into()));
        for (kind, sides, rank) in [(CORNERS, 3, digits[1]), (EDGES, 2, digits[3])] {
            let spins = spins(kind.len(), sides, rank);
            contents[kind].iter_mut().zip(spins).for_each(|(content, spin)| content.spin = spin);
        }
        Self::from_contents(&contents)
    }
}

/// A number that is uniform modulo `count`, which is below 2⁷⁰.
#[inline]
pub(super) fn fair_draw(count: u128, mut numbers: impl FnMut() -> u64) -> u128 {
    let (fair, mut draw) = (0..u128::MAX - u128::MAX % count, 0);
    for _ in 0..DRAWS {
        draw = (u128::from(numbers()) << 64) + u128::from(numbers());
        if fair.contains(&draw) {
            break;
        }
    }
    draw
}

/// The lowest four digits of `number`, the highest of them first.
#[inline]
pub(super) fn digits(mut number: u128, radixes: [u128; 4]) -> [usize; 4] {
    let mut digits = [0; 4];
    for (digit, radix) in digits.iter_mut().zip(radixes).rev() {
        (*digit, number) = ((number % radix) as usize, number / radix);
    }
    digits
}

/// The spins of `count` pieces that have so many `sides`. All but the last are the digits of `rank`,
/// and the last makes them add up to whole turns.
pub(super) fn spins(count: usize, sides: usize, mut rank: usize) -> [u8; 12] {
    let (mut spins, mut sum) = ([0; 12], 0);
    if let [rest @ .., last] = &mut spins[..count] {
        for spin in rest.iter_mut().rev() {
            *spin = (rank % sides) as u8;
            sum += rank % sides;
            rank /= sides;
        }
        *last = ((sides - sum % sides) % sides) as u8;
    }
    spins
}
