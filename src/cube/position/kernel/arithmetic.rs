//! Group arithmetic over any kernel: the few steps that longer operations are written in, so that
//! each is written once and takes one dispatch. The loops over many cubes and the order are here.

use fearless_simd::Level;
use fearless_simd::prelude::*;

use super::layout::State;
use super::portable;
use super::set::PieceSet;
use super::shuffle::{self, Delta, load, store};
use crate::cube::moves::r#move::Move;

/// The steps as the portable kernel takes them. A vector level takes them in its own way.
pub(super) trait Arithmetic: Copy {
    fn compose(self, first: State, next: State) -> State {
        portable::compose(&first, &next)
    }

    fn turn(self, state: State, mv: Move) -> State {
        portable::turn_all(&state, &[mv])
    }

    /// Each piece where it is, with its spin the other way.
    fn reverse_spins(self, state: State) -> State {
        portable::reverse_spins(state)
    }

    fn alike(self, first: State, second: State) -> PieceSet {
        first.alike(&second)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Portable;

impl Arithmetic for Portable {}

impl<S: Simd> Arithmetic for S {
    #[inline(always)]
    fn compose(self, first: State, next: State) -> State {
        store(shuffle::multiply(load(self, &first), load(self, &next)))
    }

    #[inline(always)]
    fn turn(self, state: State, mv: Move) -> State {
        store(Delta::of_move(mv).after(load(self, &state)))
    }

    #[inline(always)]
    fn reverse_spins(self, state: State) -> State {
        store(shuffle::reverse_spins(load(self, &state)))
    }

    #[inline(always)]
    fn alike(self, first: State, second: State) -> PieceSet {
        PieceSet(load(self, &first).simd_eq(load(self, &second)).to_bitmask() as u32)
    }
}

/// Runs `$work` with the best [`Arithmetic`] that `$level` has, and a copy of `$state` as `$copy`.
macro_rules! with_arithmetic {
    ($level:expr, $state:expr, |$math:ident, $copy:ident| $work:expr) => {{
        let halves = super::shuffle::Halves::of($state);
        super::dispatch::with_shuffle!($level, $math => {
            let $copy = super::shuffle::store(halves.load($math));
            $work
        }, else {
            let ($math, $copy) = (super::arithmetic::Portable, *$state);
            $work
        })
    }};
}

pub(super) use with_arithmetic;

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
                *state = math.compose(*state, next);
            }
        }
        for state in rest.iter_mut().map(&state) {
            *state = math.compose(*state, next);
        }
    });
}

pub(super) fn turn_each<'a>(level: Level, turns: impl Iterator<Item = (&'a mut State, Move)>) {
    with_arithmetic!(level, &State::SOLVED, |math, _solved| {
        for (state, mv) in turns {
            *state = math.turn(*state, mv);
        }
    });
}

#[inline]
pub(super) fn children<T: Copy>(level: Level, state: &State, wrap: impl Fn(State) -> T) -> [T; 18] {
    with_arithmetic!(level, state, |math, cube| {
        // Written out and never borrowed, it is made where the caller wants it, and only once.
        let mut children = [wrap(cube); 18];
        portable::for_each!(AT in [0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17] => {
            children[AT] = wrap(math.turn(cube, Move::FACE_TURNS[AT]));
        });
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
        let (mut power, mut away, mut periods) = (cube, u32::MAX, 0_u32);
        for earlier in 0..LONGEST {
            let home = math.alike(power, State::SOLVED).0;
            periods |= u32::from(away & home != 0) << (earlier + 1);
            away &= !home;
            power = math.compose(power, cube);
        }
        debug_assert_eq!(away, 0, "every piece has been home");
        periods
    });
    let mut order = 1;
    for (power, prime) in PRIME_POWERS {
        order *= if periods & multiples(power) == 0 { 1 } else { prime };
    }
    order
}

/// One bit for each multiple of `divisor` up to [`LONGEST`]: a geometric series.
#[inline(always)]
const fn multiples(divisor: u32) -> u32 {
    (((1 << (LONGEST / divisor * divisor)) - 1) / ((1 << divisor) - 1)) << divisor
}
