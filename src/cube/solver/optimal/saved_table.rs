//! The saved form of a table: a header with its checksum, the three parts, and their checksum.

use alloc::vec::Vec;
use std::io::{self, Read, Write};

use crc32fast::Hasher;

use super::coordinates::{Cubies, MOVES};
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
    /// # Errors
    ///
    /// Those of `writer`.
    pub fn save(&self, mut writer: impl Write) -> io::Result<()> {
        write(&self.table, &mut writer)
    }

    /// Reads a table that [`save`](Self::save) wrote, in little more than the time that the
    /// reading takes. Whatever follows the table is left unread. It needs no buffer around `reader`.
    ///
    /// The checksums catch accidents. They are no defense against a forged table, which could
    /// make solutions longer than they need be.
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
    if claimed != checksum.finalize().to_le_bytes() {
        return Err(LoadError::DamagedContents);
    }
    if allows_samples(&table) { Ok(table) } else { Err(LoadError::DamagedContents) }
}

fn read_header(reader: &mut dyn Read) -> Result<Layout, LoadError> {
    let mut bytes = Vec::new();
    let found = reader.take(HEADER_BYTES as u64).read_to_end(&mut bytes)?;
    let (magic, rest) = bytes.split_at(MAGIC.len().min(found));
    if !MAGIC.starts_with(magic) {
        return Err(LoadError::Foreign);
    }
    let words: Vec<u32> = rest.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word)).collect();
    match words[..] {
        [found, ..] if found != VERSION => Err(LoadError::Version { found }),
        [_, base, far_cells, near_cells, endgame_depth, endgame_bytes, _] => {
            let [base, far_cells, near_cells, endgame_depth, endgame_bytes] =
                [base, far_cells, near_cells, endgame_depth, endgame_bytes]
                    .map(|word| word as usize);
            let layout = Layout { base, far_cells, near_cells, endgame_depth, endgame_bytes };
            let is_sound = layout.is_possible() && header(layout) == bytes;
            if is_sound { Ok(layout) } else { Err(LoadError::DamagedHeader) }
        }
        _ => Err(LoadError::Short { found, needed: HEADER_BYTES }),
    }
}

/// Whether the table lets a few hundred known solutions through. A checksum cannot tell whether
/// what was saved was a table.
fn allows_samples(table: &Table) -> bool {
    let without_first = |cube, mv: usize| Cube::SOLVED.apply(Move::FACE_TURNS[mv].inverse()) * cube;
    (0..MOVES).all(|first| {
        let mut cube = without_first(Cube::SOLVED, first);
        (1..=table.layout.base + 1).all(|moves| {
            let is_allowed = may_be_within(table, cube, moves);
            cube = without_first(cube, Cubies::of(cube).hash() as usize % MOVES);
            is_allowed
        })
    })
}
