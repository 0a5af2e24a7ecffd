//! The cube's shape and its vocabulary. It knows no position.

pub(super) mod color;
pub(super) mod face;
pub(super) mod layer_move;
pub(super) mod name;
pub(super) mod orbit;
pub(super) mod piece;
pub(super) mod place;
pub(super) mod sticker;
pub(super) mod symmetry;
pub(super) mod turn;
