//! A pruning table with a row for each value of one coordinate, and a column for each of another.
//!
//! The engine's filling cannot pause, and needs small costs and the inverse of every move. This is
//! Dijkstra's method backward from the goal, with the table as its own queue. No entry can be
//! improved by one that is less than the cheapest move below it, so a whole band is final:
//!
//! ```text
//! while an entry is not expanded:
//!     band = from the least such entry, up to the cheapest move's cost more
//!     for each row that has entries in the band, and each move:
//!         offer each entry plus the move's cost to the cell that the move comes from
//! ```
//!
//! A move takes a whole row to one other row, so the writes stay in the cache.

use alloc::vec::Vec;
use core::ops::Range;

use super::pattern::{Abstraction, Key, Pattern};
use crate::cube::bit_set::bits;
use crate::cube::position::cube::Cube;
use crate::cube::solver::engine::coordinate::Coordinate;
use crate::memory::{OutOfMemory, filled, with_room};

/// With moves that cost no more than this, a byte holds the cost of twenty.
pub(super) const MOST_NARROW_COST: u32 = 12;

/// Work is counted in entries that are offered a cost. Making a move on a key takes about as long as
/// this many. Like the other estimates of work, it only sets the pace of building.
pub(super) const KEY_WORK: usize = 10;

/// Reading a row takes one unit of work for this many entries: the bytes that `scan` gathers at once.
const SCANNED_PER_WORK: usize = 8;

/// Finding a move's row and its move table takes about as long as this many entries.
const MOVE_WORK: usize = 4;

/// How many entries are cleared in one go.
const CLEARED: usize = 1 << 14;

/// A row and a column.
pub(super) type Cell = [u16; 2];

pub(super) enum Entries {
    Narrow(Vec<u8>),
    Wide(Vec<u32>),
}

pub(super) struct PruningTable {
    /// The pattern of the rows, and that of the columns.
    patterns: [Pattern; 2],
    coordinates: [Coordinate<Key>; 2],
    spinless: u32,
    pub(super) entries: Entries,
    /// Entries below this are exact. All that is known of the others is that they are no less.
    pub(super) depth: u32,
}

impl PruningTable {
    #[inline]
    pub(super) fn cell(&self, cube: &Cube) -> Cell {
        let value = |side: usize| {
            let key = self.patterns[side].key(cube, self.spinless);
            self.coordinates[side].value(key).expect("the cube can reach the goal")
        };
        [value(0), value(1)]
    }

    /// Where each of the conjugate's moves leads, by its index.
    #[inline]
    pub(super) fn after(&self, [row, column]: Cell) -> impl Fn(u8) -> Cell {
        let [rows, columns] = &self.coordinates;
        let (rows, columns) = (rows.move_table.row(row), columns.move_table.row(column));
        move |mv| [rows[usize::from(mv)], columns[usize::from(mv)]]
    }

    #[inline]
    pub(super) const fn offset(&self, [row, column]: Cell) -> usize {
        row as usize * self.coordinates[1].keys.len() + column as usize
    }

    /// A cost that no solution is below.
    #[inline]
    pub(super) fn distance(&self, cell: Cell) -> u32 {
        self.depth.min(match &self.entries {
            Entries::Narrow(entries) => entries[self.offset(cell)].into(),
            Entries::Wide(entries) => entries[self.offset(cell)],
        })
    }
}

/// A table that is being built.
pub(super) struct Filling {
    pub(super) table: PruningTable,
    /// `None` until the move tables are complete.
    sweep: Option<Sweep>,
}

impl Filling {
    pub(super) fn new(goal: &Abstraction, patterns: [Pattern; 2]) -> Result<Self, OutOfMemory> {
        let spinless = goal.spinless;
        let coordinate = |pattern: Pattern| {
            let mut new = Coordinate::with_room(goal.most_values(pattern) as _, goal.moves.len())?;
            for key in goal.ends.iter().flat_map(|&held| pattern.goals(held, spinless)) {
                new.insert(key);
            }
            Ok(new)
        };
        let coordinates = [coordinate(patterns[0])?, coordinate(patterns[1])?];
        // The entries come with the sweep, since their number is not known yet.
        let entries = Entries::Narrow(Vec::new());
        let table = PruningTable { patterns, coordinates, spinless, entries, depth: 0 };
        Ok(Self { table, sweep: None })
    }

    /// Does a little more, and tells how much work that was. Gives `None` at the end.
    pub(super) fn advance(&mut self, goal: &Abstraction) -> Result<Option<usize>, OutOfMemory> {
        let table = &mut self.table;
        let Some(sweep) = &mut self.sweep else {
            let after = |key, mv: usize| goal.moves[mv].apply(key);
            if !table.coordinates.iter_mut().any(|coordinate| coordinate.advance(after)) {
                self.sweep = Some(Sweep::new(goal, table)?);
            }
            return Ok(Some(KEY_WORK * goal.moves.len()));
        };
        let work = match &mut table.entries {
            Entries::Narrow(entries) => sweep.advance(goal, entries),
            Entries::Wide(entries) => sweep.advance(goal, entries),
        };
        table.depth = sweep.band.end;
        Ok(work)
    }
}

trait Entry: Copy + Ord + Into<u32> {
    /// Keeps the low bits.
    fn of(cost: u32) -> Self;

    /// The difference, which wraps around below 0.
    fn above(self, other: Self) -> Self {
        Self::of(self.into().wrapping_sub(other.into()))
    }
}

impl Entry for u8 {
    fn of(cost: u32) -> Self {
        cost as Self
    }
}

