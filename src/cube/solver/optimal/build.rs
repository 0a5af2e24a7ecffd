//! Filling the pruning table.
//!
//! ```text
//! list the entries below the base, in breadth-first layers
//! for each row:
//!     its near cells come from its own list
//!     its far cells come from the lists one and two moves away
//! the endgame table comes from every short sequence of moves
//! ```
//!
//! Each row fetches from the rows that its moves lead to, and writes only to itself. So threads
//! share nothing that changes, all writes stay in the cache, and a symmetric row is complete.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::classes::{COLUMNS, CornerExamples, CornerMap, Corners, ROWS};
use super::coordinates::{Cubies, FLIPS, MOVES, Phase1, SLICES, explore, flip, slice, tetrad};
use super::pruning::{
    FAR_DIGITS, FAR_RADIX, Layout, NEAR_DIGITS, NEAR_RADIX, NO_MOVE, Scale, Table, TableError,
};
use super::threads::{Control, Shared, share_out};
use crate::cube::bit_set::bits;
use crate::cube::moves::r#move::Move;
use crate::cube::position::cube::Cube;
use crate::cube::solver::engine::control::Stopped;
use crate::cube::solver::engine::coordinate::MoveTable;
use crate::cube::solver::engine::symmetry::INVERSES;
use crate::memory::{self, OutOfMemory, filled, with_room};

/// About how the time is shared.
const LISTING: f64 = 0.12;
const CLEARING: f64 = 0.01;
const FILLING: f64 = 0.84;
const ENDGAME: f64 = 0.02;

/// The rows that make one job.
const BAND_ROWS: usize = 64;

/// Fresh memory is slow to touch, so the stop conditions are asked after this many bytes.
const CLEARED_AT_ONCE: usize = 1 << 22;

pub(super) fn build(layout: Layout, control: Control<'_, f64>) -> Result<Table, TableError> {
    let mut progress = Progress { control, done: 0.0 };
    progress.advance(0.0)?;
    let table = Table::blank(layout)?;
    let mut layers = EntryLists::new(&table)?;

    // Reserved before any thread starts, since threads keep address space for themselves.
    let [far_bytes, near_bytes, _] = layout.part_bytes();
    let mut far = with_room(far_bytes)?;
    for _ in 1..layout.base {
        layers.add_layer(LISTING / f64::from(layout.base as u8 - 1), &mut progress)?;
    }
    let mut near = with_room(near_bytes)?;
    clear(&mut far, far_bytes, &mut progress)?;
    clear(&mut near, near_bytes, &mut progress)?;

    let [far_row, near_row] = [far_bytes / ROWS, near_bytes / ROWS];
    let bands = far.chunks_mut(BAND_ROWS * far_row).zip(near.chunks_mut(BAND_ROWS * near_row));
    progress.share_out(FILLING, bands.enumerate(), |(band, (far, near))| {
        let mut far_cells = filled(far_row * FAR_DIGITS, 0)?;
        let mut near_cells = filled(near_row * NEAR_DIGITS, 0)?;
        let rows = far.chunks_mut(far_row).zip(near.chunks_mut(near_row));
        for (row, (far, near)) in (*band * BAND_ROWS..).zip(rows) {
            layers.fill_far(row, &mut far_cells);
            pack::<FAR_DIGITS>(&far_cells, FAR_RADIX, far);
            layers.fill_near(row, &mut near_cells);
            pack::<NEAR_DIGITS>(&near_cells, NEAR_RADIX, near);
        }
        Ok(())
    })?;
    drop(layers);

    let endgame = endgame_table(&table, &mut progress)?;
    (progress.control.on_progress)(1.0);
    Ok(Table { parts: [far, near, endgame], ..table })
}

fn clear(part: &mut Vec<u8>, bytes: usize, progress: &mut Progress<'_>) -> Result<(), Stopped> {
    let rounds = f64::from(bytes.div_ceil(CLEARED_AT_ONCE) as u32);
    while part.len() < bytes {
        part.resize(bytes.min(part.len() + CLEARED_AT_ONCE), 0);
        progress.advance(CLEARING / rounds)?;
    }
    Ok(())
}

/// Makes each `N` cells the digits of a byte, lowest first.
fn pack<const N: usize>(cells: &[u8], radix: u8, bytes: &mut [u8]) {
    for (byte, digits) in bytes.iter_mut().zip(cells.as_chunks::<N>().0) {
        *byte = digits.iter().rev().fold(0, |higher, digit| higher * radix + digit);
    }
}

