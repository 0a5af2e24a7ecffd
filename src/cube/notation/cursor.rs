//! Characters and numbers.

use core::ops::Range;

use super::dialect::Dialect;
use super::error::{ParseError, ParseErrorKind};
use crate::cube::geometry::face::Face;
use crate::text;

pub(super) fn is_move_letter(c: char) -> bool {
    matches!(
        c.to_ascii_uppercase(),
        'U' | 'R' | 'F' | 'D' | 'L' | 'B' | 'M' | 'E' | 'S' | 'X'..='Z'
    )
}

/// A prime, or the `+` that can stand in its place.
pub(super) const fn is_sign(c: char) -> bool {
    matches!(c, '\'' | '’' | '‘' | '′' | '´' | '`' | 'i' | '-' | '+')
}

/// Whether `c` can be part of a word of moves, such as `R'U2`.
pub(super) fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || is_sign(c)
}

/// White space within a line, or what links and pattern lists put in its place.
#[inline]
pub(super) const fn is_space(c: char) -> bool {
    matches!(c, '_' | '·' | '•') || text::is_blank(c) && !text::ends_line(c)
}

/// A place in a text that is being read for one size and dialect. Copy it to look ahead.
#[derive(Clone, Copy)]
pub(super) struct Cursor<'a> {
    pub(super) text: &'a str,
    pub(super) offset: usize,
    pub(super) size: u8,
    pub(super) dialect: Dialect,
    /// `None` until a hyphen before a move raises the question.
    pub(super) hyphens_separate: Option<bool>,
}

impl<'a> Cursor<'a> {
    pub(super) const fn new(text: &'a str, size: u8, dialect: Dialect) -> Self {
        Self { text, offset: 0, size, dialect, hyphens_separate: None }
    }

    /// The same text at another place.
    pub(super) const fn at(&self, offset: usize) -> Self {
        Self { offset, ..*self }
    }

    /// Whether `r`, `M` and `m` have their classic meanings.
    pub(super) fn is_classic(&self) -> bool {
        self.dialect == Dialect::Classic && self.size >= 4
    }

    /// The next character, in its ASCII form if it is a full-width one.
    #[inline]
    pub(super) fn peek(&self) -> Option<char> {
        self.next_and_width().map(|(next, _)| next)
    }

    /// The same for the character before the cursor.
    pub(super) fn previous(&self) -> Option<char> {
        self.text[..self.offset].chars().next_back().map(text::narrow)
    }

    #[inline]
    fn next_and_width(&self) -> Option<(char, usize)> {
        let byte = *self.text.as_bytes().get(self.offset)?;
        if byte.is_ascii() { Some((char::from(byte), 1)) } else { decode(self.text, self.offset) }
    }

    /// Takes the next character if `read` makes something of it.
    #[inline]
    fn take_as<T>(&mut self, read: impl FnOnce(char) -> Option<T>) -> Option<T> {
        let (next, width) = self.next_and_width()?;
        read(next).inspect(|_| self.offset += width)
    }

    #[inline]
    pub(super) fn take_if(&mut self, wanted: impl FnOnce(char) -> bool) -> Option<char> {
        self.take_as(|next| wanted(next).then_some(next))
    }

    #[inline]
    pub(super) fn take(&mut self, wanted: char) -> bool {
        self.take_if(|next| next == wanted).is_some()
    }

    #[inline]
    pub(super) fn take_any(&mut self) -> Option<char> {
        self.take_as(Some)
    }

    /// Takes a capital face letter.
    pub(super) fn take_face(&mut self) -> Option<Face> {
        self.take_as(Face::from_letter)
    }

    /// Takes all of the lower-case `word`, written in either case, or nothing.
    pub(super) fn take_word(&mut self, word: &str) -> bool {
        let mut ahead = *self;
        let mut take = |letter| ahead.take_if(|next| next.to_ascii_lowercase() == letter).is_some();
        let is_there = word.chars().all(&mut take);
        if is_there {
            *self = ahead;
        }
        is_there
    }

    #[inline]
    pub(super) fn skip_while(&mut self, wanted: impl Fn(char) -> bool) {
        while self.take_if(&wanted).is_some() {}
    }

    /// Takes any digits, and gives their value, which stops at `u64::MAX`.
    #[inline]
    pub(super) fn digits(&mut self) -> Option<u64> {
        let mut digit = || self.take_as(|next| next.to_digit(10)).map(u64::from);
        let mut value = digit()?;
        while let Some(digit) = digit() {
            value = value.saturating_mul(10).saturating_add(digit);
        }
        Some(value)
    }

    #[inline]
    pub(super) fn number(&mut self) -> Result<Option<u32>, ParseError> {
        let start = self.offset;
        let number = self.digits().map(u32::try_from).transpose();
        number.map_err(|_| self.error_since(ParseErrorKind::NumberTooLarge, start))
    }

    /// The number of an amount, which books print as `²` for a half turn.
    #[inline]
    pub(super) fn times(&mut self) -> Result<Option<u32>, ParseError> {
        if self.take('²') { Ok(Some(2)) } else { self.number() }
    }

    pub(super) fn error(&self, kind: ParseErrorKind, span: Range<usize>) -> ParseError {
        ParseError::new(kind, self.text, span)
    }

    /// An error about all that has been read from `start` on.
    pub(super) fn error_since(&self, kind: ParseErrorKind, start: usize) -> ParseError {
        self.error(kind, start..self.offset)
    }

    /// An error about the next character.
    #[cold]
    pub(super) fn error_here(&self, kind: ParseErrorKind) -> ParseError {
        let width = self.next_and_width().map_or(0, |(_, width)| width);
        self.error(kind, self.offset..self.offset + width)
    }
}

#[cold]
fn decode(text: &str, offset: usize) -> Option<(char, usize)> {
    text[offset..].chars().next().map(|raw| (text::narrow(raw), raw.len_utf8()))
}
