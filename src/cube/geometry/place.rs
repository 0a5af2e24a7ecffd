//! The 26 pieces under one numbering, so that corners, edges and centers share their code.
//!
//! A place names a piece and also the place where that piece belongs.
//!
//! *Spin* is this crate's one word for a corner's twist and an edge's flip, as a number: the piece's
//! reference sticker lies on face number `spin` of the place that it is in. Solvers' authors call
//! that orientation, which here means how the whole cube is held.

use core::ops::Range;

use super::face::Face::{self, Back as B, Down as D, Front as F, Left as L, Right as R, Up as U};

pub(crate) const COUNT: usize = 26;
pub(crate) const CORNERS: Range<usize> = 0..8;
pub(crate) const EDGES: Range<usize> = 8..20;
pub(crate) const CENTERS: Range<usize> = 20..COUNT;

/// Each place's faces, clockwise from the reference face that twists and flips are measured at.
#[rustfmt::skip]
pub(crate) const FACES: [&[Face]; COUNT] = [
    &[U, R, F], &[U, F, L], &[U, L, B], &[U, B, R], &[D, F, R], &[D, L, F], &[D, B, L], &[D, R, B],
    &[U, R], &[U, F], &[U, L], &[U, B], &[D, R], &[D, F], &[D, L], &[D, B],
    &[F, R], &[F, L], &[B, L], &[B, R],
    &[U], &[R], &[F], &[D], &[L], &[B],
];

/// For each place, the index in a facelet string of the sticker on each of its faces.
pub(crate) const STICKERS: [[usize; 3]; COUNT] = {
    let mut stickers = [[0; 3]; COUNT];
    const_for!(place in 0..COUNT => const_for!(side in 0..FACES[place].len() => {
        let face = FACES[place][side];
        let [top, _, _, left] = face.neighbors();
        let row = depth(place, top);
        stickers[place][side] = 9 * face as usize + 3 * row + depth(place, left);
    }));
    stickers
};

/// The place that has each set of faces, one bit a face, or [`COUNT`] where none has.
const BY_FACES: [u8; 64] = {
    let mut places = [COUNT as u8; 64];
    const_for!(place in 0..COUNT => places[set_of(FACES[place])] = place as u8);
    places
};

/// Where a piece is, and its spin there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Placement {
    pub(crate) place: usize,
    pub(crate) spin: u8,
}

impl Placement {
    pub(crate) const fn home(place: usize) -> Self {
        Self { place, spin: 0 }
    }

    /// The place that has `faces` clockwise as given, with `spin` the index of `faces[0]`.
    pub(crate) const fn of_faces(faces: &[Face]) -> Option<Self> {
        let Some(place) = with_faces(faces) else { return None };
        let Some(spin) = faces[0].index_in(FACES[place]) else { return None };
        // Two faces that agree leave the third no choice.
        let (second, sides) = (1 % faces.len(), faces.len());
        if FACES[place][(spin + second) % sides] as u8 == faces[second] as u8 {
            Some(Self { place, spin: spin as u8 })
        } else {
            None
        }
    }

    /// The same spin the other way.
    pub(crate) const fn spun_back(self) -> Self {
        let sides = FACES[self.place].len() as u8;
        Self { place: self.place, spin: (sides - self.spin) % sides }
    }
}

/// What a place holds: a piece, and its spin there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Content {
    pub(crate) piece: usize,
    pub(crate) spin: u8,
}

/// What each place holds.
pub(crate) type Contents = [Content; COUNT];

impl Content {
    pub(crate) const fn solved(piece: usize) -> Self {
        Self { piece, spin: 0 }
    }

    /// What a place holds if its faces show `colors`.
    pub(crate) fn of_colors(colors: &[Face]) -> Option<Self> {
        let Placement { place: piece, spin } = Placement::of_faces(colors)?.spun_back();
        Some(Self { piece, spin })
    }
}

/// The place that has just these `faces`, in any sequence.
pub(crate) const fn with_faces(faces: &[Face]) -> Option<usize> {
    let place = BY_FACES[set_of(faces)] as usize;
    if place < COUNT && FACES[place].len() == faces.len() { Some(place) } else { None }
}

const fn set_of(faces: &[Face]) -> usize {
    let mut set = 0;
    const_for!(index in 0..faces.len() => set |= 1 << faces[index] as usize);
    set
}

pub(crate) const fn touches(place: usize, face: Face) -> bool {
    face.index_in(FACES[place]).is_some()
}

/// The layer that `place` lies in, from 0 at `face`.
pub(crate) const fn depth(place: usize, face: Face) -> usize {
    1 + touches(place, face.opposite()) as usize - touches(place, face) as usize
}
