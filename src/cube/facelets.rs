//! The 3×3's stickers to pieces and back.

use alloc::vec::Vec;
use core::array;
use core::fmt;
use core::str::FromStr;

use super::net::{self, AnyCube, Stickered};
use super::slot::{self, FACES, Placement};
use super::symbols::{name_stickers, symbols};
use super::{Corner, Cube, Edge, Face, PositionError};

/// For each place, the index in a facelet string of the sticker on each of its faces.
const STICKERS: [[usize; 3]; slot::COUNT] = {
    let mut stickers = [[0; 3]; slot::COUNT];
    const_for!(place in 0..slot::COUNT => const_for!(side in 0..FACES[place].len() => {
        let face = FACES[place][side];
        let [top, _, _, left] = face.neighbors();
        let row = slot::depth(place, top);
        stickers[place][side] = 9 * face as usize + 3 * row + slot::depth(place, left);
    }));
    stickers
};

impl Corner {
    /// The indexes in a facelet string of this place's stickers, in the order of its name.
    #[must_use]
    pub const fn facelets(self) -> [usize; 3] {
        STICKERS[self.slot()]
    }
}

impl Edge {
    /// The indexes in a facelet string of this place's stickers, in the order of its name.
    #[must_use]
    pub const fn facelets(self) -> [usize; 2] {
        let [first, second, _] = STICKERS[self.slot()];
        [first, second]
    }
}

impl Cube {
    /// The stickers on `face`, row by row as on the usual net. Each is the face where it belongs.
    ///
    /// ```
    /// use turnwise::cube::{ColorScheme, Cube, Face, Turn};
    ///
    /// let top = Cube::SOLVED.apply((Face::Right, Turn::Clockwise)).stickers(Face::Up);
    /// assert_eq!(top[2], Face::Front);
    /// let letters = top.map(|sticker| ColorScheme::WCA.color(sticker).letter);
    /// assert_eq!(String::from_iter(letters), "wwgwwgwwg");
    /// ```
    #[must_use]
    pub fn stickers(self, face: Face) -> [Face; 9] {
        self.all_stickers().as_chunks().0[face as usize]
    }

    /// The cube with these [`stickers`](Cube::stickers) on the faces of [`Face::ALL`].
    ///
    /// # Errors
    ///
    /// The first [`PositionError`] that applies, if no turns reach such a cube.
    pub fn from_stickers(faces: [[Face; 9]; 6]) -> Result<Self, PositionError> {
        Self::from_symbols(faces.as_flattened().iter().map(|sticker| sticker.letter()))
    }

    /// Reads the symbols of a facelet string, keeping no more than a cube has.
    pub(super) fn from_symbols(
        mut symbols: impl Iterator<Item = char>,
    ) -> Result<Self, PositionError> {
        let kept: Vec<char> = symbols.by_ref().take(54).collect();
        let found = kept.len() + symbols.count();
        if found != 54 {
            return Err(PositionError::Length { found });
        }
        let stickers = name_stickers(&kept, 3)?;
        Self::validated(&array::from_fn(|place| {
            let seen = STICKERS[place].map(|index| stickers[index]);
            Placement::of_faces(&seen[..FACES[place].len()]).map(Placement::turned_back)
        }))
    }

    fn all_stickers(self) -> [Face; 54] {
        self.map_stickers(|piece, side| FACES[piece][side])
    }

    /// Describes each sticker, in facelet order, from its piece and its side of that piece.
    pub(super) fn map_stickers<T: Copy>(self, describe: impl Fn(usize, usize) -> T) -> [T; 54] {
        let mut stickers = [describe(0, 0); 54];
        for (piece, faces) in FACES.iter().enumerate() {
            let Placement { slot: place, turns } = self.0.find(piece);
            for side in 0..faces.len() {
                let index = STICKERS[place][(side + usize::from(turns)) % faces.len()];
                stickers[index] = describe(piece, side);
            }
        }
        stickers
    }
}

/// Reads a facelet string or a scan: 54 symbols in the order that [`Cube`] prints them.
///
/// White space and case do not matter. The letters `URFDLB` name the face where each sticker
/// belongs, however the cube is held. Any other six symbols, such as color letters, are named by
/// the centers. An impossible cube gets the first [`PositionError`] that applies.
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

    fn from_str(scan: &str) -> Result<Self, PositionError> {
        Self::from_symbols(symbols(scan))
    }
}

/// The facelet string: the [`stickers`](Cube::stickers) of U, R, F, D, L and B, as face letters.
impl fmt::Display for Cube {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        net::write_letters(self.all_stickers(), f)
    }
}

impl fmt::Debug for Cube {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Cube({self})")
    }
}

impl AnyCube for Cube {}

impl Stickered for Cube {
    fn size_and_stickers(&self) -> (usize, Vec<Face>) {
        (3, self.all_stickers().into())
    }
}
