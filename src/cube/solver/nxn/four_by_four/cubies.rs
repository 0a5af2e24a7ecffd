//! The 4×4 on the cubie level: its 27 moves, and where they take the wings and the centers.
//!
//! Move `9 * axis + 3 * block + turn` turns the wide block, the face that leads the axis, or the far
//! face. `Lw`, `Dw` and `Bw` are left out: each is the opposite wide move and a rotation.
//!
//! Wings and centers each have 24 *slots*. Both moves and slots are numbered axis by axis. So the
//! phases know only the X axis, and the cube is held another way by renaming the axes in a cycle.

use alloc::vec::Vec;

use crate::cube::geometry::face::{Axis, Face};
use crate::cube::geometry::layer_move::LayerMove;
use crate::cube::geometry::orbit::{Orbit, PieceKind};
use crate::cube::geometry::sticker::Stickered;
use crate::cube::geometry::symmetry::Symmetry;
use crate::cube::geometry::turn::Turn;
use crate::cube::nxn::cube::Cube;
use crate::cube::nxn::r#move::Move;
use crate::cube::permutation::is_odd;
use crate::cube::solver::engine::ida::Root;
use crate::cube::solver::engine::tabulate::tabulate;
use crate::cube::solver::nxn::two_by_two::corners;

pub(super) const MOVES: usize = 27;

/// The last move of a sequence that has none.
pub(super) const NO_MOVE: u8 = MOVES as u8;

// Sets of moves, a bit for each.
pub(super) const ALL_MOVES: u32 = (1 << MOVES) - 1;
pub(super) const WIDE: u32 = on_each_axis(0b000_000_111);
pub(super) const QUARTER: u32 = on_each_axis(0b101_101_101);

/// The moves of phase 2, which keep the centers of the X axis on it.
pub(super) const PHASE2_MOVES: u32 = ALL_MOVES & !(WIDE & QUARTER) | on_axis(0);

/// The moves of phase 3, where the faces on `axis` make only half turns.
pub(super) const fn phase3_moves(axis: usize) -> u32 {
    ALL_MOVES & !(QUARTER & (WIDE | on_axis(axis)))
}

const fn on_axis(axis: usize) -> u32 {
    0b111_111_111 << (9 * axis)
}

const fn on_each_axis(moves: u32) -> u32 {
    moves | moves << 9 | moves << 18
}

pub(super) const fn contains(moves: u32, mv: u8) -> bool {
    moves >> mv & 1 == 1
}

/// The moves that may follow `last`.
///
/// It is the engine's `may_follow`, but with the wide block first in a run on one axis. A phase that
/// ends on a wide move thus leaves the faces of that axis to the next, where they can merge.
#[inline]
pub(super) const fn followers(last: u8) -> u32 {
    let up_to_its_block = (1 << (last / 3 * 3 + 3)) - 1;
    ALL_MOVES & !(on_axis(last as usize / 9) & up_to_its_block)
}

pub(super) const fn inverse(mv: usize) -> usize {
    mv / 3 * 3 + 2 - mv % 3
}

pub(super) const fn layer_move(mv: usize) -> LayerMove {
    let (leading, turn) = (Axis::ALL[mv / 9].face(), Turn::ALL[mv % 3]);
    match mv / 3 % 3 {
        0 => LayerMove::new(4, leading, 1, 2, turn),
        1 => LayerMove::outer(4, leading, turn),
        _ => LayerMove::outer(4, leading.opposite(), turn),
    }
}

pub(super) fn to_moves(path: &[u8]) -> Vec<Move> {
    path.iter().map(|&mv| Move(layer_move(mv.into()))).collect()
}

/// The way to where a phase starts.
pub(super) struct Path {
    /// Named as on the cube that was given.
    pub(super) moves: Vec<u8>,
    /// The axis of that cube which the phase takes as its X axis.
    pub(super) axis: usize,
}

impl Path {
    /// This path and then `onward`, after which `axis` becomes the X axis. Both are named as the
    /// phase sees them.
    pub(super) fn then(&self, onward: &[u8], axis: usize) -> Self {
        let onward = onward.iter().map(|mv| (mv + 9 * self.axis as u8) % NO_MOVE);
        let mut moves = self.moves.clone();
        moves.extend(onward);
        Self { moves, axis: (self.axis + axis) % 3 }
    }

    /// Its last move, named as the phase sees it.
    pub(super) fn last(&self) -> u8 {
        self.moves.last().map_or(NO_MOVE, |mv| (mv + NO_MOVE - 9 * self.axis as u8) % NO_MOVE)
    }

