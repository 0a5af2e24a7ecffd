//! All that reads and checks stickers, for every size: text, values and a camera's colors, and the
//! proof that turns can reach them.

pub(super) mod colors;
pub(super) mod error;
pub(super) mod fitting;
pub(super) mod proof;
#[cfg(feature = "rgb")]
mod rgb;
pub(super) mod text;
pub(super) mod unchecked;
