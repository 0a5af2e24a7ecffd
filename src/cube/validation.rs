//! The one gate through which outside data becomes a `Cube`.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use super::slot::{self, CENTERS, CORNERS, EDGES, Placement};
use super::{Corner, Cube, Edge, orientation};

/// Why stickers or pieces are no cube. The first cause that applies, in this order, is given.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// There are not 54 stickers.
    #[error("wrong length: {found} symbols, where a cube has 54 stickers")]
    #[non_exhaustive]
    Length {
        /// The number of symbols, white space aside.
        found: usize,
    },
    /// A symbol does not fill exactly one face.
    #[error("wrong count: {}, where each of six symbols must have {expected}", list_counts(counts))]
    #[non_exhaustive]
    Count {
        /// Each such symbol, in upper case, and how often it appears; the rarest first.
        counts: Vec<(char, usize)>,
        /// The number of stickers on a face.
        expected: usize,
    },
    /// The centers repeat, or lie as in none of the 24 ways to hold a cube.
    #[error("the centers are not those of a cube held in any way")]
    #[non_exhaustive]
    Centers,
    /// No edge has the two stickers in a place.
    #[error("the stickers at {place} make an edge that does not exist")]
    #[non_exhaustive]
    UnknownEdge {
        /// Where they are.
        place: Edge,
    },
    /// An edge is in two places.
    #[error("the {piece} edge appears twice, at {} and {}", places[0], places[1])]
    #[non_exhaustive]
    DuplicateEdge {
        /// The edge.
        piece: Edge,
        /// Where it is.
        places: [Edge; 2],
    },
    /// No corner has the three stickers in a place, in that order.
    #[error("the stickers at {place} make a corner that does not exist")]
    #[non_exhaustive]
    UnknownCorner {
        /// Where they are.
        place: Corner,
    },
    /// A corner is in two places.
    #[error("the {piece} corner appears twice, at {} and {}", places[0], places[1])]
    #[non_exhaustive]
    DuplicateCorner {
        /// The corner.
        piece: Corner,
        /// Where it is.
        places: [Corner; 2],
    },
    /// The twists do not add up to whole turns.
    #[error("impossible twist: one corner is turned in its place")]
    Twist,
    /// An odd number of edges is flipped.
    #[error("impossible flip: one edge is turned in its place")]
    Flip,
    /// Corners, edges and centers together take an odd number of swaps.
    #[error("impossible parity: two pieces are swapped")]
    Parity,
}

fn list_counts(counts: &[(char, usize)]) -> String {
    let first = counts.iter().take(6).map(|(symbol, count)| format!("{count} of {symbol:?}"));
    first.collect::<Vec<_>>().join(" and ")
}

impl Cube {
    /// Takes the piece in each place, or `None` where the stickers make no piece.
    pub(super) fn validated(
        found: &[Option<Placement>; slot::COUNT],
    ) -> Result<Self, PositionError> {
        let edge = |slot| Edge::typed(Placement::home(slot)).0;
        let corner = |slot| Corner::typed(Placement::home(slot)).0;

        let has_centers_of = |held: Self| {
            CENTERS
                .into_iter()
                .all(|center| found[held.0.find(center).slot] == Some(Placement::home(center)))
        };
        if !orientation::all().any(has_centers_of) {
            return Err(PositionError::Centers);
        }
        let mut contents = [Placement::home(0); slot::COUNT];
        for place in CENTERS.chain(EDGES).chain(CORNERS) {
            let is_edge = EDGES.contains(&place);
            let Some(piece) = found[place] else {
                return Err(if is_edge {
                    PositionError::UnknownEdge { place: edge(place) }
                } else {
                    PositionError::UnknownCorner { place: corner(place) }
                });
            };
            let same =
                |other: &Option<Placement>| other.is_some_and(|other| other.slot == piece.slot);
            if let Some(earlier) = found[..place].iter().position(same) {
                let (piece, places) = (piece.slot, [earlier, place]);
                return Err(if is_edge {
                    PositionError::DuplicateEdge { piece: edge(piece), places: places.map(edge) }
                } else {
                    PositionError::DuplicateCorner {
                        piece: corner(piece),
                        places: places.map(corner),
                    }
                });
            }
            contents[place] = piece;
        }

        let turns =
            |places: Range<usize>| contents[places].iter().map(|piece| piece.turns).sum::<u8>();
        if turns(CORNERS) % 3 != 0 {
            Err(PositionError::Twist)
        } else if turns(EDGES) % 2 != 0 {
            Err(PositionError::Flip)
        } else if slot::is_odd(&contents) {
            Err(PositionError::Parity)
        } else {
            Ok(Self::from_contents(&contents))
        }
    }
}
