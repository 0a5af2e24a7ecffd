//! What the solvers share. A solver adds its coordinates, its tables and its phases.
//!
//! | File | Job |
//! |---|---|
//! | `ida` | The depth-first walk, and the loop that deepens it |
//! | `moves` | Which move may follow which |
//! | `coordinate` | Coordinates and their move tables |
//! | `ranks` | Ranks of permutations and of subsets |
//! | `symmetry` | Symmetry classes of a coordinate |
//! | `pruning` | Exact pruning tables |
//! | `bloom` | Bloom filters, which stand in for pruning tables that would be too large |
//! | `breadth_first` | Listing the nodes near a goal, to fill such filters |
//! | `control` | Stop conditions, timeouts, and the errors that end a search |
//! | `memory` | Allocation that fails with an error |

pub(super) mod bloom;
pub(super) mod breadth_first;
pub(super) mod control;
pub(super) mod coordinate;
pub(super) mod ida;
pub(super) mod memory;
pub(super) mod moves;
pub(super) mod pruning;
pub(super) mod ranks;
pub(super) mod symmetry;
