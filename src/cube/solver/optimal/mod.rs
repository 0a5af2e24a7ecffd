//! Korf's algorithm: IDA* with a pattern database as its heuristic. Richard Korf, "Finding optimal
//! solutions to Rubik's Cube using pattern databases", 1997.
//!
//! No table could hold every position, so this one knows a cube by a few `coordinates`. An *entry* is
//! one combination of them. Its *distance* is the fewest moves that give it the solved cube's values,
//! and solving the whole cube takes at least as many. Only tables above 40 MB or so know the tetrads.
//!
//! As in Michael Reid's solver, the pruning table holds distances in Kociemba's phase 1, reduced by
//! symmetry and read along all three axes. From Tomas Rokicki's nxopt come the few values above a
//! base and the lookup of the inverse; from Sebastiano Tronto's H48, the tetrads and the cells that
//! neighboring entries share.
//!
//! What we do differently:
//!
//! - The table takes any size, and so fills the memory that it is given.
//! - Moves are taken off the end of the cube at which the table does not see half turns. So a node's
//!   children share their lookups.
//! - The table is built row by row from a list of the entries near solved, and not by passes over
//!   the whole.

mod build;
mod classes;
mod coordinates;
pub(super) mod pruning;
#[cfg(feature = "std")]
pub(super) mod saved_table;
pub(super) mod search;
pub(super) mod solver;
#[cfg(test)]
mod tests;
mod threads;
mod tree;
