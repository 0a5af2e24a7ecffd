//! A ball that rolls on a walled grid, and the starts from which it reaches a target.
//!
//! Each [`Query`] rolls the ball some cells in one [`Direction`], and a wall stops it early.
//! Row 0 is at the top and column 0 at the left.
//!
//! ```
//! use turnwise::grid::{Cell, Direction, Grid, Query};
//!
//! let grid = Grid::new(2, 5)?;
//! let queries = [Query::new(Direction::Left, 2), Query::new(Direction::Down, 7)];
//! assert_eq!(grid.simulate(Cell::new(0, 4), &queries)?, Cell::new(1, 2));
//! assert_eq!(grid.count_starts(Cell::new(1, 0), &queries)?, 6);
//! # Ok::<(), turnwise::grid::GridError>(())
//! ```
//!
//! | To learn | Call |
//! |---|---|
//! | Where one ball ends, or goes on its way | [`Grid::simulate`], [`Grid::path`] |
//! | Which starts reach one target | [`Grid::count_starts`], [`Grid::starts`] |
//! | How that answer comes about | [`Grid::reverse_walk`], [`ReverseWalk::svg`] |
//! | Many answers about the same queries | [`Grid::route`] |
//! | The same for any run of additions, maxima and minima | [`Clamp`] |

mod clamp;
mod forward;
mod geometry;
mod kernel;
mod query;
mod reverse;
mod route;
#[cfg(feature = "serde")]
mod serde_forms;
#[cfg(feature = "render")]
mod svg;

pub use clamp::Clamp;
pub use forward::Path;
pub use geometry::{Cell, Grid, GridError, Region};
pub use query::{Direction, ParseDirectionError, Query};
pub use reverse::ReverseWalk;
pub use route::Route;
