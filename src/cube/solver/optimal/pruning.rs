//! The pruning table: its layout for a memory budget, and reading it.
//!
//! | Part | A cell is for | And holds |
//! |---|---|---|
//! | Far | Some entries of a row | Whether their distance is at most the *base*, one more, or larger |
//! | Near | Many entries of a row | Their distance, if it is below the base |
//! | Endgame | Whole cubes, by hash | Their distance, if it is small. It sees the half turns |
//!
//! A row has as many cells as memory allows. Neighboring columns share a cell, which holds the
//! least of their distances, so that the heuristic is never too high.

use alloc::vec::Vec;

use super::classes::{COLUMNS, Class, Classes, ROWS};
use super::coordinates::{Cubies, MOVES, TWISTS, TermTables, Tetrad};
use crate::cube::moves::r#move::Move;
use crate::cube::solver::engine::control::Stopped;
use crate::cube::solver::engine::moves::followers;
use crate::cube::solver::engine::tabulate::tabulate;
use crate::memory::OutOfMemory;

/// Why an [`OptimalSolver`](crate::cube::solver::OptimalSolver)'s table was not made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TableError {
    /// No table fits the budget.
    #[error("a budget of {most_bytes} bytes is too small: the smallest table takes {least_bytes}")]
    #[non_exhaustive]
    Budget {
        /// The budget that was given.
        most_bytes: usize,
        /// The smallest that will do.
        least_bytes: usize,
    },
    /// The allocator refused memory.
    #[error("{bytes} bytes of memory could not be had for the table")]
    #[non_exhaustive]
    OutOfMemory {
        /// The size of the request that failed.
        bytes: usize,
    },
    /// The timeout or the stop condition ended the work.
    #[error("building the table was stopped")]
    Stopped,
}

impl From<Stopped> for TableError {
    fn from(_: Stopped) -> Self {
        Self::Stopped
    }
}

impl From<OutOfMemory> for TableError {
    fn from(OutOfMemory { bytes }: OutOfMemory) -> Self {
        Self::OutOfMemory { bytes }
    }
}

/// More than all that a solver keeps beside the three parts of its table.
const FIXED_BYTES: usize = 300_000;

const LEAST_BYTES: usize = 2_000_000;

/// Enough to give every column a cell of its own.
const MOST_BYTES: usize = 1 << 31;

const MOST_ENDGAME_BYTES: usize = 1 << 24;

/// Cells are the digits of bytes. The endgame table has those of the near part.
pub(super) const FAR_RADIX: u8 = 3;
pub(super) const FAR_DIGITS: usize = 5;
pub(super) const NEAR_RADIX: u8 = 16;
pub(super) const NEAR_DIGITS: usize = 2;

/// The sizes of a table's parts, and the distances that they tell apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Layout {
    pub(super) base: usize,
    /// In each row.
    pub(super) far_cells: usize,
    pub(super) near_cells: usize,
    pub(super) endgame_depth: usize,
    pub(super) endgame_bytes: usize,
}

impl Layout {
    pub(super) fn within(most_bytes: usize) -> Result<Self, TableError> {
        // Building lists the entries below the base, and they must fit in half of the budget.
        let base = match most_bytes {
            ..LEAST_BYTES => {
                return Err(TableError::Budget { most_bytes, least_bytes: LEAST_BYTES });
            }
            LEAST_BYTES..3_000_000 => 6,
            3_000_000..10_000_000 => 7,
            10_000_000..170_000_000 => 8,
            _ => 9,
        };
        let room = most_bytes.min(MOST_BYTES) - FIXED_BYTES;
        let endgame_bytes = (room / 32).min(MOST_ENDGAME_BYTES);
        let endgame_depth = match endgame_bytes {
            ..400_000 => 4,
            400_000..5_000_000 => 5,
            _ => 6,
        };
        let row_bytes = (room - endgame_bytes) / ROWS;
        let mut far_cells = (row_bytes * 15 / 16 * FAR_DIGITS).min(COLUMNS);
        // A few cells more than there are twists tell too little of the tetrad to pay.
        if (TWISTS..TWISTS * 5 / 4).contains(&far_cells) {
            far_cells = TWISTS;
        }
        let near_cells = (row_bytes - far_cells.div_ceil(FAR_DIGITS)) * NEAR_DIGITS;
        Ok(Self { base, far_cells, near_cells, endgame_depth, endgame_bytes })
    }