fn endgame_table(table: &Table, progress: &mut Progress<'_>) -> Result<Vec<u8>, TableError> {
    let (layout, solved) = (table.layout, Cubies::of(Cube::SOLVED));
    let beyond = layout.endgame_depth as u8 + 1;
    let mut bytes = filled(layout.endgame_bytes, beyond + beyond * NEAR_RADIX)?;
    mark(table, &mut bytes, &solved, 0, 0);
    for mv in 0..MOVES {
        mark(table, &mut bytes, &solved.without_first(mv), 1, table.followers[mv]);
        progress.advance(ENDGAME / f64::from(MOVES as u8))?;
    }
    Ok(bytes)
}

/// Enters `cubies` in the endgame table, and all that follows them by the set of moves `onward`.
fn mark(table: &Table, bytes: &mut [u8], cubies: &Cubies, distance: u8, onward: u64) {
    let cell = table.layout.endgame_cell(cubies);
    let byte = &mut bytes[cell.byte as usize];
    let mut digits = [*byte % NEAR_RADIX, *byte / NEAR_RADIX];
    digits[usize::from(cell.digit)] = digits[usize::from(cell.digit)].min(distance);
    *byte = digits[0] + digits[1] * NEAR_RADIX;
    if usize::from(distance) < table.layout.endgame_depth {
        for mv in bits(onward) {
            mark(table, bytes, &cubies.without_first(mv), distance + 1, table.followers[mv]);
        }
    }
}

pub(super) struct Progress<'a> {
    pub(super) control: Control<'a, f64>,
    pub(super) done: f64,
}

impl Progress<'_> {
    /// Reports that another `share` of the whole is done, and asks whether to go on.
    fn advance(&mut self, share: f64) -> Result<(), Stopped> {
        self.control.status?;
        self.done += share;
        (self.control.on_progress)(self.done.min(1.0_f64.next_down()));
        self.control.ask()
    }

    /// Does the `jobs`, which together are this `share` of the whole, on all the threads.
    fn share_out<Job: Send>(
        &mut self,
        share: f64,
        jobs: impl ExactSizeIterator<Item = Job> + Send,
        work: impl Fn(&mut Job) -> Result<(), OutOfMemory> + Sync,
    ) -> Result<(), TableError> {
        let (threads, each) = (self.control.threads, share / f64::from(jobs.len() as u32));
        let progress = Shared::new(self);
        let worker = |job: &mut Job| {
            progress.lock()?.control.status?;
            work(job)?;
            Ok(progress.lock()?.advance(each)?)
        };
        share_out(threads, jobs, || worker)
    }
}

/// A column of some row.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    corners: Corners,
    pub(super) distance: u8,
}

/// The entries of [`BAND_ROWS`] rows, nearest first within each.
#[derive(Clone)]
struct Band {
    starts: [u32; BAND_ROWS + 1],
    entries: Vec<Entry>,
}

fn empty_bands() -> Result<Vec<Band>, OutOfMemory> {
    let empty = Band { starts: [0; BAND_ROWS + 1], entries: Vec::new() };
    filled(ROWS.div_ceil(BAND_ROWS), empty)
}

/// The breadth-first layers around the solved cube: every entry within `depth` moves, row by row.
pub(super) struct EntryLists<'a> {
    table: &'a Table,
    /// The slice and the flip of each row, and their move tables.
    representatives: Vec<[u16; 2]>,
    move_tables: [MoveTable; 2],
    /// What the inverse of each move does.
    undoing: Box<[CornerMap; MOVES]>,
    depth: u8,
    bands: Vec<Band>,
}

impl<'a> EntryLists<'a> {
    /// Just the solved cube.
    pub(super) fn new(table: &'a Table) -> Result<Self, OutOfMemory> {
        let has_tetrad = table.layout.has_tetrad();
        let examples = CornerExamples::new(has_tetrad);
        let undoing = |mv: usize| examples.map(&|cube| cube.apply(Move::FACE_TURNS[mv].inverse()));
        let move_table = |count, read| explore(count, read).0.move_table_of_keys();
        let move_tables = [move_table(SLICES, slice), move_table(FLIPS, flip)];
        let representatives = table.classes.representatives()?;

        // Every symmetry keeps the solved cube, so its corners need no turning to suit its row.
        let tetrad = if has_tetrad { tetrad(Cube::SOLVED) as u8 } else { 0 };
        let row = usize::from(table.classes.of(Phase1::along(0, Cube::SOLVED)).row);
        let mut bands = empty_bands()?;
        let band = &mut bands[row / BAND_ROWS];
        band.entries.push(Entry { corners: Corners { twist: 0, tetrad }, distance: 0 });
        band.starts[row % BAND_ROWS + 1..].fill(1);

        let undoing = memory::boxed(&undoing)?;
        Ok(Self { table, representatives, move_tables, undoing, depth: 0, bands })
    }

