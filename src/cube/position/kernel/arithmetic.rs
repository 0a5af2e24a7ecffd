//! Group arithmetic over any kernel: the few steps that longer operations are written in, so that
//! each is written once and takes one dispatch. Two such operations are here, and more in `symmetry`.

use fearless_simd::prelude::*;
use fearless_simd::{Level, u8x16, u8x32};

use super::layout::{LANE, SPIN, State};
use super::portable;
use super::set::PieceSet;
use super::shuffle::{moduli, prepend, reduce};
use crate::cube::moves::r#move::Move;

pub(super) trait Arithmetic: Copy {
    /// A cube as these steps like to hold it.
    type Value: Copy;

    /// Loads a cube from a table or a slice.
    fn load(self, state: &State) -> Self::Value;

    /// Loads a cube that the caller may just have stored, which it does in halves.
    fn join(self, edges: &[u8; 16], corners: &[u8; 16]) -> Self::Value;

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
        // Taken apart out here, or the two loads become one that waits for both stores to retire.
        let [edges, corners] = &$state.0;
        super::dispatch::with_shuffle!($level, simd => {
            let $math = super::arithmetic::Vector(simd);
            let $value = $math.join(edges, corners);
            $work
        }, else {
            let $math = super::arithmetic::Portable;
            let $value = $math.join(edges, corners);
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
        u8x32::from_slice(self.0, state.0.as_flattened())
    }

    #[inline(always)]
    fn join(self, edges: &[u8; 16], corners: &[u8; 16]) -> u8x32<S> {
        u8x16::load_array_ref(self.0, edges).combine(u8x16::load_array_ref(self.0, corners))
    }

    #[inline(always)]
    fn store(self, value: u8x32<S>) -> State {
        let mut state = State::SOLVED;
        value.store_slice(state.0.as_flattened_mut());
        state
    }

    #[inline(always)]
    fn compose(self, first: u8x32<S>, next: u8x32<S>) -> u8x32<S> {
        prepend([first & LANE, first & SPIN], next, moduli(self.0))
    }

    #[inline(always)]
    fn turn(self, value: u8x32<S>, mv: Move) -> u8x32<S> {
        self.compose(value, self.load(&State::of_move(mv)))
    }

    #[inline(always)]
    fn reverse_spins(self, value: u8x32<S>) -> u8x32<S> {
        reduce((value & !SPIN) + (moduli(self.0) - (value & SPIN)), moduli(self.0))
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

    fn join(self, edges: &[u8; 16], corners: &[u8; 16]) -> State {
        State([*edges, *corners])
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

pub(super) fn compose_each<'a>(
    level: Level,
    states: impl Iterator<Item = &'a mut State>,
    next: &State,
) {
    with_arithmetic!(level, next, |math, next| {
        for state in states {
            *state = math.store(math.compose(math.load(state), next));
        }
    });
}

pub(super) fn turn_each<'a>(level: Level, turns: impl Iterator<Item = (&'a mut State, Move)>) {
    with_arithmetic!(level, State::SOLVED, |math, _solved| {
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
            power = math.compose(cube, power);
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
