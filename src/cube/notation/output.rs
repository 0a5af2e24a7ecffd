//! Where a walk through the text puts its moves.

use alloc::vec::Vec;
use core::ops::Range;

use super::cursor::Cursor;
use crate::cube::geometry::layer_move::AnyMove;

/// Moves, and for each the bytes where it is written.
pub(super) type WithSpans<M> = (Vec<M>, Vec<Range<usize>>);

struct Sequence<M> {
    moves: Vec<M>,
    /// `None` if they are not wanted.
    spans: Option<Vec<Range<usize>>>,
}

/// Each method that allocates gives `None` if there is no memory.
impl<M: AnyMove> Sequence<M> {
    #[inline(always)]
    fn reserve(&mut self, more: usize) -> Option<()> {
        self.moves.try_reserve(more).ok()?;
        self.spans.as_mut().map_or(Some(()), |spans| spans.try_reserve(more).ok())
    }

    #[inline(always)]
    fn push(&mut self, mv: M, span: Range<usize>) -> Option<()> {
        self.reserve(1)?;
        self.moves.push(mv);
        if let Some(spans) = &mut self.spans {
            spans.push(span);
        }
        Some(())
    }

    fn copy(&mut self, earlier: Range<usize>) -> Option<()> {
        self.reserve(earlier.len())?;
        self.moves.extend_from_within(earlier.clone());
        if let Some(spans) = &mut self.spans {
            spans.extend_from_within(earlier);
        }
        Some(())
    }

    fn invert_from(&mut self, first: usize) {
        self.moves[first..].reverse();
        for mv in &mut self.moves[first..] {
            *mv = mv.reversed();
        }
        if let Some(spans) = &mut self.spans {
            spans[first..].reverse();
        }
    }
}

/// Takes moves in the order of the text, until it runs out of memory or of its allowance. Then it
/// gives up and takes no more.
pub(super) struct Output<M> {
    /// The moves so far, and those on the inverse. They swap places while the latter are read.
    sides: Option<[Sequence<M>; 2]>,
    /// How many more moves it may copy or invert. Brackets can ask for any number of those.
    allowance: usize,
}

impl<M: AnyMove> Output<M> {
    /// A text may yet turn out too long, so this is well short of that limit.
    const GREATEST_ALLOWANCE: usize = 1 << 20;

    pub(super) const GIVEN_UP: Self = Self { sides: None, allowance: 0 };

    /// For a text that is not yet known to be right or within its limit. Its time and memory stay
    /// in proportion to the text.
    #[inline]
    pub(super) fn in_proportion_to(text: &str) -> Self {
        let allowance = (2 * text.len() / size_of::<M>()).clamp(256, Self::GREATEST_ALLOWANCE);
        Self { allowance, ..Self::for_length(text.len().div_ceil(2).min(1024), false) }
    }

    /// For a text that is known to give `length` moves.
    #[inline]
    pub(super) fn for_length(length: usize, with_spans: bool) -> Self {
        let empty = || Sequence { moves: Vec::new(), spans: with_spans.then(Vec::new) };
        let mut side = empty();
        let sides = side.reserve(length).map(|()| [side, empty()]);
        Self { sides, allowance: usize::MAX }
    }

    /// Takes the common moves at `cursor`, and gives their number.
    #[inline]
    pub(super) fn common_moves(&mut self, cursor: &mut Cursor<'_>) -> usize {
        match &mut self.sides {
            Some([Sequence { moves, spans: None }, _]) => fill_with_common_moves(moves, cursor),
            _ => self.write_common_moves(cursor),
        }
    }

    #[inline(never)]
    fn write_common_moves(&mut self, cursor: &mut Cursor<'_>) -> usize {
        let (size, mut count) = (cursor.size, 0);
        let mut sequence = self.sides.as_mut().map(|[side, _]| side);
        cursor.common_moves(|index, span| {
            let mv = M::common(index, size);
            let is_taken = sequence.as_mut().is_none_or(|it| it.push(mv, span).is_some());
            count += usize::from(is_taken);
            is_taken
        });
        count
    }

    #[inline]
    pub(super) fn write(&mut self, mv: M, span: Range<usize>) {
        if let Some([side, _]) = &mut self.sides
            && side.push(mv, span).is_none()
        {
            self.sides = None;
        }
    }

    /// Takes `earlier` moves again.
    pub(super) fn copy(&mut self, earlier: Range<usize>) {
        if self.paying_for(earlier.len()).and_then(|side| side.copy(earlier)).is_none() {
            self.sides = None;
        }
    }

    /// Inverts the last moves, which are those in `range`.
    pub(super) fn invert(&mut self, range: Range<usize>) {
        if let Some(side) = self.paying_for(range.len()) {
            side.invert_from(range.start);
        }
    }

    pub(super) fn swap_sides(&mut self) {
        if let Some(sides) = &mut self.sides {
            sides.swap(0, 1);
        }
    }

    /// All moves, with those on the inverse undone at the end.
    #[inline(always)]
    pub(super) fn finish(self) -> Option<WithSpans<M>> {
        let [mut all, on_inverse] = self.sides?;
        for (index, mv) in on_inverse.moves.iter().enumerate().rev() {
            let span = on_inverse.spans.as_ref().map_or(0..0, |spans| spans[index].clone());
            all.push(mv.reversed(), span)?;
        }
        Some((all.moves, all.spans.unwrap_or_default()))
    }

    /// The moves so far, if the allowance pays for work on `count` of them.
    fn paying_for(&mut self, count: usize) -> Option<&mut Sequence<M>> {
        match self.allowance.checked_sub(count) {
            Some(rest) => self.allowance = rest,
            None => self.sides = None,
        }
        self.sides.as_mut().map(|[side, _]| side)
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
