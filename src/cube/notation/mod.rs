//! Text to layer moves, for every size and dialect.
//!
//! `structure` walks the text and hands its moves to an `Output`. The first walk checks and counts
//! everything, and keeps the moves as long as that is cheap, which for most texts is to the end.
//! Otherwise a second walk writes them into a vector of exactly the counted length. So a text that
//! is wrong or too long is refused before any large part of it is expanded. Groups are inverted
//! in place, so a move is touched once for each of the at most 64 brackets around it.
//!
//! The walk reads with a `Cursor`: `quick` takes the common moves, `single_move` any other, and
//! `filler` what stands between them.

mod cursor;
pub(super) mod dialect;
pub(super) mod error;
mod filler;
mod hyphens;
mod output;
pub(super) mod parse;
mod quick;
mod refusals;
mod single_move;
mod structure;
