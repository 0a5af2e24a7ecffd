//! Composition by byte shuffle (`pshufb` on x86, `tbl` on Arm), which looks up 16 bytes at once.
//!
//! One shuffle takes each piece to its next place. An add and a `min` then bring its spin up to
//! date. A long sequence is multiplied in four parts side by side, and an inverse is a power.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x16, u8x32};

use super::dispatch::with_shuffle;
use super::layout::{LANE, MODULI, MOVES, SPIN, State};
use super::portable;
use crate::cube::moves::r#move::Move;

/// A long sequence is cut into this many parts, whose products do not wait for one another.
const CHAINS: usize = 4;

/// Below this many moves, joining the parts costs more than it saves.
const LONG: usize = 32;

/// Every move with its lanes and its spins already apart.
#[repr(align(64))]
struct Split([[[u8; 32]; 2]; MOVES.len()]);

static SPLIT_MOVES: Split = {
    let mut split = [[[0; 32]; 2]; MOVES.len()];
    const_for!(index in 0..MOVES.len() => const_for!(at in 0..32 => {
        let byte = MOVES[index].0.as_flattened()[at];
        (split[index][0][at], split[index][1][at]) = (byte & LANE, byte & SPIN);
    }));
    Split(split)
};

#[inline(always)]
pub(super) fn compose(level: Level, first: State, next: State) -> State {
    compose_by(
        first,
        #[inline(always)]
        |lanes| {
            with_shuffle!(level, simd => look_up(load_halves(simd, &next), lanes),
                else portable::compose(lanes, &next))
        },
    )
}

#[inline(always)]
pub(super) fn turn_all(level: Level, state: State, moves: &[Move]) -> State {
    /// Out of line, or each call site would hold a copy of the whole loop.
    #[inline(never)]
    fn look_up_in_product(level: Level, moves: &[Move], lanes: &State) -> State {
        with_shuffle!(level, simd => look_up(product(simd, moves).split().into(), lanes),
            else portable::compose(lanes, &portable::turn_all(&State::SOLVED, moves)))
    }
    compose_by(
        state,
        #[inline(always)]
        |lanes| look_up_in_product(level, moves, lanes),
    )
}

#[inline(always)]
pub(super) fn inverse(level: Level, state: &State) -> State {
    with_shuffle!(level, simd => {
        let [edges, corners] = load_halves(simd, state);
        State([invert_half(edges, 0), invert_half(corners, 1)])
    }, else portable::inverse(state))
}

/// Callers store a cube in halves, and one wide load would stall until both stores had retired.
#[inline(always)]
pub(super) fn load_halves<S: Simd>(simd: S, state: &State) -> [u8x16<S>; 2] {
    [u8x16::load_array(simd, state.0[0]), u8x16::load_array(simd, state.0[1])]
}

#[inline(always)]
pub(super) fn moduli<S: Simd>(simd: S) -> u8x32<S> {
    u8x16::splat(simd, MODULI[0]).combine(u8x16::splat(simd, MODULI[1]))
}

/// Reduces spins that are below twice the modulus: the difference wraps around where they fit.
#[inline(always)]
pub(super) fn reduce<S: Simd, V: SimdInt<S>>(bytes: V, modulus: V) -> V {
    bytes.min(bytes - modulus)
}

/// Composes `first` with whatever `look_up` finds its lanes in. All but that shuffle is done with
/// the build's own instructions, in the caller, so that the caller's cube can stay in registers.
#[inline(always)]
fn compose_by(first: State, look_up: impl FnOnce(&State) -> State) -> State {
    dispatch!(Level::baseline(), simd => {
        let [edges, corners] = load_halves(simd, &first);
        let lanes = State([(edges & LANE).to_array(), (corners & LANE).to_array()]);
        let [new_edges, new_corners] = load_halves(simd, &look_up(&lanes));
        State([
            reduce(new_edges + (edges & SPIN), u8x16::splat(simd, MODULI[0])).to_array(),
            reduce(new_corners + (corners & SPIN), u8x16::splat(simd, MODULI[1])).to_array(),
        ])
    })
}

#[inline(always)]
fn look_up<S: Simd>([edges, corners]: [u8x16<S>; 2], lanes: &State) -> State {
    let [edge_lanes, corner_lanes] = load_halves(edges.simd, lanes);
    State([edges.swizzle_dyn(edge_lanes).to_array(), corners.swizzle_dyn(corner_lanes).to_array()])
}

/// No permutation of twelve things outlasts 27,720 repeats, so the power one below that is its
/// inverse. Nineteen shuffles reach it, and cost less than scattering the bytes through memory.
#[inline(always)]
fn invert_half<S: Simd>(bytes: u8x16<S>, half: usize) -> [u8; 16] {
    #[inline(always)]
    fn doubled<S: Simd>(mut power: u8x16<S>, times: u32) -> u8x16<S> {
        for _ in 0..times {
            power = power.swizzle_dyn(power);
        }
        power
    }
    let p1 = bytes & LANE;
    let p3 = doubled(p1, 1).swizzle_dyn(p1);
    let p6 = doubled(p3, 1);
    let p27 = doubled(p6, 2).swizzle_dyn(p3);
    let p433 = doubled(p27, 4).swizzle_dyn(p1);
    let lanes = doubled(p433, 6).swizzle_dyn(p6.swizzle_dyn(p1));

    let modulus = u8x16::splat(bytes.simd, MODULI[half]);
    let undone = reduce(modulus - (bytes & SPIN), modulus);
    let home = u8x16::load_array(bytes.simd, State::SOLVED.0[half]);
    (home + undone).swizzle_dyn(lanes).to_array()
}

/// Multiplies from the last move to the first, so that the shuffle's indices come from the table.
#[inline(always)]
fn product<S: Simd>(simd: S, moves: &[Move]) -> u8x32<S> {
    let moduli = moduli(simd);
    let identity = u8x32::from_slice(simd, State::SOLVED.0.as_flattened());
    let length = if moves.len() < LONG { 0 } else { moves.len() / CHAINS };
    let (head, tail) = moves.split_at(length * CHAINS);

    let mut product = identity;
    for &mv in tail.iter().rev() {
        product = prepend_move(mv, product, moduli);
    }
    if !head.is_empty() {
        let parts: [&[Move]; CHAINS] =
            core::array::from_fn(|part| &head[part * length..][..length]);
        let mut products = [identity; CHAINS];
        for index in (0..length).rev() {
            for part in 0..CHAINS {
                products[part] = prepend_move(parts[part][index], products[part], moduli);
            }
        }
        for part in products.into_iter().rev() {
            product = prepend([part & LANE, part & SPIN], product, moduli);
        }
    }
    product
}

#[inline(always)]
fn prepend_move<S: Simd>(mv: Move, rest: u8x32<S>, moduli: u8x32<S>) -> u8x32<S> {
    let [lanes, spins] = &SPLIT_MOVES.0[mv.index() % MOVES.len()];
    let first = [u8x32::load_array_ref(rest.simd, lanes), u8x32::load_array_ref(rest.simd, spins)];
    prepend(first, rest, moduli)
}

/// The cube that has these lanes and spins, and then `rest`.
#[inline(always)]
pub(super) fn prepend<S: Simd>(
    [lanes, spins]: [u8x32<S>; 2],
    rest: u8x32<S>,
    moduli: u8x32<S>,
) -> u8x32<S> {
    reduce(rest.swizzle_dyn_within_blocks(lanes) + spins, moduli)
}
