//! The saved form of a table: a header with its checksum, the three parts, and their checksum.

use alloc::vec::Vec;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Read, Write};

use crc32fast::Hasher;

use super::coordinates::MOVES;
use super::pruning::{Layout, Table, TableError};
use super::solver::OptimalSolver;
use super::tree::may_be_within;
use crate::cube::moves::r#move::Move;
use crate::cube::position::cube::Cube;
use crate::memory;

const MAGIC: &[u8; 16] = b"turnwise optimal";
const VERSION: u32 = 1;

const WORD_BYTES: usize = size_of::<u32>();

/// The version, the five numbers of the layout, and the checksum.
const HEADER_BYTES: usize = MAGIC.len() + 7 * WORD_BYTES;

/// Read at once, and added to the checksum while still in the cache.
const BLOCK_BYTES: usize = 1 << 18;

/// Why a saved table was refused.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum LoadError {
    /// It does not begin as a saved table does.
    #[error("this is not a saved table of the optimal solver")]
    Foreign,
    /// It has a version of the format that this release does not know.
    #[error("the saved table has format version {found}, which this release cannot read")]
    #[non_exhaustive]
    Version {
        /// The version that it gives.
        found: u32,
    },
    /// It ends too early.
    #[error("the saved table is cut short: it ends after {found} bytes, and needs {needed}")]
    #[non_exhaustive]
    Short {
        /// The bytes that there are.
        found: usize,
        /// The length of the whole, or that of the header if it ends there.
        needed: usize,
    },
    /// The header fails its checksum, or describes no table.
    #[error("the header of the saved table is damaged")]
    DamagedHeader,
    /// What follows the header fails its checksum, or is not a table of distances.
    #[error("the contents of the saved table are damaged")]
    DamagedContents,
    /// There is no memory for it.
    #[error(transparent)]
    Table(#[from] TableError),
    /// The reader failed. Its error is part of this one's message, and so is not also its source.
    #[error("the saved table could not be read: {0}")]
    Io(io::Error),
}

impl From<io::Error> for LoadError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl OptimalSolver {
    /// Writes the table, in fewer than [`bytes`](Self::bytes), and flushes. Later releases keep
    /// reading it, on any platform. It needs no buffer around `writer`.
    ///
    /// # Format
    ///
    /// Numbers are 32 bits, little-endian, and checksums are CRC-32 as in zlib.
    ///
    /// | Bytes | Hold |
    /// |---|---|
    /// | 16 | `turnwise optimal` in ASCII |
    /// | 4 | The version, 1 |
    /// | 4 | The base *b*, 1 to 10 |
    /// | 4 | The far cells in a row, *f*, 1 to 153,090 |
    /// | 4 | The near cells in a row, *n*, 1 to 15,309 |
    /// | 4 | The depth of the endgame table, *m*, 0 to 10 |
    /// | 4 | The bytes of the endgame table, *e*, 1 to 2²⁴ |
    /// | 4 | The checksum of the 40 bytes above |
    /// | 64,430 × ⌈*f* / 5⌉ | The far rows. A cell is a digit in base 3: its distance minus *b*, held between 0 and 2 |
    /// | 64,430 × ⌈*n* / 2⌉ | The near rows. A cell is a digit in base 16: its distance, or *b* if that is less |
    /// | *e* | The endgame table. A cell is a digit in base 16: its distance, or *m* + 1 if that is less |
    /// | 4 | The checksum of those three parts |
    ///
    /// A byte's first cell is its lowest digit. A cell's distance is the least of any cube that
    /// leads to it. Pieces and places are numbered as in `Corner::ALL` and `Edge::ALL`, and a set
    /// has bit *i* for place *i*.
    ///
    /// | To find | Take |
    /// |---|---|
    /// | The row | The set of the places of FR, FL, BL and BR, and then the set of the first 11 places that hold a flipped edge. Turn the cube by a symmetry that keeps the up-down axis and makes this pair least. The row is the pair's rank among all such least pairs |
    /// | The column | 70 *t* + 2 *s* + *p*, of the turned cube. *t* has the twists at the first 7 places as digits in base 3, lowest first. URF, ULB, DLF and DRB are one tetrad, and *s* is the rank, among the 35 possible, of the set of places of the tetrad that is not at place 7. *p* is 1 if the corners' permutation is odd. If *f* ≤ 2,187, *s* and *p* are 0 |
    /// | The cell in a row of *c* | ⌊column × *c* / 153,090⌋ |
    /// | The cell of the endgame table | 20 bytes: place + 8 × twist for each corner, then place + 12 × flip for each edge. From *h* = 0, for each of those five numbers *w*, *h* becomes (*h* with its halves swapped, xor *w*) × 0x9E3779B97F4A7C15, in 64 bits. The cell is ⌊(the upper half of *h*) × 2 *e* / 2³²⌋ |
    ///
    /// # Errors
    ///
    /// Those of `writer`.
    pub fn save(&self, mut writer: impl Write) -> io::Result<()> {
        write(&self.table, &mut writer)
    }

