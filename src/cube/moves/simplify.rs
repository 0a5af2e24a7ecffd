//! Merging and canceling moves, for every size.
//!
//! A *run* is a row of moves on one axis. Such moves commute, so all that a run does is to slide
//! layers along the planes between them. Planes are numbered from 0 at the `R`, `U` or `F` face to
//! `size` at the far one, and amounts are clockwise quarter turns as seen from plane 0, modulo 4.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::ops::Range;
use core::{iter, mem};

use super::metric::Metric;
use crate::cube::geometry::face::Axis;
use crate::cube::geometry::layer_move::{AnyMove, LayerMove};
use crate::cube::geometry::turn::Turn;
use crate::cube::sort::sort_few_by_key;

/// First drops every run that does nothing, and then shortens each run that is left.
pub(crate) fn simplify<M: AnyMove>(moves: &[M]) -> Vec<M> {
    let mut moves = without_idle_runs(moves);
    let mut shortener = Shortener::default();
    // No run grows, so the result can overwrite the moves that have been read.
    let (mut read, mut written) = (0, 0);
    while let Some(&first) = moves.get(read) {
        let (axis, size) = (axis_of(first), first.to_layer_move().size);
        let length = moves[read..].iter().take_while(|&&mv| axis_of(mv) == axis).count();
        if length == 1 {
            moves[written] = first;
            written += 1;
        } else {
            let run = moves[read..read + length].iter().map(|&mv| Block::of(mv));
            for mv in shortener.shorten(run, size).iter().filter_map(|b| b.to_move(size, axis)) {
                moves[written] = mv;
                written += 1;
            }
        }
        read += length;
        debug_assert!(written <= read);
    }
    moves.truncate(written);
    moves.shrink_to_fit();
    moves
}

#[inline]
fn axis_of(mv: impl AnyMove) -> Axis {
    mv.to_layer_move().face.axis()
}

/// A run among the moves kept so far, and what it does.
struct Run {
    moves: Range<usize>,
    slides: Slides,
}

impl Run {
    /// Up to this length a run is cheaper to add up again than to remember.
    const SHORT: usize = 16;

    /// The run that `kept` ends with, which is on `axis`.
    fn ending<M: AnyMove>(kept: &[M], axis: Axis) -> Self {
        let start = kept.iter().rposition(|&mv| axis_of(mv) != axis).map_or(0, |last| last + 1);
        debug_assert!(kept.len() - start <= Self::SHORT, "a longer one is remembered");
        let slides = Slides::of(kept[start..].iter().map(|&mv| Block::of(mv)));
        Self { moves: start..kept.len(), slides }
    }
}

/// ```text
/// for each move:
///     keep it
///     if the run that it ends now does nothing:
///         drop that run, so that the next move can join the run before it
/// ```
///
/// Each move costs constant time, because the slides of the latest run and of each long one are
/// remembered. Those of all runs would take many times the memory of the moves.
fn without_idle_runs<M: AnyMove>(moves: &[M]) -> Vec<M> {
    let (mut kept, mut remembered) = (Vec::<M>::with_capacity(moves.len()), Vec::<Run>::new());
    for &mv in moves {
        let axis = axis_of(mv);
        if kept.last().is_none_or(|&last| axis_of(last) != axis) {
            kept.push(mv);
            continue;
        }
        if remembered.last().is_none_or(|run| run.moves.end != kept.len()) {
            remembered.pop_if(|run| run.moves.len() <= Run::SHORT);
            remembered.push(Run::ending(&kept, axis));
        }
        let latest = remembered.len() - 1;
        let run = &mut remembered[latest];
        kept.push(mv);
        run.moves.end = kept.len();
        run.slides.add(Block::of(mv));
        if run.slides.is_empty() {
            kept.truncate(run.moves.start);
            remembered.pop();
        }
    }
    kept
}

const fn negated(amount: u8) -> u8 {
    (4 - amount) % 4
}

/// A turn of the layers between two planes.
#[derive(Clone, Copy)]
struct Block {
    near: u8,
    far: u8,
    amount: u8,
}