    pub(super) fn root<Node>(&self, node: Node) -> Root<Node> {
        Root { node, last: self.last(), spent: self.moves.len() }
    }
}

pub(super) const SLOTS: usize = 24;

/// The slot of each of 24 cubies.
pub(super) type Slots = [u8; SLOTS];

/// A face and the neighbor that is held above it. They name the left wing of the top edge, and the
/// center below that.
#[derive(Clone, Copy)]
pub(super) struct Slot {
    face: Face,
    top: Face,
}

impl Slot {
    pub(super) const fn new(number: u8) -> Self {
        const fn end(axis: u8, is_far: bool) -> Face {
            let leading = Axis::ALL[axis as usize % 3].face();
            if is_far { leading.opposite() } else { leading }
        }
        let top_axis = number / 8 + 1 + number / 2 % 2;
        Self { face: end(number / 8, number & 4 != 0), top: end(top_axis, number & 1 != 0) }
    }

    pub(super) const fn number(self) -> u8 {
        let (axis, top_axis) = (self.face.axis() as u8, self.top.axis() as u8);
        8 * axis
            + 4 * !self.face.leads_axis() as u8
            + 2 * ((top_axis + 2 - axis) % 3)
            + !self.top.leads_axis() as u8
    }

    /// The other wing of the same edge.
    pub(super) const fn twin(self) -> Self {
        Self { face: self.top, top: self.face }
    }

    pub(super) const fn wing_image(self, symmetry: Symmetry) -> Self {
        let image = self.renamed(symmetry);
        if symmetry.is_reflection() { image.twin() } else { image }
    }

    pub(super) const fn center_image(self, symmetry: Symmetry) -> Self {
        // In a mirror, the face to the left of the center is the one above it.
        let left = self.face.neighbors()[(self.side() + 3) % 4];
        let top = if symmetry.is_reflection() { left } else { self.top };
        Self { top, ..self }.renamed(symmetry)
    }

    const fn renamed(self, symmetry: Symmetry) -> Self {
        Self { face: symmetry.face(self.face), top: symmetry.face(self.top) }
    }

    /// Where `mv` takes the cubie in the second column of `row`.
    const fn after(self, row: u8, mv: LayerMove) -> Self {
        let layer = match self.face.side_toward(mv.face) {
            None if self.face as u8 == mv.face as u8 => 1,
            None => 4,
            Some(side) => [row + 1, 3, 4 - row, 2][(side + 4 - self.side()) % 4],
        };
        if layer <= mv.last { self.renamed(Symmetry::rotation(mv.face, mv.turn)) } else { self }
    }

    const fn side(self) -> usize {
        self.face.side_toward(self.top).expect("the top is a neighbor")
    }
}

/// The wing slots of the 12 edges that count as *high*, starting with the slice between `R` and `L`.
///
/// The moves of phase 3 keep high wings among themselves, and so also their *low* twins.
pub(super) const HIGH: [u8; 12] = [8, 9, 12, 13, 10, 11, 14, 15, 2, 3, 6, 7];

/// For each wing slot, twice its edge's index in [`HIGH`], plus one if it is low.
pub(super) static HALVES: [u8; SLOTS] = {
    let mut halves = [0; SLOTS];
    const_for!(edge in 0..12 => {
        halves[HIGH[edge] as usize] = 2 * edge as u8;
        halves[Slot::new(HIGH[edge]).twin().number() as usize] = 2 * edge as u8 + 1;
    });
    halves
};

/// What one move does to the slots of one kind.
#[derive(Clone, Copy)]
pub(super) struct SlotMove {
    /// Padded, so that the low bits of a byte are always in bounds.
    images: [u8; 32],
    /// For each six bits of a set, the image of each value.
    sets: [[u32; 64]; 4],
}

pub(super) static WING_MOVES: [SlotMove; MOVES] = SlotMove::of_row(0);
pub(super) static CENTER_MOVES: [SlotMove; MOVES] = SlotMove::of_row(1);

impl SlotMove {
    #[expect(clippy::large_stack_arrays, reason = "it runs at compile time")]
    const fn of_row(row: u8) -> [Self; MOVES] {
        let mut moves = [Self { images: [0; 32], sets: [[0; 64]; 4] }; MOVES];
        const_for!(mv in 0..MOVES => const_for!(slot in 0..SLOTS => {
            let image = Slot::new(slot as u8).after(row, layer_move(mv)).number();
            moves[mv].images[slot] = image;
            let (sets, bit) = (&mut moves[mv].sets[slot / 6], 1 << (slot % 6));
            const_for!(lower in 0..bit => sets[bit | lower] = 1 << image | sets[lower]);
        }));
        moves
    }