    /// Whether such a table can be searched, and has a size that 32 bits can count.
    #[cfg(any(test, feature = "std"))]
    pub(super) fn is_possible(self) -> bool {
        (1..=10).contains(&self.base)
            && (1..=COLUMNS).contains(&self.far_cells)
            && (1..=COLUMNS / 10).contains(&self.near_cells)
            && self.endgame_depth <= 10
            && (1..=MOST_ENDGAME_BYTES).contains(&self.endgame_bytes)
    }

    /// Whether columns tell tetrads apart. If not, the tetrad coordinate is always 0.
    pub(super) fn has_tetrad(self) -> bool {
        self.far_cells > TWISTS
    }

    /// Of the far part, the near part and the endgame table.
    pub(super) fn part_bytes(self) -> [usize; 3] {
        let far = ROWS * self.far_cells.div_ceil(FAR_DIGITS);
        [far, ROWS * self.near_cells.div_ceil(NEAR_DIGITS), self.endgame_bytes]
    }

    pub(super) fn kept_bytes(self) -> usize {
        self.part_bytes().iter().sum::<usize>() + FIXED_BYTES
    }

    #[inline]
    pub(super) fn endgame_cell(self, cubies: &Cubies) -> Cell {
        let cell = (u64::from(cubies.hash()) * (self.endgame_bytes * NEAR_DIGITS) as u64) >> 32;
        Cell { byte: cell as u32 / 2, digit: cell as u8 % 2 }
    }
}

/// A digit of a byte of the table.
#[derive(Clone, Copy, Default)]
pub(super) struct Cell {
    pub(super) byte: u32,
    pub(super) digit: u8,
}

/// Stands for the move before the first.
pub(super) const NO_MOVE: usize = MOVES;

/// The pruning table, and the small tables that it is read with.
pub(super) struct Table {
    pub(super) layout: Layout,
    /// The far part, the near part and the endgame table.
    pub(super) parts: [Vec<u8>; 3],
    pub(super) classes: Classes,
    pub(super) terms: TermTables,
    /// The set of the moves that are searched after each move, and after [`NO_MOVE`].
    pub(super) followers: [u64; MOVES + 1],
}

impl Table {
    /// A table whose parts are still empty. If there is no room for them, it is refused at once.
    pub(super) fn blank(layout: Layout) -> Result<Self, TableError> {
        crate::memory::probe(layout.part_bytes().iter().sum())?;
        let moves = &Move::FACE_TURNS;
        Ok(Self {
            layout,
            parts: Default::default(),
            classes: Classes::new(layout.has_tetrad())?,
            terms: TermTables::new()?,
            followers: tabulate(&|last| followers(moves.get(last).copied(), moves)),
        })
    }

    /// Lets every entry through that may be within `moves` of solved.
    #[inline]
    pub(super) fn within(&self, moves: usize) -> Filter<'_> {
        let ([far, near, _], layout) = (&self.parts, self.layout);
        let (bytes, cells, digits, passing) = match moves.checked_sub(layout.base) {
            None => (near, layout.near_cells, NEAR_DIGITS, &NEAR_WITHIN[moves]),
            // The last of these passes everything, but its reads fetch what the next move needs.
            Some(above @ 0..=2) => (far, layout.far_cells, FAR_DIGITS, &FAR_WITHIN[above]),
            // Everything passes, so one byte that stays in the cache can stand for all.
            Some(_) => (far, 0, FAR_DIGITS, &FAR_WITHIN[2]),
        };
        Filter {
            classes: &self.classes,
            bytes,
            passing,
            row_bytes: cells.div_ceil(digits) as u32,
            scale: Scale::new(cells, digits),
            digits: digits as u64,
        }
    }

    /// A lower bound on the distance of the cubes that have this [`Layout::endgame_cell`].
    #[inline(always)]
    pub(super) fn endgame_distance(&self, cell: Cell) -> usize {
        usize::from((self.parts[2][cell.byte as usize] >> (4 * cell.digit)) % NEAR_RADIX)
    }
}