impl Block {
    #[inline]
    fn of(mv: impl AnyMove) -> Self {
        let LayerMove { size, face, first, last, turn } = mv.to_layer_move();
        let (before, amount) = (first - 1, turn.quarters());
        if face.leads_axis() {
            Self { near: before, far: last, amount }
        } else {
            Self { near: size - last, far: size - before, amount: negated(amount) }
        }
    }

    /// `None` if it turns nothing.
    fn to_move<M: AnyMove>(self, size: u8, axis: Axis) -> Option<M> {
        debug_assert!(self.near < self.far && self.far <= size);
        let turn = Turn::from_quarters(self.amount.into())?;
        Some(M::from_layer_move(LayerMove::new(size, axis.face(), self.near + 1, self.far, turn)))
    }
}

/// How much further the layer behind `plane` has turned than the one before it.
#[derive(Clone, Copy)]
struct Slide {
    plane: u8,
    amount: u8,
}

/// The slide along each of 256 planes, in two bits. Runs do the same just if their slides are equal.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Slides([u64; 8]);

impl Slides {
    const PLANES_IN_A_WORD: u8 = 32;

    fn of(blocks: impl IntoIterator<Item = Block>) -> Self {
        let mut slides = Self::default();
        for block in blocks {
            slides.add(block);
        }
        slides
    }

    #[inline]
    fn add(&mut self, Block { near, far, amount }: Block) {
        for (plane, amount) in [(near, amount), (far, negated(amount))] {
            let word = &mut self.0[usize::from(plane / Self::PLANES_IN_A_WORD)];
            let shift = 2 * (plane % Self::PLANES_IN_A_WORD);
            let before = *word >> shift & 3;
            *word ^= (before ^ ((before + u64::from(amount)) % 4)) << shift;
        }
    }

    #[inline]
    fn is_empty(&self) -> bool {
        self.0.iter().all(|&word| word == 0)
    }

    /// Those that are not 0, from plane 0 on.
    fn iter(&self) -> impl Iterator<Item = Slide> {
        let words = (0..=u8::MAX).step_by(Self::PLANES_IN_A_WORD.into()).zip(self.0);
        words.flat_map(|(first_plane, mut word)| {
            iter::from_fn(move || {
                let shift = (word != 0).then(|| word.trailing_zeros() as u8 & !1)?;
                let amount = (word >> shift & 3) as u8;
                word &= !(3 << shift);
                Some(Slide { plane: first_plane + shift / 2, amount })
            })
        })
    }
}

/// Makes one run with fewer moves. Its lists are kept from run to run only to spare allocations.
#[derive(Default)]
struct Shortener {
    best: Vec<Block>,
    candidate: Vec<Block>,
    /// The slides along inner planes, the innermost last.
    inner: Vec<Slide>,
    /// The blocks that make the inner slides. One that reaches the far face makes a single slide.
    parts: Vec<Block>,
}

/// What a run costs in each metric, and whether it has anything but face turns. None may rise.
fn costs(blocks: &[Block], size: u8) -> [usize; Metric::ALL.len() + 1] {
    let (mut counts, mut beyond_faces) = ([0; Metric::ALL.len()], false);
    for &Block { near, far, amount } in blocks {
        let cuts = usize::from(near > 0) + usize::from(far < size);
        for (count, metric) in counts.iter_mut().zip(Metric::ALL) {
            *count += metric.cost(cuts, amount == 2);
        }
        beyond_faces |= cuts != 1 || far - near != 1;
    }
    let [htm, qtm, stm, etm] = counts;
    [htm, qtm, stm, etm, beyond_faces.into()]
}

impl Shortener {
    /// How many of the innermost slides are tried from the farther face too.
    const MOST_CROSSINGS: usize = 3;

    /// Blocks that do what `run` does, none of which turns nothing.
    ///
    /// ```text
    /// best = the run, with the turns of each block added up
    /// for each candidate that is built afresh from the run's slides:
    ///     if it is shorter than best, and in no way costlier than best was at first:
    ///         best = candidate
    /// ```
    ///
    /// The candidates depend on the slides alone, which is why a second pass changes nothing.
    fn shorten(&mut self, run: impl Iterator<Item = Block>, size: u8) -> &[Block] {
        merge_equal_blocks(run, &mut self.best);
        if self.best.len() > 1 {
            self.try_candidates(size);
        }
        &self.best
    }

