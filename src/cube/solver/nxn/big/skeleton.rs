//! A solution in the making, kept so that moves can be inserted and counted.
//!
//! Turns about one axis commute, so a *run* of them is stored as how far each layer has turned.
//! What a run costs depends only on how far neighboring layers *slide* against each other, since
//! a rotation of the whole cube is free: it merely renames the faces of the moves that follow.

use alloc::vec::Vec;
use core::ops::Range;

use crate::cube::geometry::face::Axis;
use crate::cube::geometry::layer_move::LayerMove;
use crate::cube::geometry::symmetry::Symmetry;
use crate::cube::geometry::turn::Turn;
use crate::cube::nxn::r#move::Move;
use crate::cube::solver::engine::control::{LocalStops, Stopped};

/// A turn of one layer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct LayerTurn {
    pub(super) axis: Axis,
    /// From 0 at `R`, `U` or `F`.
    pub(super) layer: u8,
    /// Clockwise as seen from that face, modulo 4.
    pub(super) quarters: u8,
}

impl LayerTurn {
    pub(super) const fn inverse(self) -> Self {
        Self { quarters: minus(0, self.quarters), ..self }
    }
}

/// The turns that undo `turns`.
pub(super) fn inverse(turns: &[LayerTurn]) -> Vec<LayerTurn> {
    turns.iter().rev().map(|turn| turn.inverse()).collect()
}

const fn minus(quarters: u8, other: u8) -> u8 {
    quarters.wrapping_sub(other) % 4
}

/// `None` if it turns nothing.
fn block(size: u8, axis: Axis, layers: Range<u8>, quarters: u8) -> Option<Move> {
    let turn = Turn::from_quarters(quarters.into())?;
    Some(Move(LayerMove::new(size, axis.face(), layers.start + 1, layers.end, turn)))
}

/// Turns about one axis.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Run {
    pub(super) axis: Axis,
    size: u8,
    /// Two bits for each layer.
    quarters: [u8; 64],
    /// The number of layers that turn.
    pub(super) layers: u8,
    /// The number of planes between layers that slide by 0, 1, 2 and 3 quarters.
    slides: [u8; 4],
}

impl Run {
    const fn new(size: u8, axis: Axis) -> Self {
        Self { axis, size, quarters: [0; 64], layers: 0, slides: [size - 1, 0, 0, 0] }
    }

    pub(super) const fn quarters(&self, layer: u8) -> u8 {
        self.quarters[layer as usize / 4] >> (layer % 4 * 2) & 3
    }

    fn turns(&self) -> impl Iterator<Item = LayerTurn> {
        (0..self.size)
            .map(|layer| LayerTurn { axis: self.axis, layer, quarters: self.quarters(layer) })
            .filter(|turn| turn.quarters != 0)
    }

    fn turn(&mut self, layer: u8, quarters: u8) {
        let before = self.quarters(layer);
        let after = (before + quarters) % 4;
        self.slides = self.slides_with(layer, quarters);
        self.layers = self.layers - u8::from(before != 0) + u8::from(after != 0);
        self.quarters[usize::from(layer / 4)] ^= (before ^ after) << (layer % 4 * 2);
    }

    fn slides_with(&self, layer: u8, quarters: u8) -> [u8; 4] {
        let (mut slides, own) = (self.slides, self.quarters(layer));
        let mut change = |before: u8, by: u8| {
            slides[usize::from(before)] -= 1;
            slides[usize::from((before + by) % 4)] += 1;
        };
        if layer > 0 {
            change(minus(own, self.quarters(layer - 1)), quarters);
        }
        if layer + 1 < self.size {
            change(minus(self.quarters(layer + 1), own), minus(0, quarters));
        }
        slides
    }

    /// The moves that a further turn saves by joining this run: 1 if it merges, 2 if it cancels.
    pub(super) fn saving(&self, layer: u8, quarters: u8) -> u8 {
        fewest_moves(self.slides) + 1 - fewest_moves(self.slides_with(layer, quarters))
    }

