//! How the stickers of any size are stored and turned. Nothing else knows either.
//!
//! A face is kept as four quadrants of cells, which `geometry::orbit` defines. So a face turns by
//! renumbering its quadrants, and a layer covers the same cells on all four faces that it crosses.
//! Those cells move under one mask, a word at a time: each word is a tile of 4×4 stickers.
//!
//! On odd sizes the quadrants overlap on the middle lines. Every copy of a sticker lies in the
//! same layers, so the copies always agree.

use alloc::boxed::Box;
use alloc::vec;
use core::array;
use core::hash::{Hash, Hasher};
use core::hint::select_unpredictable;
use core::ops::Range;

use super::r#move::Move;
use crate::cube::geometry::face::Face;
use crate::cube::geometry::layer_move::LayerMove;
use crate::cube::geometry::orbit::QUADRANTS;
use crate::cube::geometry::sticker::index_on_face;
use crate::cube::geometry::turn::Turn;

/// The stickers along one side of a tile, and the bits of each.
const TILE: usize = 4;
const BITS: usize = 4;

/// The mask of a tile's first sticker.
const STICKER: u64 = (1 << BITS) - 1;

/// The masks of a tile's first 0 to 4 rows, and of as many columns.
const FIRST_ROWS: [u64; TILE + 1] = [0, 0xffff, 0xffff_ffff, 0xffff_ffff_ffff, u64::MAX];
const FIRST_COLS: [u64; TILE + 1] =
    [0, 0x000f_000f_000f_000f, 0x00ff_00ff_00ff_00ff, 0x0fff_0fff_0fff_0fff, u64::MAX];

/// For each face, its neighbors clockwise and counterclockwise, each with the side by which it
/// touches that face.
const RINGS: [[[(Face, u8); 4]; 2]; 6] = {
    let mut rings = [[[(Face::Up, 0); 4]; 2]; 6];
    const_for!(face in 0..6 => const_for!(side in 0..4 => {
        let neighbor = Face::ALL[face].neighbors()[side];
        let back = neighbor.side_toward(Face::ALL[face]).expect("neighbors are mutual");
        rings[face][0][side] = (neighbor, back as u8);
        rings[face][1][3 - side] = rings[face][0][side];
    }));
    rings
};

/// The same tile of every quadrant of every face.
type Tile = [[u64; 4]; 6];

/// A small number for the same cell of every quadrant of every face.
pub(super) type Cell = [u8; QUADRANTS];

/// It is `pub` only because the hidden part of `Moves` names it.
#[derive(Clone, Debug)]
pub struct Stickers {
    size: usize,
    /// Row by row within a quadrant.
    tiles: Box<[Tile]>,
    /// For each face, which of its stored quadrants is that of side 0, modulo 4.
    tops: [u8; 6],
}

/// The stickers along one side of a quadrant.
pub(super) const fn half(size: usize) -> usize {
    size.div_ceil(2)
}

/// The side of a quadrant that holds this `row` and `col` of a face, and the cell there.
pub(super) const fn fold(size: usize, row: usize, col: usize) -> (u8, usize, usize) {
    let last = size - 1;
    match (row < half(size), col < half(size)) {
        (true, true) => (0, row, col),
        (true, false) => (1, last - col, row),
        (false, false) => (2, last - row, last - col),
        (false, true) => (3, col, last - row),
    }
}

/// The tile that holds a cell of a quadrant, and the cell's lowest bit in it.
const fn locate(size: usize, row: usize, col: usize) -> (usize, usize) {
    (row / TILE * half(size).div_ceil(TILE) + col / TILE, (row % TILE * TILE + col % TILE) * BITS)
}

impl Stickers {
    /// Takes `stickers` in facelet order.
    pub(super) fn new(size: usize, stickers: &[Face]) -> Self {
        let mut tiles = vec![Tile::default(); half(size).div_ceil(TILE).pow(2)];
        for cell in 0..half(size).pow(2) {
            let (row, col) = (cell / half(size), cell % half(size));
            let (tile, shift) = locate(size, row, col);
            for (quadrant, word) in tiles[tile].as_flattened_mut().iter_mut().enumerate() {
                let index = index_on_face(size, quadrant % 4, row, col);
                *word += (stickers[quadrant / 4 * size * size + index] as u64) << shift;
            }
        }
        Self { size, tiles: tiles.into(), tops: [0; 6] }
    }

    /// Stickers that all carry their quadrant's `mark`, which is below 16.
    pub(super) fn marked(size: usize, mark: fn(usize) -> usize) -> Self {
        let across = half(size).div_ceil(TILE);
        let lines = |band: usize| TILE.min(half(size) - band * TILE);
        let tile = |index: usize| {
            // What lies outside the quadrant stays 0, so that it cannot make two cubes unequal.
            let inside = FIRST_ROWS[lines(index / across)] & FIRST_COLS[lines(index % across)];
            let word = |quadrant| mark(quadrant) as u64 * (inside / STICKER);
            array::from_fn(|face| array::from_fn(|side| word(4 * face + side)))
        };
        Self { size, tiles: (0..across * across).map(tile).collect(), tops: [0; 6] }
    }

    pub(super) fn cell(&self, row: usize, col: usize) -> Cell {
        let (tile, shift) = locate(self.size, row, col);
        self.upright(&self.tiles[tile]).map(|word| (word >> shift & STICKER) as u8)
    }

