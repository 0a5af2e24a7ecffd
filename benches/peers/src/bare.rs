//! The 3×3 against the kernel of the fastest cube programs, with nothing around it.
//!
//! vcube (C++), qter (Rust) and nissy-core (C) keep a cube in one 32-byte register, and multiply by
//! a shuffle, an add, a subtraction and a minimum. This is that method, written anew. Each whole loop
//! is compiled for the processor's best instructions, whatever the build's flags.

use std::hint::black_box;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x16, u8x32};
use turnwise::cube::{Cube, Move};

use crate::model::Random;
use crate::timing::{heading, race};

/// Few enough to stay in the first cache.
const CUBES: usize = 256;

/// How often each race goes through the cubes. Its moves are then too many to learn.
const PASSES: usize = 400;
const TURNS: usize = PASSES * CUBES;

/// Edges and then corners. Each place has its piece in four bits, and above them its flip or twist.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(32))]
struct Bare([u8; 32]);

impl From<Cube> for Bare {
    fn from(cube: Cube) -> Self {
        let pieces = cube.pieces();
        Self(std::array::from_fn(|at| match at {
            0..12 => pieces.edges[at].0 as u8 | (pieces.edges[at].1 as u8) << 4,
            16..24 => pieces.corners[at - 16].0 as u8 | (pieces.corners[at - 16].1 as u8) << 4,
            _ => at as u8 % 16,
        }))
    }
}

impl Bare {
    #[inline(always)]
    fn then<S: Simd>(self, simd: S, next: &Self) -> Self {
        let (first, next) = (u8x32::load_array(simd, self.0), u8x32::load_array_ref(simd, &next.0));
        let moduli = u8x16::splat(simd, 2 << 4).combine(u8x16::splat(simd, 3 << 4));
        // The mask is for Arm. On x86 it is compiled to nothing.
        let sum = first.swizzle_dyn_within_blocks(next & 0x8f) + (next & 0x30);
        Self(sum.min(sum - moduli).to_array())
    }
}

/// The same cubes and moves on both sides.
struct Sides {
    level: Level,
    ours: Vec<Cube>,
    theirs: Vec<Bare>,
    moves: Vec<Move>,
    /// By a move's index, and so long that a byte needs no bounds check.
    table: Box<[Bare; 256]>,
}

pub fn run() {
    let mut random = Random(6);
    let ours: Vec<_> = (0..CUBES).map(|_| Cube::random(|| random.number())).collect();
    let mut sides = Sides {
        level: Level::new(),
        theirs: ours.iter().map(|&cube| cube.into()).collect(),
        ours,
        moves: (0..TURNS).map(|_| random.pick(&Move::FACE_TURNS)).collect(),
        table: Box::new(std::array::from_fn(|at| Cube::SOLVED.children()[at % 18].into())),
    };
    heading("bare kernel", "ns");
    one_cube(&sides);
    many_cubes(&mut sides);
    children(&sides);
}

fn assert_same((ours, theirs): (Cube, Bare)) {
    assert_eq!(Bare::from(ours), theirs);
}

fn one_cube(Sides { level, ours, theirs, moves, table }: &Sides) {
    let chain = || {
        let (mut cube, moves) = (theirs[0], black_box(&moves[..]));
        dispatch!(*level, simd => {
            for mv in moves {
                cube = cube.then(simd, &table[mv.index()]);
            }
            cube
        })
    };
    let singly = || black_box(moves).iter().fold(ours[0], Cube::apply);
    assert_same(race("`apply`, each on the last result", TURNS, singly, chain));
    let scrambles = || moves.chunks(black_box(20)).fold(ours[0], Cube::apply);
    assert_same(race("Sequences of 20, per turn", TURNS, scrambles, chain));
    assert_same(race("One sequence, per turn", TURNS, || ours[0].apply(black_box(moves)), chain));

    let product = |cube, _| black_box(ours).iter().fold(cube, |cube: Cube, &next| cube * next);
    let their_product = |cube: Bare, _| {
        dispatch!(*level, simd => {
            let mut cube = cube;
            for next in black_box(theirs) {
                cube = cube.then(simd, next);
            }
            cube
        })
    };
    assert_same(race(
        "`compose`, each on the last result",
        TURNS,
        || (0..PASSES).fold(ours[0], product),
        || (0..PASSES).fold(theirs[0], their_product),
    ));
}

fn many_cubes(Sides { level, ours, theirs, moves, table }: &mut Sides) {
    let (level, table) = (*level, &**table);
    race(
        "`apply_to_each`, per cube",
        TURNS,
        || moves[..PASSES].iter().for_each(|&mv| Cube::apply_to_each(black_box(ours), mv)),
        || {
            for next in moves[..PASSES].iter().map(|mv| table[mv.index()]) {
                // Eight at a time, as the compiler unrolls the same loop of intrinsics.
                let eights = black_box(theirs.as_chunks_mut::<8>().0);
                dispatch!(level, simd => {
                    let in_register = next;
                    for eight in eights {
                        for cube in eight {
                            *cube = cube.then(simd, &in_register);
                        }
                    }
                });
            }
        },
    );
    let mut pairwise = || {
        for moves in moves.chunks(CUBES) {
            let cubes = black_box(&mut theirs[..]);
            dispatch!(level, simd => for (cube, mv) in cubes.iter_mut().zip(moves) {
                *cube = cube.then(simd, &table[mv.index()]);
            });
        }
    };
    let step = |cubes: &mut [Cube], moves| Cube::apply_pairwise(cubes, moves).expect("as many");
    race(
        "`apply_pairwise`, per cube",
        TURNS,
        || moves.chunks(CUBES).for_each(|moves| step(black_box(ours), moves)),
        &mut pairwise,
    );
    let by_loop = |cubes: &mut [Cube], moves: &[Move]| {
        cubes.iter_mut().zip(moves).for_each(|(cube, &mv)| *cube = cube.apply(mv));
    };
    race(
        "The same by a loop of `apply`",
        TURNS,
        || moves.chunks(CUBES).for_each(|moves| by_loop(black_box(ours), moves)),
        &mut pairwise,
    );
    ours.iter().copied().zip(theirs.iter().copied()).for_each(assert_same);
}

fn children(Sides { level, ours, theirs, table, .. }: &Sides) {
    const AT_ONCE: usize = 16;
    let mut our_children = [[Cube::SOLVED; 18]; AT_ONCE];
    let mut their_children = [[theirs[0]; 18]; AT_ONCE];
    race(
        "`children`, all 18",
        20 * CUBES,
        || {
            for cubes in (0..20).flat_map(|_| ours.chunks(AT_ONCE)) {
                for (children, cube) in black_box(&mut our_children).iter_mut().zip(cubes) {
                    *children = cube.children();
                }
            }
        },
        || {
            for cubes in (0..20).flat_map(|_| theirs.chunks(AT_ONCE)) {
                let all = black_box(&mut their_children);
                dispatch!(*level, simd => for (children, &cube) in all.iter_mut().zip(cubes) {
                    for (child, next) in children.iter_mut().zip(table.iter()) {
                        *child = cube.then(simd, next);
                    }
                });
            }
        },
    );
    our_children
        .into_iter()
        .flatten()
        .zip(their_children.into_iter().flatten())
        .for_each(assert_same);
}
