//! IDA* with pattern databases, for any step in any moves: Richard Korf, "Finding optimal solutions
//! to Rubik's Cube using pattern databases", 1997.
//!
//! A *pattern* is some of the goal's cubies. Its pruning table holds the least cost of bringing them
//! home, and the heuristic is the greatest that a few such tables give.
//!
//! What we do differently:
//!
//! - The patterns are not picked by hand. They follow from the goal, the moves and the memory.
//!   If one table holds the whole goal, a solution is read from it with no search.
//! - A solver starts with no tables, and its searches build ever larger ones as they go.
//! - Moves have costs, and need not have their inverses among them.
//! - A stabilizer chain decides first whether there is any solution, so every search has an end.

mod database;
pub(super) mod moves;
mod pattern;
mod pruning;
mod search;
mod solvability;
pub(super) mod solver;
mod start;
mod stickers;
mod tree;
