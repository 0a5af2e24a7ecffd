//! Drawing a position that meets a mask.

use core::ops::Range;

use super::Mask;
use crate::cube::geometry::place::{self, CORNERS, EDGES, FACES, Placement};
use crate::cube::permutation;
use crate::cube::position::cube::Cube;
use crate::cube::position::rank::{digits, fair_draw, spins};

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
    /// arrange the corners and the edges that need not be solved
    /// if that is odd, swap two of them: each even arrangement comes from one odd one
    /// give a spin to those that need not be oriented, the last one making up the sum
    /// ```
    fn draw(self, numbers: &mut dyn FnMut() -> u64) -> Cube {
        let [corners, edges] = [CORNERS, EDGES].map(|kind| Freedom::of(self, kind));
        let radixes =
            [corners.arrangements(), corners.spins(), edges.arrangements(), edges.spins()];
        let digits = digits(fair_draw(radixes.iter().product(), numbers), radixes);

        let mut places: [u8; place::COUNT] = permutation::identity();
        corners.arrange(&mut places, digits[0]);
        edges.arrange(&mut places, digits[2]);
        if permutation::is_odd(&places) {
            let moving = if edges.moving.len() > 1 { &edges.moving } else { &corners.moving };
            places.swap(moving.pieces[0].into(), moving.pieces[1].into());
        }

        let mut cube = Cube::SOLVED;
        let mut placements = places.map(|place| Placement::home(place.into()));
        corners.spin(&mut placements, digits[1]);
        edges.spin(&mut placements, digits[3]);
        for (piece, &at) in placements.iter().enumerate() {
            cube.0.put(piece, at);
        }
        cube
    }
}

/// What a mask leaves open among the corners, or among the edges.
struct Freedom {
    moving: Few,
    spinning: Few,
    sides: u128,
}

impl Freedom {
    fn of(mask: Mask, kind: Range<usize>) -> Self {
        Self {
            moving: Few::of(kind.clone().filter(|&piece| !mask.solves(piece))),
            spinning: Few::of(kind.clone().filter(|&piece| !mask.oriented.contains(piece))),
            sides: FACES[kind.start].len() as u128,
        }
    }

    fn arrangements(&self) -> u128 {
        (1..=self.moving.len() as u128).product()
    }

    fn spins(&self) -> u128 {
        self.sides.pow(self.spinning.len().saturating_sub(1) as u32)
    }

    /// Notes for each moving piece its place in the arrangement that has this `rank`.
    fn arrange(&self, places: &mut [u8], rank: usize) {
        let mut arranged = self.moving.pieces;
        permutation::unrank(&mut arranged[..self.moving.len()], rank);
        for (piece, place) in self.moving.iter().zip(arranged) {
            places[piece] = place;
        }
    }

    fn spin(&self, placements: &mut [Placement], rank: usize) {
        let spins = spins(self.spinning.len(), self.sides as usize, rank);
        for (piece, spin) in self.spinning.iter().zip(spins) {
            placements[piece].spin = spin;
        }
    }
}

/// Up to twelve pieces, in ascending order.
struct Few {
    pieces: [u8; 12],
    length: usize,
}

impl Few {
    fn of(pieces: impl Iterator<Item = usize>) -> Self {
        let mut few = Self { pieces: [0; 12], length: 0 };
        for piece in pieces {
            few.pieces[few.length] = piece as u8;
            few.length += 1;
        }
        few
    }

    const fn len(&self) -> usize {
        self.length
    }

    fn iter(&self) -> impl Iterator<Item = usize> {
        self.pieces[..self.length].iter().map(|&piece| piece.into())
    }
}