    #[inline]
    pub(super) const fn slot(&self, slot: u8) -> u8 {
        self.images[slot as usize % 32]
    }

    #[inline]
    pub(super) fn apply(&self, slots: &mut Slots) {
        for slot in slots {
            *slot = self.slot(*slot);
        }
    }

    /// Where the slots in `set` go.
    #[inline]
    pub(super) fn set(&self, set: u32) -> u32 {
        let image = |part: usize| self.sets[part][set as usize >> (6 * part) & 63];
        image(0) | image(1) | image(2) | image(3)
    }
}

/// What a reduction must know of a cube.
#[derive(Clone, Copy)]
pub(super) struct Cubies {
    /// In the sequence of [`HALVES`] at their homes, so twins stand side by side.
    pub(super) wings: Slots,
    /// For each color, the set of the slots of its centers.
    centers: [u32; 6],
    pub(super) has_odd_wings: bool,
    pub(super) has_odd_corners: bool,
}

impl Cubies {
    /// Takes a possible 4×4.
    pub(super) fn of(cube: &Cube) -> Self {
        let (size, stickers) = cube.size_and_stickers();
        let (mut wings, mut centers) = ([0; SLOTS], [0; 6]);
        for slot in (0..SLOTS as u8).map(Slot::new) {
            let quadrant = 4 * slot.face as usize + slot.side();
            let color = |kind, side| stickers[Orbit { size, kind }.sticker(quadrant, side)];
            let wing = |side| color(PieceKind::Wing { layer: 2 }, side);
            let home = Slot { face: wing(0), top: wing(1) }.number();
            wings[usize::from(HALVES[usize::from(home)])] = slot.number();
            centers[color(PieceKind::XCenter { layer: 2 }, 0) as usize] |= 1 << slot.number();
        }
        let has_odd_wings = is_odd(&tabulate::<_, SLOTS>(&|at| HALVES[usize::from(wings[at])]));
        let corners = corners(cube);
        // Renaming the colors by a rotation leaves the corners' parity as it is.
        let has_odd_corners = is_odd(&tabulate::<_, 8>(&|at| corners[at].piece as u8));
        Self { wings, centers, has_odd_wings, has_odd_corners }
    }

    pub(super) fn after(mut self, path: &[u8]) -> Self {
        for &mv in path {
            WING_MOVES[usize::from(mv)].apply(&mut self.wings);
            for set in &mut self.centers {
                *set = CENTER_MOVES[usize::from(mv)].set(*set);
            }
            self.has_odd_wings ^= contains(WIDE & QUARTER, mv);
            self.has_odd_corners ^= contains(QUARTER, mv);
        }
        self
    }

    /// The same cube, held with `axis` as its X axis.
    pub(super) fn seen_from(mut self, axis: usize) -> Self {
        let shift = 8 * axis as u8;
        for slot in &mut self.wings {
            *slot = (*slot + 24 - shift) % 24;
        }
        for set in &mut self.centers {
            *set = (*set >> shift | *set << (24 - shift)) & 0xFF_FF_FF;
        }
        self
    }

    /// Whether each wing shares an edge with its twin.
    pub(super) fn has_paired_wings(&self) -> bool {
        let edge = |slot: u8| HALVES[usize::from(slot)] / 2;
        self.wings.as_chunks().0.iter().all(|&[one, other]| edge(one) == edge(other))
    }

    /// The set of the slots of the centers of `color`. It has a byte for each axis.
    pub(super) const fn centers_of(&self, color: Face) -> u32 {
        self.centers[color as usize]
    }

    /// For each pair of opposite colors, the set of the slots of its eight centers.
    pub(super) fn center_pairs(&self) -> [u32; 3] {
        let pair = |color: Face| self.centers_of(color) | self.centers_of(color.opposite());
        [pair(Face::Right), pair(Face::Up), pair(Face::Front)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::bit_set::bits;

    #[test]
    fn a_run_on_one_axis_has_each_block_once() {
        // An axis has 4³ - 1 runs: 9 of one move, 27 of two and 27 of three.
        let on_x = |last: usize| bits(followers(last as u8) & on_axis(0));
        let pairs = || on_x(MOVES).flat_map(on_x);
        assert_eq!([pairs().count(), pairs().flat_map(on_x).count()], [27, 27]);
        assert!((0..MOVES).all(|last| followers(last as u8) | on_axis(last / 9) == ALL_MOVES));
    }
}