/// For each limit and each byte, the set of the byte's digits that are within the limit.
const fn digits_within<const RADIX: usize>(digits: usize) -> [[u8; 256]; RADIX] {
    let mut sets = [[0; 256]; RADIX];
    const_for!(limit in 0..RADIX => const_for!(byte in 0..256 => {
        let mut rest = byte;
        const_for!(digit in 0..digits => {
            sets[limit][byte] |= ((rest % RADIX <= limit) as u8) << digit;
            rest /= RADIX;
        });
    }));
    sets
}

static FAR_WITHIN: [[u8; 256]; FAR_RADIX as usize] = digits_within(FAR_DIGITS);
static NEAR_WITHIN: [[u8; 256]; NEAR_RADIX as usize] = digits_within(NEAR_DIGITS);

/// The far or the near part, asked whether its cells are within some number of moves.
#[derive(Clone, Copy)]
pub(super) struct Filter<'a> {
    classes: &'a Classes,
    bytes: &'a [u8],
    /// For each value of a byte, the set of its digits that pass.
    passing: &'a [u8; 256],
    row_bytes: u32,
    scale: Scale,
    digits: u64,
}

impl Filter<'_> {
    /// The cell of a cube that has this class along `axis`.
    #[inline(always)]
    pub(super) fn locate(&self, axis: usize, class: Class, tetrad: Tetrad) -> Cell {
        let column = self.classes.column(axis, class, tetrad);
        Cell {
            byte: u32::from(class.row) * self.row_bytes + self.scale.whole(column) as u32,
            digit: self.scale.part(column, self.digits),
        }
    }

    #[inline(always)]
    pub(super) fn read(&self, cell: Cell) -> u8 {
        self.bytes[cell.byte as usize]
    }

    /// Whether `cell`, whose byte has been [`read`](Self::read), is within the limit.
    #[inline(always)]
    pub(super) fn passes(&self, cell: Cell, byte: u8) -> bool {
        u32::from(self.passing[usize::from(byte)]).wrapping_shr(cell.digit.into()) & 1 == 1
    }

    #[inline(always)]
    pub(super) fn allows(&self, cell: Cell) -> bool {
        self.passes(cell, self.read(cell))
    }
}

/// Scales a column to a row of another length, rounding down, without a division.
#[derive(Clone, Copy)]
pub(super) struct Scale(u64);

impl Scale {
    /// Enough that the rounding of the factor never shows.
    const FRACTION_BITS: u32 = 40;

    /// To a row of `cells / parts`.
    pub(super) fn new(cells: usize, parts: usize) -> Self {
        Self(((cells as u64) << Self::FRACTION_BITS).div_ceil((COLUMNS * parts) as u64))
    }

    #[inline(always)]
    pub(super) fn whole(self, column: u32) -> usize {
        (u64::from(column).wrapping_mul(self.0) >> Self::FRACTION_BITS) as usize
    }

    /// Which of `parts` equal parts the fraction lies in.
    #[inline(always)]
    pub(super) fn part(self, column: u32, parts: u64) -> u8 {
        let fraction = u64::from(column).wrapping_mul(self.0) % (1 << Self::FRACTION_BITS);
        (fraction.wrapping_mul(parts) >> Self::FRACTION_BITS) as u8
    }
}
