//! Symmetries of the cube that keep the up-down axis, as what they do to moves.

use crate::cube::{Axis, Face, Move};

/// What `step` becomes under a symmetry from 0 to 15.
///
/// Bits 0 to 2 each mirror one axis, and bit 3 adds a quarter rotation about U. So the first 8
/// keep every axis, and with it the meaning of an edge's flip.
pub(super) fn image(step: Move, symmetry: usize) -> Move {
    let axes = Axis::ALL.into_iter().filter(|&axis| symmetry >> axis as usize & 1 == 1);
    let mirrored = axes.fold(step, Move::mirrored);
    mirrored.seen_from(mirrored.face().carried(Face::Up, (symmetry / 8) as u8))
}
