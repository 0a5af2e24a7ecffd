//! Pattern databases: which pruning tables a search uses together, and when they are built.
//!
//! Each database is some 16 times as large as the last. Searches report their work, and once that
//! has reached a part of what the next database takes to build, each report also builds some of it.
//! So a program pays for tables in proportion to how much it searches, no search waits long for
//! them, and one that is stopped loses none of that work.
//!
//! Without `std` nothing can change behind a shared reference, so the largest database that fits is
//! built at once.

use alloc::vec;
use alloc::vec::Vec;
use core::{iter, mem};
#[cfg(feature = "std")]
use std::sync::{Mutex, OnceLock};

use super::pattern::{Abstraction, Pattern};
use super::pruning::{Cell, Filling, KEY_WORK, MOST_NARROW_COST, PruningTable};
use super::solvability::Solvability;
use crate::cube::solver::engine::coordinate::MOST_VALUES;
use crate::memory::OutOfMemory;

/// The most that the tables take, unless the caller says otherwise.
pub(super) const DEFAULT_BYTES: usize = if cfg!(feature = "std") { 62_000_000 } else { 4_000_000 };

const MOST_TABLES: usize = 4;

/// Bytes for each value of a coordinate, whatever the moves: its key, its hash buckets, and its part
/// in the lists that filling keeps.
const VALUE_BYTES: u64 = 16 + 8 + 32;

/// The pruning tables that are used together.
pub(super) struct PatternDatabase {
    pub(super) tables: Vec<PruningTable>,
    /// Whether there is one table, which follows all of the goal.
    pub(super) is_whole: bool,
}

pub(super) static EMPTY: PatternDatabase = PatternDatabase { tables: Vec::new(), is_whole: false };

/// What a database says of a position.
#[derive(Clone, Copy, Default)]
pub(super) struct Heuristic {
    pub(super) cells: [Cell; MOST_TABLES],
    /// The greatest of the tables' distances, and the table that gave it.
    pub(super) distance: u32,
    pub(super) tightest: u8,
}

impl PatternDatabase {
    /// Reads each table, at the cell that `locate` gives for it and its number.
    #[inline]
    pub(super) fn read(&self, locate: impl Fn(usize, &PruningTable) -> Cell) -> Heuristic {
        let (mut cells, mut greatest) = ([[0; 2]; MOST_TABLES], 0);
        for (number, (cell, table)) in cells.iter_mut().zip(&self.tables).enumerate() {
            *cell = locate(number, table);
            greatest = greatest.max(u64::from(table.distance(*cell)) << 8 | number as u64);
        }
        Heuristic { cells, distance: (greatest >> 8) as u32, tightest: greatest as u8 }
    }
}

/// A database that is planned, or partly built.
#[cfg_attr(not(feature = "std"), expect(dead_code, reason = "no database follows another"))]
struct Plan {
    /// The patterns of each table's rows and columns.
    patterns: Vec<[Pattern; 2]>,
    is_whole: bool,
    /// The most entries that the tables have together.
    entries: u64,
    /// The most memory that they take, while they are built too.
    bytes: u64,
    /// About how many entries are touched to build them.
    work: u64,
    tables: Vec<PruningTable>,
    filling: Option<Filling>,
}

impl Plan {
    /// Tables of at most `limit` entries each. A table takes the parts of the goal that the others
    /// have used least, for as long as they fit.
    fn new(goal: &Abstraction, limit: u64) -> Self {
        let both = |[rows, columns]: [Pattern; 2]| rows.union(columns);
        let everything = goal.parts.iter().copied().fold(Pattern::default(), Pattern::union);
        let (mut patterns, mut uses) = (Vec::new(), vec![0; goal.parts.len()]);
        // Tables that overlap more than this cost more to build than they prune.
        let is_covered = |uses: &[usize]| 2 * uses.iter().sum::<usize>() > 3 * uses.len();
        while patterns.len() < MOST_TABLES && !is_covered(&uses) {
            let table = choose(goal, limit, &mut uses);
            if both(table) == everything {
                patterns = vec![table];
                break;
            }
            if patterns.iter().any(|&other| both(other) == both(table)) {
                break;
            }
            patterns.push(table);
        }

        let is_whole = both(patterns[0]) == everything;
        let sides = patterns.iter().map(|table| table.map(|pattern| goal.most_values(pattern)));
        let entries = sides.clone().map(|[rows, columns]| rows * columns).sum::<u64>();
        let (values, moves) = (sides.flatten().sum::<u64>(), goal.moves.len() as u64);
        let entry_bytes = if goal.highest_cost <= MOST_NARROW_COST { 1 } else { 4 };
        // Each value has two bytes for each move, and two for undoing it.
        let bytes = entries * entry_bytes + values * (VALUE_BYTES + 4 * moves);
        // With moves of one cost, filling stops early.
        let expanded = if goal.highest_cost == 1 { entries / 6 } else { entries };
        let work = entries + (expanded + KEY_WORK as u64 * values) * moves;
        Self { patterns, is_whole, entries, bytes, work, tables: Vec::new(), filling: None }
    }

