//! Rubik's cubes, and a ball that rolls on a walled grid.
//!
//! ```
//! use turnwise::cube::{Cube, Face, Move, Turn};
//! use turnwise::grid::{Cell, Direction, Grid, Query};
//!
//! let cube = Cube::SOLVED.apply([(Face::Right, Turn::Clockwise), (Face::Up, Turn::Clockwise)]);
//! assert_eq!(cube.apply([Move::R_PRIME, Move::U_PRIME]).order(), 6);
//!
//! let queries = [Query::new(Direction::Left, 2)];
//! assert_eq!(Grid::new(4, 4)?.count_starts(Cell::new(0, 0), &queries)?, 3);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | Module | What it has |
//! |---|---|
//! | [`cube`] | [`Cube::apply`](cube::Cube::apply), notation, scans, pictures, solvers, sizes 2 to 255 |
//! | [`grid`] | [`Grid::count_starts`](grid::Grid::count_starts), and where a ball ends |
//! | [`judge`] | The input formats of two judge problems about those |
//!
//! Bad input gets a typed error with its cause and place, and changes nothing. The library prints
//! nothing and opens no file.
//!
//! These pages are the reference. There is also a manual, with recipes, a glossary, every form of
//! input and the measured speeds. It is the `docs` folder of the package and of the repository, and
//! `README.md` beside that folder lists its pages.
//!
//! # Features
//!
//! The first five are on by default. To build only the cubes and the grid, set
//! `default-features = false` and `features = ["std"]`.
//!
//! | Feature | Adds |
//! |---|---|
//! | `std` | Vector kernels chosen at run time; the solvers' timeouts, threads, saved tables and tables that grow with use. Without it the crate is `no_std` and needs `alloc` |
//! | `solver` | [`cube::solver`] |
//! | `render` | [`cube::render`], and the grid's [picture](grid::ReverseWalk::svg) |
//! | `rgb` | [`Scan::from_rgb`](cube::Scan::from_rgb) |
//! | `judge` | [`judge`] |
//! | `serde` | Readable stored forms of cubes, moves, masks, cases, grids and the small types, checked on the way in |
//! | `proptest` | `any::<Cube>()` for your own property tests, and the same for `Face`, `Turn`, `Move`, `Algorithm`, `Grid`, `Direction` and `Query` |
//!
//! # Stability
//!
//! A program that follows these docs keeps working, unless users gain by a change, and then the
//! changelog gives the upgrade step. Facelet strings, printed algorithms and masks, ranks, serde forms
//! and saved tables always open. Hash values, the order under `Ord`, `Debug` output, the wording of
//! errors, and which of several right answers `simplified`, `canonical` or a solver gives may change.
#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]
// The docs link to the optional parts.
#![cfg_attr(
    not(all(feature = "solver", feature = "render", feature = "rgb", feature = "judge")),
    allow(rustdoc::broken_intra_doc_links)
)]
#![forbid(unsafe_code)]

extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

/// A `for` loop over a range, for deriving tables at compile time, where `for` is not allowed.
macro_rules! const_for {
    ($index:ident in $range:expr => $body:expr) => {{
        let core::ops::Range { start: mut next, end } = $range;
        while next < end {
            let $index: usize = next;
            next += 1;
            $body;
        }
    }};
}

pub mod cube;
pub mod grid;
#[cfg(feature = "judge")]
pub mod judge;

#[cfg(feature = "proptest")]
mod arbitrary;
mod memory;
#[cfg(test)]
mod testing;
mod text;

/// Runs the manual's snippets as doctests.
#[cfg(all(
    doctest,
    feature = "std",
    feature = "solver",
    feature = "render",
    feature = "rgb",
    feature = "judge"
))]
mod manual {
    #[doc = include_str!("../README.md")]
    mod readme {}
    #[doc = include_str!("../docs/cube.md")]
    mod cube {}
    #[doc = include_str!("../docs/grid.md")]
    mod grid {}
    #[doc = include_str!("../docs/notation.md")]
    mod notation {}
    #[doc = include_str!("../docs/optimal.md")]
    mod optimal {}
    #[doc = include_str!("../docs/recipes.md")]
    mod recipes {}
    #[doc = include_str!("../docs/robots.md")]
    mod robots {}
    #[doc = include_str!("../docs/scans.md")]
    mod scans {}
    #[doc = include_str!("../docs/solving-other-sizes.md")]
    mod solving_other_sizes {}
    #[doc = include_str!("../docs/drawing.md")]
    mod drawing {}
    #[doc = include_str!("../docs/other-sizes.md")]
    mod other_sizes {}
    #[doc = include_str!("../docs/solver.md")]
    mod solver {}
    #[doc = include_str!("../docs/steps.md")]
    mod steps {}
}
