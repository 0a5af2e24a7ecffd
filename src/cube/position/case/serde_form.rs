//! The serde form of a case: a cube and a mask that give it. Both are checked on the way in, and
//! any two make a case.

use alloc::vec::Vec;
use core::array;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Case, Sight};
use crate::cube::geometry::face::Face;
use crate::cube::geometry::piece::{Corner, Edge};
use crate::cube::geometry::place::{CORNERS, Content, EDGES, FACES};
use crate::cube::position::cube::Cube;
use crate::cube::position::mask::Mask;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Case", expecting = "struct Case", deny_unknown_fields)]
struct StoredCase {
    cube: Cube,
    mask: Mask,
}

impl Serialize for Case {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let cube = self.example();
        StoredCase { cube, mask: self.mask_on(cube) }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Case {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        StoredCase::deserialize(deserializer).map(|form| Self::new(form.cube, form.mask))
    }
}

impl Case {
    /// A cube that shows this case. The pieces that the case does not name fill the other places.
    fn example(self) -> Cube {
        let mut contents = array::from_fn(Content::solved);
        for (content, sight) in contents.iter_mut().zip(self.0) {
            *content = Content { piece: sight.piece.into(), spin: sight.spin };
        }
        let mut spare_swap = None;
        for kind in [CORNERS, EDGES] {
            let showing = |piece| kind.clone().filter(move |&place| self.0[place].piece == piece);
            let oriented = showing(Sight::ANY_PIECE).count();
            let open: Vec<_> =
                showing(Sight::ANY_PIECE).chain(showing(Sight::NOTHING.piece)).collect();

            // One top piece first and the others last. The mask then treats the top pieces alike
            // only if it has to, and so allows no turn before that the case's own mask did not.
            let mut unnamed =
                kind.clone().filter(|&piece| self.0.iter().all(|sight| sight.piece != piece as u8));
            for (&place, piece) in open.iter().zip(unnamed.next().into_iter().chain(unnamed.rev()))
            {
                contents[place].piece = piece;
            }
            if let Some(&unseen) = open.get(oriented) {
                let sides = FACES[unseen].len() as u8;
                let sum: u8 = self.0[kind].iter().map(|sight| sight.spin).sum();
                contents[unseen].spin = (sides - sum % sides) % sides;
            }
            // Two places that look alike, if there are any, so that a swap leaves the mask alone.
            let first = usize::from(oriented == 1 && open.len() > 2);
            if let [a, b, ..] = open[first..] {
                spare_swap = Some((a, b));
            }
        }
        let cube = Cube::from_contents(&contents);
        if cube.corner_parity() != cube.edge_parity()
            && let Some((a, b)) = spare_swap
        {
            (contents[a].piece, contents[b].piece) = (contents[b].piece, contents[a].piece);
        }
        Cube::from_contents(&contents)
    }

    /// The mask that sees just this of `cube`.
    fn mask_on(self, cube: Cube) -> Mask {
        let mut mask = Mask::EMPTY.with_centers(&Face::ALL);
        for (sight, Content { piece, .. }) in self.0.into_iter().zip(cube.contents()) {
            let (corners, edges) = match piece.checked_sub(EDGES.start) {
                None => (&Corner::ALL[piece..=piece], &[][..]),
                Some(edge) => (&[][..], &Edge::ALL[edge..=edge]),
            };
            if sight.piece == Sight::ANY_PIECE {
                mask = mask.with_oriented_corners(corners).with_oriented_edges(edges);
            } else if sight != Sight::NOTHING {
                mask = mask.with_corners(corners).with_edges(edges);
            }
        }
        mask
    }
}
