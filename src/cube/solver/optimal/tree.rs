//! The search tree: the sequences of moves that the heuristic allows.
//!
//! The coordinates do not see a half turn that is taken off the front of a node, nor which way a
//! quarter turn goes. So children share their lookups:
//!
//! ```text
//! half turns:     all have the parent's own three cells, one for each axis
//! quarter turns:  the two of a face have the same three cells, of which
//!     the one along the face's axis lies beside the parent's own, and was read with that
//!     the second is worked out and read only if the first passes, and so is the third
//! from the base down, each child that is left is looked up as its inverse too, and at last whole
//! ```

use alloc::vec::Vec;

use super::classes::Class;
use super::coordinates::{AXES, Cubies, FACES, MOVES, Phase1, Tetrad};
use super::pruning::{Cell, Filter, Table};
use crate::cube::bit_set::bits;
use crate::cube::position::cube::Cube;
use crate::cube::solver::engine::ida::{Branch, Children, Tree};
use crate::cube::solver::engine::tabulate::tabulate;
use crate::memory::{self, OutOfMemory};

const BATCH: usize = 128;

/// Sets of moves.
const HALF_TURNS: u32 = 0b010_010_010_010_010_010;
const QUARTER_TURNS_OF_FIRST_FACE: u32 = 0b101;
const QUARTER_TURNS_OF_FIRST_AXIS: u32 = 0b101_000_000_101;

/// What the rest of a solution must do.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) cubies: Cubies,
    pub(super) coordinates: Coordinates,
    next: NextMoves,
}

/// What the pruning table sees of a cube, along each axis.
#[derive(Clone, Copy, Default)]
pub(super) struct Coordinates {
    phase1: [Phase1; AXES],
    pub(super) classes: [Class; AXES],
    pub(super) tetrad: Tetrad,
}

#[derive(Clone, Copy, Default)]
struct NextMoves {
    /// The set of those that are not ruled out yet.
    open: u32,
    /// The tetrad after a quarter turn on each axis.
    tetrads: [Tetrad; AXES],
}

impl Coordinates {
    pub(super) fn of(cube: Cube, table: &Table) -> Self {
        let phase1: [_; AXES] = tabulate(&|axis| Phase1::along(axis, cube));
        let classes = tabulate(&|axis| table.classes.of(phase1[axis]));
        Self { phase1, classes, tetrad: Tetrad::of(cube) }
    }

    #[inline(always)]
    pub(super) fn pass(&self, filter: &Filter<'_>) -> bool {
        let mut passes = true;
        const_for!(axis in 0..AXES => {
            passes &= filter.allows(filter.locate(axis, self.classes[axis], self.tetrad));
        });
        passes
    }
}

impl Node {
    /// `moves` is the set of those that may follow.
    #[inline(always)]
    fn new(cubies: Cubies, coordinates: Coordinates, moves: u64) -> Self {
        Self { cubies, coordinates, next: NextMoves { open: moves as u32, ..NextMoves::default() } }
    }

    /// For the ways to do `cube` in `left` moves, after the move `last`.
    pub(super) fn root(table: &Table, cube: Cube, last: usize, left: usize) -> Self {
        let root = Self::new(Cubies::of(cube), Coordinates::of(cube, table), table.followers[last]);
        Self { next: root.look_ahead(&table.within(left.saturating_sub(1))), ..root }
    }

    /// Leaves open the half turns that `filter` allows, and the quarter turns that it allows along
    /// their own axis. All that this reads lies beside the node's own cells.
    #[inline(always)]
    fn look_ahead(&self, filter: &Filter<'_>) -> NextMoves {
        let tetrads = self.coordinates.tetrad.turned(&self.cubies);
        let mut open = HALF_TURNS * u32::from(self.coordinates.pass(filter));
        for (axis, tetrad) in tetrads.into_iter().enumerate() {
            let passes = filter.allows(filter.locate(axis, self.coordinates.classes[axis], tetrad));
            open |= (QUARTER_TURNS_OF_FIRST_AXIS << (3 * axis)) * u32::from(passes);
        }
        NextMoves { open: open & self.next.open, tetrads }
    }
}

/// Whether the cells of `cube` itself allow a solution of `moves`.
#[cfg(any(test, feature = "std"))]
pub(super) fn may_be_within(table: &Table, cube: Cube, moves: usize) -> bool {
    let distance = table.endgame_distance(table.layout.endgame_cell(&Cubies::of(cube)));
    let endgame_allows = moves > table.layout.endgame_depth || distance <= moves;
    endgame_allows && Coordinates::of(cube, table).pass(&table.within(moves))
}

