//! Groups, commutators, conjugates, lists and moves on the inverse.

use alloc::format;
use alloc::vec::Vec;
use core::mem;
use core::ops::Range;

use super::cursor::Cursor;
use super::dialect::Dialect;
use super::error::{ParseError, ParseErrorKind};
use super::output::Output;
use super::refusals;
use super::single_move::Written;
use crate::cube::geometry::layer_move::AnyMove;

const MAX_DEPTH: u8 = 64;

/// What a walk through the whole text has found.
pub(super) struct Tally {
    /// The number of moves that it expands to, stopping at `usize::MAX`.
    pub(super) length: usize,
    /// The number of moves that are written out.
    pub(super) written: usize,
    /// The span of the longest group, to blame if the whole is too long.
    pub(super) longest: Range<usize>,
    /// The spans of the outermost groups that have moves and are repeated 0 times.
    pub(super) dropped: Vec<Range<usize>>,
}

/// Reads the whole text into `output`, but for the groups that an earlier walk has found `dropped`.
pub(super) fn walk<M: AnyMove>(
    cursor: Cursor<'_>,
    output: &mut Output<M>,
    dropped: &[Range<usize>],
) -> Result<Tally, ParseError> {
    let tally = Tally { length: 0, written: 0, longest: 0..0, dropped: Vec::new() };
    let mut walk =
        Walk { cursor, output, to_skip: dropped, index: 0, other_side: 0, most_in_group: 0, tally };
    // Most texts start with a move, and are spared the look for a list.
    let starts_with_letter = cursor.text.as_bytes().first().is_some_and(u8::is_ascii_alphabetic);
    if starts_with_letter || !walk.quoted_list()? {
        walk.level(Level { depth: 0, closing: None })?;
    }
    if walk.cursor.peek().is_some() {
        return Err(walk.cursor.error_here(ParseErrorKind::UnmatchedBracket));
    }
    Ok(Tally { length: walk.index.saturating_add(walk.other_side), ..walk.tally })
}

const fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'')
}

/// How many brackets and colons are open, and which bracket closes the innermost group.
#[derive(Clone, Copy)]
struct Level {
    depth: u8,
    closing: Option<char>,
}

impl Level {
    fn is_square(self) -> bool {
        self.closing == Some(']')
    }

    fn deeper(self, closing: Option<char>, mark: Cursor<'_>) -> Result<Self, ParseError> {
        let inner = (self.depth < MAX_DEPTH).then_some(Self { depth: self.depth + 1, closing });
        inner.ok_or_else(|| mark.error_here(ParseErrorKind::TooDeep))
    }
}

struct Walk<'a, M> {
    cursor: Cursor<'a>,
    output: &'a mut Output<M>,
    to_skip: &'a [Range<usize>],
    /// The number of moves so far, with each finished group expanded. It stops at `usize::MAX`.
    index: usize,
    /// The number of moves on the inverse so far, or of the others while those are being read.
    other_side: usize,
    most_in_group: usize,
    tally: Tally,
}

