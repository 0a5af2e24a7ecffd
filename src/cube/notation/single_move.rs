//! One written move: its layers, its letter and its amount.

use alloc::format;

use super::cursor::{Cursor, is_move_letter, is_sign, is_space};
use super::dialect::Dialect;
use super::error::{ParseError, ParseErrorKind};
use super::refusals;
use crate::cube::geometry::face::Face;
use crate::cube::geometry::layer_move::LayerMove;
use crate::cube::geometry::turn::Turn;

/// What a written move turns: nothing for one such as `R4`, and two faces for `Rs` or `Ra`.
pub(super) type Written = [Option<LayerMove>; 2];

/// A written move without its amount: the layers `first..=last` from `face`.
struct Name {
    face: Face,
    first: u32,
    last: u32,
    /// How far the opposite face turns for each quarter turn: 1 in `Ra`, -1 in `Rs`, or else 0.
    far_quarters: i32,
}

/// What follows a move or a closing bracket: how often, and which way.
#[derive(Clone, Copy)]
pub(super) struct Amount {
    pub(super) times: u32,
    pub(super) inverted: bool,
}

impl Amount {
    pub(super) fn turn(self) -> Option<Turn> {
        let turn = Turn::from_quarters((self.times % 4).cast_signed())?;
        Some(if self.inverted { turn.inverse() } else { turn })
    }
}

impl Cursor<'_> {
    /// A move with the filler around it, or `None` if no move starts there.
    pub(super) fn lone_move(&mut self) -> Result<Option<Written>, ParseError> {
        self.skip_filler()?;
        if self.peek().is_none_or(|next| matches!(next, '(' | ')' | '[' | ']' | ',' | ':' | '^')) {
            return Ok(None);
        }
        let written = self.single_move()?;
        self.skip_filler()?;
        Ok(Some(written))
    }

    pub(super) fn single_move(&mut self) -> Result<Written, ParseError> {
        refusals::if_label(self)?;
        let start = self.offset;
        let is_superset = self.dialect == Dialect::Superset;
        let name = if is_superset { self.superset_name()? } else { None };
        let Name { face, first, last, far_quarters } = name.map_or_else(|| self.name(), Ok)?;
        if first == 0 || first > last || last > self.size.into() {
            let help = format!("layers run from 1 to {}, the lower number first", self.size);
            return Err(self.error_since(ParseErrorKind::NoSuchLayer, start).with_help(help));
        }
        let turn = self.amount()?.turn();
        if is_superset && self.take('s') {
            let help = "write `Rs2` for two faces, or put a space before the slice move `s`";
            return Err(self.error_since(ParseErrorKind::Ambiguous, start).with_help(help));
        }
        let Some(turn) = turn else { return Ok([None; 2]) };
        let far_turn = Turn::from_quarters(far_quarters * turn.signed_quarters());
        Ok([
            Some(LayerMove::new(self.size, face, first as u8, last as u8, turn)),
            far_turn.map(|turn| LayerMove::outer(self.size, face.opposite(), turn)),
        ])
    }

    fn name(&mut self) -> Result<Name, ParseError> {
        let start = self.offset;
        let prefix = self.layer_prefix()?;
        let Some(letter) = self.take_if(is_move_letter) else {
            return Err(refusals::no_move(self, start));
        };
        let (size, classic) = (u32::from(self.size), self.is_classic());
        let lower = letter.is_ascii_lowercase();

        let (face, (first, last)) = match (letter.to_ascii_uppercase(), prefix) {
            ('X' | 'Y' | 'Z' | 'M' | 'E' | 'S', Some(_)) => {
                let error = self.error_since(ParseErrorKind::StrayAmount, start);
                return Err(error.with_help("only a face letter takes a layer number before it"));
            }
            ('X', _) => (Face::Right, (1, size)),
            ('Y', _) => (Face::Up, (1, size)),
            ('Z', _) => (Face::Front, (1, size)),
            ('M', _) => (Face::Left, self.slice_layers(lower != classic, start)?),
            ('E', _) => (Face::Down, self.slice_layers(lower != classic, start)?),
            ('S', _) => (Face::Front, self.slice_layers(lower != classic, start)?),
            (upper, _) => {
                let wide = lower || self.take('w');
                let layers = match prefix {
                    None if !wide && self.take('v') => (1, size),
                    Some((first, Some(last))) => (first, last),
                    Some((last, None)) if wide || self.dialect == Dialect::Prefix => (1, last),
                    Some((layer, None)) => (layer, layer),
                    None if lower && classic => (2, 2),
                    None => (1, 1 + u32::from(wide)),
                };
                (Face::from_letter(upper).ok_or_else(|| refusals::no_move(self, start))?, layers)
            }
        };
        Ok(Name { face, first, last, far_quarters: 0 })
    }

    /// Takes one of the names that only the superset dialect has, such as `MR` or `Ra`.
    fn superset_name(&mut self) -> Result<Option<Name>, ParseError> {
        let mut ahead = *self;
        let before = ahead.take_if(|next| matches!(next, 'M' | 'T' | 'C' | 'S'));
        let is_numbered = matches!(before, Some('M' | 'S')) && ahead.take('1');
        let Some(face) = ahead.take_face() else { return Ok(None) };
        let Some(mark) = before.or_else(|| ahead.take_if(|next| matches!(next, 's' | 'a'))) else {
            return Ok(None);
        };
        if is_numbered {
            let help =
                format!("write `{mark}{face}` for one name, or `{mark} {face}` for two moves");
            return Err(ahead.error_since(ParseErrorKind::Ambiguous, self.offset).with_help(help));
        }
        let (first, last, far_quarters) = match mark {
            'M' => (2, 2, 0),
            'T' => (1, 2, 0),
            'C' => (1, 3, 0),
            'a' => (1, 1, 1),
            _ => (1, 1, -1),
        };
        *self = ahead;
        Ok(Some(Name { face, first, last, far_quarters }))
    }

    /// The `3` of `3Rw`, or the `2-3` of `2-3Rw`.
    fn layer_prefix(&mut self) -> Result<Option<(u32, Option<u32>)>, ParseError> {
        let Some(first) = self.number()? else { return Ok(None) };
        let mut ahead = *self;
        let last = if ahead.take('-') { ahead.number()? } else { None };
        if last.is_some() {
            *self = ahead;
        }
        Ok(Some((first, last)))
    }

    fn slice_layers(&self, all_inner: bool, start: usize) -> Result<(u32, u32), ParseError> {
        let size = u32::from(self.size);
        let help = match size {
            2 => "a 2×2 has no inner layers",
            _ if all_inner || size == 4 => return Ok((2, size - 1)),
            _ if size % 2 == 1 => return Ok((size.div_ceil(2), size.div_ceil(2))),
            _ => "an even cube has no middle layer; name the layers, as in `3-4Lw`",
        };
        Err(self.error_since(ParseErrorKind::NoSuchLayer, start).with_help(help))
    }
}

