//! Phase 2 solves the cube with `U`, `D` and half turns.

use alloc::vec::Vec;

use super::move_set::MoveSet;
use super::node::{Node, Values};
use super::phase::{Coordinates, Phase};
use super::robot::Robot;
use super::sym_coordinate::SymCoordinate;
use crate::cube::bit_set::bits;
use crate::cube::geometry::piece::Edge;
use crate::cube::geometry::place::{CORNERS, EDGES};
use crate::cube::geometry::symmetry::Symmetry;
use crate::cube::position::cube::Cube;
use crate::cube::solver::engine::breadth_first::Graph;
use crate::cube::solver::engine::coordinate::{Coordinate, MoveTable};
use crate::cube::solver::engine::ida::{Branch, Children, Tree};
use crate::cube::solver::engine::pruning::{UNREACHED, distances};
use crate::cube::solver::engine::ranks;
use crate::cube::solver::engine::symmetry::{
    INVERSES, PRODUCTS, QUOTIENTS, SYMMETRIES, images, join, split,
};
use crate::cube::solver::engine::tabulate::tabulate;

/// The permutations of eight cubies, and their symmetry classes.
const OF_EIGHT: usize = 40_320;
const CLASSES: usize = 2_768;

/// The permutations of the four slice edges, and a length that takes any index with no check.
const OF_FOUR: usize = 24;
const PADDED_FOUR: usize = OF_FOUR.next_power_of_two();

/// The permutations of the corners, of the eight edges on `U` and `D`, and of the four in the slice.
#[derive(Clone)]
pub(super) struct Phase2 {
    corners: SymCoordinate,
    edges: SymCoordinate,
    slice: MoveTable,
    /// For each permutation of the slice, its image under the inverse of each symmetry, with that of
    /// the missing face in the bits above. Then as often the least image alone.
    slice_images: [[[u8; SYMMETRIES]; 2]; PADDED_FOUR],
    /// The exact pruning table of the corners and the slice, by [`Phase2::corner_slice`].
    distances: Vec<u8>,
    /// The cost that one of those distances counts, so that a half turn is at most 12 of them
    /// and the longest distance fits a byte.
    unit: u16,
}

/// Numbers the ways in which the `N` cubies from `FIRST` on can share their places.
#[inline]
fn rank<const FIRST: usize, const N: usize>(cube: Cube) -> u16 {
    let mut places = [0; N];
    const_for!(piece in 0..N => places[piece] = cube.0.find(FIRST + piece).place as u8);
    ranks::rank(&places) as u16
}

const CORNER_RANK: fn(Cube) -> u16 = rank::<{ CORNERS.start }, 8>;
const EDGE_RANK: fn(Cube) -> u16 = rank::<{ EDGES.start }, 8>;
const SLICE_RANK: fn(Cube) -> u16 = rank::<{ Edge::Fr.place() }, 4>;

impl Phase2 {
    pub(super) fn new(robot: Robot, moves: &MoveSet) -> Self {
        let after = |cube: Cube, index: usize| cube * moves.cubes[index];
        let key = |cube| SLICE_RANK(cube).into();
        let (slice, cubes) =
            Coordinate::explore(Cube::SOLVED, OF_FOUR, moves.cubes.len(), &after, &key);
        let mut slice_images = [[[0; SYMMETRIES]; 2]; PADDED_FOUR];
        for cube in cubes {
            let images = images(cube, SLICE_RANK);
            let under_inverse = |symmetry: usize| {
                let back = usize::from(INVERSES[symmetry]);
                images[back] as u8
                    + robot.missing_face_image(Symmetry::UPRIGHT[back]) * PADDED_FOUR as u8
            };
            let least = images.into_iter().fold(u16::MAX, u16::min) as u8;
            slice_images[usize::from(images[0])] = [tabulate(&under_inverse), [least; SYMMETRIES]];
        }
        let mut phase = Self {
            corners: SymCoordinate::new(&moves.cubes, OF_EIGHT, CORNER_RANK),
            edges: SymCoordinate::new(&moves.cubes, OF_EIGHT, EDGE_RANK),
            slice: slice.move_table_of_keys(),
            slice_images,
            distances: Vec::new(),
            unit: moves.half.div_ceil(12),
        };
        let costs: [u8; 64] = tabulate(&|index| (moves.cost(index) / phase.unit) as u8);
        let neighbors = |index: usize| phase.corner_slice_neighbors(index, &costs);
        let most_cost = (moves.half / phase.unit) as u8;
        phase.distances = distances(CLASSES * OF_FOUR, [0], UNREACHED, most_cost, neighbors);
        phase
    }