    /// The largest that fits in `room` bytes.
    fn largest(goal: &Abstraction, room: u64) -> Option<Self> {
        let limits = iter::successors(Some(room.min(1 << 32)), |limit| Some(limit * 3 / 4));
        let mut plans = limits.take_while(|&limit| limit > 1).map(|limit| Self::new(goal, limit));
        plans.find(|plan| plan.bytes <= room)
    }

    /// Builds until it has done about `work`, or has the database to give.
    fn build(
        &mut self,
        goal: &Abstraction,
        mut work: u64,
    ) -> Result<Option<PatternDatabase>, OutOfMemory> {
        while let Some(&patterns) = self.patterns.get(self.tables.len()) {
            if work == 0 {
                return Ok(None);
            }
            match &mut self.filling {
                None => self.filling = Some(Filling::new(goal, patterns)?),
                Some(filling) => match filling.advance(goal)? {
                    Some(done) => work = work.saturating_sub(done as u64),
                    None => self.tables.extend(self.filling.take().map(|done| done.table)),
                },
            }
        }
        Ok(Some(PatternDatabase { tables: mem::take(&mut self.tables), is_whole: self.is_whole }))
    }
}

/// The patterns of a table with at most `limit` entries. That of the columns is the larger.
fn choose(goal: &Abstraction, limit: u64, uses: &mut [usize]) -> [Pattern; 2] {
    // A value takes far longer to find than an entry to fill, so the two sides are kept near even.
    let most_values = (4 * limit.isqrt()).min(MOST_VALUES as u64);
    let mut sides = [(Pattern::default(), 1_u64); 2];
    let earlier = uses.to_vec();
    for used in 0..MOST_TABLES {
        for part in (0..uses.len()).filter(|&part| earlier[part] == used) {
            let with = |side: usize| {
                let (pattern, other) = (sides[side].0.union(goal.parts[part]), sides[1 - side].1);
                let values = goal.most_values(pattern);
                let fits = values <= most_values && values * other <= limit && pattern.has_a_key();
                fits.then(|| (values * other, values, side, pattern))
            };
            let best = (0..2).filter_map(with).min_by_key(|option| (option.0, option.1));
            if let Some((_, values, side, pattern)) = best {
                sides[side] = (pattern, values);
                uses[part] += 1;
            }
        }
    }
    if sides[0].1 > sides[1].1 {
        sides.reverse();
    }
    sides.map(|(pattern, _)| pattern)
}

/// Splits memory into what is set aside for each conjugate, and what goes to the first to need it.
const fn shares(most_bytes: usize, conjugates: usize) -> (u64, u64) {
    let half = most_bytes as u64 / 2;
    (half / conjugates as u64, half)
}

/// The databases of every conjugate.
#[cfg(feature = "std")]
pub(super) struct Databases {
    /// Earlier ones stay, since a search on another thread may be using one.
    built: Vec<[OnceLock<PatternDatabase>; 8]>,
    /// A builder for each conjugate, and the bytes that any of them may claim.
    builders: Mutex<(Vec<Builder>, u64)>,
}

#[cfg(feature = "std")]
impl Databases {
    pub(super) fn new(Solvability { conjugates, .. }: &Solvability, most_bytes: usize) -> Self {
        let (own_bytes, common_bytes) = shares(most_bytes, conjugates.len());
        let builders = conjugates.iter().map(|_| Builder { own_bytes, ..Builder::default() });
        let built = conjugates.iter().map(|_| Default::default()).collect();
        Self { built, builders: Mutex::new((builders.collect(), common_bytes)) }
    }

    #[inline]
    pub(super) fn best(&self, conjugate: usize) -> &PatternDatabase {
        self.built[conjugate].iter().map_while(OnceLock::get).last().unwrap_or(&EMPTY)
    }

