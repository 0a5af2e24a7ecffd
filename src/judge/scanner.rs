//! Title lines, words and numbers, as both formats have them.

use alloc::format;
use alloc::string::String;
use core::fmt::Display;

use super::{InputError, InputErrorKind};
use crate::text;

/// The ball problem's fields, in their order.
pub(super) const FIELDS: [&str; 6] = ["n", "m", "x", "y", "queries", "result"];

/// A word or one mark of punctuation; empty at the end of the input.
#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub(super) text: &'a str,
    pub(super) offset: usize,
}

/// Reads one token ahead. Copy it to look further.
#[derive(Clone, Copy)]
pub(super) struct Scanner<'a> {
    text: &'a str,
    /// Where the token before `next` ended.
    pub(super) taken: usize,
    pub(super) next: Token<'a>,
}

const fn is_punctuation(c: char) -> bool {
    matches!(c, ',' | '|' | '=' | '[' | ']' | '{' | '}' | '(' | ')')
}

/// Characters of no width separate nothing: within a number they would split it unseen.
const fn is_space(c: char) -> bool {
    c.is_whitespace() || c == '\u{feff}'
}

impl<'a> Scanner<'a> {
    /// Starts on the first line of data.
    pub(super) fn new(text: &'a str) -> Result<Self, InputError> {
        let mut offset = 0;
        for line in text.split_inclusive(text::ends_line) {
            if starts_data(line) {
                let mut scanner = Self { text, taken: offset, next: Token { text: "", offset } };
                scanner.take();
                return Ok(scanner);
            }
            offset += line.len();
        }
        let cause = "the input is empty, or no line starts with a number";
        Err(InputError::new(InputErrorKind::Empty, text, 0, cause))
    }

    pub(super) fn take(&mut self) -> Token<'a> {
        let token = self.next;
        self.taken = token.offset + token.text.len();
        let rest = self.text[self.taken..].trim_start_matches(is_space);
        let length = match rest.find(|c| is_space(c) || is_punctuation(c)) {
            Some(length) => length.max(1),
            None => rest.len(),
        };
        self.next = Token { text: &rest[..length], offset: self.text.len() - rest.len() };
        token
    }

    pub(super) fn take_if(&mut self, text: &str) -> bool {
        let matches = self.next.text == text;
        if matches {
            self.take();
        }
        matches
    }

    pub(super) const fn at_end(&self) -> bool {
        self.next.text.is_empty()
    }

    /// Whether the next token is on the line that holds `offset`.
    pub(super) fn on_line_of(&self, offset: usize) -> bool {
        !self.at_end() && !self.text[offset..self.next.offset].contains(text::ends_line)
    }

    /// A whole number, or `u64::MAX` for any larger one.
    pub(super) fn number(&mut self, what: impl Display) -> Result<u64, InputError> {
        let Some(number) = self.next.number() else {
            return Err(self.expected(
                InputErrorKind::NotANumber,
                format_args!("{what}, a whole number from 0 up"),
            ));
        };
        self.take();
        Ok(number)
    }

    pub(super) fn error(
        &self,
        kind: InputErrorKind,
        at: Token<'_>,
        cause: impl Into<String>,
    ) -> InputError {
        InputError::new(kind, self.text, at.offset, cause)
    }

    /// The error for a next token that is not `what`. The input's end is placed after the last one.
    #[cold]
    pub(super) fn expected(&self, kind: InputErrorKind, what: impl Display) -> InputError {
        let (offset, found) = if self.at_end() {
            (self.taken, "the end of the input".into())
        } else {
            (self.next.offset, format!("`{}`", text::excerpt(self.next.text)))
        };
        InputError::new(kind, self.text, offset, format!("expected {what}, but found {found}"))
    }
}

impl Token<'_> {
    /// Digits, with single underscores between them.
    pub(super) fn number(self) -> Option<u64> {
        let (mut value, mut after_digit) = (0_u64, false);
        for byte in self.text.bytes() {
            match byte {
                b'0'..=b'9' => {
                    value = value.saturating_mul(10).saturating_add(u64::from(byte - b'0'));
                }
                b'_' if after_digit => {}
                _ => return None,
            }
            after_digit = byte != b'_';
        }
        after_digit.then_some(value)
    }
}

/// Whether `line` starts with a number, a bracket or a field's `name =`.
///
/// Skipping a faulty case would drop it in silence. So a number that will be refused, such as
/// `-2`, counts too, and so does a list of queries anywhere on the line.
fn starts_data(line: &str) -> bool {
    const OPENING: [char; 3] = ['[', '{', '('];
    let is_digit = |c: char| text::narrow(c).is_ascii_digit();
    let line = line.trim_start_matches(|c| c == '|' || text::is_blank(c));
    let unsigned = line.strip_prefix(['-', '+', '−', '–', '.']).unwrap_or(line);
    let is_field =
        |name: &str| FIELDS.iter().any(|field| name.trim_end().eq_ignore_ascii_case(field));
    let between_brackets = line.split(OPENING).skip(1).map(str::trim);
    let has_queries = (between_brackets.clone().zip(between_brackets.skip(1)))
        .any(|(gap, inside)| gap.is_empty() && inside.starts_with(is_digit));
    unsigned.starts_with(is_digit)
        || line.starts_with(OPENING)
        || has_queries
        || line.split_once('=').is_some_and(|(name, _)| is_field(name))
}