    /// Reads a table that [`save`](Self::save) wrote, in little more than the time that the
    /// reading takes. Whatever follows the table is left unread. It needs no buffer around `reader`.
    ///
    /// Checksums catch accidents, and a thousand solutions drawn at random catch contents that are
    /// not distances. Only building it anew could check every cell. So a table in which someone has
    /// forged a few could make some solutions longer than they need be, though never false ones.
    ///
    /// # Errors
    ///
    /// A [`LoadError`] if the data is short, damaged, of an unknown version or not a table, if
    /// there is no memory for it, or if `reader` fails.
    pub fn load(mut reader: impl Read) -> Result<Self, LoadError> {
        Ok(Self { table: read(&mut reader)? })
    }
}

fn header(layout: Layout) -> Vec<u8> {
    let Layout { base, far_cells, near_cells, endgame_depth, endgame_bytes } = layout;
    let mut header = [&MAGIC[..], &VERSION.to_le_bytes()].concat();
    for number in [base, far_cells, near_cells, endgame_depth, endgame_bytes] {
        header.extend((number as u32).to_le_bytes());
    }
    header.extend(crc32fast::hash(&header).to_le_bytes());
    header
}

fn write(table: &Table, writer: &mut dyn Write) -> io::Result<()> {
    writer.write_all(&header(table.layout))?;
    let mut checksum = Hasher::new();
    for block in table.parts.iter().flat_map(|part| part.chunks(BLOCK_BYTES)) {
        checksum.update(block);
        writer.write_all(block)?;
    }
    writer.write_all(&checksum.finalize().to_le_bytes())?;
    writer.flush()
}

fn read(reader: &mut dyn Read) -> Result<Table, LoadError> {
    let layout = read_header(reader)?;
    let needed = HEADER_BYTES + layout.part_bytes().iter().sum::<usize>() + WORD_BYTES;
    let mut found = HEADER_BYTES;
    let mut append = |bytes: &mut Vec<u8>, count: usize| {
        let added = (&mut *reader).take(count as u64).read_to_end(bytes)?;
        found += added;
        if added < count { Err(LoadError::Short { found, needed }) } else { Ok(()) }
    };

    let (mut table, mut checksum) = (Table::blank(layout)?, Hasher::new());
    for (part, bytes) in table.parts.iter_mut().zip(layout.part_bytes()) {
        *part = memory::with_room(bytes).map_err(TableError::from)?;
        for start in (0..bytes).step_by(BLOCK_BYTES) {
            append(part, BLOCK_BYTES.min(bytes - start))?;
            checksum.update(&part[start..]);
        }
    }
    let mut claimed = Vec::new();
    append(&mut claimed, WORD_BYTES)?;
    let is_sound = claimed == checksum.finalize().to_le_bytes() && allows_samples(&table);
    if is_sound { Ok(table) } else { Err(LoadError::DamagedContents) }
}

fn read_header(reader: &mut dyn Read) -> Result<Layout, LoadError> {
    let mut bytes = Vec::new();
    let found = reader.take(HEADER_BYTES as u64).read_to_end(&mut bytes)?;
    let (magic, rest) = bytes.split_at(MAGIC.len().min(found));
    if !MAGIC.starts_with(magic) {
        return Err(LoadError::Foreign);
    }
    let words = rest.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word) as usize);
    match words.collect::<Vec<_>>()[..] {
        [found, ..] if found as u32 != VERSION => Err(LoadError::Version { found: found as u32 }),
        [_, base, far_cells, near_cells, endgame_depth, endgame_bytes, _] => {
            let layout = Layout { base, far_cells, near_cells, endgame_depth, endgame_bytes };
            let is_sound = layout.is_possible() && header(layout) == bytes;
            if is_sound { Ok(layout) } else { Err(LoadError::DamagedHeader) }
        }
        _ => Err(LoadError::Short { found, needed: HEADER_BYTES }),
    }
}

/// Whether the table lets known solutions through. They differ on each call, so that no table can
/// be made to suit just them.
fn allows_samples(table: &Table) -> bool {
    const SCRAMBLES: usize = 128;

    let random = RandomState::new();
    (0..SCRAMBLES).all(|scramble| {
        let mut cube = Cube::SOLVED;
        (0..=table.layout.base + 1).all(|moves| {
            let is_allowed = may_be_within(table, cube, moves);
            cube =
                cube.apply(Move::FACE_TURNS[random.hash_one((scramble, moves)) as usize % MOVES]);
            is_allowed
        })
    })
}