pub(super) struct OptimalTree<'a> {
    pub(super) table: &'a Table,
    quarter_turns: QuarterTurns,
    /// Counts the nodes.
    pub(super) expanded: u64,
}

impl Tree for OptimalTree<'_> {
    type Node = Node;
    const BATCH: usize = BATCH;

    fn branching(&self) -> usize {
        MOVES
    }

    fn expand(&mut self, parents: &[Branch<Node>], left: usize, children: &mut Children<'_, Node>) {
        let left = left - 1;
        self.expanded += parents.len() as u64;
        self.quarter_turns.prune(self.table, parents, left);
        self.push_passing(parents, children);
        if left <= self.table.layout.base {
            self.prune_closely(left, children);
        }
        if left > 0 {
            self.look_ahead(left - 1, children);
        }
    }
}

impl<'a> OptimalTree<'a> {
    pub(super) fn new(table: &'a Table) -> Result<Self, OutOfMemory> {
        Ok(Self { table, quarter_turns: QuarterTurns::new()?, expanded: 0 })
    }

    #[inline(never)]
    fn push_passing(&self, parents: &[Branch<Node>], children: &mut Children<'_, Node>) {
        let QuarterTurns { passed, after, .. } = &self.quarter_turns;
        for (parent, Branch { node, .. }) in parents.iter().enumerate() {
            let after = &after[parent];
            for mv in bits(passed[parent] | node.next.open & HALF_TURNS) {
                let is_half_turn = HALF_TURNS >> mv & 1 == 1;
                let coordinates = if is_half_turn { &node.coordinates } else { &after[mv / 3] };
                let cubies = node.cubies.without_first(mv);
                let child = Node::new(cubies, *coordinates, self.table.followers[mv]);
                children.push(parent, mv, child);
            }
        }
    }

    /// Drops the children whose inverse, or whole cube, is further than `moves` from solved.
    #[inline(never)]
    fn prune_closely(&self, moves: usize, children: &mut Children<'_, Node>) {
        let (table, filter) = (self.table, self.table.within(moves));
        for axis in 0..AXES {
            let locate = |Branch { node, .. }: &Branch<Node>| {
                let class = table.classes.of(table.terms.of_inverse(axis, &node.cubies));
                filter.locate(axis, class, node.coordinates.tetrad.of_inverse(&node.cubies))
            };
            children.prune(locate, |cell| filter.allows(cell), |_, passes| passes);
        }
        if moves <= table.layout.endgame_depth {
            let locate = |child: &Branch<Node>| table.layout.endgame_cell(&child.node.cubies);
            let read = |cell| table.endgame_distance(cell);
            children.prune(locate, read, |_, distance| distance <= moves);
        }
    }

    /// Drops the children that have no next move that may leave them within `moves` of solved.
    #[inline(never)]
    fn look_ahead(&self, moves: usize, children: &mut Children<'_, Node>) {
        let filter = self.table.within(moves);
        let keep = |child: &mut Branch<Node>, next| {
            child.node.next = next;
            child.node.next.open != 0
        };
        children.prune(|child| child.node.look_ahead(&filter), |next| next, keep);
    }
}

/// Both quarter turns of a face of one of the parents, and the tetrad that they leave.
#[derive(Clone, Copy, Default)]
struct Pair {
    parent: u8,
    face: u8,
    tetrad: Tetrad,
}

impl Pair {
    /// The axis `onward` from that of the face.
    #[inline(always)]
    fn axis(self, onward: usize) -> usize {
        const AXIS_OF: [u8; 8] = [0, 1, 2, 0, 1, 2, 0, 1];
        AXIS_OF[(usize::from(self.face) + onward) % AXIS_OF.len()].into()
    }
}

/// Prunes the quarter turns of a batch before they are made into nodes, since most of them fail.
///
/// It is measurably faster than [`Children::prune`]: each stage of a lookup has a loop of its own,
/// short enough for the processor to overlap many rounds.
struct QuarterTurns {
    /// The first `count` are still in, sorted by face.
    pairs: Vec<Pair>,
    count: usize,
    /// The stages of one lookup for each pair.
    phase1: Vec<Phase1>,
    classes: Vec<Class>,
    cells: Vec<Cell>,
    bytes: Vec<u8>,
    kept: Vec<u16>,
    /// For each parent, the set of the quarter turns that have passed.
    passed: [u32; BATCH],
    /// For each parent, the coordinates after those of each face.
    after: Vec<[Coordinates; FACES]>,
}