    /// Adds the entries that are one move further, which is this `share` of the whole build.
    pub(super) fn add_layer(
        &mut self,
        share: f64,
        progress: &mut Progress<'_>,
    ) -> Result<(), TableError> {
        let mut bands = empty_bands()?;
        progress.share_out(share, bands.iter_mut().enumerate(), |(index, band)| {
            self.list_band(*index * BAND_ROWS, band)
        })?;
        (self.bands, self.depth) = (bands, self.depth + 1);
        Ok(())
    }

    fn list_band(&self, first_row: usize, band: &mut Band) -> Result<(), OutOfMemory> {
        let (mut listed, mut entries) = (filled(COLUMNS.div_ceil(8), 0_u8)?, Vec::new());
        for (index, row) in (first_row..ROWS).take(BAND_ROWS).enumerate() {
            let mut list = |entry: Entry| {
                let column = entry.corners.column() as usize;
                let is_new = listed[column / 8] & 1 << (column % 8) == 0;
                listed[column / 8] |= 1 << (column % 8);
                if is_new { memory::push(&mut entries, entry) } else { Ok(()) }
            };
            self.row(row).iter().try_for_each(|&entry| list(entry))?;
            for (mv, edges) in self.neighbors(self.representatives[row], NO_MOVE) {
                for corners in self.corners_with(edges) {
                    list(Entry {
                        corners: self.undoing[mv].apply(corners),
                        distance: self.depth + 1,
                    })?;
                }
            }
            for entry in &entries[band.starts[index] as usize..] {
                listed[entry.corners.column() as usize / 8] = 0;
            }
            band.starts[index + 1] = entries.len() as u32;
        }
        band.entries = with_room(entries.len())?;
        band.entries.extend_from_slice(&entries);
        Ok(())
    }

    /// Lower values are written later, so each cell ends with its least.
    fn fill_far(&self, row: usize, cells: &mut [u8]) {
        let scale = Scale::new(self.table.layout.far_cells, 1);
        cells.fill(2);
        for (first, edges) in self.neighbors(self.representatives[row], NO_MOVE) {
            for (second, edges) in self.neighbors(edges, first) {
                let (undo_first, undo_second) = (&self.undoing[first], &self.undoing[second]);
                for corners in self.corners_with(edges) {
                    cells[scale.whole(undo_first.apply(undo_second.apply(corners)).column())] = 1;
                }
            }
        }
        // The row's own entries are among these, since each has a neighbor in the layers.
        for (first, edges) in self.neighbors(self.representatives[row], NO_MOVE) {
            let undo_first = &self.undoing[first];
            for corners in self.corners_with(edges) {
                cells[scale.whole(undo_first.apply(corners).column())] = 0;
            }
        }
    }

    fn fill_near(&self, row: usize, cells: &mut [u8]) {
        let scale = Scale::new(self.table.layout.near_cells, 1);
        cells.fill(self.table.layout.base as u8);
        for entry in self.row(row).iter().rev() {
            cells[scale.whole(entry.corners.column())] = entry.distance;
        }
    }

    /// The entries of a row, nearest first.
    #[inline]
    pub(super) fn row(&self, row: usize) -> &[Entry] {
        let (Band { starts, entries }, index) = (&self.bands[row / BAND_ROWS], row % BAND_ROWS);
        &entries[starts[index] as usize..starts[index + 1] as usize]
    }

    /// Each move that may follow `last`, and the slice and the flip that it leads to.
    #[inline]
    fn neighbors(&self, edges: [u16; 2], last: usize) -> impl Iterator<Item = (usize, [u16; 2])> {
        let (slices, flips) =
            (self.move_tables[0].row(edges[0]), self.move_tables[1].row(edges[1]));
        bits(self.table.followers[last]).map(move |mv| (mv, [slices[mv], flips[mv]]))
    }

    /// The corners of the listed cubes that have this slice and this flip.
    #[inline(always)]
    fn corners_with(&self, [slice, flip]: [u16; 2]) -> impl Iterator<Item = Corners> {
        let classes = &self.table.classes;
        let class = classes.of(Phase1::of_edges(slice, flip));
        let back = &classes.corner_images[usize::from(INVERSES[usize::from(class.symmetry)])];
        self.row(class.row.into()).iter().map(|entry| back.apply(entry.corners))
    }
}