impl Entry for u32 {
    fn of(cost: u32) -> Self {
        cost
    }
}

/// How far the filling of the entries has come.
struct Sweep {
    width: usize,
    /// For each of the goal's ends, the rows and the columns that meet the goal.
    goals: Vec<[Vec<u16>; 2]>,
    /// For the rows and for the columns, the value that each move leads from to each value.
    origins: [Vec<u16>; 2],
    /// For each row, a cost that no entry left to expand is below.
    waiting: Vec<u32>,
    band: Range<u32>,
    row: usize,
    /// For each column of that row, 1 if it is in the band. The length is a multiple of 64.
    flags: Vec<u8>,
    /// Those columns, and their entries.
    found: Vec<(u16, u32)>,
    improved: usize,
}

impl Sweep {
    /// It also makes room for the table's entries.
    fn new(goal: &Abstraction, table: &mut PruningTable) -> Result<Self, OutOfMemory> {
        let [rows, columns] = &table.coordinates;
        let (height, width) = (rows.keys.len(), columns.keys.len());
        table.entries = match goal.highest_cost {
            ..=MOST_NARROW_COST => Entries::Narrow(with_room(height * width)?),
            _ => Entries::Wide(with_room(height * width)?),
        };
        let values = |side: usize, held| {
            let keys = table.patterns[side].goals(held, goal.spinless);
            keys.filter_map(|key| table.coordinates[side].value(key)).collect()
        };
        Ok(Self {
            width,
            goals: goal.ends.iter().map(|&held| [values(0, held), values(1, held)]).collect(),
            origins: [rows.move_table.origins()?, columns.move_table.origins()?],
            waiting: filled(height, u32::MAX)?,
            band: 0..0,
            row: height,
            flags: filled(width.next_multiple_of(64), 0)?,
            found: with_room(width)?,
            improved: 0,
        })
    }

    fn advance<T: Entry>(&mut self, goal: &Abstraction, entries: &mut Vec<T>) -> Option<usize> {
        let (count, unreached) = (self.waiting.len() * self.width, T::of(u32::MAX));
        if entries.len() < count {
            entries.resize(count.min(entries.len() + CLEARED), unreached);
            return Some(CLEARED / 2);
        }
        if let Some([rows, columns]) = self.goals.pop() {
            for row in rows.iter().copied().map(usize::from) {
                self.waiting[row] = 0;
                for &column in &columns {
                    entries[row * self.width + usize::from(column)] = T::of(0);
                }
            }
            return Some(rows.len() * columns.len());
        }
        let later = &self.waiting[self.row..];
        if let Some(skipped) = later.iter().position(|&least| least < self.band.end) {
            self.row += skipped + 1;
            return Some(skipped + self.expand(goal, self.row - 1, entries));
        }

        // The band is done. The next may not offer more than an entry can hold.
        let last_end = unreached.into() - goal.highest_cost;
        let least = self.waiting.iter().copied().min().unwrap_or(u32::MAX);
        (self.band, self.row) = (least..least.saturating_add(goal.lowest_cost).min(last_end), 0);
        // Most of the work is in the last bands, which only tell the farthest entries apart.
        let is_enough = goal.highest_cost == 1 && self.improved > count / 4;
        (self.band.end < last_end && !is_enough).then_some(self.waiting.len())
    }

    fn expand<T: Entry>(&mut self, goal: &Abstraction, row: usize, entries: &mut [T]) -> usize {
        let width = self.width;
        self.scan(row, &entries[row * width..][..width]);
        let [row_origins, column_origins] = &self.origins;
        for (index, mv) in goal.moves.iter().enumerate() {
            let origin = usize::from(row_origins[index * self.waiting.len() + row]);
            let targets = &mut entries[origin * width..][..width];
            let origins = &column_origins[index * width..][..width];
            let mut improved = 0;
            for &(column, entry) in &self.found {
                let target = &mut targets[usize::from(origins[usize::from(column)])];
                let offer = T::of(entry + mv.cost);
                improved += usize::from(offer < *target);
                *target = offer.min(*target);
            }
            if improved > 0 {
                self.waiting[origin] = self.waiting[origin].min(self.band.start + mv.cost);
            }
            self.improved += improved;
        }
        // What was found is gone through once for each move, and twice by `scan`.
        width / SCANNED_PER_WORK + (self.found.len() + MOVE_WORK) * (goal.moves.len() + 2)
    }

    /// Finds a row's entries in the band, and the least beyond it, in loops that vectorize.
    fn scan<T: Entry>(&mut self, row: usize, entries: &[T]) {
        let (start, end) = (T::of(self.band.start), T::of(self.band.end));
        let mut beyond = T::of(u32::MAX).above(end);
        for (flag, &entry) in self.flags.iter_mut().zip(entries) {
            *flag = u8::from(entry.above(start) < end.above(start));
            beyond = beyond.min(entry.above(end));
        }
        self.waiting[row] = beyond.into() + self.band.end;

        // The product gathers the low bits of eight bytes in its top byte.
        let gather = |&bytes| u64::from_le_bytes(bytes).wrapping_mul(0x0102_0408_1020_4080) >> 56;
        self.found.clear();
        for (block, flags) in self.flags.as_chunks::<64>().0.iter().enumerate() {
            let set =
                flags.as_chunks().0.iter().rfold(0, |set: u64, bytes| set << 8 | gather(bytes));
            for column in bits(set).map(|bit| 64 * block + bit) {
                self.found.push((column as u16, entries[column].into()));
            }
        }
    }
}
