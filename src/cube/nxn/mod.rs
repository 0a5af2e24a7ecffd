//! Cubes of every size from 2×2 to 255×255.
//!
//! They share [`Face`](super::Face), [`Turn`](super::Turn), the notation and the
//! [pictures](super::render) with the 3×3. Moves and algorithms know their size, since `3Rw` or
//! `x` turns other layers on each. A [`Permutation`] is what an algorithm does, with its order and
//! its cycles, and a [`Scan`](super::Scan) proves that turns can reach a set of stickers. A
//! [`Supercube`] has a picture on each face, so it shows how every sticker is turned.
//!
//! ```
//! use turnwise::cube::nxn::{Algorithm, Cube, Move};
//! use turnwise::cube::{Face, Turn};
//!
//! let mut cube = Cube::solved(5)?;
//! cube.apply_in_place(Move::new(Face::Right, 2..=3, Turn::Clockwise, 5)?)?;
//! assert!(!cube.is_solved());
//! cube.apply_in_place(&Algorithm::parse("3Rw' R", 5)?)?;
//! assert!(cube.is_solved());
//! # Ok::<(), turnwise::cube::nxn::NxnError>(())
//! ```

pub(super) mod algorithm;
mod apply;
pub(super) mod cube;
mod cycles;
pub(super) mod error;
pub(super) mod r#move;
mod permutation;
pub(super) mod random;
mod supercube;
mod tiles;

pub use super::geometry::orbit::PieceKind;
pub use super::notation::dialect::Dialect;
pub use algorithm::Algorithm;
pub use apply::Moves;
pub use cube::Cube;
pub use cycles::{Cycle, Cycles, Place};
pub use error::NxnError;
pub use r#move::Move;
pub use permutation::Permutation;
pub use supercube::Supercube;
