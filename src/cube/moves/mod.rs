//! The 3×3's moves and algorithms, and counting and rewriting for every size.

pub(super) mod algorithm;
pub(super) mod metric;
pub(super) mod r#move;
pub(super) mod random;
pub(super) mod simplify;
