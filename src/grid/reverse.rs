//! The reverse walk: from the target back to its starts, one query at a time.
//!
//! A query changes the row or the column, never both, so the starts are a set of rows times a set of
//! columns. Along one axis a ball never overtakes another, so each of those sets is an interval.
//!
//! Rolling left by `d` takes `x` to `max(x − d, 0)`. That is at most `high` when `x ≤ high + d`. It is
//! at least `low` for every `x` if `low` is 0, and otherwise when `x ≥ low + d`. So undoing it takes
//! `low` to `low + d` unless `low` is 0, and `high` to `high + d` or the last column. The other
//! directions are mirror images of this.
//!
//! Once `low > high`, no cell reaches the target and the walk stops. It has to: the rule would turn
//! an empty interval back into cells.

use core::hint::select_unpredictable;
use core::iter::FusedIterator;

use super::clamp::Interval;
use super::geometry::{Grid, GridError, Region};
use super::kernel;
use super::query::Query;

/// How many queries are undone singly before whole blocks are, so that an early exit stays cheap.
/// Blocks pay only with vectors, so an unoptimized build undoes all queries singly.
const SINGLE_STEPS: usize = if cfg!(unoptimized) { usize::MAX } else { 32 };

/// An `if` that does not branch. Unoptimized, calling for that would cost more than the branch.
macro_rules! select {
    ($condition:expr, $then:expr, $otherwise:expr) => {
        if cfg!(unoptimized) {
            if $condition { $then } else { $otherwise }
        } else {
            select_unpredictable($condition, $then, $otherwise)
        }
    };
}

impl Grid {
    /// The number of starts from which the ball ends on `target`: the area of [`Grid::starts`].
    ///
    /// ```
    /// use turnwise::grid::{Cell, Direction, Grid, Query};
    ///
    /// let grid = Grid::new(1_000_000_000, 1_000_000_000)?;
    /// let queries = [Query::new(Direction::Up, 999), Query::new(Direction::Left, 9)];
    /// assert_eq!(grid.count_starts(Cell::new(0, 0), &queries)?, 1_000 * 10);
    /// # Ok::<(), turnwise::grid::GridError>(())
    /// ```
    ///
    /// Takes time linear in the queries, whatever the grid's size, and allocates nothing.
    ///
    /// # Errors
    ///
    /// [`GridError::OutsideGrid`] if any of `target` is off the grid.
    #[inline]
    pub fn count_starts(
        self,
        target: impl Into<Region>,
        queries: &[Query],
    ) -> Result<u64, GridError> {
        Ok(self.starts(target, queries)?.map_or(0, Region::area))
    }

    /// The starts from which the ball ends on `target`, a [`Cell`](super::Cell) or a [`Region`],
    /// or `None` if there are none.
    ///
    /// Undoes the queries from the last to the first and stops once no start is left: if that
    /// takes `k` queries, it costs O(`k`). Allocates nothing.
    ///
    /// # Errors
    ///
    /// [`GridError::OutsideGrid`] if any of `target` is off the grid.
    #[doc(alias = "preimage")]
    #[inline]
    pub fn starts(
        self,
        target: impl Into<Region>,
        queries: &[Query],
    ) -> Result<Option<Region>, GridError> {
        let target = target.into();
        self.check(target.bottom_right())?;
        Ok(self.undo_all(target, queries))
    }

    /// The steps of [`Grid::starts`], for study: the region after each undone query.
    ///
    /// ```
    /// use turnwise::grid::{Cell, Direction, Grid, Query};
    ///
    /// let queries = [Query::new(Direction::Right, 1), Query::new(Direction::Left, 2)];
    /// let walk = Grid::new(1, 5)?.reverse_walk(Cell::new(0, 0), &queries)?;
    /// let columns: Vec<_> = walk.flatten().map(|region| region.col_range()).collect();
    /// assert_eq!(columns, [0..=2, 0..=1]);
    /// # Ok::<(), turnwise::grid::GridError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`GridError::OutsideGrid`] if any of `target` is off the grid.
    pub fn reverse_walk(
        self,
        target: impl Into<Region>,
        queries: &[Query],
    ) -> Result<ReverseWalk<'_>, GridError> {
        let target = target.into();
        self.check(target.bottom_right())?;
        Ok(ReverseWalk { grid: self, region: Some(target), queries })
    }

    /// It has no iterator and no `?`, since each would be a call in an unoptimized build.
    #[cfg_attr(not(dev_profile), inline)]
    fn undo_all(self, mut region: Region, queries: &[Query]) -> Option<Region> {
        let (earlier, mut latest) = queries.split_at(queries.len().saturating_sub(SINGLE_STEPS));
        while let [rest @ .., query] = latest {
            if !self.undo(&mut region, *query) {
                return None;
            }
            latest = rest;
        }
        if earlier.is_empty() { Some(region) } else { self.undo_blocks(region, earlier) }
    }

    /// Replaces `region` by the cells that `query` takes into it, and tells whether there are any.
    #[inline(always)]
    fn undo(self, region: &mut Region, query: Query) -> bool {
        let [down, right] = query.offsets();
        // One test for both axes, since which of them runs out cannot be predicted.
        undo_roll(&mut region.rows, down, self.rows) & undo_roll(&mut region.cols, right, self.cols)
    }

    /// Undoes each block at once, as a route. Blocks double in length, so the work wasted past an
    /// exit is at most the work before it.
    fn undo_blocks(self, mut region: Region, mut queries: &[Query]) -> Option<Region> {
        let mut length = SINGLE_STEPS;
        while !queries.is_empty() {
            length = kernel::next_block_length(length);
            let (earlier, block) = queries.split_at(queries.len().saturating_sub(length));
            region = self.route(block).preimage(region)?;
            queries = earlier;
        }
        Some(region)
    }
}

/// Replaces `ends` by the positions that a roll by `offset` takes into it, on an axis of `length`
/// cells, and tells whether there are any.
///
/// An end that touches a wall stays there, since every ball that would have passed the wall
/// stopped on it. Any other end moves back by `offset`, as far as the walls allow.
#[inline(always)]
#[expect(clippy::cast_sign_loss, reason = "the interval is used only if 0 <= low <= high")]
#[expect(clippy::cast_lossless, reason = "unoptimized, `from` is a call")]
#[expect(clippy::needless_bitwise_bool, reason = "`||` would branch")]
fn undo_roll(ends: &mut Interval<u32>, offset: i64, length: u32) -> bool {
    let wall = length as i64 - 1;
    let (low, high) = (ends.low as i64 - offset, ends.high as i64 - offset);
    let low = select!((ends.low == 0) | (low < 0), 0, low);
    let high = select!((ends.high as i64 == wall) | (high > wall), wall, high);
    *ends = Interval { low: low as u32, high: high as u32 };
    low <= high
}

/// The region after each undone query, last query first, from [`Grid::reverse_walk`].
///
/// The item is `None` for the query that leaves no start, and the walk ends there.
/// [`ReverseWalk::svg`] draws it.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct ReverseWalk<'a> {
    pub(super) grid: Grid,
    pub(super) region: Option<Region>,
    pub(super) queries: &'a [Query],
}

impl Iterator for ReverseWalk<'_> {
    type Item = Option<Region>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut region = self.region?;
        self.region =
            self.grid.undo(&mut region, *self.queries.split_off_last()?).then_some(region);
        Some(self.region)
    }
}

impl FusedIterator for ReverseWalk<'_> {}
