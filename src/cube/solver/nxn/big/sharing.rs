//! Solving all the obliques of one layer, the *row*, by commutators that they share.
//!
//! Let `x` be a face turn, a turn of the row, and the face turn undone. For a slice `s` parallel to
//! the row, `s x s' x'` cycles three centers, in the orbit that lies in both layers. Other slices
//! can turn along with `s`, and each cycles three centers of its own orbit. So once `x` and `x'`
//! are paid for, a 3-cycle costs two moves. If the slice next to `s` makes the same turn, it costs
//! none, because the two turn as one block.
//!
//! The skeleton here is every such `x x'` in turn, and each of the two is a *slot* that an orbit may
//! wrap in `s` and `s'`. A pair that no orbit uses cancels.

use alloc::rc::Rc;
use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use super::arrangement::Arrangement;
use super::beam::{Beam, BeamSearch, Candidate};
use super::skeleton::{LayerTurn, Skeleton, inverse};
use super::stage::{Kind, Mapping, OrbitLayers, Places, Stage, is_slice, model_layer};
use crate::cube::nxn::cube::Cube;
use crate::cube::solver::engine::control::{LocalStops, Stopped};
use crate::cube::solver::engine::tabulate::tabulate;

/// A quarter turn either way or a half turn of one slice. Its opposite is in the mirror orbit.
const CYCLES_A_SLOT: usize = 3;

/// What a cycle counts as if its pair is not yet in use. It takes 8 moves, but later orbits share 6.
const UNOPENED_COST: i32 = 6;

/// The slots and 3-cycles for an orbit whose first layer is the row, and for one whose second is.
#[derive(Clone)]
pub(super) struct Sharing([Table; 2]);

#[derive(Clone)]
struct Table {
    slots: Vec<[LayerTurn; 3]>,
    /// In the order of their slots.
    cycles: Vec<Cycle>,
}

#[derive(Clone, Copy)]
struct Cycle {
    slice: LayerTurn,
    /// The piece in each goes to the next.
    places: [u8; 3],
}

impl Cycle {
    const fn motion(self) -> [[u8; 2]; 3] {
        let [a, b, c] = self.places;
        [[a, b], [b, c], [c, a]]
    }
}

/// Indexes of an orbit's cycles, in ascending order.
type Choice = Vec<usize>;

impl Sharing {
    /// Takes the stage of [`Kind::Obliques`].
    pub(super) fn new(stage: &Stage) -> Self {
        Self([Table::new(stage, 0), Table::new(stage, 1)])
    }

    /// Moves that solve the obliques in `row` and each of `others`, and disturb nothing else. Also
    /// gives the few orbits in which they leave some pieces unsolved.
    pub(super) fn solve(
        &self,
        stage: &Stage,
        cube: &Cube,
        row: u8,
        others: Range<u8>,
        stops: &mut LocalStops<'_>,
    ) -> Result<(Skeleton, Vec<OrbitLayers>), Stopped> {
        let size = cube.size() as u8;
        let slots = &self.0[0].slots;
        let (mut slices, mut unsolved) = (vec![Vec::new(); slots.len()], Vec::new());
        let mut neighbors = [Choice::new(), Choice::new()];
        for other in others {
            for (side, layers) in [[row, other], [other, row]].into_iter().enumerate() {
                let (table, mapping) = (&self.0[side], Mapping::new(size, layers));
                let mut costs = Vec::with_capacity(table.cycles.len());
                for pair in slices.chunks(2) {
                    let cost = if pair.iter().all(Vec::is_empty) { UNOPENED_COST } else { 2 };
                    costs.extend([cost; 2 * CYCLES_A_SLOT]);
                }
                for &cycle in &neighbors[side] {
                    costs[cycle] = 0;
                }
                let (start, targets) = (stage.read(cube, layers), stage.solved);
                let penalty = Arrangement::new(stage, &start, &targets).penalty();
                let root = Candidate { penalty, cost: 0, targets, moves: Rc::default() };
                let best =
                    Chooser { stage, cycles: &table.cycles, costs, start }.best(root, stops)?;
                let choice = Rc::unwrap_or_clone(best.moves);
                for &cycle in &choice {
                    slices[cycle / CYCLES_A_SLOT].push(mapping.real(table.cycles[cycle].slice));
                }
                unsolved.extend((best.penalty > 0).then_some(layers));
                neighbors[side] = choice;
            }
        }

        let (mut moves, mapping) = (Skeleton::new(size), Mapping::new(size, [row; 2]));
        for (slot, slices) in slots.iter().zip(&slices) {
            let slot: [_; 3] = tabulate(&|at| mapping.real(slot[at]));
            for turn in [slices, &slot[..], &inverse(slices)].concat() {
                moves.push(turn);
            }
        }
        Ok((moves, unsolved))
    }
}

