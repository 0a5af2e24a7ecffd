//! Herbert Kociemba's two-phase algorithm (1992; <https://kociemba.org/cube.htm>).
//!
//! Phase 1 brings the cube into the subgroup of `U`, `D` and half turns, and phase 2 solves it with
//! those moves. Each is a far smaller search than the whole cube. `search` puts them together.
//!
//! From Chen Shuang's min2phase come the premoves, and from Elias Frantar's rob-twophase the idea
//! of searching both phases in a robot's own costs.
//!
//! What we do differently:
//!
//! - The pruning tables are Bloom filters of the positions near each phase's goal, and not exact
//!   tables of all positions. They are built in a moment and stay in the cache.
//! - One search serves every robot, and `Solver` is the one whose turns all cost 1. A table counts
//!   the robot's costs and not its moves, and goes as deep as fits its memory.
//! - An endgame table gives the shortest solution of a cube that is within 8 turns.

mod bloom_table;
#[cfg(feature = "std")]
mod deferred;
mod endgame;
mod move_set;
mod node;
mod phase;
mod phase1;
mod phase2;
pub(super) mod robot;
pub(super) mod robot_solver;
mod search;
pub(super) mod solutions;
pub(super) mod solver;
mod sym_coordinate;
#[cfg(test)]
mod tests;
