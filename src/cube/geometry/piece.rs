//! The names of corners and edges, and of how they lie.

use core::fmt;

use super::face::{Face, letters};
use super::place::{self, CENTERS, EDGES, Placement, STICKERS};

/// A corner piece, or the place where it belongs. Its faces are named clockwise from `U` or `D`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[doc(alias = "cubie")]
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
#[doc(alias = "cubie")]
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
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[doc(alias("orientation", "CO"))]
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
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[doc(alias("orientation", "EO"))]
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
        let faces = place::FACES[self.place()];
        [faces[0], faces[1], faces[2]]
    }

    /// The indexes in a facelet string of this place's stickers, in the order of its name.
    #[must_use]
    pub const fn facelets(self) -> [usize; 3] {
        STICKERS[self.place()]
    }

    pub(crate) const fn place(self) -> usize {
        self as usize
    }

    pub(crate) const fn typed(placement: Placement) -> (Self, Twist) {
        (Self::ALL[placement.place], Twist::ALL[placement.spin as usize])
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
        let faces = place::FACES[self.place()];
        [faces[0], faces[1]]
    }

    /// The indexes in a facelet string of this place's stickers, in the order of its name.
    #[must_use]
    pub const fn facelets(self) -> [usize; 2] {
        let [first, second, _] = STICKERS[self.place()];
        [first, second]
    }

    pub(crate) const fn place(self) -> usize {
        EDGES.start + self as usize
    }

    pub(crate) const fn typed(placement: Placement) -> (Self, Flip) {
        (Self::ALL[placement.place - EDGES.start], Flip::ALL[placement.spin as usize])
    }
}

impl Face {
    /// The place of this face's center.
    pub(crate) const fn place(self) -> usize {
        CENTERS.start + self as usize
    }
}

impl fmt::Display for Corner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&letters(&self.faces()))
    }
}

impl fmt::Display for Edge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&letters(&self.faces()))
    }
}

/// `none`, `clockwise` or `counterclockwise`, as serde stores it.
impl fmt::Display for Twist {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["none", "clockwise", "counterclockwise"][*self as usize])
    }
}

/// `none` or `flipped`, as serde stores it.
impl fmt::Display for Flip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["none", "flipped"][*self as usize])
    }
}
