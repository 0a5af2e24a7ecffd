//! What the solvers share. A solver adds its coordinates, its tables and its phases.
//!
//! | File | Job |
//! |---|---|
//! | `ida` | The depth-first walk, and the loop that deepens it |
//! | `moves` | Which move may follow which |
//! | `coordinate` | Coordinates and their move tables |
//! | `symmetry` | Symmetry classes of a coordinate |
//! | `pruning` | Pruning tables, exact or as Bloom filters |
//! | `deferred` | Tables that are built only once searches have missed them |
//! | `control` | Stop conditions, timeouts, and the errors that end a search |
//! | `threads` | Sharing work between threads |

pub(super) mod control;
pub(super) mod coordinate;
pub(super) mod deferred;
pub(super) mod ida;
pub(super) mod moves;
pub(super) mod pruning;
pub(super) mod ranks;
pub(super) mod symmetry;
pub(super) mod threads;