    /// The corners' class, and the slice as it is beside their representative.
    #[inline(always)]
    fn corner_slice(&self, corners: u16, slice: u16) -> usize {
        let (class, symmetry) = split(corners);
        let image = self.slice_images[usize::from(slice) % PADDED_FOUR][0][symmetry];
        class * OF_FOUR + usize::from(image) % PADDED_FOUR
    }

    /// Symmetric corners have several values, and each gives an index.
    fn corner_slice_neighbors(
        &self,
        index: usize,
        costs: &[u8],
    ) -> impl Iterator<Item = (usize, u8)> {
        let corners = self.corners.move_table.row((index / OF_FOUR) as u16);
        let moved = corners.iter().zip(self.slice.row((index % OF_FOUR) as u16)).zip(costs);
        moved.flat_map(move |((&corners, &slice), &cost)| {
            let (class, symmetry) = split(corners);
            let value = move |inner: usize| join(class, PRODUCTS[symmetry][inner]);
            let stabilizer = bits(self.corners.stabilizers[class]);
            stabilizer.map(move |inner| (self.corner_slice(value(inner), slice), cost))
        })
    }

    /// The image whose corners are a representative. `blurs_edges` keeps only the class of its eight
    /// edges, and `blurs_rest` only that of its slice and its missing face.
    #[inline(always)]
    fn reduced(&self, [corners, edges, slice]: Values, blurs_edges: bool, blurs_rest: bool) -> u64 {
        let (class, symmetry) = split(corners);
        let (edge_class, inner) = split(edges);
        let edges = join(edge_class, QUOTIENTS[symmetry][inner] * u8::from(!blurs_edges));
        let slice =
            self.slice_images[usize::from(slice) % PADDED_FOUR][usize::from(blurs_rest)][symmetry];
        (class as u64) << 24 | u64::from(edges) << 8 | u64::from(slice)
    }
}

impl Coordinates for Phase2 {
    fn state(&self, cube: Cube) -> Values {
        [
            self.corners.values[usize::from(CORNER_RANK(cube))],
            self.edges.values[usize::from(EDGE_RANK(cube))],
            SLICE_RANK(cube),
        ]
    }

    /// The solved permutations are classes of their own, so their symmetries mean nothing.
    #[inline(always)]
    fn is_goal(&self, [corners, edges, slice]: Values) -> bool {
        (split(corners).0, split(edges).0, slice) == (0, 0, 0)
    }

    #[inline(always)]
    fn may_reach(&self, [corners, _, slice]: Values, cost: u16) -> bool {
        u16::from(self.distances[self.corner_slice(corners, slice)]) * self.unit <= cost
    }
}

impl Graph for Phase2 {
    type Node = Values;

    #[inline(always)]
    fn after(&self, [corners, edges, slice]: Values) -> impl Fn(usize) -> Values {
        let (corners, edges) = (self.corners.after(corners), self.edges.after(edges));
        let slices = self.slice.row(slice);
        #[inline(always)]
        move |index| [corners(index), edges(index), slices[index]]
    }

    #[inline(always)]
    fn class(&self, state: Values) -> u64 {
        self.reduced(state, false, false)
    }

    /// A symmetric permutation has several values, so the key leaves out all that depends on which.
    /// That lets a few more nodes through, and halves the keys that the filters hold.
    #[inline(always)]
    fn key(&self, state @ [corners, edges, _]: Values) -> u64 {
        let has_symmetric_corners = self.corners.stabilizers[split(corners).0] != 1;
        let has_symmetric_edges = self.edges.stabilizers[split(edges).0] != 1;
        self.reduced(state, has_symmetric_corners | has_symmetric_edges, has_symmetric_corners)
    }
}

/// The ways to solve a cube of the subgroup within what is left.
#[derive(Clone, Copy)]
pub(super) struct Phase2Tree<'a> {
    pub(super) phase: &'a Phase<Phase2>,
    /// Whether a way must spend all of it.
    pub(super) is_exact: bool,
}

impl Tree for Phase2Tree<'_> {
    type Node = Node;
    const BATCH: usize = 16;

    fn branching(&self) -> usize {
        self.phase.moves.numbers.len()
    }

    fn root(&self, node: Node, left: usize) -> Option<Node> {
        Some(Node { left: left as u16, ..node }).filter(|&root| self.phase.may_reach(root))
    }

    fn is_leaf(&self, node: &Node, _: usize) -> bool {
        self.phase.coordinates.is_goal(node.state) && (node.left == 0 || !self.is_exact)
    }

    fn expand(&mut self, parents: &[Branch<Node>], _: usize, children: &mut Children<'_, Node>) {
        self.phase.expand(parents, |node| self.phase.moves.within(node.left), children);
    }
}
