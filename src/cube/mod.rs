//! The Rubik's cube: positions, moves and notation.
//!
//! ```
//! use turnwise::cube::{Algorithm, Cube, Face, Turn};
//!
//! let cube = Cube::SOLVED.apply((Face::Right, Turn::Clockwise));
//! let rest: Algorithm = "U R' U'".parse()?;
//! let cube = cube.apply(&rest);
//! assert_eq!(cube.order(), 6);
//! assert!(cube.pow(6).is_solved());
//! # Ok::<(), turnwise::cube::ParseError>(())
//! ```
//!
//! | To | Start at |
//! |---|---|
//! | Turn a cube, compose, invert | [`Cube`], [`Move`] |
//! | Read, count, simplify or mirror moves | [`Algorithm`] |
//! | Read a scan | [`Cube::from_str`](Cube#impl-FromStr-for-Cube), [`Cube::from_stickers`] |
//! | See what is where | [`Cube::pieces`], [`Cube::cycles`] |
//! | Test for a cross, F2L or other step | [`Mask`] |
//! | Number positions, or draw one at random | [`Cube::rank`], [`Cube::random`] |
//! | Draw a picture | [`render`] |
//! | Solve or scramble | [`solver`] |
//! | Use another size | [`nxn`] |

pub mod nxn;
pub mod render;
pub mod solver;

mod algorithm;
mod apply;
mod color;
mod cycles;
mod face;
mod facelets;
mod kernel;
mod layer_move;
mod mask;
mod moves;
mod net;
mod notation;
mod orientation;
mod pieces;
mod rank;
mod slot;
mod state;
#[cfg(feature = "serde")]
mod stored;
mod symbols;
mod turn;
mod validation;

pub use algorithm::{Algorithm, Metric};
pub use apply::Moves;
pub use color::{Color, ColorScheme, SchemeError};
pub use cycles::{Cycle, Cycles, Parity};
pub use face::{Axis, Face};
pub use mask::Mask;
pub use moves::{Layers, Move};
pub use net::AnyCube;
pub use notation::{ParseError, ParseErrorKind};
pub use pieces::{Corner, Edge, Flip, Pieces, Twist};
pub use rank::RankError;
pub use state::Cube;
pub use turn::Turn;
pub use validation::PositionError;