    /// The fewest moves that do the same up to a rotation, and the quarters of the rotation that
    /// they leave out.
    fn to_moves(self) -> (Vec<Move>, u8) {
        let Self { size, axis, .. } = self;
        let slide = |plane| (plane, minus(self.quarters(plane), self.quarters(plane - 1)));
        let mut slides: Vec<_> = (1..size).map(slide).filter(|slide| slide.1 != 0).collect();
        let (mut moves, mut rotation) = (Vec::new(), self.quarters(0));
        while let Some([near, far]) = worth_a_block(&slides) {
            let ((start, quarters), (end, other)) = (slides[near], slides[far]);
            moves.extend(block(size, axis, start..end, quarters));
            (slides[near].1, slides[far].1) = (0, (other + quarters) % 4);
            slides.retain(|slide| slide.1 != 0);
        }
        for (plane, quarters) in slides {
            if plane <= size / 2 {
                moves.extend(block(size, axis, 0..plane, minus(0, quarters)));
                rotation = (rotation + quarters) % 4;
            } else {
                moves.extend(block(size, axis, plane..size, quarters));
            }
        }
        debug_assert_eq!(moves.len(), usize::from(fewest_moves(self.slides)));
        (moves, rotation)
    }
}

/// Each slide takes a move, less one for each group of them that adds up to whole turns.
const fn fewest_moves([_, ones, twos, threes]: [u8; 4]) -> u8 {
    let unpaired = ones.abs_diff(threes);
    let pairs = (ones + threes - unpaired) / 2 + twos / 2;
    ones + twos + threes - pairs - (unpaired + 2 * (twos % 2)) / 4
}

/// Two slides from one of the groups that [`fewest_moves`] counts, as near together as may be.
fn worth_a_block(slides: &[(u8, u8)]) -> Option<[usize; 2]> {
    let adding_up_to = |sum| {
        let adds_up = |near: usize, far: usize| (slides[near].1 + slides[far].1) % 4 == sum;
        let pair =
            |gap| (gap..slides.len()).find(|&at| adds_up(at - gap, at)).map(|at| [at - gap, at]);
        (1..slides.len()).find_map(pair)
    };
    adding_up_to(0).or_else(|| adding_up_to(2).filter(|_| slides.len() > 2))
}

/// Runs, of which none is empty and no two in a row share an axis.
#[derive(Clone)]
pub(super) struct Skeleton {
    pub(super) size: u8,
    pub(super) runs: Vec<Run>,
}

impl Skeleton {
    pub(super) const fn new(size: u8) -> Self {
        Self { size, runs: Vec::new() }
    }

    pub(super) fn push(&mut self, LayerTurn { axis, layer, quarters }: LayerTurn) {
        if self.runs.last().is_none_or(|run| run.axis != axis) {
            self.runs.push(Run::new(self.size, axis));
        }
        let last = self.runs.len() - 1;
        self.runs[last].turn(layer, quarters);
        self.runs.pop_if(|run| run.layers == 0);
    }

    pub(super) fn push_move(&mut self, LayerMove { face, first, last, turn, .. }: LayerMove) {
        for layer in first - 1..last {
            let turn = LayerTurn { axis: face.axis(), layer, quarters: turn.quarters() };
            let from_behind = LayerTurn { layer: self.size - 1 - layer, ..turn.inverse() };
            self.push(if face.leads_axis() { turn } else { from_behind });
        }
    }

    /// Appends the runs of another skeleton.
    pub(super) fn append(&mut self, mut runs: &[Run]) {
        while let [first, rest @ ..] = runs
            && self.runs.last().is_some_and(|last| last.axis == first.axis)
        {
            first.turns().for_each(|turn| self.push(turn));
            runs = rest;
        }
        self.runs.extend_from_slice(runs);
    }

