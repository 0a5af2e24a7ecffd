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
//! The faces are up, right, front, down, left and back, written `U R F D L B`. A *face turn* turns one
//! outer layer: `R` a quarter clockwise, `R'` a quarter back, and `R2` by half. An *algorithm* is any
//! sequence of moves. The *net* is the six faces unfolded into a cross, and a *facelet string* has a
//! letter for each sticker, face by face and row by row as on the net.
//!
//! | To | Start at |
//! |---|---|
//! | Turn a cube, compose, invert | [`Cube`], [`Move`] |
//! | Read, count, simplify or mirror moves | [`Algorithm`], [`Dialect`] |
//! | Read a facelet string | [`Cube::from_str`](Cube#impl-FromStr-for-Cube) |
//! | Read stickers from any text or from a camera, or repair them | [`Scan`] |
//! | See what is where | [`Cube::pieces`], [`Cube::cycles`], [`Cube::facelets`] |
//! | Test whether a step of a solve is done, such as the first two layers | [`Mask`] |
//! | Name a position of the last layer, as speedcubers do | [`Case`] |
//! | Rotate or mirror a position | [`Symmetry`], [`Cube::canonical`] |
//! | Number positions, or draw one at random | [`Cube::rank`], [`Cube::random`], [`Mask::random`] |
//! | Count, test or draw the positions that some moves reach | [`Group`] |
//! | Draw a picture | [`render`] |
//! | Show a cube in 3D, or model a picture cube | [`Sticker`], [`nxn::Move::carries`], [`nxn::Supercube`] |
//! | Solve or scramble | [`solver`] |
//! | Use another size | [`nxn`] |

pub mod nxn;
#[cfg(feature = "render")]
pub mod render;
#[cfg(feature = "solver")]
pub mod solver;

mod bit_set;
mod draw;
mod facelets;
mod geometry;
mod moves;
mod notation;
mod permutation;
mod position;
mod scan;
#[cfg(feature = "serde")]
mod serde_forms;
mod sort;

pub use facelets::error::PositionError;
pub use geometry::color::{Color, ColorScheme, SchemeError};
pub use geometry::face::{Axis, Face};
pub use geometry::name::ParseNameError;
pub use geometry::piece::{Corner, Edge, Flip, Twist};
pub use geometry::sticker::{AnyCube, Sticker};
pub use geometry::symmetry::Symmetry;
pub use geometry::turn::Turn;
pub use moves::algorithm::{Algorithm, IndexError};
pub use moves::metric::Metric;
pub use moves::r#move::{Layers, Move};
pub use notation::dialect::Dialect;
pub use notation::error::{ParseError, ParseErrorKind};
pub use position::apply::Moves;
pub use position::batch::LengthError;
pub use position::case::Case;
pub use position::cube::Cube;
pub use position::cycles::{Cycle, Cycles, Parity};
pub use position::group::Group;
pub use position::mask::{Mask, MaskError};
pub use position::pieces::Pieces;
pub use position::rank::RankError;
pub use scan::Scan;
pub use scan::error::ScanError;
pub use scan::repairs::Correction;
