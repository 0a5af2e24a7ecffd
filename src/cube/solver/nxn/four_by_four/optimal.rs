//! Optimal solutions of cubes that are a few moves from solved.
//!
//! The search is pruned by the corners, as a 2×2, and by the table of phase 1 on each pair of colors.
//! For a random cube it ends almost at once.

use super::FourByFour;
use super::cubies::{CENTER_MOVES, Cubies, MOVES, followers, layer_move};
use crate::cube::bit_set::bits;
use crate::cube::geometry::layer_move::LayerMove;
use crate::cube::geometry::symmetry::Symmetry;
use crate::cube::nxn::cube::Cube;
use crate::cube::solver::engine::ida::{Branch, Children, Tree};
use crate::cube::solver::nxn::two_by_two::CornerValues;

#[derive(Clone, Copy)]
pub(crate) struct Node {
    corners: CornerValues,
    /// Takes each face to its name on the 2×2, which follows the corner that began at `DBL`.
    naming: Symmetry,
    /// As [`Cubies::center_pairs`].
    centers: [u32; 3],
}

impl Node {
    pub(super) fn of(cube: &Cube) -> Self {
        let centers = Cubies::of(cube).center_pairs();
        Self { corners: CornerValues::of(cube), naming: Symmetry::IDENTITY, centers }
    }
}

/// The sequences that solve the corners and separate the centers. Few of them solve the cube.
impl Tree for &FourByFour {
    type Node = Node;
    const BATCH: usize = 4;

    fn branching(&self) -> usize {
        MOVES
    }

    fn expand(&mut self, parents: &[Branch<Node>], left: usize, children: &mut Children<'_, Node>) {
        let FourByFour { corners, phase1, .. } = *self;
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
                node.centers.iter().all(|&set| phase1.distance(set) < left)
            }
        };
        children.prune(|child| child.node.corners, |state| corners.heuristic(state), keep);
    }
}
