//! Drawing a position that meets a mask.

use super::{Mask, SLICES};
use crate::cube::bit_set::{all_of, bits};
use crate::cube::geometry::place::{self, CORNERS, EDGES, Placement};
use crate::cube::permutation;
use crate::cube::position::cube::Cube;
use crate::cube::position::rank::{fair_draw, spins};

impl Mask {
    /// A position in standard orientation that has this mask's pieces right, each as likely as any
    /// other. It may happen to be solved further.
    ///
    /// `numbers` must give uniform `u64` values. As in [`Cube::random`], two are taken, and eight
    /// at most, so even a constant source returns. With rand 0.10:
    ///
    /// ```
    /// use rand::{Rng, SeedableRng, rngs::StdRng}; // rand 0.10
    /// use turnwise::cube::Mask;
    ///
    /// let mut rng = StdRng::seed_from_u64(7);
    /// let last_layer = Mask::FIRST_TWO_LAYERS.random(|| rng.next_u64());
    /// assert!(last_layer.meets(Mask::FIRST_TWO_LAYERS) && !last_layer.is_solved());
    /// ```
    #[must_use]
    pub fn random(self, mut numbers: impl FnMut() -> u64) -> Cube {
        self.draw(&mut numbers)
    }

    /// ```text
    /// shuffle the unsolved corners, and the unsolved edges of each slice that must keep some
    /// shuffle the edges that may be anywhere, among the places where they now are
    /// if all that is odd, swap two pieces: each even arrangement comes from one odd one
    /// give a spin to those that need not be oriented, the last one making up the sum
    /// ```
    fn draw(self, numbers: &mut dyn FnMut() -> u64) -> Cube {
        let (unsolved, sliced) = (!self.pieces(Self::solves), self.pieces(Self::only_slices));
        let (corners, edges) = (unsolved & all_of(&CORNERS), unsolved & all_of(&EDGES));
        let within = |slice: u32| if slice & sliced == 0 { 0 } else { slice & edges };
        let [m, e, s] = SLICES;
        let shuffles = [corners, within(m), within(e), within(s), edges & !sliced];
        let unoriented = !self.pieces(Self::only_orients);
        let spun = [(corners & unoriented, 3), (edges & unoriented, 2)];

        let arrangements = |set: u32| (1..=u128::from(set.count_ones())).product::<u128>();
        let spinnings =
            |(set, sides): (u32, usize)| (sides as u128).pow(set.count_ones().max(1) - 1);
        let count = shuffles.into_iter().map(arrangements).product::<u128>();
        let mut number = fair_draw(count * spinnings(spun[0]) * spinnings(spun[1]), numbers);
        let mut digit = |radix: u128| {
            let digit = number % radix;
            number /= radix;
            digit as usize
        };

        let mut places: [u8; place::COUNT] = permutation::identity();
        for set in shuffles {
            shuffle(&mut places, set, digit(arrangements(set)));
        }
        // The pieces of the last shuffle that did anything are free to trade places.
        if permutation::is_odd(&places)
            && let Some(&set) = shuffles.iter().rfind(|set| set.count_ones() > 1)
        {
            shuffle(&mut places, set, 1);
        }

        let mut cube = Cube::SOLVED;
        for (piece, &place) in places.iter().enumerate() {
            cube.0.put(piece, Placement::home(place.into()));
        }
        for (set, sides) in spun {
            let spins = spins(set.count_ones() as usize, sides, digit(spinnings((set, sides))));
            for (piece, spin) in bits(set).zip(spins) {
                cube.0.put(piece, Placement { place: places[piece].into(), spin });
            }
        }
        cube
    }
}

/// Deals out the places of the pieces in `set` anew, in the arrangement that has this `rank`.
/// Rank 1 is a single swap.
#[inline(never)]
fn shuffle(places: &mut [u8; place::COUNT], set: u32, rank: usize) {
    let (before, mut pieces) = (*places, [0; 12]);
    for (slot, piece) in pieces.iter_mut().zip(bits(set)) {
        *slot = piece as u8;
    }
    permutation::unrank(&mut pieces[..set.count_ones() as usize], rank);
    for (piece, other) in bits(set).zip(pieces) {
        places[piece] = before[usize::from(other)];
    }
}