    /// Takes, for each cell row by row, the quadrant from which each quadrant gets its sticker.
    pub(super) fn permute(&mut self, sources: &[Cell]) {
        let (half, across) = (half(self.size), half(self.size).div_ceil(TILE));
        let lines = |band: usize| band * TILE..half.min((band + 1) * TILE);
        for index in 0..self.tiles.len() {
            let (old, mut new) = (self.upright(&self.tiles[index]), Tile::default());
            for row in lines(index / across) {
                for col in lines(index % across) {
                    let mask = STICKER << locate(self.size, row, col).1;
                    let words = new.as_flattened_mut().iter_mut();
                    for (word, &source) in words.zip(&sources[row * half + col]) {
                        *word += old[usize::from(source)] & mask;
                    }
                }
            }
            self.tiles[index] = new;
        }
        self.tops = [0; 6];
    }

    pub(super) const fn size(&self) -> usize {
        self.size
    }

    /// The number that one sticker carries. On a plain cube, that is the index of its color.
    pub(super) fn mark(&self, face: Face, row: usize, col: usize) -> usize {
        let (side, row, col) = fold(self.size, row, col);
        let (tile, shift) = locate(self.size, row, col);
        (self.word(&self.tiles[tile], face, side) >> shift & STICKER) as usize
    }

    /// Takes moves for this size.
    #[inline(never)]
    pub(super) fn turn_all(&mut self, moves: &[Move]) {
        for mv in moves {
            self.turn(mv.0);
        }
    }

    #[inline(always)]
    fn turn(&mut self, LayerMove { face, first, last, turn, .. }: LayerMove) {
        let (size, quarters) = (self.size, turn.quarters());
        let (start, end) = (usize::from(first - 1), usize::from(last));
        self.turn_lines(face, turn, 0, start..end.min(half(size)));
        if size - end < half(size) {
            self.turn_lines(face, turn, 2, size - end..(size - start).min(half(size)));
        }
        let (near, far) = (face as usize, face.opposite() as usize);
        self.tops[near] = self.tops[near].wrapping_sub(u8::from(start == 0) * quarters);
        if end == size {
            self.tops[far] = self.tops[far].wrapping_add(quarters);
        }
    }

    /// Carries `lines` round `face`: the rows of the quadrant `side` on from where each neighbor
    /// touches it, and the columns of the next quadrant.
    #[inline(always)]
    fn turn_lines(&mut self, face: Face, turn: Turn, side: u8, lines: Range<usize>) {
        // Round the ring backward, a counterclockwise turn is a clockwise one.
        let ring = &RINGS[face as usize][usize::from(turn == Turn::CounterClockwise)];
        let quadrant = |(neighbor, touching): (Face, u8)| {
            (neighbor, self.stored_side(neighbor, touching + side))
        };
        let quadrants =
            [quadrant(ring[0]), quadrant(ring[1]), quadrant(ring[2]), quadrant(ring[3])];
        let carry = |tile: &mut Tile, next: usize, mask: u64| {
            let word =
                |index: usize| tile[quadrants[index].0 as usize][(quadrants[index].1 + next) % 4];
            let words = [word(0), word(1), word(2), word(3)];
            for (index, (face, side)) in quadrants.into_iter().enumerate() {
                let arriving = select_unpredictable(
                    turn == Turn::Half,
                    words[index ^ 2],
                    words[(index + 3) % 4],
                );
                tile[face as usize][(side + next) % 4] =
                    words[index] ^ ((words[index] ^ arriving) & mask);
            }
        };
        let masks = |band: usize| {
            let within = |line: usize| line.saturating_sub(band * TILE).min(TILE);
            let (from, to) = (within(lines.start), within(lines.end));
            (FIRST_ROWS[to] - FIRST_ROWS[from], FIRST_COLS[to] - FIRST_COLS[from])
        };
        // Up to size 8 a quadrant is one tile, and the loops would cost as much as the turn.
        if let [tile] = &mut *self.tiles {
            let (rows, cols) = masks(0);
            carry(tile, 0, rows);
            return carry(tile, 1, cols);
        }
        let across = half(self.size).div_ceil(TILE);
        for band in lines.start / TILE..lines.end.div_ceil(TILE) {
            let (rows, cols) = masks(band);
            for along in 0..across {
                carry(&mut self.tiles[band * across + along], 0, rows);
                carry(&mut self.tiles[along * across + band], 1, cols);
            }
        }
    }

    /// Which of the stored quadrants of `face` is that of `side`.
    #[inline(always)]
    fn stored_side(&self, face: Face, side: u8) -> usize {
        usize::from(self.tops[face as usize].wrapping_add(side) % 4)
    }

    fn word(&self, tile: &Tile, face: Face, side: u8) -> u64 {
        tile[face as usize][self.stored_side(face, side)]
    }

    /// A tile's words in an order that does not depend on how the faces came to be turned.
    #[inline(never)]
    fn upright(&self, tile: &Tile) -> [u64; QUADRANTS] {
        array::from_fn(|quadrant| self.word(tile, Face::ALL[quadrant / 4], quadrant as u8 % 4))
    }
}

impl PartialEq for Stickers {
    fn eq(&self, other: &Self) -> bool {
        let mut pairs = self.tiles.iter().zip(&other.tiles);
        self.size == other.size && pairs.all(|(a, b)| self.upright(a) == other.upright(b))
    }
}

impl Eq for Stickers {}

impl Hash for Stickers {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.size.hash(hasher);
        self.tiles.iter().for_each(|tile| self.upright(tile).hash(hasher));
    }
}
