//! Composition by byte shuffle (`pshufb` on x86, `tbl` on Arm), which looks up 16 bytes at once.
//!
//! A shuffle takes each piece to its next place, and a subtraction and a minimum keep its spin in
//! range. That is the method of Andrew Skalski's vcube, which takes five instructions and four
//! dependent steps. Here the shuffle looks up a [`Delta`], what to add to the whole byte, so that
//! the spin need not be taken out of it. Four instructions are then enough, or three steps.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x16, u8x32};

use super::dispatch::with_shuffle;
use super::layout::{LANE, MODULI, MOVES, SPIN, State};
use super::portable;
use crate::cube::moves::r#move::Move;

/// No byte has the top bit set, so this is as good as [`LANE`]. But it keeps just the bits that
/// `pshufb` reads, and so the compiler leaves it out on x86.
const INDEX: u8 = LANE | 0x80;

/// What a cube adds to the byte of a piece in each place: its own bytes less the solved cube's.
#[derive(Clone, Copy)]
pub(super) struct Delta(State);

/// Padded so that a byte as its index needs no bounds check.
static MOVE_DELTAS: [Delta; 256] = {
    let mut deltas = [Delta::NONE; 256];
    const_for!(index in 0..Move::ALL.len() => deltas[index] = Delta::of(&MOVES[index]));
    deltas
};

impl Delta {
    pub(super) const NONE: Self = Self::of(&State::SOLVED);

    pub(super) const fn of(state: &State) -> Self {
        let mut delta = *state;
        const_for!(half in 0..2 => const_for!(lane in 0..16 => {
            delta.0[half][lane] = state.0[half][lane].wrapping_sub(State::SOLVED.0[half][lane]);
        }));
        Self(delta)
    }

    #[inline(always)]
    pub(super) const fn of_move(mv: Move) -> &'static Self {
        &MOVE_DELTAS[mv.index()]
    }

    /// `cube` and then the cube of this delta.
    #[inline(always)]
    pub(super) fn after<S: Simd>(&self, cube: u8x32<S>) -> u8x32<S> {
        add_delta(cube, load(cube.simd, &self.0))
    }
}

#[inline(always)]
fn add_delta<S: Simd>(cube: u8x32<S>, delta: u8x32<S>) -> u8x32<S> {
    reduce(cube + look_up(delta, cube), moduli(cube.simd))
}

/// The product in the fewest instructions, for loops whose products do not wait for one another.
#[inline(always)]
pub(super) fn multiply<S: Simd>(first: u8x32<S>, next: u8x32<S>) -> u8x32<S> {
    add_delta(first, next - load(next.simd, &State::SOLVED))
}

/// The product in the fewest steps, for a `level` that the build counts on, so that it is inlined.
/// It makes both sides of [`reduce`]'s minimum at once.
#[inline(always)]
pub(super) fn compose(level: Level, first: State, next: State) -> State {
    with_shuffle!(level, simd => {
        let (first, moduli) = (load(simd, &first), moduli(simd));
        let lowered = look_up(load(simd, &next) - (load(simd, &State::SOLVED) + moduli), first);
        // This cannot saturate. But the compiler would regroup a plain sum into one step more.
        store((first + lowered).min(first.saturating_add(moduli) + lowered))
    }, else portable::compose(&first, &next))
}

/// For a `level` that is found at run time.
#[inline(always)]
pub(super) fn compose_by_call(level: Level, first: State, next: &State) -> State {
    around_look_up(
        first,
        #[inline(always)]
        |lanes| {
            with_shuffle!(level, simd => look_up_halves(load_halves(simd, next), lanes),
                else portable::compose(lanes, next))
        },
    )
}

/// Composes `first` with whatever `look_up` finds its lanes in. All but that shuffle is done with
/// the build's own instructions, in the caller, so that the caller's cube can stay in registers.
#[inline(always)]
pub(super) fn around_look_up(first: State, look_up: impl FnOnce(&State) -> State) -> State {
    dispatch!(Level::baseline(), simd => {
        let [edges, corners] = load_halves(simd, &first);
        let lanes = State([(edges & LANE).to_array(), (corners & LANE).to_array()]);
        let [new_edges, new_corners] = load_halves(simd, &look_up(&lanes));
        State([
            (new_edges ^ (edges & SPIN)).to_array(),
            reduce(new_corners + (corners & SPIN), u8x16::splat(simd, MODULI[1])).to_array(),
        ])
    })
}

