//! The two judge problems, from their input as people paste it to their answers.
//!
//! ```
//! use turnwise::judge;
//!
//! assert_eq!(judge::cubing::answer("1\n1\nL-\n")?, "rww\nrww\nrww\n");
//! assert_eq!(judge::ball::answer("2 2 0 0 [[2,1],[0,1],[1,1],[0,1],[2,1]]")?, "4\n");
//! # Ok::<(), judge::InputError>(())
//! ```
//!
//! Both readers take bytes: UTF-8, or UTF-16 with a byte-order mark, with any line ends. Title
//! lines above the data are skipped. Time and memory are linear in the input, and a count that
//! the input announces never decides an allocation.

pub mod ball;
pub mod cubing;

mod decode;
mod error;
mod scanner;

pub use error::{InputError, InputErrorKind};

/// The longest input that the readers take: 256 MiB. A longer one is refused before it is read.
pub const MAX_INPUT_BYTES: usize = 256 << 20;
