//! Words, numbers, brackets and other punctuation, as both formats have them.

use alloc::format;
use core::fmt::Display;

use super::error::InputError;
use super::error::InputErrorKind::{self, Bracket, Empty, NotANumber};
use super::paste::comment::end_of_comment;
use crate::text;

/// A word or one mark of punctuation; empty at the end of the input.
#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub(super) text: &'a str,
    pub(super) offset: usize,
}

/// Reads one token ahead, past spaces and comments. Copy it to look further.
#[derive(Clone, Copy)]
pub(super) struct Scanner<'a> {
    pub(super) text: &'a str,
    /// Where the token before `next` ended.
    pub(super) taken: usize,
    pub(super) next: Token<'a>,
}

/// An opening bracket that has been read.
#[derive(Clone, Copy)]
pub(super) struct Open {
    pub(super) offset: usize,
    pub(super) partner: &'static str,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Class {
    Word,
    Space,
    Punctuation,
    Comment,
}

/// The class of each byte that has one by itself.
static CLASSES: [Option<Class>; 256] = {
    let mut classes = [None; 256];
    const_for!(byte in 0..128 => classes[byte] = Some(class_of(byte as u8 as char)));
    classes[b'/' as usize] = None;
    classes
};

const fn class_of(c: char) -> Class {
    match c {
        ',' | ';' | '|' | '[' | ']' | '{' | '}' | '(' | ')' => Class::Punctuation,
        _ if ends_name(c) => Class::Punctuation,
        '#' => Class::Comment,
        // CSV's quotes, and Markdown's backticks and escapes, are spaces. Characters of no width
        // are not: within a number they would split it unseen.
        '"' | '`' | '\\' | '\u{feff}' => Class::Space,
        _ if c.is_whitespace() => Class::Space,
        _ => Class::Word,
    }
}

/// What follows a name or a label. Programmers' console has an angle, in either of its encodings.
const fn ends_name(c: char) -> bool {
    matches!(c, '=' | ':' | '：' | '\u{3009}' | '\u{232a}')
}

/// The class of the character at `offset`, and its length. The end is a mark of no length.
#[inline]
fn class_at(text: &str, offset: usize) -> (Class, usize) {
    #[inline(never)]
    fn class_at_start(rest: &str) -> (Class, usize) {
        match rest.chars().next() {
            None => (Class::Punctuation, 0),
            Some(_) if rest.starts_with("//") => (Class::Comment, 2),
            Some(c) => (class_of(c), c.len_utf8()),
        }
    }
    match text.as_bytes().get(offset).and_then(|&byte| CLASSES[usize::from(byte)]) {
        Some(class) => (class, 1),
        None => class_at_start(&text[offset..]),
    }
}

impl<'a> Scanner<'a> {
    /// Starts as if a token had ended at `offset`.
    pub(super) fn at(text: &'a str, offset: usize) -> Self {
        let mut start = offset;
        let end = loop {
            match class_at(text, start) {
                (Class::Space, length) => start += length,
                (Class::Comment, length) => match end_of_comment(text, start) {
                    Some(end) => start = end,
                    None => break start + length,
                },
                (Class::Punctuation, length) => break start + length,
                (Class::Word, length) => {
                    let mut end = start + length;
                    while let (Class::Word, length) = class_at(text, end) {
                        end += length;
                    }
                    break end;
                }
            }
        };
        Self { text, taken: offset, next: Token { text: &text[start..end], offset: start } }
    }