impl Table {
    /// `row` says which of the orbit's two layers is the row.
    fn new(stage: &Stage, row: usize) -> Self {
        let turns = Kind::Obliques.turns();
        let turns_of =
            |which| turns.iter().copied().filter(move |&turn| model_layer(turn) == Some(which));
        let mut table = Self { slots: Vec::new(), cycles: Vec::new() };
        for &face in turns.iter().filter(|&&turn| !is_slice(turn) && turn.quarters != 2) {
            for turn in turns_of(row).filter(|turn| turn.axis != face.axis) {
                let (x, undo) =
                    ([face, turn, face.inverse()], [face, turn.inverse(), face.inverse()]);
                table.slots.extend([x, undo]);
                let slices = || turns_of(1 - row).filter(|slice| slice.axis == turn.axis);
                let first = slices().map(|s| (s, [&[s], &x[..], &[s.inverse()], &undo].concat()));
                let second = slices().map(|s| (s, [&x[..], &[s], &undo, &[s.inverse()]].concat()));
                for (slice, commutator) in first.chain(second) {
                    if let [[a, b], one, other] = stage.motion_of(&commutator)[..] {
                        let c = if one[0] == b { one[1] } else { other[1] };
                        table.cycles.push(Cycle { slice, places: [a, b, c] });
                    }
                }
            }
        }
        debug_assert_eq!(table.cycles.len(), CYCLES_A_SLOT * table.slots.len());
        table
    }
}

/// The search for one orbit.
struct Chooser<'a> {
    stage: &'a Stage,
    cycles: &'a [Cycle],
    costs: Vec<i32>,
    start: Places,
}

impl BeamSearch for Chooser<'_> {
    type Moves = Rc<Choice>;
    /// An earlier choice, and a cycle to add to it.
    type Recipe = (Rc<Choice>, usize);

    fn make(&self, (earlier, cycle): Self::Recipe) -> Rc<Choice> {
        let (before, after) = earlier.split_at(earlier.partition_point(|&other| other < cycle));
        Rc::new([before, &[cycle], after].concat())
    }

    fn width(&self, retry: usize) -> usize {
        2 << retry
    }

    /// Tries the cycles of each free slot, on the pieces as the chosen cycles before it leave them.
    fn expand(
        &self,
        candidate: &Candidate<Rc<Choice>>,
        _retry: usize,
        beam: &mut Beam<Self::Recipe>,
    ) {
        let mut offer = |free: Range<usize>, pieces: &Arrangement<'_>| {
            let cycles = self.cycles[free.clone()].iter().zip(&self.costs[free.clone()]);
            for (index, (cycle, &cost)) in free.zip(cycles) {
                beam.offer(candidate, pieces, &cycle.motion(), cost, || {
                    (Rc::clone(&candidate.moves), index)
                });
            }
        };
        let (mut pieces, mut next) =
            (Arrangement::new(self.stage, &self.start, &candidate.targets), 0);
        for &chosen in candidate.moves.iter() {
            let first_of_slot = chosen - chosen % CYCLES_A_SLOT;
            offer(next..first_of_slot, &pieces);
            pieces.apply(&self.cycles[chosen].motion());
            next = first_of_slot + CYCLES_A_SLOT;
        }
        offer(next..self.cycles.len(), &pieces);
    }
}