#[inline(always)]
pub(super) fn look_up_halves<S: Simd>([edges, corners]: [u8x16<S>; 2], lanes: &State) -> State {
    let [edge_lanes, corner_lanes] = load_halves(edges.simd, lanes);
    State([edges.swizzle_dyn(edge_lanes).to_array(), corners.swizzle_dyn(corner_lanes).to_array()])
}

#[inline(always)]
pub(super) fn inverse(level: Level, state: &State) -> State {
    let halves = Halves::of(state);
    with_shuffle!(level, simd => store(invert(halves.load(simd))), else portable::inverse(state))
}

/// A cube that the caller may just have stored. A build without wide vectors does that in halves,
/// and one wide load would stall until both stores had retired.
///
/// It is made before the dispatch, since the compiler would merge two loads through one reference.
#[derive(Clone, Copy)]
pub(super) struct Halves<'a>(&'a [u8; 16], &'a [u8; 16]);

impl<'a> Halves<'a> {
    #[inline(always)]
    pub(super) const fn of(State([edges, others]): &'a State) -> Self {
        Self(edges, others)
    }

    #[inline(always)]
    pub(super) fn load<S: Simd>(self, simd: S) -> u8x32<S> {
        u8x16::load_array_ref(simd, self.0).combine(u8x16::load_array_ref(simd, self.1))
    }
}

#[inline(always)]
pub(super) fn load<S: Simd>(simd: S, state: &State) -> u8x32<S> {
    u8x32::from_slice(simd, state.0.as_flattened())
}

#[inline(always)]
pub(super) fn load_halves<S: Simd>(simd: S, state: &State) -> [u8x16<S>; 2] {
    [u8x16::load_array(simd, state.0[0]), u8x16::load_array(simd, state.0[1])]
}

#[inline(always)]
pub(super) fn store<S: Simd>(bytes: u8x32<S>) -> State {
    let mut state = State::SOLVED;
    bytes.store_slice(state.0.as_flattened_mut());
    state
}

/// Each byte of `cube` replaced by the one in `table` at its lane.
#[inline(always)]
pub(super) fn look_up<S: Simd>(table: u8x32<S>, cube: u8x32<S>) -> u8x32<S> {
    table.swizzle_dyn_within_blocks(cube & INDEX)
}

#[inline(always)]
fn moduli<S: Simd>(simd: S) -> u8x32<S> {
    u8x16::splat(simd, MODULI[0]).combine(u8x16::splat(simd, MODULI[1]))
}

/// Reduces spins that are below twice the modulus: the difference wraps around where they fit.
#[inline(always)]
pub(super) fn reduce<S: Simd, V: SimdInt<S>>(bytes: V, modulus: V) -> V {
    bytes.min(bytes - modulus)
}

/// Each piece where it is, with its spin the other way.
#[inline(always)]
pub(super) fn reverse_spins<S: Simd>(cube: u8x32<S>) -> u8x32<S> {
    with_spins_undone(cube & !SPIN, cube)
}

#[inline(always)]
fn with_spins_undone<S: Simd>(places: u8x32<S>, cube: u8x32<S>) -> u8x32<S> {
    let undone = places - (cube & SPIN);
    undone.min(undone + moduli(cube.simd))
}

#[inline(always)]
fn invert<S: Simd>(cube: u8x32<S>) -> u8x32<S> {
    let homes = with_spins_undone(load(cube.simd, &State::SOLVED), cube);
    homes.swizzle_dyn_within_blocks(occupants(cube))
}

/// At the lane of each place, the lane of the piece that lies there.
///
/// It is a power of the cube, which costs less than scattering the bytes through memory. The length
/// of a cycle of up to twelve pieces divides 77 or 360, so power 76 or power 359 undoes that cycle.
/// Twelve shuffles reach both.
#[inline(always)]
pub(super) fn occupants<S: Simd>(cube: u8x32<S>) -> u8x32<S> {
    #[inline(always)]
    fn sum<S: Simd>(power: u8x32<S>, other: u8x32<S>) -> u8x32<S> {
        power.swizzle_dyn_within_blocks(other)
    }
    #[inline(always)]
    fn doubled<S: Simd>(power: u8x32<S>) -> u8x32<S> {
        sum(power, power)
    }
    let p1 = cube & LANE;
    let p4 = doubled(doubled(p1));
    let p8 = doubled(p4);
    let p64 = doubled(doubled(doubled(p8)));
    let p76 = sum(p64, sum(p8, p4));
    let p77 = sum(p76, p1);
    let p359 = sum(doubled(sum(p77, p64)), p77);
    p77.simd_eq(load(cube.simd, &State::SOLVED) & LANE).select(p76, p359)
}
