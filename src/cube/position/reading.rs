//! From stickers and text to a `Cube`. What `quick` turns down, the proof finds the cause of.

use alloc::vec::Vec;
use core::str::FromStr;

use super::cube::Cube;
use super::quick;
use crate::cube::facelets::colors::{Colors, in_facelet_order};
use crate::cube::facelets::error::PositionError;
use crate::cube::facelets::text::{self, Symbols};
use crate::cube::geometry::face::Face;

impl Cube {
    /// The cube with these [`stickers`](Cube::stickers) on the faces of [`Face::ALL`].
    ///
    /// # Errors
    ///
    /// The first [`PositionError`] that applies, if no turns reach such a cube.
    pub fn from_stickers(faces: [[Face; 9]; 6]) -> Result<Self, PositionError> {
        Self::from_facelets(faces.as_flattened())
    }

    /// Takes 54 stickers in facelet order.
    pub(crate) fn from_facelets(stickers: &[Face]) -> Result<Self, PositionError> {
        let letters = || stickers.iter().map(|face| face.letter()).collect::<Vec<_>>();
        quick::from_faces(stickers).map_or_else(|| from_symbols(&letters()), Ok)
    }

    /// Takes the 54 stickers of a possible cube, in facelet order.
    pub(crate) fn from_checked(stickers: &[Face]) -> Self {
        quick::from_faces(stickers).expect("the tables read every possible cube")
    }
}

/// Takes 54 symbols in facelet order.
fn from_symbols(symbols: &[char]) -> Result<Cube, PositionError> {
    let stickers = Colors::new(3, symbols, None, false).proved().map_err(|fault| fault.cause)?;
    Ok(Cube::from_checked(&stickers))
}

/// Reads 54 symbols, in the order that [`Cube`] prints them or laid out as the cross-shaped net.
///
/// White space and case do not matter. The letters `URFDLB` name the face where each sticker
/// belongs, however the cube is held. Any other six symbols, such as color letters, are named by
/// the centers. An impossible cube gets the first [`PositionError`] that applies. For lists,
/// other orders, color schemes and repairs, parse a [`Scan`](crate::cube::Scan).
///
/// ```
/// use turnwise::cube::{Cube, Face, Turn};
///
/// let scan = "wwgwwgwwg rrrrrrrrr ggyggyggy yybyybyyb ooooooooo wbbwbbwbb";
/// assert_eq!(scan.parse(), Ok(Cube::SOLVED.apply((Face::Right, Turn::Clockwise))));
/// assert!("w".repeat(54).parse::<Cube>().is_err());
/// ```
impl FromStr for Cube {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        if let Some(cube) = quick::from_text(text) {
            return Ok(cube);
        }
        let symbols = Symbols { text, is_symbol: text::in_facelets };
        match symbols.count() {
            54 => from_symbols(&in_facelet_order(symbols, 3)),
            found => Err(PositionError::Length { found }),
        }
    }
}
