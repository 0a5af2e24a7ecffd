//! Hyphens between two moves, as in `R-U`, which are primes in some texts and separators in others.

use alloc::format;

use super::cursor::{Cursor, is_in_word, is_move_letter, is_sign};
use super::dialect::Dialect;
use super::error::{ParseError, ParseErrorKind};
use crate::text;

impl Cursor<'_> {
    /// Whether a hyphen is next that separates two moves. The first one decides for the whole text.
    #[cold]
    pub(super) fn at_separator(&mut self) -> Result<bool, ParseError> {
        let mut ahead = *self;
        if !ahead.take('-') || !ahead.at_move() || self.dialect == Dialect::Superset {
            return Ok(false);
        }
        if self.hyphens_separate.is_none() {
            self.hyphens_separate = Some(self.at(0).judge_hyphens()?);
        }
        Ok(self.hyphens_separate == Some(true))
    }

    /// Whether a move's letter is next, after any layer numbers.
    fn at_move(mut self) -> bool {
        if self.digits().is_some() && self.take('-') && self.digits().is_none() {
            return false;
        }
        self.peek().is_some_and(is_move_letter)
    }

    /// Whether the hyphens between moves are separators, to judge by the text's other signs.
    #[cold]
    fn judge_hyphens(mut self) -> Result<bool, ParseError> {
        let (mut first_between_moves, mut has_prime, mut has_plus_or_minus) = (None, false, false);
        // As in `(R U)-(F)`. Such a hyphen is a prime, but does not show that the others are.
        let mut has_hyphen_at_bracket = false;
        // The last character that is no digit.
        let mut last = ' ';
        loop {
            let end_of_last = self.offset;
            self.skip_filler()?;
            let start = self.offset;
            let Some(next) = self.take_any() else { break };
            if start != end_of_last {
                last = ' ';
            }
            let follows_move = is_in_word(last) && last != '-';
            match next {
                '0'..='9' => continue,
                '-' if follows_move && self.at_move() => {
                    first_between_moves = first_between_moves.or(Some(start));
                }
                // As in `2-3Rw` and `(R U)^-1`.
                '-' if !follows_move && !matches!(last, ')' | ']') => {}
                '-' if self.at_move() || matches!(self.peek(), Some('(' | '[' | '^')) => {
                    has_hyphen_at_bracket = true;
                }
                '-' | '+' => has_plus_or_minus = true,
                _ => has_prime |= is_sign(next),
            }
            last = next;
        }
        match (first_between_moves, has_prime, has_plus_or_minus) {
            (None, ..) | (_, false, true) => Ok(false),
            (_, true, false) if !has_hyphen_at_bracket => Ok(true),
            (Some(hyphen), ..) => Err(self.at(hyphen).unclear_hyphen()),
        }
    }

    fn unclear_hyphen(mut self) -> ParseError {
        let start =
            self.text[..self.offset].trim_end_matches(|c| is_in_word(text::narrow(c))).len();
        self.skip_while(is_in_word);
        let word = text::excerpt(&self.text[start..self.offset]);
        let spelled = |hyphen| word.replace(['-', '－'], hyphen).replace("''", "'");
        self.error_since(ParseErrorKind::Ambiguous, start).with_help(format!(
            "write `{}` if hyphens separate the moves, or `{}` if they are primes",
            spelled(" ").trim_end(),
            spelled("' ").trim_end()
        ))
    }
}
