//! Text to moves, for every size. It knows no cube state.

mod amount;
mod cursor;
mod error;
mod single_move;
mod structure;
mod tree;

use alloc::vec::Vec;

pub use error::{ParseError, ParseErrorKind};

use super::layer_move::AnyMove;
use cursor::Cursor;

/// What `r`, `M` and `m` mean on sizes from 4 up. On smaller cubes the dialects agree.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Dialect {
    /// SiGN, as in cubing.js: `r` is the outer two layers, `M` the middle one, `m` all inner ones.
    #[default]
    Sign,
    /// As in blindfold sheets and the classic parity algorithms: `r` is the second layer alone,
    /// `M` all inner layers, `m` the middle one.
    Classic,
}

pub(super) fn parse<M: AnyMove>(
    text: &str,
    size: u8,
    dialect: Dialect,
) -> Result<Vec<M>, ParseError> {
    structure::read(Cursor::new(text, size, dialect))
}

pub(super) fn parse_one<M: AnyMove>(
    text: &str,
    size: u8,
    dialect: Dialect,
) -> Result<M, ParseError> {
    let mut cursor = Cursor::new(text, size, dialect);
    match cursor.lone_move()? {
        Some(Some(step)) if cursor.peek().is_none() => Ok(M::from_layer_move(step)),
        _ => Err(cursor.error(ParseErrorKind::NotOneMove, 0..text.len())),
    }
}
