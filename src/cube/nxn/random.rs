//! Uniform positions, and scrambles of random moves.

use alloc::vec;
use alloc::vec::Vec;

use super::algorithm::Algorithm;
use super::cube::Cube;
use super::error::{NxnError, checked_size};
use super::r#move::Move;
use crate::cube::draw::{Numbers, below};
use crate::cube::geometry::face::{Axis, Face};
use crate::cube::geometry::orbit::{Orbit, PieceKind, QUADRANTS};
use crate::cube::geometry::piece::{Corner, Twist};
use crate::cube::geometry::symmetry::Symmetry;
use crate::cube::geometry::turn::Turn;
use crate::cube::moves::random::{Choose, random_moves};
use crate::cube::permutation;
use crate::cube::position::cube;
use crate::cube::position::mask::Mask;

impl Cube {
    /// A position that turns can reach, each as likely as any other, in time linear in the stickers.
    ///
    /// All come out held one way: an odd size with its fixed centers at home, and an even size with
    /// the corner at DBL solved. Size 3 gives what [`cube::Cube::random`] does.
    ///
    /// `numbers` must give uniform `u64` values. One that would bias the result is redrawn, a few
    /// times at most, so even a constant source returns. With rand 0.10:
    ///
    /// ```
    /// use rand::{Rng, SeedableRng, rngs::StdRng}; // rand 0.10
    /// use turnwise::cube::nxn::Cube;
    ///
    /// let mut rng = StdRng::seed_from_u64(7);
    /// assert!(!Cube::random(6, || rng.next_u64())?.is_solved());
    /// # Ok::<(), turnwise::cube::nxn::NxnError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`NxnError::UnsupportedSize`] unless `size` is from 2 to 255.
    #[doc(alias("scramble", "shuffle"))]
    pub fn random(size: usize, mut numbers: impl FnMut() -> u64) -> Result<Self, NxnError> {
        checked_size(size)?;
        Ok(drawn(size, &mut numbers))
    }
}

/// The corners, middle edges and fixed centers are those of a random 3×3. No law binds the other
/// pieces, so each kind is shuffled on its own.
pub(crate) fn drawn(size: usize, numbers: Numbers<'_>) -> Cube {
    let mut small = cube::Cube::random(&mut *numbers);
    if size.is_multiple_of(2) {
        let mut held = Symmetry::rotations().map(|rotation| small * cube::Cube::held(rotation));
        let anchored =
            held.find(|cube| cube.find_corner(Corner::Dbl) == (Corner::Dbl, Twist::None));
        small = anchored.expect("some rotation takes a corner home");
    }
    let small = small.facelets();

    let mut stickers = vec![Face::Up; 6 * size * size];
    for orbit in Orbit::all(size) {
        let is_shared = matches!(
            orbit.kind,
            PieceKind::Corner | PieceKind::MiddleEdge | PieceKind::FixedCenter
        );
        let pieces = (!is_shared).then(|| shuffled(numbers));
        for place in 0..orbit.places() {
            for side in 0..orbit.sides() {
                stickers[orbit.sticker(place, side)] = match &pieces {
                    Some(pieces) => orbit.face(pieces[place].into(), side),
                    None => small[Orbit { size: 3, ..orbit }.sticker(place, side)],
                };
            }
        }
    }
    Cube::from_checked(size, &stickers)
}

/// A Fisher-Yates shuffle that takes its choices as the digits of two numbers.
fn shuffled(numbers: Numbers<'_>) -> [u8; QUADRANTS] {
    let mut pieces = permutation::identity();
    for radixes in [1..13, 13..QUADRANTS as u64 + 1] {
        let mut digits = below(radixes.clone().product(), numbers);
        for radix in radixes {
            pieces.swap(radix as usize - 1, (digits % radix) as usize);
            digits /= radix;
        }
    }
    pieces
}

impl Algorithm {
    /// A scramble of random outer and wide moves in the WCA style, none of which cancel or merge.
    ///
    /// Competitions scramble this way from size 5 up. Some positions are likelier than others; for
    /// a uniform one, use [`Cube::random`] or a solver's `scramble`.
    ///
    /// It has 11 moves on a 2×2, 25 on a 3×3 and `20 * (size - 2)` on the others, and takes one
    /// value from `numbers` for each. A 2×2 ends at least 4 moves from solved, whatever the values.
    ///
    /// ```
    /// use rand::Rng; // rand 0.10
    ///
    /// let scramble = turnwise::cube::nxn::Algorithm::scramble(5, || rand::rng().next_u64())?;
    /// assert_eq!(scramble.simplified().len(), 60);
    /// # Ok::<(), turnwise::cube::nxn::NxnError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`NxnError::UnsupportedSize`] unless `size` is from 2 to 255.
    #[doc(alias("random", "shuffle"))]
    pub fn scramble(size: usize, mut numbers: impl FnMut() -> u64) -> Result<Self, NxnError> {
        let mut choose = |choices| numbers() % choices;
        let moves = match checked_size(size)? {
            2 => two_by_two(&mut choose),
            3 => random_moves(3, 25, &mut choose),
            layers => random_moves(layers, 20 * (size - 2), &mut choose),
        };
        Ok(Self::from_checked(moves, size))
    }
}

/// ```text
/// make the 11 choices, and read them as the digits of one number
/// while the moves of that number end within 3 moves of solved:
///     add STRIDE to it, modulo the count of such numbers
/// ```
fn two_by_two(choose: Choose<'_>) -> Vec<Move> {
    const LENGTH: usize = 11;
    /// The count is 9 × 6¹⁰. This is a multiple of neither 2 nor 3, so it comes by every number,
    /// and it is near 0.618 of the count, so that it changes moves all along the scramble.
    const STRIDE: u64 = 336_331_367;

    let (mut number, mut count) = (0, 1);
    let mut moves = random_moves(2, LENGTH, &mut |choices| {
        let digit = choose(choices);
        (number, count) = (number + digit * count, count * choices);
        digit
    });
    // The corners of a 3×3 are a 2×2, and R, U and F leave one of them in place.
    let position = |moves: &[Move]| {
        moves.iter().fold(cube::Cube::SOLVED, |cube, mv| cube.apply((mv.face(), mv.turn())))
    };
    while corners_are_solved_within(3, position(&moves), None) {
        number = (number + STRIDE) % count;
        let mut digits = number;
        moves = random_moves(2, LENGTH, &mut |choices| {
            let digit = digits % choices;
            digits /= choices;
            digit
        });
    }
    moves
}

/// Tries all turns of `R`, `U` and `F`, which for a `depth` of 3 are 385 positions.
fn corners_are_solved_within(depth: u8, cube: cube::Cube, last: Option<Axis>) -> bool {
    const CORNERS: Mask = Mask::EMPTY.with_centers(&Face::ALL).with_corners(&Corner::ALL);
    let after = |axis: Axis| {
        let next = |turn| cube.apply((axis.face(), turn));
        Turn::ALL
            .into_iter()
            .any(|turn| corners_are_solved_within(depth - 1, next(turn), Some(axis)))
    };
    cube.meets(CORNERS)
        || depth > 0 && Axis::ALL.into_iter().filter(|&axis| Some(axis) != last).any(after)
}
