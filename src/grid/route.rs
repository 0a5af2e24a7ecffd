//! A run of queries folded into one small value.

use core::borrow::Borrow;

use super::clamp::AxisMap;
use super::geometry::{Cell, Grid, GridError, Region};
use super::kernel;
use super::query::Query;

/// What a run of queries does to every ball on a grid.
///
/// It takes 32 bytes. Folding the queries takes one pass, and every answer after that constant time.
/// Routes on the same grid are equal exactly when they move every ball alike. Along each axis a
/// route is a [`Clamp`](super::Clamp) between the grid's walls.
///
/// ```
/// use turnwise::grid::{Cell, Direction, Grid, Query};
///
/// let grid = Grid::new(10, 10)?;
/// let mut route = grid.route(&[Query::new(Direction::Left, 3)]);
/// route.push(Query::new(Direction::Right, 1));
///
/// assert_eq!(route.end(Cell::new(4, 9))?, Cell::new(4, 7));
/// assert_eq!(route.count_starts(Cell::new(4, 1))?, 4);
/// assert_eq!(route.ends().col_range(), 1..=7);
/// assert_eq!(route.then(&grid.route(&[]))?, route);
/// # Ok::<(), turnwise::grid::GridError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use = "a route does nothing until it is asked"]
pub struct Route {
    grid: Grid,
    rows: AxisMap<u32>,
    cols: AxisMap<u32>,
}

impl Grid {
    /// Folds `queries` into a [`Route`], in linear time and without allocating.
    ///
    /// With no queries this is the route that moves nothing, the identity of [`Route::then`].
    pub fn route(self, queries: &[Query]) -> Route {
        let [rows, cols] = kernel::fold(self.walls(), queries);
        Route { grid: self, rows, cols }
    }
}

impl Route {
    /// The grid that the route lies on.
    #[must_use]
    pub const fn grid(&self) -> Grid {
        self.grid
    }

    /// Where the ball that starts on `start` ends.
    ///
    /// # Errors
    ///
    /// [`GridError::OutsideGrid`] if `start` is off the grid.
    #[inline]
    pub fn end(&self, start: Cell) -> Result<Cell, GridError> {
        self.grid.check(start)?;
        Ok(Cell::new(self.rows.apply(start.row), self.cols.apply(start.col)))
    }

    /// The cells on which some ball ends.
    #[must_use]
    pub const fn ends(&self) -> Region {
        Region { rows: self.rows.image(), cols: self.cols.image() }
    }

    /// The starts that end in `target`, a [`Cell`] or a [`Region`], or `None` if there are none.
    ///
    /// # Errors
    ///
    /// [`GridError::OutsideGrid`] if any of `target` is off the grid.
    pub fn starts(&self, target: impl Into<Region>) -> Result<Option<Region>, GridError> {
        let target = target.into();
        self.grid.check(target.bottom_right())?;
        Ok(self.preimage(target))
    }

    /// The number of starts that end in `target`, a [`Cell`] or a [`Region`].
    ///
    /// # Errors
    ///
    /// [`GridError::OutsideGrid`] if any of `target` is off the grid.
    pub fn count_starts(&self, target: impl Into<Region>) -> Result<u64, GridError> {
        Ok(self.starts(target)?.map_or(0, Region::area))
    }

    /// This route and then `next`. Joining is associative, so chunks can be folded on separate
    /// threads or kept in a segment tree.
    ///
    /// # Errors
    ///
    /// [`GridError::DifferentGrids`] if `next` lies on another grid.
    #[inline]
    pub fn then(&self, next: &Self) -> Result<Self, GridError> {
        if self.grid != next.grid {
            return Err(GridError::DifferentGrids { first: self.grid, second: next.grid });
        }
        Ok(Self {
            grid: self.grid,
            rows: self.rows.then(next.rows),
            cols: self.cols.then(next.cols),
        })
    }

    /// Adds one query to the end. [`Extend`] adds any number, in constant memory, but
    /// [`Grid::route`] folds a slice faster.
    #[inline]
    pub fn push(&mut self, query: Query) {
        [self.rows, self.cols] = kernel::push([self.rows, self.cols], self.grid.walls(), query);
    }

    #[inline]
    pub(super) fn preimage(&self, target: Region) -> Option<Region> {
        let [last_row, last_col] = self.grid.walls();
        Some(Region {
            rows: self.rows.preimage(target.rows, last_row)?,
            cols: self.cols.preimage(target.cols, last_col)?,
        })
    }
}

impl<Q: Borrow<Query>> Extend<Q> for Route {
    fn extend<I: IntoIterator<Item = Q>>(&mut self, queries: I) {
        for query in queries {
            self.push(*query.borrow());
        }
    }
}
