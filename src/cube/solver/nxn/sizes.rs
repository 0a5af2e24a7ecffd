//! Taking cubes and moves from one size to another.

use alloc::vec::Vec;

use crate::cube::geometry::face::Face;
use crate::cube::geometry::layer_move::LayerMove;
use crate::cube::moves::r#move as small;
use crate::cube::nxn::cube::Cube;
use crate::cube::nxn::r#move::Move;

/// The face turns of a 3×3, as those of a cube of `size`.
pub(super) fn enlarged(turns: &[small::Move], size: u8) -> Vec<Move> {
    turns.iter().map(|mv| Move(LayerMove::outer(size, mv.face(), mv.turn()))).collect()
}

/// The smaller cube that has only these `layers` on each axis.
pub(super) fn shrunk(cube: &Cube, layers: &[usize]) -> Cube {
    let mut kept = Vec::new();
    for face in Face::ALL {
        let stickers = cube.stickers(face);
        for row in layers {
            kept.extend(layers.iter().map(|col| stickers[row * cube.size() + col]));
        }
    }
    Cube::from_checked(layers.len(), &kept)
}

/// For moves of the cube's own size.
pub(super) fn after(cube: Cube, moves: &[Move]) -> Cube {
    cube.apply(moves).expect("the sizes are the same")
}