    /// A copy with `turns` before run number `gap`, and the range of its runs that are new.
    pub(super) fn with_insertion(
        &self,
        gap: usize,
        turns: impl Iterator<Item = LayerTurn>,
    ) -> (Self, Range<usize>) {
        let mut new = Self { size: self.size, runs: Vec::with_capacity(self.runs.len() + 8) };
        new.append(&self.runs[..gap]);
        turns.for_each(|turn| new.push(turn));
        new.append(&self.runs[gap..]);
        let is_kept = |(old, new): &(&Run, &Run)| old == new;
        let start = self.runs.iter().zip(&new.runs).take_while(is_kept).count();
        let from_behind = self.runs[start..].iter().rev().zip(new.runs[start..].iter().rev());
        let end = new.runs.len() - from_behind.take_while(is_kept).count();
        (new, start..end)
    }

    /// A move for each layer of each run, so that no face is renamed.
    pub(super) fn to_layer_moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        for run in &self.runs {
            for LayerTurn { axis, layer, quarters } in run.turns() {
                moves.extend(block(self.size, axis, layer..layer + 1, quarters));
            }
        }
        moves
    }

    /// Moves that do the same up to a rotation. None of them cancel or merge.
    pub(super) fn to_moves(&self, stops: &mut LocalStops<'_>) -> Result<Vec<Move>, Stopped> {
        let (mut moves, mut renaming) = (Vec::new(), Symmetry::IDENTITY);
        for run in &self.runs {
            stops.poll()?;
            let (blocks, rotation) = run.to_moves();
            moves.extend(blocks.iter().map(|block| Move(renaming.layer_move(block.0))));
            if let Some(turn) = Turn::from_quarters(rotation.into()) {
                renaming = Symmetry::rotation(run.axis.face(), turn.inverse()).compose(renaming);
            }
        }
        if self.runs.iter().all(|run| fewest_moves(run.slides) > 0) {
            return Ok(moves);
        }
        // A run was only a rotation, so the two around it may now share an axis.
        let mut again = Self::new(self.size);
        for Move(block) in moves {
            stops.poll()?;
            again.push_move(block);
        }
        again.to_moves(stops)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::nxn::cube::Cube;
    use crate::cube::solver::engine::pruning::{UNREACHED, distances};

    /// The oracle is a breadth-first search over all block moves.
    #[test]
    fn every_run_of_six_layers_takes_the_fewest_moves() {
        const SIZE: u8 = 6;
        // A run is a number with a digit in base 4 for each layer. They add without carrying.
        let add = |a: usize, b: usize| a ^ b ^ (a & b & 0x555) << 1;
        let ones = |layers: u8| 0x555 % (1 << (2 * layers));
        let blocks = (1..=SIZE).flat_map(|end| (0..end).map(move |start| ones(end) - ones(start)));
        let moves: Vec<_> = blocks.flat_map(|block| [block, 2 * block, 3 * block]).collect();
        let neighbors = |run| moves.iter().map(move |&mv| (add(run, mv), 1));
        let fewest = distances(1 << 12, [0, 0x555, 0xAAA, 0xFFF], UNREACHED, 1, neighbors);
        for (run, distance) in fewest.into_iter().enumerate() {
            let mut skeleton = Skeleton::new(SIZE);
            for layer in 0..SIZE {
                let quarters = (run >> (2 * layer) & 3) as u8;
                skeleton.push(LayerTurn { axis: Axis::Y, layer, quarters });
            }
            let moves = skeleton.to_moves(&mut LocalStops::new()).unwrap();
            assert_eq!(moves.len(), usize::from(distance), "{run:012b}");
            let undo: Vec<_> =
                skeleton.to_layer_moves().iter().map(|turn| turn.inverse()).collect();
            assert!(Cube::solved(6).unwrap().apply([undo, moves].concat()).unwrap().is_solved());
        }
    }
}
