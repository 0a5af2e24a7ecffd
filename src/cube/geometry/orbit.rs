//! The kinds of pieces on each size, and where their stickers are.
//!
//! A *quadrant* is a quarter of a face: the one at the top left when side number `side` of the face
//! is uppermost. Its number is `4 * face + side`. A row and a column from that corner, a *cell*, pick
//! one sticker in each quadrant. Turns move those 24 among themselves and nowhere else.

use alloc::vec::Vec;
use core::fmt;

use crate::cube::geometry::face::Face;
use crate::cube::geometry::place::{CORNERS, Content, EDGES, FACES};
use crate::cube::geometry::sticker::index_on_face;

/// The quarters of all faces.
pub(crate) const QUADRANTS: usize = 6 * 4;

/// A set of pieces that turns move among themselves. Layers count from 1 at the nearer face.
///
/// Wings and X-centers exist from size 4 up, T-centers from 5, and obliques from 6. It prints in
/// the plural, as `wings of layer 2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum PieceKind {
    /// The 8 corners.
    Corner,
    /// The 12 edges in the middle layers of an odd size.
    MiddleEdge,
    /// The 24 edge pieces that lie as far from a corner. They cannot be flipped in place.
    Wing {
        /// The inner layer that they lie in.
        layer: usize,
    },
    /// 24 centers on the diagonals of the faces.
    XCenter {
        /// The two inner layers that they lie in.
        layer: usize,
    },
    /// 24 centers on the middle lines of the faces of an odd size, also called plus centers.
    TCenter {
        /// The inner layer that they lie in, besides a middle one.
        layer: usize,
    },
    /// 24 centers off those lines. Exchanging `row` and `col` gives their mirror images.
    Oblique {
        /// The layer from above of the one in the top left quarter of a face.
        row: usize,
        /// Its layer from the left.
        col: usize,
    },
    /// The 6 centers in the middle of the faces of an odd size.
    FixedCenter,
}

impl fmt::Display for PieceKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Corner => f.write_str("corners"),
            Self::MiddleEdge => f.write_str("middle edges"),
            Self::Wing { layer } => write!(f, "wings of layer {layer}"),
            Self::XCenter { layer } => write!(f, "X-centers of layer {layer}"),
            Self::TCenter { layer } => write!(f, "T-centers of layer {layer}"),
            Self::Oblique { row, col } => write!(f, "obliques of layers {row} and {col}"),
            Self::FixedCenter => f.write_str("fixed centers"),
        }
    }
}

/// The pieces of one kind on a cube of one size.
///
/// Its places count from 0: corners as in `Corner::ALL`, middle edges as in `Edge::ALL`, fixed
/// centers as in `Face::ALL`, and all others by the quadrant of their first sticker. A piece has
/// the number of the place where it belongs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Orbit {
    pub(crate) size: usize,
    pub(crate) kind: PieceKind,
}

impl Orbit {
    /// Every orbit of `size`, in the order of their kinds.
    pub(crate) fn all(size: usize) -> impl DoubleEndedIterator<Item = Self> {
        let (layers, is_odd) = (2..size / 2 + 1, size % 2 == 1);
        let mut kinds = Vec::with_capacity(size.div_ceil(2).pow(2));
        kinds.push(PieceKind::Corner);
        kinds.extend(is_odd.then_some(PieceKind::MiddleEdge));
        kinds.extend(layers.clone().map(|layer| PieceKind::Wing { layer }));
        kinds.extend(layers.clone().map(|layer| PieceKind::XCenter { layer }));
        kinds.extend(layers.clone().filter(|_| is_odd).map(|layer| PieceKind::TCenter { layer }));
        for row in layers.clone() {
            let cols = layers.clone().filter(|&col| col != row);
            kinds.extend(cols.map(|col| PieceKind::Oblique { row, col }));
        }
        kinds.extend(is_odd.then_some(PieceKind::FixedCenter));
        kinds.into_iter().map(move |kind| Self { size, kind })
    }

    /// The number of its places.
    pub(crate) const fn places(self) -> usize {
        match self.kind {
            PieceKind::Corner => 8,
            PieceKind::MiddleEdge => 12,
            PieceKind::FixedCenter => 6,
            _ => QUADRANTS,
        }
    }

    /// The number of stickers on each piece.
    pub(crate) const fn sides(self) -> usize {
        match self.kind {
            PieceKind::Corner => 3,
            PieceKind::MiddleEdge | PieceKind::Wing { .. } => 2,
            _ => 1,
        }
    }

    /// The cell that holds the first sticker of each place.
    pub(crate) const fn cell(self) -> (usize, usize) {
        let middle = self.size / 2;
        match self.kind {
            PieceKind::Corner => (0, 0),
            PieceKind::MiddleEdge => (0, middle),
            PieceKind::Wing { layer } => (0, layer - 1),
            PieceKind::XCenter { layer } => (layer - 1, layer - 1),
            PieceKind::TCenter { layer } => (layer - 1, middle),
            PieceKind::Oblique { row, col } => (row - 1, col - 1),
            PieceKind::FixedCenter => (middle, middle),
        }
    }

    /// The quadrant of sticker number `side` of `place`.
    pub(crate) fn quadrant(self, place: usize, side: usize) -> usize {
        let facing = |face, top| quadrant_of(face, top).expect("a piece's faces are neighbors");
        match (self.kind, side) {
            (PieceKind::Corner, _) => facing(FACES[place][side], FACES[place][(side + 2) % 3]),
            (PieceKind::MiddleEdge, _) => {
                facing(FACES[EDGES][place][side], FACES[EDGES][place][1 - side])
            }
            (PieceKind::FixedCenter, _) => 4 * place,
            (_, 0) => place,
            _ => facing(Face::ALL[place / 4].neighbors()[place % 4], Face::ALL[place / 4]),
        }
    }

    /// The face that sticker number `side` of `place` is on, and so that sticker's color on the
    /// piece that belongs there.
    pub(crate) fn face(self, place: usize, side: usize) -> Face {
        Face::ALL[self.quadrant(place, side) / 4]
    }

    /// The index in a facelet string of sticker number `side` of `place`.
    pub(crate) fn sticker(self, place: usize, side: usize) -> usize {
        let (quadrant, (row, col)) = (self.quadrant(place, side), self.cell());
        // From the wing's other face, the same edge runs the other way.
        let is_mirrored = side == 1 && matches!(self.kind, PieceKind::Wing { .. });
        let col = if is_mirrored { self.size - 1 - col } else { col };
        quadrant / 4 * self.size.pow(2) + index_on_face(self.size, quadrant % 4, row, col)
    }

    /// The indexes of all the stickers of `place`.
    pub(crate) fn stickers(self, place: usize) -> impl Iterator<Item = usize> {
        (0..self.sides()).map(move |side| self.sticker(place, side))
    }

    /// The corner, middle edge or wing that shows `colors` on a place's stickers, with its spin.
    pub(crate) fn piece(self, colors: &[Face]) -> Option<Content> {
        debug_assert!(colors.len() == self.sides() && self.sides() > 1);
        if let PieceKind::Wing { .. } = self.kind {
            return quadrant_of(colors[0], colors[1]).map(Content::solved);
        }
        let Content { piece, spin } = Content::of_colors(colors)?;
        let first = if CORNERS.contains(&piece) { CORNERS.start } else { EDGES.start };
        Some(Content { piece: piece - first, spin })
    }
}

/// The quadrant of `face` with its side toward `top` uppermost, if the two are neighbors.
fn quadrant_of(face: Face, top: Face) -> Option<usize> {
    Some(4 * face as usize + face.side_toward(top)?)
}