    /// Takes note of a search's `lookups`. While another thread builds, they count for nothing.
    pub(super) fn report(&self, of: &Solvability, conjugate: usize, lookups: u64) {
        let Ok(mut lock) = self.builders.try_lock() else { return };
        let (builders, common_bytes) = &mut *lock;
        let builder = &mut builders[conjugate];
        builder.wait = builder.wait.saturating_sub(lookups);
        if builder.wait == 0 {
            let goal = || Abstraction::new(of.goal, &of.conjugates[conjugate]);
            if builder.advance(goal, &self.built[conjugate], common_bytes, lookups).is_none() {
                *builder = Builder { wait: u64::MAX, ..Builder::default() };
            }
        }
    }
}

/// How far the databases of one conjugate have come.
#[cfg(feature = "std")]
#[derive(Default)]
struct Builder {
    goal: Option<Abstraction>,
    /// The database in hand, whose memory has been claimed.
    plan: Option<Plan>,
    /// The entries of the last one.
    last_entries: u64,
    /// The lookups to wait for before the next one is begun.
    wait: u64,
    own_bytes: u64,
}

#[cfg(feature = "std")]
impl Builder {
    /// The most entries in a table of each database.
    const LIMITS: [u64; 6] = [1 << 15, 1 << 19, 1 << 23, 1 << 27, 1 << 31, 1 << 32];

    /// Building starts after one lookup for this many entries that it will touch.
    const WORK_PER_WAIT: u64 = 6;

    /// From then on, this many entries are touched for each lookup.
    const PACE: u64 = 12;

    /// Gives `None` if there is nothing more to build, or no memory for it.
    fn advance(
        &mut self,
        goal: impl FnOnce() -> Abstraction,
        built: &[OnceLock<PatternDatabase>],
        common_bytes: &mut u64,
        lookups: u64,
    ) -> Option<()> {
        let goal = self.goal.get_or_insert_with(goal);
        if self.plan.is_none() {
            let plan = Self::next_plan(goal, self.last_entries, self.own_bytes + *common_bytes)?;
            *common_bytes -= plan.bytes.saturating_sub(self.own_bytes);
            self.own_bytes = self.own_bytes.saturating_sub(plan.bytes);
            (self.last_entries, self.plan) = (plan.entries, Some(plan));
        }
        if let Some(database) = self.plan.as_mut()?.build(goal, lookups * Self::PACE).ok()? {
            built.iter().find(|slot| slot.get().is_none())?.set(database).ok()?;
            self.plan.take().filter(|done| !done.is_whole)?;
            let next = Self::next_plan(goal, self.last_entries, self.own_bytes + *common_bytes)?;
            self.wait = next.work / Self::WORK_PER_WAIT;
        }
        Some(())
    }

    /// The next database that fits in `room` bytes, if one is worth having.
    fn next_plan(goal: &Abstraction, last_entries: u64, room: u64) -> Option<Plan> {
        let is_larger = |plan: &Plan| plan.is_whole || plan.entries > 2 * last_entries;
        let whole =
            |limit| Some(Plan::new(goal, limit)).filter(|it| it.is_whole && it.bytes <= room);
        // A small table of the whole goal is not worth waiting for.
        let plan = whole(Self::LIMITS[1]).or_else(|| {
            let mut plans = Self::LIMITS.into_iter().map(|limit| Plan::new(goal, limit));
            let next = plans.find(is_larger)?;
            // Earlier databases are kept, so only a small one leaves room for one more.
            if next.bytes <= room / 8 || next.is_whole && next.bytes <= room {
                return Some(next);
            }
            whole(room).or_else(|| Plan::largest(goal, room))
        });
        plan.filter(is_larger)
    }
}

/// The database of every conjugate.
#[cfg(not(feature = "std"))]
pub(super) struct Databases(Vec<Option<PatternDatabase>>);

#[cfg(not(feature = "std"))]
impl Databases {
    pub(super) fn new(of: &Solvability, most_bytes: usize) -> Self {
        let (own_bytes, mut common_bytes) = shares(most_bytes, of.conjugates.len());
        let build = |conjugate| {
            let goal = Abstraction::new(of.goal, conjugate);
            let mut room = own_bytes + mem::take(&mut common_bytes);
            loop {
                let mut plan = Plan::largest(&goal, room)?;
                match plan.build(&goal, u64::MAX) {
                    Ok(database) => return database,
                    Err(_) => room = plan.bytes / 2,
                }
            }
        };
        Self(of.conjugates.iter().map(build).collect())
    }

    #[inline]
    pub(super) fn best(&self, conjugate: usize) -> &PatternDatabase {
        self.0[conjugate].as_ref().unwrap_or(&EMPTY)
    }

    #[expect(clippy::unused_self, reason = "as with `std`")]
    pub(super) const fn report(&self, _: &Solvability, _conjugate: usize, _lookups: u64) {}
}
