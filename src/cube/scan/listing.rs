//! The ways in which a rig or a person may list the stickers.

use crate::cube::facelets::text::NET_ORDER;
use crate::cube::geometry::face::Face;
use crate::cube::geometry::sticker::index_on_face;
use crate::cube::geometry::turn::Turn;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Listing {
    /// Face by face, in this order.
    Faces([Face; 6]),
    /// The rows of the cross-shaped net.
    Net,
    /// In facelet order, but with the stickers of one face turned.
    Rotated(Face, Turn),
}

impl Listing {
    pub(super) const FACELETS: Self = Self::Faces(Face::ALL);

    /// Facelet order, and then the usual mistakes.
    pub(super) fn all() -> impl Iterator<Item = Self> {
        let rotated = (0..18).map(|at| Self::Rotated(Face::ALL[at / 3], Turn::ALL[at % 3]));
        [Self::FACELETS, Self::Faces(NET_ORDER), Self::Net].into_iter().chain(rotated)
    }

    /// Where such a list has the sticker that has `index` in facelet order.
    pub(super) fn position(self, size: usize, index: usize) -> usize {
        let area = size * size;
        let (face, row, col) = (Face::ALL[index / area], index % area / size, index % size);
        let rank = |order: &[Face]| face.index_in(order).expect("an order has each face");
        match self {
            Self::Faces(order) => rank(&order) * area + index % area,
            Self::Net => match rank(&NET_ORDER) {
                nth @ 1..5 => area + (4 * row + nth - 1) * size + col,
                end => end * area + index % area,
            },
            Self::Rotated(rotated, turn) if rotated == face => {
                face as usize * area + index_on_face(size, turn.quarters().into(), row, col)
            }
            Self::Rotated(..) => index,
        }
    }
}
