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
//! Both readers take bytes: UTF-8, or UTF-16 with a byte-order mark, with any line ends. Titles,
//! comments, CSV's quotes and Markdown's backticks are skipped, and a damaged case is refused.
//!
//! Time is linear in the input. A count that the input announces never decides an allocation, and
//! memory that cannot be had is an [`InputError`]. Given UTF-8, `answer` keeps nothing but its
//! output.

pub mod ball;
pub mod cubing;

mod error;
mod paste;
mod quick_queries;
mod quick_turns;
mod scanner;

pub use error::{InputError, InputErrorKind};
pub use paste::MAX_INPUT_BYTES;
