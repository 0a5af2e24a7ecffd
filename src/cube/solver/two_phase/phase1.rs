//! Phase 1 reaches the subgroup of `U`, `D` and half turns: no corner is twisted, no edge is flipped,
//! and the four edges of the slice between `U` and `D` are in that slice.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;

use super::move_set::{MoveSet, turns};
use super::node::{Node, Values};
use super::phase::{Coordinates, Phase};
use super::robot::Robot;
use crate::cube::bit_set::bits;
use crate::cube::geometry::face::{Axis, Face};
use crate::cube::geometry::piece::{Corner, Edge};
use crate::cube::geometry::place::Placement;
use crate::cube::geometry::symmetry::Symmetry;
use crate::cube::geometry::turn::Turn;
use crate::cube::position::cube::Cube;
use crate::cube::solver::engine::breadth_first::Graph;
use crate::cube::solver::engine::coordinate::{Coordinate, MoveTable};
use crate::cube::solver::engine::ida::{Branch, Children, Tree};
use crate::cube::solver::engine::symmetry::{self, Class, SYMMETRIES};
use crate::cube::solver::engine::tabulate::tabulate;

const TWISTS: usize = 2_187;

/// Sets of edge places are bits by [`Edge::ALL`]. The last flip follows from the others.
const FLIP_BITS: u32 = 11;
const EDGE_BITS: u32 = FLIP_BITS + 12;
const FLIP_PLACES: u16 = (1 << FLIP_BITS) - 1;
const SLICE_PLACES: u16 = 0b1111 << Edge::Fr as u16;

/// The twist, flip and slice coordinates. From its lowest bits up, a key has the flip, the slice,
/// the missing face and the twist's class.
#[derive(Clone)]
pub(super) struct Phase1 {
    move_tables: [MoveTable; 3],
    twist_classes: Vec<Class>,
    edge_images: Box<[EdgeImages; SYMMETRIES]>,
}

/// A set of places is looked up in two halves, since whole sets would not stay in the nearest cache.
const HALF: usize = 64;

/// What one symmetry makes of each half of the flip, and then of the slice. The edges' part of a key
/// is the exclusive or of the four.
type EdgeImages = [[u32; HALF]; 4];

/// The twists in the first seven places, in base 3. The last follows from them.
#[inline]
fn twists(cube: Cube) -> u16 {
    const WEIGHTS: [u16; 8] = [1, 3, 9, 27, 81, 243, 729, 0];
    let places = Corner::ALL.iter().map(|&corner| cube.find_corner(corner));
    places.map(|(place, twist)| twist as u16 * WEIGHTS[place as usize]).sum()
}

#[inline]
fn flips(cube: Cube) -> u16 {
    let places = Edge::ALL.iter().map(|&edge| cube.find_edge(edge));
    places.map(|(place, flip)| (flip as u16) << place as u16).sum::<u16>() & FLIP_PLACES
}

#[inline]
fn slice(cube: Cube) -> u16 {
    Edge::ALL[Edge::Fr as usize..].iter().map(|&edge| 1 << cube.find_edge(edge).0 as u16).sum()
}

/// The move table of the coordinate that `read` gives, and a cube for each of its values.
fn move_table(moves: &MoveSet, read: fn(Cube) -> u16) -> (MoveTable, Vec<Cube>) {
    // Cubes are turned only by the six quarter turns, of which every move is made.
    let after = |cube: Cube, face: usize| cube.apply((Face::ALL[face], Turn::Clockwise));
    let key = |cube| read(cube).into();
    let (coordinate, cubes) = Coordinate::explore(Cube::SOLVED, TWISTS, 6, &after, &key);
    let quarters = coordinate.move_table_of_keys();
    let mut next = vec![0; quarters.rows().len() * moves.numbers.len()];
    for (index, &mv) in moves.numbers.iter().enumerate() {
        let mut faces = Vec::new();
        for turn in turns(mv) {
            faces.resize(faces.len() + usize::from(turn.turn().quarters()), turn.face() as usize);
        }
        for &value in &coordinate.keys {
            next[value as usize * moves.numbers.len() + index] =
                faces.iter().fold(value as u16, |value, &face| quarters.row(value)[face]);
        }
    }
    (MoveTable::from_rows(moves.numbers.len(), next), cubes)
}

fn edge_images(robot: Robot, symmetry: Symmetry) -> EdgeImages {
    let image = |edge: Edge| Edge::typed(symmetry.placement(Placement::home(edge.place()))).0;
    let places: [u16; 12] = tabulate(&|edge| 1 << image(Edge::ALL[edge]) as u16);
    let moved = |set: usize| bits(set as u64).map(|place| places[place]).sum::<u16>();
    let of_flips = |set: usize| {
        let last = (set.count_ones() as usize % 2) << FLIP_BITS;
        u32::from(moved(set % (1 << FLIP_BITS) + last) & FLIP_PLACES)
    };
    // A slice edge or place is referred to F or B. Where the symmetry makes that R or L, a flip
    // changes wherever just one of the edge and its place is of the slice.
    let toggled = if symmetry.face(Face::Front).axis() == Axis::X { FLIP_PLACES } else { 0 };
    let of_slice = |set| u32::from(moved(set)) << FLIP_BITS | u32::from(moved(set) & toggled);
    let missing = u32::from(robot.missing_face_image(symmetry)) << EDGE_BITS;
    [
        tabulate(&|half| of_flips(half) | missing),
        tabulate(&|half| of_flips(half * HALF)),
        tabulate(&|half| of_slice(half) ^ u32::from(SLICE_PLACES & toggled)),
        tabulate(&|half| of_slice(half * HALF)),
    ]
}

