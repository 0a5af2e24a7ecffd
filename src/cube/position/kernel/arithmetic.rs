//! Group arithmetic over any kernel: the few steps that longer operations are written in, so that
//! each is written once and takes one dispatch. Two such operations are here, and more in `symmetry`.

use fearless_simd::prelude::*;
use fearless_simd::{Level, u8x32};

use super::layout::State;
use super::portable;
use super::set::PieceSet;
use super::shuffle::{self, Delta};
use crate::cube::moves::r#move::Move;

pub(super) trait Arithmetic: Copy {
    /// A cube as these steps like to hold it.
    type Value: Copy;

    /// Loads a cube from a table or a slice.
    fn load(self, state: &State) -> Self::Value;

    fn store(self, value: Self::Value) -> State;

    fn compose(self, first: Self::Value, next: Self::Value) -> Self::Value;

    fn turn(self, value: Self::Value, mv: Move) -> Self::Value;

    /// Each piece where it is, with its spin the other way.
    fn reverse_spins(self, value: Self::Value) -> Self::Value;

    fn alike(self, first: Self::Value, second: Self::Value) -> PieceSet;
}

/// Runs `$work` with the best [`Arithmetic`] that `$level` has, and `$state` loaded as `$value`.
macro_rules! with_arithmetic {
    ($level:expr, $state:expr, |$math:ident, $value:ident| $work:expr) => {{
        let (state, halves): (&State, _) = ($state, super::shuffle::Halves::of($state));
        super::dispatch::with_shuffle!($level, simd => {
            let ($math, $value) = (super::arithmetic::Vector(simd), halves.load(simd));
            $work
        }, else {
            let ($math, $value) = (super::arithmetic::Portable, *state);
            $work
        })
    }};
}

pub(super) use with_arithmetic;

#[derive(Clone, Copy)]
pub(super) struct Vector<S>(pub(super) S);

impl<S: Simd> Arithmetic for Vector<S> {
    type Value = u8x32<S>;

    #[inline(always)]
    fn load(self, state: &State) -> u8x32<S> {
        shuffle::load(self.0, state)
    }

    #[inline(always)]
    fn store(self, value: u8x32<S>) -> State {
        shuffle::store(value)
    }

    #[inline(always)]
    fn compose(self, first: u8x32<S>, next: u8x32<S>) -> u8x32<S> {
        shuffle::multiply(first, next)
    }

    #[inline(always)]
    fn turn(self, value: u8x32<S>, mv: Move) -> u8x32<S> {
        Delta::of_move(mv).after(value)
    }

    #[inline(always)]
    fn reverse_spins(self, value: u8x32<S>) -> u8x32<S> {
        shuffle::reverse_spins(value)
    }

    #[inline(always)]
    fn alike(self, first: u8x32<S>, second: u8x32<S>) -> PieceSet {
        PieceSet(first.simd_eq(second).to_bitmask() as u32)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Portable;

impl Arithmetic for Portable {
    type Value = State;

    fn load(self, state: &State) -> State {
        *state
    }

    fn store(self, value: State) -> State {
        value
    }

    fn compose(self, first: State, next: State) -> State {
        portable::compose(&first, &next)
    }

    fn turn(self, value: State, mv: Move) -> State {
        portable::turn_all(&value, &[mv])
    }

    fn reverse_spins(self, value: State) -> State {
        portable::reverse_spins(value)
    }

    fn alike(self, first: State, second: State) -> PieceSet {
        first.alike(&second)
    }
}

pub(super) fn compose_each<T>(
    level: Level,
    cubes: &mut [T],
    state: impl Fn(&mut T) -> &mut State,
    next: &State,
) {
    // The compiler does not unroll this loop by itself, and its branch would take half the time.
    let (eights, rest) = cubes.as_chunks_mut::<8>();
    with_arithmetic!(level, next, |math, next| {
        for eight in eights {
            for state in eight.iter_mut().map(&state) {
                *state = math.store(math.compose(math.load(state), next));
            }
        }
        for state in rest.iter_mut().map(&state) {
            *state = math.store(math.compose(math.load(state), next));
        }
    });
}

pub(super) fn turn_each<'a>(level: Level, turns: impl Iterator<Item = (&'a mut State, Move)>) {
    with_arithmetic!(level, &State::SOLVED, |math, _solved| {
        for (state, mv) in turns {
            *state = math.store(math.turn(math.load(state), mv));
        }
    });
}

#[inline]
pub(super) fn children<T: Copy>(level: Level, state: &State, wrap: impl Fn(State) -> T) -> [T; 18] {
    with_arithmetic!(level, state, |math, cube| {
        let mut children = [wrap(State::SOLVED); 18];
        for (child, mv) in children.iter_mut().zip(Move::FACE_TURNS) {
            *child = wrap(math.store(math.turn(cube, mv)));
        }
        children
    })
}

/// No piece takes more repeats to come home: twelve edges flipped, or eight corners twisted.
const LONGEST: u32 = 24;

/// Each power of a prime that can divide a piece's period, with that prime.
const PRIME_POWERS: [(u32, u32); 9] =
    [(2, 2), (4, 2), (8, 2), (16, 2), (3, 3), (9, 3), (5, 5), (7, 7), (11, 11)];

/// The order of a cube, from its first few powers.
///
/// ```text
/// for count in 1 to 24:
///     if the cube repeated that often has some piece home for the first time:
///         count is a period
/// the order is the least common multiple of the periods
/// ```
pub(super) fn order(level: Level, state: &State) -> u32 {
    let periods = with_arithmetic!(level, state, |math, cube| {
        let solved = math.load(&State::SOLVED);
        let (mut power, mut away, mut periods) = (cube, u32::MAX, 0_u32);
        for earlier in 0..LONGEST {
            let home = math.alike(power, solved).0;
            periods |= u32::from(away & home != 0) << (earlier + 1);
            away &= !home;
            power = math.compose(power, cube);
        }
        debug_assert_eq!(away, 0, "every piece has been home");
        periods
    });
    let factor = |&(power, prime)| if periods & multiples(power) == 0 { 1 } else { prime };
    PRIME_POWERS.iter().map(factor).product()
}

/// One bit for each multiple of `divisor` up to [`LONGEST`].
#[inline(always)]
fn multiples(divisor: u32) -> u32 {
    (1..=LONGEST / divisor).map(|times| 1 << (times * divisor)).sum()
}
