//! The 3×3 against kewb.

use std::hint::black_box;
use std::ops::Mul;

use kewb::scramble::scramble_from_str;
use kewb::{CubieCube, FaceCube};
use turnwise::cube::{Algorithm, Cube, Move};

use crate::model::Random;
use crate::timing::{heading, race};

/// Too many for a branch predictor to learn.
const TURNS: usize = 200_000;

/// Few enough to stay in the cache.
const CUBES: usize = 500;

fn assert_same((ours, theirs): (Cube, CubieCube)) {
    assert_eq!(ours.to_string(), FaceCube::try_from(&theirs).expect("a valid cube").to_string());
}

/// Multiplies `TURNS` cubes, going through `cubes` again and again.
fn product<C: Copy + Mul<Output = C>>(mut product: C, cubes: &[C]) -> C {
    for _ in 0..TURNS / CUBES {
        for &cube in black_box(cubes) {
            product = product * cube;
        }
    }
    product
}

pub fn run() {
    let mut random = Random(1);
    let text =
        (0..TURNS).map(|_| random.pick(&Move::FACE_TURNS)).collect::<Algorithm>().to_string();
    heading("kewb", "ns");

    let (ours, theirs) = race(
        "Parsing, per turn",
        TURNS,
        || black_box(&text).parse::<Algorithm>().expect("printed moves"),
        || scramble_from_str(black_box(&text)).expect("printed moves"),
    );
    let their_whole = || CubieCube::default().apply_moves(black_box(&theirs));
    assert_same(race(
        "One sequence, per turn",
        TURNS,
        || Cube::SOLVED.apply(black_box(&ours)),
        their_whole,
    ));
    assert_same(race(
        "One `apply` a turn",
        TURNS,
        || black_box(&ours).iter().fold(Cube::SOLVED, |cube, &step| cube.apply(step)),
        their_whole,
    ));
    for length in [1, 8, 20] {
        assert_same(race(
            &format!("Sequences of {length}, per sequence"),
            TURNS / length,
            || ours.chunks(black_box(length)).fold(Cube::SOLVED, |cube, moves| cube.apply(moves)),
            || {
                theirs
                    .chunks(black_box(length))
                    .fold(CubieCube::default(), |cube, moves| cube.apply_moves(moves))
            },
        ));
    }

    let our_cubes: Vec<_> =
        ours.chunks(TURNS / CUBES).map(|moves| Cube::SOLVED.apply(moves)).collect();
    let their_cubes: Vec<_> =
        theirs.chunks(TURNS / CUBES).map(|moves| CubieCube::default().apply_moves(moves)).collect();
    let their_product = || product(CubieCube::default(), &their_cubes);
    assert_same(race(
        "`compose`, each on the last result",
        TURNS,
        || product(Cube::SOLVED, &our_cubes),
        their_product,
    ));

    let mut inverses = our_cubes.clone();
    let invert_all = || {
        for _ in 0..TURNS / CUBES {
            for (inverse, cube) in black_box(&mut inverses).iter_mut().zip(&our_cubes) {
                *inverse = cube.inverse();
            }
        }
    };
    race("`inverse`, against kewb's `*`", TURNS, invert_all, their_product);
    for (inverse, &cube) in inverses.iter().zip(&their_cubes) {
        let facelets = FaceCube::try_from(inverse.to_string().as_str()).expect("a facelet string");
        assert_same((Cube::SOLVED, cube * CubieCube::try_from(&facelets).expect("a valid cube")));
    }
}
