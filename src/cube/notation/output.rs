//! Where a walk through the text puts its moves.

use alloc::vec::Vec;
use core::mem;
use core::ops::Range;

use super::cursor::Cursor;
use crate::cube::geometry::layer_move::AnyMove;

/// Moves, and for each the bytes where it is written.
pub(super) type WithSpans<M> = (Vec<M>, Vec<Range<usize>>);

/// Takes moves in the order of the text, until it runs out of memory or of its allowance. Then it
/// gives up and takes no more.
pub(super) struct Output<M> {
    moves: Vec<M>,
    spans: Vec<Range<usize>>,
    with_spans: bool,
    /// The moves on the inverse so far, or the others while those are being read.
    other_side: WithSpans<M>,
    /// How many more moves brackets may have it copy or invert, or `None` once it has given up.
    allowance: Option<usize>,
}

impl<M: AnyMove> Output<M> {
    /// A text may yet turn out too long, so this is well short of that limit.
    const GREATEST_ALLOWANCE: usize = 1 << 20;

    pub(super) const GIVEN_UP: Self = Self {
        moves: Vec::new(),
        spans: Vec::new(),
        with_spans: false,
        other_side: (Vec::new(), Vec::new()),
        allowance: None,
    };

    /// For a text that is not yet known to be right or within its limit. Its time and memory stay
    /// in proportion to the text.
    #[inline]
    pub(super) fn in_proportion_to(text: &str) -> Self {
        let allowance = (2 * text.len() / size_of::<M>()).clamp(256, Self::GREATEST_ALLOWANCE);
        Self::new(text.len().div_ceil(2).min(1024), allowance, false)
    }

    #[inline]
    pub(super) fn new(capacity: usize, allowance: usize, with_spans: bool) -> Self {
        let mut output = Self { with_spans, allowance: Some(allowance), ..Self::GIVEN_UP };
        output.make_room(capacity);
        output
    }

    /// Takes the common moves at `cursor`, and gives their number.
    #[inline]
    pub(super) fn common_moves(&mut self, cursor: &mut Cursor<'_>) -> usize {
        if self.allowance.is_some() && !self.with_spans {
            fill_with_common_moves(&mut self.moves, cursor)
        } else {
            self.write_common_moves(cursor)
        }
    }

    #[inline(never)]
    fn write_common_moves(&mut self, cursor: &mut Cursor<'_>) -> usize {
        let (size, is_taking, mut count) = (cursor.size, self.allowance.is_some(), 0);
        cursor.common_moves(
            #[inline(always)]
            |index, span| {
                if is_taking {
                    self.write(M::common(index, size), span);
                }
                count += 1;
                true
            },
        );
        count
    }

    #[inline(always)]
    pub(super) fn write(&mut self, mv: M, span: Range<usize>) {
        if self.make_room(1) {
            self.moves.push(mv);
            if self.with_spans {
                self.spans.push(span);
            }
        }
    }

    /// Takes `earlier` moves again.
    pub(super) fn copy(&mut self, earlier: Range<usize>) {
        if self.pay_for(earlier.len()) && self.make_room(earlier.len()) {
            self.moves.extend_from_within(earlier.clone());
            if self.with_spans {
                self.spans.extend_from_within(earlier);
            }
        }
    }

    pub(super) fn invert(&mut self, range: Range<usize>) {
        if self.pay_for(range.len()) {
            self.spans.get_mut(range.clone()).unwrap_or_default().reverse();
            self.moves[range.clone()].reverse();
            for mv in &mut self.moves[range] {
                *mv = mv.reversed();
            }
        }
    }

    pub(super) const fn swap_sides(&mut self) {
        mem::swap(&mut self.moves, &mut self.other_side.0);
        mem::swap(&mut self.spans, &mut self.other_side.1);
    }

    /// All moves, with those on the inverse undone at the end, unless it has given up.
    #[inline(always)]
    pub(super) fn finish(mut self) -> Option<WithSpans<M>> {
        let (first, on_inverse) = (self.moves.len(), self.other_side.0.len());
        if on_inverse > 0 && self.make_room(on_inverse) {
            self.moves.append(&mut self.other_side.0);
            self.spans.append(&mut self.other_side.1);
            self.invert(first..first + on_inverse);
        }
        self.allowance.map(|_| (self.moves, self.spans))
    }

    #[cold]
    pub(super) fn give_up(&mut self) {
        *self = Self::GIVEN_UP;
    }

    /// Says whether `more` moves can be taken.
    #[inline(always)]
    fn make_room(&mut self, more: usize) -> bool {
        if self.allowance.is_none() {
            return false;
        }
        let has_room = self.moves.try_reserve(more).is_ok()
            && (!self.with_spans || self.spans.try_reserve(more).is_ok());
        if !has_room {
            self.give_up();
        }
        has_room
    }

    /// Says whether the allowance pays for work on `count` moves.
    fn pay_for(&mut self, count: usize) -> bool {
        self.allowance = self.allowance.and_then(|allowance| allowance.checked_sub(count));
        self.allowance.is_some()
    }
}

/// Stops where `moves` would have to grow, which the general reader's next move then makes it do.
/// With no call inside it and no caller around it, the loop keeps all that it needs in registers.
#[inline(never)]
fn fill_with_common_moves<M: AnyMove>(moves: &mut Vec<M>, cursor: &mut Cursor<'_>) -> usize {
    let (size, before) = (cursor.size, moves.len());
    cursor.common_moves(|index, _| {
        let has_room = moves.len() != moves.capacity();
        if has_room {
            moves.push(M::common(index, size));
        }
        has_room
    });
    moves.len() - before
}