impl QuarterTurns {
    fn new() -> Result<Self, OutOfMemory> {
        const PAIRS: usize = BATCH * FACES;
        Ok(Self {
            pairs: memory::filled(PAIRS, Pair::default())?,
            count: 0,
            phase1: memory::filled(PAIRS, Phase1::default())?,
            classes: memory::filled(PAIRS, Class::default())?,
            cells: memory::filled(PAIRS, Cell::default())?,
            bytes: memory::filled(PAIRS, 0)?,
            kept: memory::filled(PAIRS, 0)?,
            passed: [0; BATCH],
            after: memory::filled(BATCH, Default::default())?,
        })
    }

    /// Finds the open quarter turns of `parents` that the other two axes allow within `moves`.
    fn prune(&mut self, table: &Table, parents: &[Branch<Node>], moves: usize) {
        let filter = table.within(moves);
        self.list(parents);
        for onward in 1..AXES {
            self.turn(table, parents, onward);
            self.look_up(table, filter, onward);
            self.keep_passing(filter, onward);
        }
        self.accept(parents);
    }

    fn list(&mut self, parents: &[Branch<Node>]) {
        let (pairs, mut count) = (&mut self.pairs[..], 0);
        for face in 0..FACES {
            for (parent, Branch { node, .. }) in parents.iter().enumerate() {
                let tetrad = node.next.tetrads[face % AXES];
                pairs[count] = Pair { parent: parent as u8, face: face as u8, tetrad };
                count += node.next.open as usize >> (3 * face) & 1;
            }
        }
        self.count = count;
    }

    #[inline(never)]
    fn turn(&mut self, table: &Table, parents: &[Branch<Node>], onward: usize) {
        let (pairs, phase1) = (&self.pairs[..self.count], &mut self.phase1[..self.count]);
        let mut index = 0;
        while let Some(first) = pairs.get(index) {
            let axis = first.axis(onward);
            let turned = table.terms.turned(first.face.into(), axis);
            while let Some(pair) = pairs.get(index).filter(|pair| pair.face == first.face) {
                let node = &parents[usize::from(pair.parent)].node;
                phase1[index] = turned(node.coordinates.phase1[axis], &node.cubies);
                index += 1;
            }
        }
    }

    #[inline(never)]
    fn look_up(&mut self, table: &Table, filter: Filter<'_>, onward: usize) {
        let (classes, cells) = (&mut self.classes[..self.count], &mut self.cells[..self.count]);
        for (class, &phase1) in classes.iter_mut().zip(&self.phase1) {
            *class = table.classes.of(phase1);
        }
        for ((cell, &class), pair) in cells.iter_mut().zip(&*classes).zip(&self.pairs) {
            *cell = filter.locate(pair.axis(onward), class, pair.tetrad);
        }
        for (byte, &cell) in self.bytes.iter_mut().zip(&*cells) {
            *byte = filter.read(cell);
        }
    }

    #[inline(never)]
    fn keep_passing(&mut self, filter: Filter<'_>, onward: usize) {
        let (cells, kept, mut count) = (&self.cells[..self.count], &mut self.kept[..], 0);
        for (index, (&cell, &byte)) in cells.iter().zip(&self.bytes).enumerate() {
            kept[count] = index as u16;
            count += usize::from(filter.passes(cell, byte));
        }
        let (pairs, after) = (&mut self.pairs[..], &mut self.after[..]);
        for (place, index) in kept[..count].iter().map(|&index| usize::from(index)).enumerate() {
            let pair = pairs[index];
            let after = &mut after[usize::from(pair.parent)][usize::from(pair.face)];
            after.phase1[pair.axis(onward)] = self.phase1[index];
            after.classes[pair.axis(onward)] = self.classes[index];
            pairs[place] = pair;
        }
        self.count = count;
    }

    fn accept(&mut self, parents: &[Branch<Node>]) {
        self.passed[..parents.len()].fill(0);
        for pair in &self.pairs[..self.count] {
            let (parent, axis) = (usize::from(pair.parent), pair.axis(0));
            let before = &parents[parent].node.coordinates;
            let after = &mut self.after[parent][usize::from(pair.face)];
            (after.phase1[axis], after.classes[axis]) = (before.phase1[axis], before.classes[axis]);
            after.tetrad = pair.tetrad;
            self.passed[parent] |= QUARTER_TURNS_OF_FIRST_FACE << (3 * pair.face);
        }
    }
}
