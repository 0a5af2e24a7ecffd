//! A mask as text.

use alloc::string::String;
use core::fmt;
use core::str::FromStr;

use super::{Mask, MaskError};
use crate::cube::bit_set::bits;
use crate::cube::geometry::face::Face;
use crate::cube::geometry::place::{self, CENTERS, EDGES, FACES};
use crate::text;

/// The words before the pieces that need only be oriented, and before those in their slice.
const ORIENTED: &str = "oriented:";
const SLICE: &str = "slice:";

/// Prints the corners, edges and centers that must be solved. Then come `oriented:` and `slice:`,
/// each with the pieces that need only be that, if there are any. [`Mask::EMPTY`] prints nothing.
impl fmt::Display for Mask {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        let mut list = |label: &str, pieces: u32| {
            if pieces != 0 {
                text.push(' ');
                text.push_str(label);
            }
            for piece in bits(pieces) {
                text.push(' ');
                text.extend(FACES[piece].iter().map(|face| face.letter()));
            }
        };
        list("", self.pieces(Self::solves));
        list(ORIENTED, self.pieces(Self::only_orients));
        list(SLICE, self.pieces(Self::only_slices));
        f.pad(text.trim_start())
    }
}

impl fmt::Debug for Mask {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Mask({self})")
    }
}

/// Reads what a mask prints, in any case. White space and commas separate the names. They may come
/// in any sequence, and so may the letters within one: `FRD` is `DFR`.
///
/// ```
/// use turnwise::cube::Mask;
///
/// assert_eq!("DBL DB DL BL D B L".parse(), Ok(Mask::BLOCK_2X2X2));
/// assert!("UD".parse::<Mask>().is_err());
/// ```
impl FromStr for Mask {
    type Err = MaskError;

    fn from_str(text: &str) -> Result<Self, MaskError> {
        let (mut mask, mut list) = (Self::EMPTY, "");
        for mut word in text.split(|c| c == ',' || text::is_blank(c)) {
            for label in [ORIENTED, SLICE] {
                if let Some((start, rest)) = word.split_at_checked(label.len())
                    && start.eq_ignore_ascii_case(label)
                {
                    (list, word) = (label, rest);
                }
            }
            if word.is_empty() {
                continue;
            }
            let start = word.as_ptr().addr() - text.as_ptr().addr();
            let (span, piece) = (start..start + word.len(), piece_named(word));
            let word = text::excerpt(word);
            let Some(piece) = piece else { return Err(MaskError::UnknownPiece { span, word }) };
            mask = match list {
                ORIENTED if CENTERS.contains(&piece) => {
                    return Err(MaskError::OrientedCenter { span, word });
                }
                SLICE if !EDGES.contains(&piece) => {
                    return Err(MaskError::NotAnEdge { span, word });
                }
                ORIENTED => mask.with_oriented(piece),
                SLICE => mask.with_sliced(piece),
                _ => mask.with_solved(piece),
            };
        }
        Ok(mask)
    }
}

fn piece_named(word: &str) -> Option<usize> {
    let mut faces = [Face::Up; 3];
    let faces = faces.get_mut(..word.len())?;
    for (face, letter) in faces.iter_mut().zip(word.bytes()) {
        *face = Face::from_letter(letter.to_ascii_uppercase().into())?;
    }
    place::with_faces(faces)
}