    #[inline]
    pub(super) fn take(&mut self) -> Token<'a> {
        let token = self.next;
        *self = self.ahead();
        token
    }

    #[inline]
    pub(super) fn take_if(&mut self, text: &str) -> bool {
        let matches = self.next.text == text;
        if matches {
            self.take();
        }
        matches
    }

    /// The scanner after one more token.
    #[inline]
    pub(super) fn ahead(self) -> Self {
        Self::at(self.text, self.next.end())
    }

    /// The scanner after any opening brackets.
    pub(super) fn inside_brackets(mut self) -> Self {
        while self.open().is_some() {}
        self
    }

    /// Skips what stands between the cells of a table.
    #[inline]
    pub(super) fn skip_separators(&mut self) {
        while self.next.is_separator() {
            self.take();
        }
    }

    #[inline]
    pub(super) fn after_separators(mut self) -> Self {
        self.skip_separators();
        self
    }

    pub(super) const fn at_end(&self) -> bool {
        self.next.text.is_empty()
    }

    /// Whether the next token is on the line that holds `offset`.
    pub(super) fn on_line_of(&self, offset: usize) -> bool {
        !self.at_end() && !self.text[offset..self.next.offset].contains(text::ends_line)
    }

    /// Whether the next token is on the line of the last.
    pub(super) fn line_goes_on(&self) -> bool {
        self.on_line_of(self.taken)
    }

    /// The text before the next token.
    pub(super) fn before(&self) -> &'a str {
        &self.text[..self.next.offset]
    }

    pub(super) fn is_quoted(&self) -> bool {
        self.before().ends_with('"')
    }

    /// Whether only spaces and separators stand before the next token on its line.
    pub(super) fn starts_line(&self) -> bool {
        let is_gap = |c| (class_of(c) == Class::Space || ",;|".contains(c)) && !text::ends_line(c);
        self.before().trim_end_matches(is_gap).chars().next_back().is_none_or(text::ends_line)
    }

    /// Where the next token's line starts.
    pub(super) fn line_start(&self) -> usize {
        self.before().trim_end_matches(|c| !text::ends_line(c)).len()
    }

    /// A whole number, or `u64::MAX` for any larger one.
    #[inline]
    pub(super) fn number(&mut self, what: impl Display) -> Result<u64, InputError> {
        let Some(number) = self.next.number() else {
            return Err(self.expected(NotANumber, format_args!("{what}, a whole number from 0 up")));
        };
        self.take();
        Ok(number)
    }

    /// Takes an opening bracket of any kind, if one is next.
    pub(super) fn open(&mut self) -> Option<Open> {
        let partner = match self.next.text {
            "[" => "]",
            "{" => "}",
            "(" => ")",
            _ => return None,
        };
        Some(Open { offset: self.take().offset, partner })
    }

    /// Takes the partner of `open` if it is next. Fails if the input ends or another kind closes.
    #[inline]
    pub(super) fn close(&mut self, open: Open) -> Result<bool, InputError> {
        match *self.next.text.as_bytes() {
            [mark] if open.partner.as_bytes() == [mark] => {
                self.take();
                Ok(true)
            }
            [] => Err(self.error(Bracket, open.offset, "this bracket is never closed")),
            [b')' | b']' | b'}'] => Err(self.expected(Bracket, format_args!("`{}`", open.partner))),
            _ => Ok(false),
        }
    }

    #[cold]
    pub(super) fn error(&self, kind: InputErrorKind, at: usize, cause: &'static str) -> InputError {
        InputError::new(kind, self.text, at, cause)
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

    pub(super) fn no_data(&self) -> InputError {
        InputError::new(Empty, self.text, 0, "the input is empty, or holds no case")
    }

    pub(super) fn out_of_memory(&self) -> InputError {
        InputError::out_of_memory(self.text, self.taken)
    }
}

impl Token<'_> {
    pub(super) const fn end(self) -> usize {
        self.offset + self.text.len()
    }

    pub(super) fn is_separator(self) -> bool {
        matches!(self.text, "," | ";" | "|")
    }

    pub(super) fn opens(self) -> bool {
        matches!(self.text, "[" | "{" | "(")
    }

    pub(super) fn closes(self) -> bool {
        matches!(self.text, "]" | "}" | ")")
    }

    pub(super) fn ends_name(self) -> bool {
        self.text.starts_with(ends_name)
    }

    pub(super) fn is_word(self) -> bool {
        self.text.contains(char::is_alphabetic) && !self.is_numeral()
    }

    /// Whether this is a number, or one that will be refused, such as `-2` or `1e9`. To take that
    /// for a title would drop a case in silence.
    pub(super) fn is_numeral(self) -> bool {
        let is_digit = |c| matches!(c, '0'..='9' | '０'..='９');
        let is_mark = |c| matches!(c, '_' | '.' | '+' | '-' | '−' | '–' | 'e' | 'E');
        self.text.chars().all(|c| is_digit(c) || is_mark(c)) && self.text.contains(is_digit)
    }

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
