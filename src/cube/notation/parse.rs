//! The ways in.

use alloc::vec::Vec;

use super::cursor::Cursor;
use super::dialect::Dialect;
use super::error::{ParseError, ParseErrorKind};
use super::output::{Output, WithSpans};
use super::structure;
use crate::cube::geometry::layer_move::AnyMove;

/// How many moves brackets may expand a text to. Moves that are written out are never too many.
const LIMIT: usize = 10_000_000;

pub(crate) fn parse<M: AnyMove>(
    text: &str,
    size: u8,
    dialect: Dialect,
) -> Result<Vec<M>, ParseError> {
    Ok(read(Cursor::new(text, size, dialect), LIMIT, false)?.0)
}

pub(crate) fn parse_with_spans<M: AnyMove>(
    text: &str,
    size: u8,
    dialect: Dialect,
) -> Result<WithSpans<M>, ParseError> {
    read(Cursor::new(text, size, dialect), LIMIT, true)
}

/// A document can hold any number of texts, so each may expand only in proportion to its bytes.
#[cfg(feature = "serde")]
pub(crate) fn parse_stored<M: AnyMove>(text: &str, size: u8) -> Result<Vec<M>, ParseError> {
    let limit = text.len().saturating_mul(500).min(LIMIT);
    Ok(read(Cursor::new(text, size, Dialect::Sign), limit, false)?.0)
}

pub(crate) fn parse_one<M: AnyMove>(
    text: &str,
    size: u8,
    dialect: Dialect,
) -> Result<M, ParseError> {
    let mut cursor = Cursor::new(text, size, dialect);
    match cursor.lone_move()? {
        Some([Some(mv), None]) if cursor.peek().is_none() => Ok(M::from_layer_move(mv)),
        _ => Err(cursor.error(ParseErrorKind::NotOneMove, 0..text.len())),
    }
}

fn read<M: AnyMove>(
    cursor: Cursor<'_>,
    limit: usize,
    with_spans: bool,
) -> Result<WithSpans<M>, ParseError> {
    let about_all = |kind| cursor.error(kind, 0..cursor.text.len());
    if cursor.dialect == Dialect::Superset && cursor.size != 3 {
        let help = "the superset dialect is for the 3×3 only";
        return Err(about_all(ParseErrorKind::UnsupportedDialect).with_help(help));
    }

    // A span is many times the size of its text, so none is kept until all are known to be needed.
    let mut output =
        if with_spans { Output::GIVEN_UP } else { Output::in_proportion_to(cursor.text) };
    let tally = structure::walk(cursor, &mut output, &[])?;
    if tally.length > limit.max(tally.written) {
        let help = "the limit is 10,000,000 moves, and for a stored text 500 moves a byte";
        return Err(cursor.error(ParseErrorKind::TooLong, tally.longest).with_help(help));
    }
    if let Some(all) = output.finish() {
        return Ok(all);
    }

    let mut output = Output::new(tally.length, usize::MAX, with_spans);
    structure::walk(cursor, &mut output, &tally.dropped)?;
    output.finish().ok_or_else(|| about_all(ParseErrorKind::OutOfMemory))
}