/// Amounts.
impl Cursor<'_> {
    /// A number, a sign, both in either order, or nothing.
    pub(super) fn amount(&mut self) -> Result<Amount, ParseError> {
        let mut sign = self.sign()?;
        let times = self.count()?;
        if sign.is_none() && times.is_some() {
            sign = self.sign()?;
        }
        // Digits that touch a finished amount must not pass for the next move's layer.
        if self.peek().is_some_and(|next| next.is_ascii_digit()) {
            let help =
                "an amount is one number and one prime at most; put a space before a new move";
            return Err(self.error_here(ParseErrorKind::StrayAmount).with_help(help));
        }
        Ok(Amount { times: times.unwrap_or(1), inverted: sign.is_some_and(|sign| sign != '+') })
    }

    #[inline(always)]
    fn sign(&mut self) -> Result<Option<char>, ParseError> {
        let sign = self.take_if(|next| is_sign(next) && next != '-');
        let is_hyphen = sign.is_none() && self.peek() == Some('-');
        Ok(if is_hyphen && !self.at_separator()? { self.take_any() } else { sign })
    }

    /// The amount after a closing bracket, where `x3`, `*3`, `×3` and `^3` repeat too.
    #[inline]
    pub(super) fn bracket_amount(&mut self) -> Result<Amount, ParseError> {
        match self.text.as_bytes()[self.offset..] {
            // Mostly none can start here.
            [] | [b'\n' | b']', ..] | [b' ', b'A'..=b'[' | b'a'..=b'z' | b'(' | b'/', ..] => {
                Ok(Amount { times: 1, inverted: false })
            }
            _ => self.repeat()?.map_or_else(|| self.amount(), Ok),
        }
    }

    /// Takes a `x3` that touches the bracket and has no sign, or a `* 3` or `^-3` on its line.
    fn repeat(&mut self) -> Result<Option<Amount>, ParseError> {
        let mut ahead = *self;
        let (is_letter, mut inverted) = (ahead.take('x'), false);
        if !is_letter {
            ahead.skip_while(is_space);
            let before_mark = ahead;
            let Some(mark) = ahead.take_if(|next| matches!(next, '*' | '×' | '^')) else {
                return Ok(None);
            };
            if mark == '*' && self.dialect == Dialect::Superset {
                let help = "CubeTwister's `*` is a reflection, which is not read; repeat as `(A)2`";
                return Err(before_mark.error_here(ParseErrorKind::Ambiguous).with_help(help));
            }
            ahead.skip_while(is_space);
            inverted = mark == '^' && ahead.take('-');
        }
        let times = ahead.count()?.filter(|_| !(is_letter && ahead.peek().is_some_and(is_sign)));
        if times.is_some() {
            *self = ahead;
        }
        Ok(times.map(|times| Amount { times, inverted }))
    }

    /// The digits of an amount. On a big cube they could also be the next move's layer.
    #[inline]
    fn count(&mut self) -> Result<Option<u32>, ParseError> {
        let start = self.offset;
        let count = self.times()?;
        match (count, self.peek()) {
            (Some(count), Some(letter))
                if self.size >= 4 && count != 2 && is_move_letter(letter) =>
            {
                let help = format!(
                    "put a space after the {count} if it is an amount, or before it for a layer"
                );
                Err(self.error_since(ParseErrorKind::Ambiguous, start).with_help(help))
            }
            _ => Ok(count),
        }
    }
}