impl<M: AnyMove> Walk<'_, M> {
    /// All up to a closing bracket or the end.
    #[inline]
    fn level(&mut self, level: Level) -> Result<(), ParseError> {
        let start = self.cursor.offset;
        let first = self.sequence(level)?;
        match self.cursor.peek() {
            Some(':') => self.conjugate(level, first),
            Some(',' | '/') if level.is_square() => self.commutator(level, start, first),
            Some(',') if level.depth == 0 => self.list(level, start),
            Some(',') => Err(refusals::bare_comma(self.cursor.at(start), self.cursor)),
            _ => Ok(()),
        }
    }

    /// The rest of `A: B`, from the colon on.
    fn conjugate(&mut self, level: Level, setup: Range<usize>) -> Result<(), ParseError> {
        let colon = self.cursor;
        self.cursor.take_any();
        self.cursor.skip_filler()?;
        if !level.is_square() && self.cursor.peek() != Some('[') {
            let help = "write a conjugate as `[A: B]`, and a label as a comment after `//`";
            return Err(colon.error_here(ParseErrorKind::MisplacedColon).with_help(help));
        }
        self.level(level.deeper(level.closing, colon)?)?;
        self.copy(setup, true);
        Ok(())
    }

    /// The rest of `A, B` or `A/B`, from the mark on. A began at `start`.
    fn commutator(
        &mut self,
        level: Level,
        start: usize,
        a: Range<usize>,
    ) -> Result<(), ParseError> {
        let has_slash = self.cursor.peek() == Some('/');
        if has_slash {
            refusals::unless_quarter_turn(self.cursor.at(start), self.cursor)?;
        }
        self.cursor.take_any();
        let b = self.sequence(level)?;
        let kind = match self.cursor.peek() {
            Some(',') => ParseErrorKind::MisplacedComma,
            Some(':') => ParseErrorKind::MisplacedColon,
            Some('/') => ParseErrorKind::MisplacedSlash,
            _ => {
                let rest: &[_] = if has_slash {
                    &[(&a, false), (&a, false), (&b, true), (&a, false)]
                } else {
                    &[(&a, true), (&b, true)]
                };
                for &(moves, inverted) in rest {
                    self.copy(moves.clone(), inverted);
                }
                return Ok(());
            }
        };
        let help = "a commutator has two parts; give the inner one brackets of its own";
        Err(self.cursor.error_here(kind).with_help(help))
    }

    /// The rest of `R, U, R'`, from the first comma on. The list began at `start`.
    fn list(&mut self, level: Level, start: usize) -> Result<(), ParseError> {
        refusals::unless_list(self.cursor.at(start), self.cursor)?;
        while self.cursor.take(',') {
            self.sequence(level)?;
        }
        Ok(())
    }

    /// Reads a whole text such as `["R", "U'"]`, as JSON and Python write it, and says whether it
    /// is one.
    #[inline(never)]
    fn quoted_list(&mut self) -> Result<bool, ParseError> {
        let mut inside = self.cursor;
        inside.skip_filler()?;
        if !inside.take('[') {
            return Ok(false);
        }
        inside.skip_filler()?;
        if !inside.peek().is_some_and(is_quote) {
            return Ok(false);
        }
        self.cursor = inside;
        while let Some(quote) = self.cursor.take_if(is_quote) {
            let start = self.cursor.offset;
            self.cursor.skip_while(|next| next != quote);
            let text = &self.cursor.text[..self.cursor.offset];
            let mut item = Cursor { text, offset: start, ..self.cursor };
            if item.peek().is_none() || !self.cursor.take(quote) {
                return Err(refusals::in_quoted_list(&self.cursor));
            }
            self.write(item.single_move()?, start..item.offset);
            if item.peek().is_some() {
                return Err(refusals::in_quoted_list(&item));
            }
            self.cursor.skip_filler()?;
            if !self.cursor.take(',') {
                break;
            }
            self.cursor.skip_filler()?;
        }
        if self.cursor.take(']') {
            self.cursor.skip_filler()?;
            if self.cursor.peek().is_none() {
                return Ok(true);
            }
        }
        Err(refusals::in_quoted_list(&self.cursor))
    }

    /// Moves and groups, up to a mark between parts, a closing bracket or the end.
    fn sequence(&mut self, level: Level) -> Result<Range<usize>, ParseError> {
        let first = self.index;
        loop {
            let count = self.output.common_moves(&mut self.cursor);
            self.count_written(count);
            let start = self.cursor.offset;
            self.cursor.skip_filler()?;
            match self.cursor.peek() {
                None | Some(',' | ':' | ')' | ']') => return Ok(first..self.index),
                Some('/') if level.is_square() => return Ok(first..self.index),
                Some('(' | '[' | '^') => self.group(level)?,
                // After filler, the common moves get their chance first.
                Some(_) if self.cursor.offset != start => {}
                Some(_) => {
                    let written = self.cursor.single_move()?;
                    self.write(written, start..self.cursor.offset);
                    match self.cursor.peek() {
                        Some(' ') => self.cursor.offset += 1,
                        Some('-') if self.cursor.at_separator()? => _ = self.cursor.take_any(),
                        _ => {}
                    }
                }
            }
        }
    }

    fn group(&mut self, outer: Level) -> Result<(), ParseError> {
        let opening = self.cursor.offset;
        if let Some(skipped) = self.to_skip.first().filter(|group| group.start == opening) {
            (self.cursor.offset, self.to_skip) = (skipped.end, &self.to_skip[1..]);
            return Ok(());
        }
        let (closing, on_inverse) = self.open_bracket(outer)?;
        let inner = outer.deeper(Some(closing), self.cursor.at(opening))?;
        if on_inverse {
            self.swap_sides();
        }
        let first = self.index;
        self.level(inner).map_err(|error| refusals::in_group(error, self.cursor.at(opening)))?;
        if !self.cursor.take(closing) {
            let at_fault = if self.cursor.peek().is_some() { self.cursor.offset } else { opening };
            let error = self.cursor.at(at_fault).error_here(ParseErrorKind::UnmatchedBracket);
            return Err(error.with_help(format!("close the group with `{closing}`")));
        }

        let bracket_end = self.cursor.offset;
        let amount = self.cursor.bracket_amount()?;
        if on_inverse && self.cursor.offset != bracket_end {
            let error = self.cursor.error_since(ParseErrorKind::StrayAmount, bracket_end);
            return Err(error.with_help("moves on the inverse take no amount; repeat as `[A]2`"));
        }
        if amount.times == 0 && self.index != first {
            self.drop_group(opening..self.cursor.offset)?;
        } else if amount.inverted {
            self.output.invert(first..self.index);
        }
        self.repeat(first, amount.times);
        if self.index - first >= self.most_in_group {
            (self.most_in_group, self.tally.longest) = (self.index - first, opening..bracket_end);
        }
        if on_inverse {
            self.swap_sides();
        }
        self.cursor.skip_filler()?;
        match self.cursor.peek() {
            Some('x' | 'X') => refusals::if_like_a_repeat(&self.cursor, bracket_end),
            _ => Ok(()),
        }
    }

    /// Takes `(`, `[` or `^(`. Gives its partner, and whether it holds moves on the inverse.
    fn open_bracket(&mut self, outer: Level) -> Result<(char, bool), ParseError> {
        let opening = self.cursor.offset;
        let on_inverse = match self.cursor.take_any() {
            Some('(') => self.cursor.dialect == Dialect::Niss,
            Some('[') => {
                refusals::if_old_rotation(self.cursor, opening)?;
                return Ok((']', false));
            }
            _ if self.cursor.take('(') => true,
            _ => return Err(refusals::no_move(&self.cursor.at(opening), opening)),
        };
        if on_inverse && outer.closing.is_some() {
            let error = self.cursor.error_since(ParseErrorKind::MisplacedInverse, opening);
            return Err(error.with_help("to group moves there, use `[` and `]`"));
        }
        Ok((')', on_inverse))
    }

    /// Leaves the moves to a second walk, which will skip this group however much it holds.
    #[cold]
    fn drop_group(&mut self, span: Range<usize>) -> Result<(), ParseError> {
        self.output.give_up();
        let dropped = &mut self.tally.dropped;
        dropped.truncate(dropped.partition_point(|earlier| earlier.start < span.start));
        if dropped.try_reserve(1).is_err() {
            return Err(self.cursor.error(ParseErrorKind::OutOfMemory, span));
        }
        dropped.push(span);
        Ok(())
    }

    fn swap_sides(&mut self) {
        mem::swap(&mut self.index, &mut self.other_side);
        self.output.swap_sides();
    }

    /// Makes the moves from `first` on stand there `times` times, doubling them at each step.
    fn repeat(&mut self, first: usize, times: u32) {
        let end = first.saturating_add((self.index - first).saturating_mul(times as usize));
        while self.index < end {
            self.copy(first..first + (self.index - first).min(end - self.index), false);
        }
        self.index = end;
    }

    #[inline(always)]
    fn write(&mut self, written: Written, span: Range<usize>) {
        for mv in written.into_iter().flatten() {
            self.output.write(M::from_layer_move(mv), span.clone());
            self.count_written(1);
        }
    }

    fn copy(&mut self, moves: Range<usize>, inverted: bool) {
        debug_assert!(moves.end <= self.index);
        let index = self.index;
        self.index = index.saturating_add(moves.len());
        self.output.copy(moves);
        if inverted {
            self.output.invert(index..self.index);
        }
    }

    fn count_written(&mut self, count: usize) {
        self.index = self.index.saturating_add(count);
        self.tally.written += count;
    }
}
