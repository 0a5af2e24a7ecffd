//! What lies in each place, and where each piece is.

use core::ops::{Index, IndexMut};

use super::cube::Cube;
use crate::cube::facelets::error::PositionError;
use crate::cube::facelets::proof::Sums;
use crate::cube::geometry::face::Face;
use crate::cube::geometry::piece::{Corner, Edge, Flip, Twist};
use crate::cube::geometry::place::{self, Content, Contents, FACES, Placement};
use crate::cube::geometry::symmetry::Symmetry;

/// What lies in each place. Unlike a [`Cube`] it can be edited, and so can be impossible.
///
/// Index it by a [`Corner`], an [`Edge`] or a [`Face`]. The default is the solved cube's.
///
/// ```
/// use turnwise::cube::{Cube, Edge, Flip, Pieces, PositionError};
///
/// let mut pieces = Pieces::default();
/// pieces[Edge::Uf].1 = Flip::Flipped;
/// assert!(matches!(Cube::from_pieces(pieces), Err(PositionError::Flip)));
///
/// pieces[Edge::Ub].1 = Flip::Flipped;
/// assert_eq!(Cube::from_pieces(pieces)?.order(), 2);
/// # Ok::<(), PositionError>(())
/// ```
#[doc(alias = "cubies")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(expecting = "corners, edges and centers", deny_unknown_fields))]
pub struct Pieces {
    /// The corner in each place of [`Corner::ALL`].
    pub corners: [(Corner, Twist); 8],
    /// The edge in each place of [`Edge::ALL`].
    pub edges: [(Edge, Flip); 12],
    /// The center on each face of [`Face::ALL`].
    pub centers: [Face; 6],
}

impl Default for Pieces {
    fn default() -> Self {
        Cube::SOLVED.pieces()
    }
}

macro_rules! indexed_by {
    ($place:ty, $field:ident, $content:ty) => {
        impl Index<$place> for Pieces {
            type Output = $content;

            fn index(&self, place: $place) -> &$content {
                &self.$field[place as usize]
            }
        }

        impl IndexMut<$place> for Pieces {
            fn index_mut(&mut self, place: $place) -> &mut $content {
                &mut self.$field[place as usize]
            }
        }
    };
}

indexed_by!(Corner, corners, (Corner, Twist));
indexed_by!(Edge, edges, (Edge, Flip));
indexed_by!(Face, centers, Face);

/// The same as [`Cube::from_pieces`].
impl TryFrom<Pieces> for Cube {
    type Error = PositionError;

    fn try_from(pieces: Pieces) -> Result<Self, PositionError> {
        Self::from_pieces(pieces)
    }
}

/// The first piece that is in a second place, and both places.
fn duplicate<P: Copy + Eq, S>(contents: &[(P, S)], places: &[P]) -> Option<(P, [P; 2])> {
    contents.iter().enumerate().find_map(|(at, &(piece, _))| {
        let earlier = contents[..at].iter().position(|other| other.0 == piece)?;
        Some((piece, [places[earlier], places[at]]))
    })
}

impl Cube {
    /// The cube that has these pieces.
    ///
    /// # Errors
    ///
    /// The first [`PositionError`] that applies, if no turns reach such a cube.
    pub fn from_pieces(pieces: Pieces) -> Result<Self, PositionError> {
        let Pieces { corners, edges, centers } = pieces;
        let held = Symmetry::rotation_to(pieces[Face::Up], pieces[Face::Front]);
        if held.is_none_or(|held| *held.images() != centers) {
            return Err(PositionError::CENTERS);
        } else if let Some((piece, places)) = duplicate(&edges, &Edge::ALL) {
            return Err(PositionError::DuplicateEdge { piece, places });
        } else if let Some((piece, places)) = duplicate(&corners, &Corner::ALL) {
            return Err(PositionError::DuplicateCorner { piece, places });
        }

        let corners = corners.iter().map(|&(corner, twist)| (corner.place(), twist as u8));
        let edges = edges.iter().map(|&(edge, flip)| (edge.place(), flip as u8));
        let centers = centers.iter().map(|center| (center.place(), 0));
        let (mut cube, mut sums) = (Self::SOLVED, Sums::default());
        for (place, (piece, spin)) in corners.chain(edges).chain(centers).enumerate() {
            cube.0.put(piece, Placement { place, spin });
            sums = sums.with(Content { piece, spin }, FACES[place].len());
        }
        sums.broken().map_or(Ok(cube), |law| Err(law.into()))
    }

    /// The piece in each place, and how it is twisted or flipped.
    #[must_use]
    pub fn pieces(self) -> Pieces {
        // The inverse takes the piece of each place to the home of the piece that is there now.
        let inverse = self.inverse();
        let spun_back = |place: usize| inverse.0.find(place).spun_back();
        Pieces {
            corners: Corner::ALL.map(|place| Corner::typed(spun_back(place.place()))),
            edges: Edge::ALL.map(|place| Edge::typed(spun_back(place.place()))),
            centers: Face::ALL.map(|place| inverse.find_center(place)),
        }
    }

    /// The place where `corner` is now, and its twist there.
    #[must_use]
    #[inline]
    pub const fn find_corner(self, corner: Corner) -> (Corner, Twist) {
        Corner::typed(self.0.find(corner.place()))
    }

    /// The place where `edge` is now, and its flip there.
    #[must_use]
    #[inline]
    pub const fn find_edge(self, edge: Edge) -> (Edge, Flip) {
        Edge::typed(self.0.find(edge.place()))
    }

    /// The face where the center that belongs on `center` is now.
    #[must_use]
    #[inline]
    pub const fn find_center(self, center: Face) -> Face {
        Face::ALL[self.0.find(center.place()).place - place::CENTERS.start]
    }

    /// The piece in each place.
    pub(crate) fn contents(self) -> Contents {
        let mut contents = [Content::solved(0); place::COUNT];
        for piece in 0..place::COUNT {
            let Placement { place, spin } = self.0.find(piece);
            contents[place] = Content { piece, spin };
        }
        contents
    }

    /// The inverse of [`Cube::contents`], for contents that are known to be possible.
    pub(crate) fn from_contents(contents: &Contents) -> Self {
        let mut state = Self::SOLVED.0;
        for (place, &Content { piece, spin }) in contents.iter().enumerate() {
            state.put(piece, Placement { place, spin });
        }
        Self(state)
    }
}
