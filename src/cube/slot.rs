//! The 26 pieces under one numbering, so that corners, edges and centers share their code.
//!
//! A slot names a piece and also the place where that piece belongs.

use core::ops::Range;

use super::Face::{self, Back as B, Down as D, Front as F, Left as L, Right as R, Up as U};

pub(super) const COUNT: usize = 26;
pub(super) const CORNERS: Range<usize> = 0..8;
pub(super) const EDGES: Range<usize> = 8..20;
pub(super) const CENTERS: Range<usize> = 20..COUNT;

/// Each slot's faces, clockwise from the reference face that twists and flips are measured at.
#[rustfmt::skip]
pub(super) const FACES: [&[Face]; COUNT] = [
    &[U, R, F], &[U, F, L], &[U, L, B], &[U, B, R], &[D, F, R], &[D, L, F], &[D, B, L], &[D, R, B],
    &[U, R], &[U, F], &[U, L], &[U, B], &[D, R], &[D, F], &[D, L], &[D, B],
    &[F, R], &[F, L], &[B, L], &[B, R],
    &[U], &[R], &[F], &[D], &[L], &[B],
];

/// A slot with a turn in place. For where a piece is, its reference sticker lies on face number
/// `turns` of `slot`; for what is in a place, `slot` is the piece and `turns` means the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Placement {
    pub(super) slot: usize,
    pub(super) turns: u8,
}

impl Placement {
    pub(super) const fn home(slot: usize) -> Self {
        Self { slot, turns: 0 }
    }

    /// The slot that has `faces` in this clockwise order, with `turns` the index of `faces[0]`.
    pub(super) const fn of_faces(faces: &[Face]) -> Option<Self> {
        const_for!(slot in 0..COUNT => {
            if FACES[slot].len() == faces.len()
                && let Some(turns) = faces[0].index_in(FACES[slot])
            {
                let mut agrees = true;
                const_for!(side in 1..faces.len() => {
                    agrees &= FACES[slot][(turns + side) % faces.len()] as u8 == faces[side] as u8;
                });
                if agrees {
                    return Some(Self { slot, turns: turns as u8 });
                }
            }
        });
        None
    }

    /// The same number of turns the other way.
    pub(super) const fn turned_back(self) -> Self {
        let sides = FACES[self.slot].len() as u8;
        Self { slot: self.slot, turns: (sides - self.turns) % sides }
    }
}

pub(super) const fn touches(slot: usize, face: Face) -> bool {
    face.index_in(FACES[slot]).is_some()
}

/// The layer that `slot` lies in, from 0 at `face`.
pub(super) const fn depth(slot: usize, face: Face) -> usize {
    1 + touches(slot, face.opposite()) as usize - touches(slot, face) as usize
}

/// Whether `placements` take an odd number of swaps to sort.
pub(super) fn is_odd(placements: &[Placement]) -> bool {
    let inversions = placements.iter().enumerate().map(|(index, placement)| {
        placements[..index].iter().filter(|earlier| earlier.slot > placement.slot).count()
    });
    inversions.sum::<usize>() % 2 == 1
}
