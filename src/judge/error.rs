//! Why input is refused.

use alloc::borrow::Cow;

use crate::text;

/// The cause of an [`InputError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum InputErrorKind {
    /// The input is longer than [`MAX_INPUT_BYTES`](super::MAX_INPUT_BYTES).
    TooLarge,
    /// The input is neither UTF-8 nor UTF-16 with a byte-order mark.
    Encoding,
    /// There is no case.
    Empty,
    /// A number is missing, negative or not whole.
    NotANumber,
    /// A side, a target or a command is outside what the problem allows.
    OutOfRange,
    /// There are fewer or more cases or turns than announced, or a query has not two numbers.
    WrongCount,
    /// A turn has an unknown face or sign.
    UnknownTurn,
    /// A bracket is missing, unclosed or closed by another kind.
    Bracket,
    /// Something else stands where it has no meaning, such as a name that is repeated.
    Unexpected,
    /// The memory for the text or for the result could not be had.
    OutOfMemory,
}

/// Input that is not in a problem's format: what is wrong, and where.
///
/// The message escapes the text that it quotes, so it is safe to print on a terminal.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {cause}")]
pub struct InputError {
    kind: InputErrorKind,
    line: usize,
    column: usize,
    cause: Cow<'static, str>,
}

impl InputError {
    #[cold]
    pub(super) fn new(
        kind: InputErrorKind,
        text: &str,
        offset: usize,
        cause: impl Into<Cow<'static, str>>,
    ) -> Self {
        let (line, column) = text::line_and_column(text, offset);
        Self { kind, line, column, cause: cause.into() }
    }

    /// Allocates nothing, since nothing may be left.
    #[cold]
    pub(super) fn out_of_memory(text: &str, offset: usize) -> Self {
        Self::new(InputErrorKind::OutOfMemory, text, offset, "there is not enough memory to go on")
    }

    /// What is wrong.
    #[must_use]
    pub const fn kind(&self) -> InputErrorKind {
        self.kind
    }

    /// The line at fault, from 1.
    #[must_use]
    pub const fn line(&self) -> usize {
        self.line
    }

    /// The column at fault, in characters from 1.
    #[must_use]
    pub const fn column(&self) -> usize {
        self.column
    }
}
