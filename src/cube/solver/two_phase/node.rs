//! What the search of either phase works on.

/// A position as one phase sees it: the values of its three coordinates.
pub(super) type Values = [u16; 3];

/// A state, and the cost that the search may still spend on it.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) state: Values,
    pub(super) left: u16,
}
