//! The library's specification, as properties: laws that must hold for any input. The core laws are
//! in this file, and each module has those of one part.
//!
//! This tries the same inputs on every run, and takes a few seconds:
//!
//! ```sh
//! cargo test --test properties
//! ```
//!
//! This tries a hundred times as many, from fresh seeds:
//!
//! ```sh
//! TURNWISE_LONG=1 cargo test --test properties
//! ```
//!
//! A failure prints its input, shrunk, and the `PROPTEST_RNG_SEED` to set to get it again.
//! Expected values come from group laws, from published figures, or from the naive models in
//! `model`, which use nothing of the library.

mod algorithms;
#[cfg(feature = "solver")]
mod big;
mod clamps;
mod cube;
mod grid;
mod masks;
#[path = "../suite/model.rs"]
mod model;
mod simulation;
mod sizes;
#[cfg(feature = "solver")]
mod solvers;
mod strategies;
mod subgroups;
mod text;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngAlgorithm, RngSeed};
use turnwise::cube::{Algorithm, Cube, Face, Move, Turn};
use turnwise::grid::Grid;

use grid::{cell_of, cells, roll, small_grid, with_queries};

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn four_quarter_turns_are_the_identity(cube: Cube, face: Face) {
        let turn = (face, Turn::Clockwise);
        prop_assert_ne!(cube.apply(turn).apply(turn), cube);
        prop_assert_eq!(cube.apply_turns([turn; 4]), cube);
        prop_assert_eq!(cube.apply(turn).apply(turn).apply(turn).apply(turn), cube);
        for any_move in Move::ALL {
            prop_assert_eq!(cube.apply([any_move; 4]), cube);
        }
    }

    #[test]
    fn composing_cubes_is_associative(a: Cube, b: Cube, c: Cube) {
        prop_assert_eq!((a * b) * c, a.compose(b.compose(c)));
    }

    #[test]
    fn the_solved_cube_is_the_identity(cube: Cube) {
        prop_assert_eq!(cube * Cube::SOLVED, cube);
        prop_assert_eq!(Cube::SOLVED * cube, cube);
    }

    #[test]
    fn every_cube_has_an_inverse(cube: Cube) {
        prop_assert_eq!(cube * cube.inverse(), Cube::SOLVED);
        prop_assert_eq!(cube.inverse() * cube, Cube::default());
    }

    #[test]
    fn apply_agrees_with_a_plain_sticker_model(moves: Algorithm) {
        let expected = model::facelets_after(&moves.to_string());
        prop_assert_eq!(&Cube::SOLVED.apply(&moves).to_string(), &expected);
        prop_assert_eq!(&moves.iter().fold(Cube::SOLVED, Cube::apply).to_string(), &expected);
    }

    #[test]
    fn printing_and_parsing_are_inverses(cube: Cube, moves: Algorithm, one: Move, face: Face) {
        prop_assert_eq!(cube.to_string().parse(), Ok(cube));
        prop_assert_eq!(moves.to_string().parse(), Ok(moves));
        prop_assert_eq!(one.to_string().parse(), Ok(one));
        prop_assert_eq!(face.to_string().parse(), Ok(face));
    }

    #[test]
    fn the_reverse_walk_agrees_with_rolling_every_ball(
        (grid, queries) in with_queries(small_grid()),
    ) {
        let balls: Vec<_> = cells(grid).map(|start| (start, roll(grid, start, &queries))).collect();
        for target in cells(grid) {
            let starts = grid.starts(target, &queries)?;
            for &(start, end) in &balls {
                prop_assert_eq!(starts.is_some_and(|starts| starts.contains(start)), end == target);
            }
            let arrivals = balls.iter().filter(|&&(_, end)| end == target).count();
            prop_assert_eq!(grid.count_starts(target, &queries)?, arrivals as u64);
        }
    }

    #[test]
    fn routes_agree_with_the_reverse_walk(
        (grid, queries) in with_queries(any::<Grid>()),
        place: [u32; 2],
    ) {
        let (route, cell) = (grid.route(&queries), cell_of(grid, place));
        // Most cells are out of reach, so one that a ball ends on is a target too.
        for target in [cell, roll(grid, cell, &queries)] {
            let walked = grid.reverse_walk(target, &queries)?.last().unwrap_or(Some(target.into()));
            prop_assert_eq!(route.starts(target)?, walked);
            prop_assert_eq!(grid.starts(target, &queries)?, walked);
            prop_assert_eq!(route.ends().contains(target), walked.is_some());
        }
    }
}

/// Tries each property on `count` inputs, or as the top of this file says.
fn cases(count: u32) -> Config {
    let (defaults, is_long) = (Config::default(), std::env::var_os("TURNWISE_LONG").is_some());
    let seed = match defaults.rng_seed {
        RngSeed::Fixed(given) => given,
        RngSeed::Random if is_long => rand::random(),
        RngSeed::Random => 2520,
    };
    println!("PROPTEST_RNG_SEED={seed}");
    Config {
        cases: if is_long { 100 * count } else { count },
        rng_seed: RngSeed::Fixed(seed),
        // The default generator is slow without optimization.
        rng_algorithm: RngAlgorithm::XorShift,
        // The default is four steps for each case, too few for a list of hundreds.
        max_shrink_iters: 10_000,
        failure_persistence: None,
        ..defaults
    }
}
