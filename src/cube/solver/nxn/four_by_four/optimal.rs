//! Optimal solutions of cubes that are a few moves from solved.
//!
//! The search is pruned by the corners, as a 2×2, and by the table of phase 1 on each pair of colors.
//! For a random cube it ends almost at once.

use core::ops::RangeInclusive;

use super::cubies::{CENTER_MOVES, Cubies, MOVES, NO_MOVE, followers, layer_move};
use super::phase1::Phase1;
use crate::cube::bit_set::bits;
use crate::cube::geometry::layer_move::LayerMove;
use crate::cube::geometry::symmetry::Symmetry;
use crate::cube::nxn::cube::Cube;
use crate::cube::solver::engine::ida::{Branch, Children, Ida, Tree};
use crate::cube::solver::nxn::two_by_two::{CornerValues, TwoByTwo};

#[derive(Clone, Copy)]
pub(super) struct Node {
    corners: CornerValues,
    /// Takes each face to its name on the 2×2, which follows the corner that began at `DBL`.
    naming: Symmetry,
    /// As [`Cubies::center_pairs`].
    centers: [u32; 3],
}

/// The sequences that solve the corners and separate the centers. Few of them solve the cube.
#[derive(Clone, Copy)]
pub(super) struct OptimalTree<'a> {
    pub(super) corners: &'a TwoByTwo,
    pub(super) centers: &'a Phase1,
}

impl OptimalTree<'_> {
    pub(super) fn search(self, cube: &Cube, lengths: RangeInclusive<usize>) -> Ida<Self> {
        let (corners, centers) = (CornerValues::of(cube), Cubies::of(cube).center_pairs());
        Ida::new(self, Node { corners, naming: Symmetry::IDENTITY, centers }, NO_MOVE, lengths)
    }
}

impl Tree for OptimalTree<'_> {
    type Node = Node;
    const BATCH: usize = 4;

    fn branching(&self) -> usize {
        MOVES
    }

    fn expand(&mut self, parents: &[Branch<Node>], left: usize, children: &mut Children<'_, Node>) {
        let Self { corners, centers } = *self;
        for (parent, &Branch { node, mv: last, .. }) in parents.iter().enumerate() {
            let after = corners.after(node.corners);
            for mv in bits(followers(last)) {
                let LayerMove { face, turn, .. } = layer_move(mv);
                let (mut named, mut naming) = (node.naming.face(face), node.naming);
                // To turn the side of the still corner is to turn the other side, and the cube.
                if !named.leads_axis() {
                    named = named.opposite();
                    naming = Symmetry::rotation(face, turn.inverse()).compose(naming);
                }
                let corners = after(3 * named as usize + turn as usize);
                children.push(parent, mv, Node { corners, naming, ..node });
            }
        }
        // The centers are turned only for the few children that the corners let through.
        let keep = |Branch { node, mv, .. }: &mut Branch<Node>, least: usize| {
            least < left && {
                node.centers = node.centers.map(|set| CENTER_MOVES[usize::from(*mv)].set(set));
                node.centers.iter().all(|&set| centers.distance(set) < left)
            }
        };
        children.prune(|child| child.node.corners, |state| corners.heuristic(state), keep);
    }
}
