//! Reading a possible cube by table, with no branch that depends on which cube it is.
//!
//! Whatever is turned down here goes to the general code, which finds the cause.

use core::ops::Range;

use super::cube::Cube;
use crate::cube::facelets::proof::Sums;
use crate::cube::geometry::face::Face;
use crate::cube::geometry::place::{CENTERS, CORNERS, Content, EDGES, FACES, Placement, STICKERS};
use crate::cube::geometry::symmetry::Symmetry;

/// A color is a face's index or this, so that it takes three bits.
const NO_COLOR: u8 = 7;

const NET_LINES: usize = 9;

/// The color of each byte, as a face letter in either case.
static FACE_LETTERS: [u8; 256] = {
    let mut colors = [NO_COLOR; 256];
    const_for!(face in 0..6 => name(&mut colors, Face::ALL[face].letter() as u8, face));
    colors
};

/// The piece and the spin that each sequence of colors shows, the first color highest. Colors that
/// make no piece give a center, so that some piece is never seen.
static CORNER_OF: [(u8, u8); 512] = pieces_by_colors(CORNERS);
static EDGE_OF: [(u8, u8); 64] = pieces_by_colors(EDGES);

const fn pieces_by_colors<const KEYS: usize>(pieces: Range<usize>) -> [(u8, u8); KEYS] {
    let mut table = [(CENTERS.start as u8, 0); KEYS];
    const_for!(piece in pieces => const_for!(spin in 0..FACES[piece].len() => {
        let (mut key, sides) = (0, FACES[piece].len());
        const_for!(side in 0..sides => {
            key = 8 * key + FACES[piece][(side + sides - spin) % sides] as usize;
        });
        table[key] = (piece as u8, spin as u8);
    }));
    table
}

const fn name(colors: &mut [u8; 256], symbol: u8, face: usize) {
    colors[symbol.to_ascii_uppercase() as usize] = face as u8;
    colors[symbol.to_ascii_lowercase() as usize] = face as u8;
}

/// Takes 54 ASCII symbols, with ASCII white space that makes too few lines for a net.
pub(super) fn from_text(text: &str) -> Option<Cube> {
    let text = text.as_bytes().trim_ascii();
    if let Ok(symbols) = text.try_into() {
        return from_symbols(symbols);
    }
    let (mut symbols, mut count) = ([0; 55], 0);
    let (mut lines, mut is_between_lines) = (1, false);
    for &byte in text {
        *symbols.get_mut(count)? = byte;
        count += usize::from(!byte.is_ascii_whitespace());
        let ends_line = matches!(byte, b'\n' | b'\r');
        lines += usize::from(ends_line && !is_between_lines);
        is_between_lines = ends_line;
    }
    from_symbols(symbols.first_chunk().filter(|_| count == 54 && lines < NET_LINES)?)
}

/// Takes face letters, or any six symbols that the centers name.
pub(crate) fn from_symbols(text: &[u8; 54]) -> Option<Cube> {
    let centers = Face::ALL.map(|face| text[STICKERS[face.place()][0]]);
    if centers.iter().all(|&center| FACE_LETTERS[usize::from(center)] != NO_COLOR) {
        return read(text, &FACE_LETTERS);
    }
    let mut colors = [NO_COLOR; 256];
    for (face, center) in centers.into_iter().enumerate() {
        if !center.is_ascii_graphic() {
            return None;
        }
        name(&mut colors, center, face);
    }
    read(text, &colors)
}

pub(super) fn from_faces(stickers: &[Face]) -> Option<Cube> {
    let stickers: &[Face; 54] = stickers.try_into().ok()?;
    read(&stickers.map(|face| face.letter() as u8), &FACE_LETTERS)
}

/// ```text
/// start from the solved cube, held as the centers say
/// for each corner and edge: look up its piece by its colors, and put that piece there
/// accept if every piece was seen, the spins add up, and the swaps are even
/// ```
fn read(text: &[u8; 54], colors: &[u8; 256]) -> Option<Cube> {
    let color =
        |place: usize, side: usize| usize::from(colors[usize::from(text[STICKERS[place][side]])]);
    let center = |face: Face| Face::ALL.get(color(face.place(), 0)).copied();
    let from_home = Symmetry::rotation_to(center(Face::Up)?, center(Face::Front)?)?;
    if Face::ALL.iter().any(|&face| color(face.place(), 0) != from_home.face(face) as usize) {
        return None;
    }

    let mut state = Cube::held(from_home.inverse()).0;
    let mut sums = Sums::default();
    let mut put = |place: usize, sides: usize, (piece, spin): (u8, u8)| {
        sums = sums.with(Content { piece: piece.into(), spin }, sides);
        state.put(piece.into(), Placement { place, spin });
    };
    for place in CORNERS {
        let key = 64 * color(place, 0) + 8 * color(place, 1) + color(place, 2);
        put(place, 3, CORNER_OF[key % CORNER_OF.len()]);
    }
    for place in EDGES {
        put(place, 2, EDGE_OF[(8 * color(place, 0) + color(place, 1)) % EDGE_OF.len()]);
    }
    for place in CENTERS {
        sums = sums.with(Content::solved(CENTERS.start + color(place, 0)), 1);
    }
    (sums.pieces == (1 << CENTERS.end) - 1 && sums.broken().is_none()).then_some(Cube(state))
}

#[cfg(test)]
mod tests {
    use alloc::string::{String, ToString};

    use super::*;
    use crate::cube::Move;
    use crate::testing::model::Random;

    /// The general reader would give the same cubes, so only this shows that the tables do.
    #[test]
    fn every_usual_spelling_is_read_by_table() {
        let (mut random, mut cube) = (Random(6), Cube::SOLVED);
        for _ in 0..200 {
            cube = cube.apply(random.pick(&Move::ALL));
            let (text, standard) = (cube.to_string(), cube.to_standard_orientation());
            let in_lines = |width: usize, gap: &str| -> String {
                (0..54).step_by(width).flat_map(|at| [&text[at..at + width], gap]).collect()
            };
            for spelling in [text.clone(), in_lines(1, " "), in_lines(9, "\r\n\n")] {
                assert_eq!(from_text(&spelling), Some(cube), "{spelling}");
            }
            assert_eq!(from_text(&in_lines(6, "\n")), None, "a net has as many lines");

            let colors = standard.facelets().map(|face| char::from(b"wrgyob"[face as usize]));
            assert_eq!(from_text(&String::from_iter(colors)), Some(standard));
        }
    }
}