    fn try_candidates(&mut self, size: u8) {
        let slides = Slides::of(self.best.iter().copied());
        let (mut rotation, mut count) = (0, 0_usize);
        self.inner.clear();
        slides.iter().for_each(|slide| {
            count += 1;
            match slide.plane {
                0 => rotation = slide.amount,
                plane if plane < size => self.inner.push(slide),
                _ => {}
            }
        });
        // A move accounts for two slides at most.
        let fewest = count.div_ceil(2);
        debug_assert!(1 <= fewest && fewest <= self.best.len());
        if self.best.len() == fewest {
            return;
        }

        let limits = costs(&self.best, size);
        sort_few_by_key(&mut self.inner, |slide| {
            (slide.plane.min(size - slide.plane), slide.plane)
        });
        for use_slices in [false, true] {
            let singles = self.split_into_parts(size, use_slices);
            if use_slices && singles == self.parts.len() {
                return;
            }
            for crossings in 0..1 << singles.min(Self::MOST_CROSSINGS) {
                self.build_candidate(size, rotation, crossings);
                debug_assert!(Slides::of(self.candidate.iter().copied()) == slides);
                if self.candidate.len() < self.best.len()
                    && iter::zip(costs(&self.candidate, size), limits)
                        .all(|(cost, most)| cost <= most)
                {
                    mem::swap(&mut self.best, &mut self.candidate);
                }
                if self.best.len() == fewest {
                    return;
                }
            }
        }
    }

    /// Lists the inner slides as parts, the innermost first, and gives how many stand alone.
    /// With `use_slices` each takes the outermost opposite one along, and `inner` is used up.
    fn split_into_parts(&mut self, size: u8, use_slices: bool) -> usize {
        let single = |Slide { plane, amount }| Block { near: plane, far: size, amount };
        self.parts.clear();
        if !use_slices {
            self.parts.extend(self.inner.iter().rev().copied().map(single));
            return self.parts.len();
        }
        let mut singles = 0;
        while let Some(slide) = self.inner.pop() {
            let partner = self.inner.iter().position(|other| other.amount == negated(slide.amount));
            if let Some(other) = partner.map(|index| self.inner.remove(index)) {
                let (near, far) =
                    if slide.plane < other.plane { (slide, other) } else { (other, slide) };
                self.parts.push(Block { near: near.plane, far: far.plane, amount: near.amount });
            } else {
                self.parts.push(single(slide));
                singles += 1;
            }
        }
        singles
    }

    /// ```text
    /// for each part:
    ///     two slides: turn the layers between them
    ///     one slide:  turn the layers between it and the nearer face,
    ///                 or the farther one if the next bit of `crossings` is set
    /// turn the whole cube by what the first layer still lacks of `rotation`
    /// ```
    ///
    /// A crossing changes what the first layer lacks, so it may spare that last move.
    fn build_candidate(&mut self, size: u8, mut rotation: u8, mut crossings: u8) {
        self.candidate.clear();
        for mut block in self.parts.iter().copied() {
            if block.far == size {
                if (block.near <= size / 2) == (crossings & 1 == 0) {
                    rotation = (rotation + block.amount) % 4;
                    block = Block { near: 0, far: block.near, amount: negated(block.amount) };
                }
                crossings >>= 1;
            }
            self.candidate.push(block);
        }
        if rotation != 0 {
            self.candidate.push(Block { near: 0, far: size, amount: rotation });
        }
    }
}

/// Adds up the turns of each block, in the order in which the blocks first appear.
fn merge_equal_blocks(run: impl Iterator<Item = Block>, merged: &mut Vec<Block>) {
    /// So many are looked through one by one. A big cube's run may have thousands more.
    const FEW: usize = 8;
    let mut beyond_few = BTreeMap::new();
    merged.clear();
    for block in run {
        let (planes, next) = ((block.near, block.far), merged.len());
        let index = match merged.iter().take(FEW).position(|b| (b.near, b.far) == planes) {
            Some(index) => index,
            None if next < FEW => next,
            None => *beyond_few.entry(planes).or_insert(next),
        };
        match merged.get_mut(index) {
            Some(earlier) => earlier.amount = (earlier.amount + block.amount) % 4,
            None => merged.push(block),
        }
    }
    merged.retain(|block| block.amount != 0);
}
