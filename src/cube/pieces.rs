//! Typed corners and edges, and what lies in each place.

use core::array;
use core::fmt;
use core::ops::{Index, IndexMut};

use super::net::write_letters;
use super::slot::{self, CENTERS, CORNERS, EDGES, Placement};
use super::{Cube, Face, PositionError};

/// A corner piece, or the place where it belongs. Its faces are named clockwise from `U` or `D`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Corner {
    /// Up, right, front.
    Urf,
    /// Up, front, left.
    Ufl,
    /// Up, left, back.
    Ulb,
    /// Up, back, right.
    Ubr,
    /// Down, front, right.
    Dfr,
    /// Down, left, front.
    Dlf,
    /// Down, back, left.
    Dbl,
    /// Down, right, back.
    Drb,
}

/// An edge piece, or the place where it belongs. The face named first is its reference face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Edge {
    /// Up, right.
    Ur,
    /// Up, front.
    Uf,
    /// Up, left.
    Ul,
    /// Up, back.
    Ub,
    /// Down, right.
    Dr,
    /// Down, front.
    Df,
    /// Down, left.
    Dl,
    /// Down, back.
    Db,
    /// Front, right.
    Fr,
    /// Front, left.
    Fl,
    /// Back, left.
    Bl,
    /// Back, right.
    Br,
}

/// Where a corner's `U` or `D` sticker lies, looking at the corner from outside.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Twist {
    /// On the up or down face.
    #[default]
    None,
    /// One face clockwise from there.
    Clockwise,
    /// One face counterclockwise from there.
    CounterClockwise,
}

/// Whether an edge's reference sticker is off the reference face of its place.
///
/// Among face turns, only quarter turns of `F` and `B` flip edges.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Flip {
    /// The edge is oriented.
    #[default]
    None,
    /// The edge is flipped.
    Flipped,
}

impl Twist {
    /// The three twists, by thirds of a clockwise turn.
    pub const ALL: [Self; 3] = [Self::None, Self::Clockwise, Self::CounterClockwise];
}

impl Flip {
    /// Both ways that an edge can lie.
    pub const ALL: [Self; 2] = [Self::None, Self::Flipped];
}

impl Corner {
    /// The corners in Kociemba's order. `corner as usize` is an index into it.
    pub const ALL: [Self; 8] =
        [Self::Urf, Self::Ufl, Self::Ulb, Self::Ubr, Self::Dfr, Self::Dlf, Self::Dbl, Self::Drb];

    /// Its faces, in the order of its name.
    #[must_use]
    pub const fn faces(self) -> [Face; 3] {
        let faces = slot::FACES[self.slot()];
        [faces[0], faces[1], faces[2]]
    }

    pub(super) const fn slot(self) -> usize {
        self as usize
    }

    pub(super) const fn typed(placement: Placement) -> (Self, Twist) {
        (Self::ALL[placement.slot], Twist::ALL[placement.turns as usize])
    }
}

impl Edge {
    /// The edges in Kociemba's order. `edge as usize` is an index into it.
    #[rustfmt::skip]
    pub const ALL: [Self; 12] = [
        Self::Ur, Self::Uf, Self::Ul, Self::Ub, Self::Dr, Self::Df, Self::Dl, Self::Db,
        Self::Fr, Self::Fl, Self::Bl, Self::Br,
    ];

    /// Its faces, in the order of its name.
    #[must_use]
    pub const fn faces(self) -> [Face; 2] {
        let faces = slot::FACES[self.slot()];
        [faces[0], faces[1]]
    }

    pub(super) const fn slot(self) -> usize {
        EDGES.start + self as usize
    }

    pub(super) const fn typed(placement: Placement) -> (Self, Flip) {
        (Self::ALL[placement.slot - EDGES.start], Flip::ALL[placement.turns as usize])
    }
}

impl Face {
    /// The slot of this face's center.
    pub(super) const fn slot(self) -> usize {
        CENTERS.start + self as usize
    }

    pub(super) const fn typed(placement: Placement) -> Self {
        Self::ALL[placement.slot - CENTERS.start]
    }
}

impl fmt::Display for Corner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_letters(self.faces(), f)
    }
}

impl fmt::Display for Edge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_letters(self.faces(), f)
    }
}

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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

impl Cube {
    /// The piece in each place, and how it is twisted or flipped.
    #[must_use]
    pub fn pieces(self) -> Pieces {
        let contents = self.contents();
        Pieces {
            corners: array::from_fn(|place| Corner::typed(contents[CORNERS][place])),
            edges: array::from_fn(|place| Edge::typed(contents[EDGES][place])),
            centers: array::from_fn(|place| Face::typed(contents[CENTERS][place])),
        }
    }

    /// The cube that has these pieces.
    ///
    /// # Errors
    ///
    /// The first [`PositionError`] that applies, if no turns reach such a cube.
    pub fn from_pieces(pieces: Pieces) -> Result<Self, PositionError> {
        let corners = pieces.corners.map(|(corner, twist)| (corner.slot(), twist as u8));
        let edges = pieces.edges.map(|(edge, flip)| (edge.slot(), flip as u8));
        let centers = pieces.centers.map(|center| (center.slot(), 0));
        let mut all = corners.into_iter().chain(edges).chain(centers);
        Self::validated(&array::from_fn(|_| {
            all.next().map(|(slot, turns)| Placement { slot, turns })
        }))
    }

    /// The place where `corner` is now, and its twist there.
    #[must_use]
    #[inline]
    pub const fn find_corner(self, corner: Corner) -> (Corner, Twist) {
        Corner::typed(self.0.find(corner.slot()))
    }

    /// The place where `edge` is now, and its flip there.
    #[must_use]
    #[inline]
    pub const fn find_edge(self, edge: Edge) -> (Edge, Flip) {
        Edge::typed(self.0.find(edge.slot()))
    }

    /// The face where the center that belongs on `center` is now.
    #[must_use]
    #[inline]
    pub const fn find_center(self, center: Face) -> Face {
        Face::typed(self.0.find(center.slot()))
    }

    /// The piece in each place.
    pub(super) fn contents(self) -> [Placement; slot::COUNT] {
        let mut contents = [Placement::home(0); slot::COUNT];
        for piece in 0..slot::COUNT {
            let Placement { slot: place, turns } = self.0.find(piece);
            contents[place] = Placement { slot: piece, turns };
        }
        contents
    }

    /// The inverse of [`Cube::contents`], for contents that are known to be possible.
    pub(super) fn from_contents(contents: &[Placement; slot::COUNT]) -> Self {
        let mut state = Self::SOLVED.0;
        for (place, &Placement { slot: piece, turns }) in contents.iter().enumerate() {
            state.put(piece, Placement { slot: place, turns });
        }
        Self(state)
    }
}