impl Phase1 {
    pub(super) fn new(robot: Robot, moves: &MoveSet) -> Self {
        let (twist_table, cubes) = move_table(moves, twists);
        let mut twist_images = vec![[0; SYMMETRIES]; TWISTS];
        for cube in cubes {
            twist_images[usize::from(twists(cube))] = symmetry::images(cube, twists);
        }
        Self {
            move_tables: [twist_table, move_table(moves, flips).0, move_table(moves, slice).0],
            twist_classes: symmetry::classes(&twist_images),
            edge_images: Box::new(tabulate(&|at| edge_images(robot, Symmetry::UPRIGHT[at]))),
        }
    }

    #[inline(always)]
    fn key_under(&self, [_, flips, slice]: Values, class: u8, symmetry: usize) -> u64 {
        let (images, flips, slice) = (&self.edge_images[symmetry], flips as usize, slice as usize);
        let edges = images[0][flips % HALF]
            ^ images[1][flips / HALF % HALF]
            ^ images[2][slice % HALF]
            ^ images[3][slice / HALF % HALF];
        u64::from(class) << 32 | u64::from(edges)
    }
}

impl Coordinates for Phase1 {
    fn state(&self, cube: Cube) -> Values {
        [twists(cube), flips(cube), slice(cube)]
    }

    /// Not `==` on the array, which Rust 1.95 miscompiles from `opt-level` 2. LLVM's
    /// `AggressiveInstCombine` pass merges the loads of a [`Node`] into one, so that the comparison
    /// also takes in the `left` that lies beside the array. A robot's search then misses solutions.
    /// `==` may come back once that pass is mended in every Rust that we support.
    #[inline(always)]
    fn is_goal(&self, [twists, flips, slice]: Values) -> bool {
        twists | flips == 0 && slice == SLICE_PLACES
    }
}

impl Graph for Phase1 {
    type Node = Values;

    #[inline(always)]
    fn after(&self, state: Values) -> impl Fn(usize) -> Values {
        let row = |which: usize| self.move_tables[which].row(state[which]);
        // Rows of one length share a bounds check.
        let twists = row(0);
        let (flips, slices) = (&row(1)[..twists.len()], &row(2)[..twists.len()]);
        #[inline(always)]
        |index| [twists[index], flips[index], slices[index]]
    }

    #[inline(always)]
    fn class(&self, state: Values) -> u64 {
        let Class { number, symmetry, .. } = self.twist_classes[usize::from(state[0])];
        self.key_under(state, number, usize::from(symmetry) % SYMMETRIES)
    }

    /// A symmetric twist reaches its representative in several ways, each with its own key.
    #[inline(always)]
    fn add_keys(&self, state: Values, keys: &mut Vec<u64>) {
        let Class { number, symmetries, .. } = self.twist_classes[usize::from(state[0])];
        for symmetry in bits(symmetries) {
            keys.push(self.key_under(state, number, symmetry));
        }
    }
}

/// The ways into the subgroup that leave less than a quarter turn unspent, and whose last move is
/// one that phase 2 lacks. A filter may let a wrong leaf through.
#[derive(Clone, Copy)]
pub(super) struct Phase1Tree<'a> {
    phase: &'a Phase<Phase1>,
    /// The least cost of leaving the subgroup and coming back, as `R L U2 R' L'` does.
    shortest_return: u16,
}

impl<'a> Phase1Tree<'a> {
    pub(super) fn new(phase: &'a Phase<Phase1>, robot: Robot) -> Self {
        Self { phase, shortest_return: robot.least_cost(5) as u16 }
    }
}

impl Tree for Phase1Tree<'_> {
    type Node = Node;
    const BATCH: usize = 32;

    fn branching(&self) -> usize {
        self.phase.moves.numbers.len()
    }

    fn root(&self, node: Node, left: usize) -> Option<Node> {
        Some(Node { left: left as u16, ..node })
    }

    fn is_leaf(&self, node: &Node, _: usize) -> bool {
        node.left < self.phase.moves.quarter
    }

    fn expand(&mut self, parents: &[Branch<Node>], _: usize, children: &mut Children<'_, Node>) {
        let Phase { coordinates, moves, .. } = self.phase;
        let allowed = |Node { state, left }| {
            if left < self.shortest_return && coordinates.is_goal(state) {
                return 0;
            }
            moves.within(left - moves.quarter) | moves.within(left) & moves.entering
        };
        self.phase.expand(parents, allowed, children);
    }
}
