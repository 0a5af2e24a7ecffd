//! What stands between moves and means nothing: spaces, pauses, comments, times and lengths.

use super::cursor::{Cursor, is_sign, is_space};
use super::error::{ParseError, ParseErrorKind};
use crate::cube::geometry::face::Face;
use crate::text;

impl Cursor<'_> {
    /// Skips white space, pauses, comments, times and lengths.
    #[inline]
    pub(super) fn skip_filler(&mut self) -> Result<(), ParseError> {
        // Mostly there is one space or none, and then something that no filler starts with.
        match self.text.as_bytes()[self.offset..] {
            [] | [b'A'..=b'^' | b'a'..=b'z' | b')' | b',' | b':', ..] | [b'(', b'A'..=b'z', ..] => {
            }
            [b' ', b'A'..=b'^' | b'a'..=b'z', ..] => self.offset += 1,
            _ => self.skip_any_filler()?,
        }
        Ok(())
    }

    fn skip_any_filler(&mut self) -> Result<(), ParseError> {
        loop {
            match self.peek() {
                Some(' ' | '\n') => self.offset += 1,
                Some('A'..='Z') => return Ok(()),
                Some('/') if self.skip_comment()? => {}
                Some('(') if self.skip_length()? => {}
                Some('@') => self.skip_time()?,
                Some(next) if next == '.' || is_space(next) || text::ends_line(next) => {
                    self.take_any();
                }
                _ => return Ok(()),
            }
        }
    }

    /// Skips one comment, and says whether there was one.
    #[inline]
    fn skip_comment(&mut self) -> Result<bool, ParseError> {
        let start = self.offset;
        match (self.take_any(), self.take_any()) {
            (Some('/'), Some('/')) => self.skip_to_line_end(),
            (Some('/'), Some('*')) => self.skip_block_comment(start)?,
            _ => self.offset = start,
        }
        Ok(self.offset != start)
    }

    #[inline]
    fn skip_to_line_end(&mut self) {
        const EACH_BYTE: u64 = u64::MAX / 0xff;
        loop {
            // Eight bytes at a time, go to the first that is a control code or no ASCII. Taking
            // a space away sets the top bit of the one, and the other has it set already.
            while let Some(&bytes) = self.text.as_bytes()[self.offset..].first_chunk() {
                let word = u64::from_le_bytes(bytes);
                let unusual = (word.wrapping_sub(0x20 * EACH_BYTE) | word) & (0x80 * EACH_BYTE);
                if unusual != 0 {
                    self.offset += unusual.trailing_zeros() as usize / 8;
                    break;
                }
                self.offset += 8;
            }
            if self.take_if(|next| !text::ends_line(next)).is_none() {
                return;
            }
        }
    }

    /// Goes from just inside the `/*` at `start` to just past its `*/`.
    #[inline(never)]
    fn skip_block_comment(&mut self, start: usize) -> Result<(), ParseError> {
        let opening = start..self.offset;
        loop {
            self.skip_while(|next| next != '*');
            if !self.take('*') {
                let error = self.error(ParseErrorKind::UnclosedComment, opening);
                return Err(error.with_help("end it with `*/`"));
            } else if self.take('/') {
                return Ok(());
            }
        }
    }

    /// Skips a smart cube's `@130`, `@130ms` or `@1.25s`.
    #[inline(never)]
    fn skip_time(&mut self) -> Result<(), ParseError> {
        let sign = *self;
        self.take('@');
        if self.digits().is_none() {
            let error = sign.error_here(ParseErrorKind::UnexpectedCharacter);
            return Err(error.with_help("write a time as `@130` or `@1.25s`"));
        }
        let mut fraction = *self;
        if fraction.take('.') && fraction.digits().is_some() {
            *self = fraction;
        }
        let has_unit = self.take('s') || self.peek() == Some('m') && self.take_word("ms");

        // Another letter could be a unit, and on a big cube the last digit could be a layer.
        let is_clear = |next| Face::from_letter(next).is_some() && (has_unit || self.size < 4);
        if self.peek().is_some_and(|next| next.is_ascii_alphanumeric() && !is_clear(next)) {
            self.take_any();
            let error = self.error_since(ParseErrorKind::Ambiguous, sign.offset);
            return Err(error.with_help("a time's unit is `s` or `ms`; put a space before a move"));
        }
        Ok(())
    }
}

/// A length is the count of moves that solvers and sheets put at the end of a line, such as `(21f)`.
impl Cursor<'_> {
    /// Skips the length at this opening bracket, and says whether there was one.
    #[inline(never)]
    fn skip_length(&mut self) -> Result<bool, ParseError> {
        let Some(after) = self.after_length_form() else { return Ok(false) };
        if !after.is_last_on_line()? {
            return Ok(false);
        }
        if self.wide_move_layers().is_some_and(|count| self.face_turns_before() != Some(count)) {
            let help =
                "this does not count the line's face turns; drop it, or for a move its brackets";
            return Err(after.error_since(ParseErrorKind::Ambiguous, self.offset).with_help(help));
        }
        *self = after;
        Ok(true)
    }

    /// The place after what looks like a length here, wherever on its line it stands.
    pub(super) fn after_length_form(mut self) -> Option<Self> {
        self.take_if(|next| next == '(')?;
        loop {
            self.take_count()?;
            if !self.take(',') {
                return self.take(')').then_some(self);
            }
            self.skip_while(is_space);
        }
    }

    /// One count in one metric: `17`, `4/9`, `18f*` or `12 HTM`.
    fn take_count(&mut self) -> Option<()> {
        self.digits()?;
        if self.take('/') {
            self.digits()?;
        }
        let mut ahead = *self;
        ahead.skip_while(is_space);
        if ["htm", "qtm", "stm", "etm", "moves", "move"].iter().any(|unit| ahead.take_word(unit)) {
            *self = ahead;
        } else {
            self.take_if(|next| matches!(next, 'f' | 'q' | 's'));
        }
        self.take('*');
        Some(())
    }

    /// Whether the rest of the line holds comments at most.
    fn is_last_on_line(mut self) -> Result<bool, ParseError> {
        loop {
            self.skip_while(is_space);
            let start = self.offset;
            if !self.skip_comment()? {
                return Ok(self.peek().is_none_or(text::ends_line));
            } else if self.text[start..self.offset].contains(text::ends_line) {
                return Ok(true);
            }
        }
    }

    /// The 2 of `(2f)`, if that is also a wide move of this cube in brackets.
    pub(super) fn wide_move_layers(mut self) -> Option<u64> {
        self.take('(');
        let layers = self.digits().filter(|layers| (1..=self.size.into()).contains(layers))?;
        (self.take('f') && self.take(')')).then_some(layers)
    }

    /// The number of plain face turns on this line so far, if it holds nothing else.
    ///
    /// Only a line's last group asks, so no line is walked for more than one group.
    fn face_turns_before(&self) -> Option<u64> {
        let before = self.text[..self.offset].rsplit(text::ends_line).next()?;
        let (mut line, mut count) = (Cursor::new(before, self.size, self.dialect), 0);
        loop {
            // Two-phase solvers put a pause between their phases.
            line.skip_while(|next| next == '.' || is_space(next));
            if line.peek().is_none() {
                return Some(count);
            }
            line.take_face()?;
            line.take_if(is_sign);
            line.take_if(|next| matches!(next, '1'..='3' | '²'));
            line.skip_while(is_sign);
            count += 1;
        }
    }
}
