//! The 16 symmetries of the cube that keep the up-down axis.
//!
//! Bits 0 to 2 of a symmetry's number each mirror one axis, and bit 3 adds a quarter turn about U.

use core::array;

use crate::cube::{Axis, Face, Move, Turn};

pub(super) const SYMMETRIES: usize = 16;

/// Whether `symmetry` swaps the right-left and front-back axes.
pub(super) const fn swaps_axes(symmetry: usize) -> bool {
    symmetry >= 8
}

pub(super) fn face_image(face: Face, symmetry: usize) -> Face {
    move_image(Move::new(face, Turn::Half), symmetry).face()
}

fn move_image(step: Move, symmetry: usize) -> Move {
    let axes = Axis::ALL.into_iter().filter(|&axis| symmetry >> axis as usize & 1 == 1);
    let mirrored = axes.fold(step, Move::mirrored);
    mirrored.seen_from(mirrored.face().carried(Face::Up, swaps_axes(symmetry).into()))
}

/// For each symmetry, the index of each move's image among `moves`.
pub(super) fn move_images<const MOVES: usize>(moves: &[Move; MOVES]) -> [[u8; MOVES]; SYMMETRIES] {
    array::from_fn(|symmetry| moves.map(|step| index_of(moves, &move_image(step, symmetry))))
}

/// At `[outer][inner]`, the symmetry that does `inner` and then `outer`.
pub(super) fn products() -> [[u8; SYMMETRIES]; SYMMETRIES] {
    let images = move_images(&Move::FACE_TURNS);
    images.map(|outer| {
        images.map(|inner| index_of(&images, &inner.map(|index| outer[usize::from(index)])))
    })
}

pub(super) fn index_of<T: PartialEq>(items: &[T], item: &T) -> u8 {
    items.iter().take_while(|&other| other != item).count() as u8
}
