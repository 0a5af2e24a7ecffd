//! What several solvers share. A solver adds its coordinates, its tables and its phases.
//!
//! Start with `ida`, the depth-first walk that all but the largest cubes are searched by.

pub(super) mod bloom;
pub(super) mod breadth_first;
pub(super) mod control;
pub(super) mod coordinate;
pub(super) mod debug;
pub(super) mod ida;
pub(super) mod moves;
pub(super) mod pruning;
pub(super) mod ranks;
pub(super) mod symmetry;
pub(super) mod tabulate;
