//! Reading the names that faces, turns, axes, pieces and symmetries print.

use alloc::format;
use alloc::string::String;
use core::ops::Range;
use core::str::FromStr;

use super::face::{Axis, Face, letters};
use super::piece::{Corner, Edge};
use super::place::{CORNERS, EDGES, FACES};
use super::symmetry::Symmetry;
use super::turn::Turn;
use crate::text;

/// Text that is not the name of what was asked for, such as a [`Face`] or a [`Corner`].
///
/// The message escapes the text that it quotes, so it is safe to print on a terminal.
///
/// ```
/// use turnwise::cube::{Corner, Face, Turn};
///
/// assert_eq!(("R".parse(), "2".parse()), (Ok(Face::Right), Ok(Turn::Half)));
/// assert_eq!("UFR".parse(), Ok(Corner::Urf));
/// let error = "RFU".parse::<Corner>().unwrap_err();
/// assert_eq!(error.to_string(), "`RFU` names another sticker of the piece `URF`");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{found}` {cause}")]
#[non_exhaustive]
pub struct ParseNameError {
    found: String,
    cause: String,
}

impl ParseNameError {
    fn is_not(text: &str, expected: &str) -> Self {
        Self { found: text::excerpt(text), cause: format!("is not {expected}") }
    }
}

/// The value whose name is `text` in either case. `expected` says what the names are.
pub(crate) fn find<T: Copy>(
    text: &str,
    names: &[(&str, T)],
    expected: &'static str,
) -> Result<T, ParseNameError> {
    let found = names.iter().find(|(name, _)| name.eq_ignore_ascii_case(text));
    found.map(|&(_, value)| value).ok_or_else(|| ParseNameError::is_not(text, expected))
}

/// The index within `kind` of the piece that `text` names. Its reference face must come first.
fn find_piece(text: &str, kind: Range<usize>, expected: &str) -> Result<usize, ParseNameError> {
    let pieces = &FACES[kind];
    let is_named = |faces: &&[Face]| {
        text.len() == faces.len() && faces.iter().all(|face| text.contains(face.letter()))
    };
    let index =
        pieces.iter().position(is_named).ok_or_else(|| ParseNameError::is_not(text, expected))?;
    if text.starts_with(pieces[index][0].letter()) {
        return Ok(index);
    }
    let cause = format!("names another sticker of the piece `{}`", letters(pieces[index]));
    Err(ParseNameError { found: text::excerpt(text), cause })
}

/// Reads a face's letter or its name, in any case: `R`, `r` or `right`.
///
/// Within moves `r` means the two layers on the right, so parse those as a move or an algorithm.
impl FromStr for Face {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Self, ParseNameError> {
        let is_named =
            |word: &&str| [word, &word[..1]].iter().any(|it| it.eq_ignore_ascii_case(text));
        let index = ["up", "right", "front", "down", "left", "back"].iter().position(is_named);
        let expected = "a face: U, R, F, D, L or B, or a name such as up";
        Ok(Self::ALL[index.ok_or_else(|| ParseNameError::is_not(text, expected))?])
    }
}

/// Reads capital letters that start with `U` or `D`, so both `URF` and `UFR`.
///
/// `RFU` is refused. It names one sticker of that corner, and to drop which would hide a twist.
impl FromStr for Corner {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Self, ParseNameError> {
        Ok(Self::ALL[find_piece(text, CORNERS, "a corner, such as URF")?])
    }
}

/// Reads capital letters that start with the reference face, as it prints.
///
/// `RU` is refused. It names one sticker of the edge `UR`, and to drop which would hide a flip.
impl FromStr for Edge {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Self, ParseNameError> {
        Ok(Self::ALL[find_piece(text, EDGES, "an edge, such as UR")?])
    }
}

/// Reads `x`, `y` or `z`, in either case.
impl FromStr for Axis {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Self, ParseNameError> {
        find(text, &Self::ALL.map(|axis| (axis.name(), axis)), "an axis: x, y or z")
    }
}

/// Reads what follows a move's letter in print: nothing, `2` or `'`.
impl FromStr for Turn {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Self, ParseNameError> {
        find(text, &Self::ALL.map(|turn| (turn.suffix(), turn)), "a turn: nothing, 2 or '")
    }
}

/// Reads the faces that it takes `URFDLB` to, in either case.
impl FromStr for Symmetry {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Self, ParseNameError> {
        let is_named = |symmetry: &Self| letters(symmetry.images()).eq_ignore_ascii_case(text);
        let expected = "a symmetry: the six faces that it takes URFDLB to";
        Self::ALL.into_iter().find(is_named).ok_or_else(|| ParseNameError::is_not(text, expected))
    }
}
