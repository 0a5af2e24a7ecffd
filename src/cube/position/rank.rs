//! Numbering the positions, and drawing one at random.

use core::ops::Range;

use super::cube::Cube;
use super::kernel::layout::ByPlacement;
use crate::cube::geometry::place::{CORNERS, EDGES, FACES, Placement};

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
    #[inline]
    pub fn rank(self) -> u128 {
        if self.0.has_centers_home() {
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
        if rank < Self::POSITIONS { Ok(Self::with_rank(rank)) } else { Err(RankError { rank }) }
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
        Self::with_rank(fair_draw(Self::POSITIONS, numbers) % Self::POSITIONS)
    }

    /// `rank` is below [`Cube::POSITIONS`].
    fn with_rank(rank: u128) -> Self {
        // Without the flips it fits 64 bits, which divide far faster than 128.
        let (rest, flips) = ((rank / RADIXES[3]) as u64, (rank % RADIXES[3]) as u32);
        let (rest, edges) = (rest / RADIXES[2] as u64, (rest % RADIXES[2] as u64) as u32);
        let (corners, twists) =
            ((rest / RADIXES[1] as u64) as u32, (rest % RADIXES[1] as u64) as u32);

        let (corners, mut edges) =
            (lehmer_code(CORNERS.len(), corners), lehmer_code(EDGES.len(), 2 * edges));
        // A code's sum has the parity of its permutation, and the two parities are the same.
        edges[1] = (corners.iter().sum::<u32>() + edges.iter().sum::<u32>()) % 2;

        let mut cube = Self::SOLVED;
        cube.arrange(CORNERS, &corners, &spins(CORNERS.len(), 3, twists as usize));
        cube.arrange(EDGES, &edges, &spins(EDGES.len(), 2, flips as usize));
        cube
    }

    /// Fills `places` as `code` says, with `spins` by place.
    #[inline(always)]
    fn arrange(&mut self, places: Range<usize>, code: &[u32; 12], spins: &[u8; 12]) {
        // The pieces that are left, four bits each, with the smallest lowest.
        let mut left = 0xBA98_7654_3210_u64;
        for index in 0..places.len() {
            let shift = 4 * code[places.len() - 1 - index];
            let from_taken = left >> shift;
            left -= (from_taken - (from_taken >> 4)) << shift;
            let at = Placement { place: places.start + index, spin: spins[index] };
            self.0.put(places.start + from_taken as usize % 16, at);
        }
    }
}

/// The digits of a lexicographic rank of `count` things. For each place from the last to the first,
/// they say how many later places hold a smaller thing.
#[inline(always)]
fn lehmer_code(count: usize, mut rank: u32) -> [u32; 12] {
    let mut code = [0; 12];
    for (later, digit) in code[..count].iter_mut().enumerate() {
        let radix = later as u32 + 1;
        (*digit, rank) = (rank % radix, rank / radix);
    }
    code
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

/// The spins of `count` pieces that have so many `sides`. All but the last are the digits of `rank`,
/// and the last makes them add up to whole turns.
#[inline]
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
