//! A plain facelet string of any size: its symbols, their colors, and the proof that turns reach it.

pub(super) mod colors;
pub(super) mod error;
pub(super) mod proof;
pub(super) mod text;
