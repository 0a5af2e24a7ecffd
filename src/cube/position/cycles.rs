//! Cycle structure, order and parity.

use alloc::vec::Vec;
use core::ops::Range;
use core::{fmt, mem};

use super::cube::Cube;
use crate::cube::geometry::face::Face;
use crate::cube::geometry::piece::{Corner, Edge, Flip, Twist};
use crate::cube::geometry::place::{self, CENTERS, CORNERS, EDGES, FACES, Placement};
use crate::cube::permutation;

/// Whether a permutation takes an even or an odd number of swaps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Parity {
    /// An even number.
    Even,
    /// An odd number.
    Odd,
}

/// `even` or `odd`.
impl fmt::Display for Parity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["even", "odd"][*self as usize])
    }
}

/// Places whose pieces go round: each to the next place, and the last to the first.
///
/// A piece that is only twisted or flipped is a cycle of one place.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Cycle<P> {
    pub(crate) places: Vec<P>,
    pub(crate) spin: u8,
}

impl<P> Cycle<P> {
    /// The places, from the one that comes first in its type's `ALL`.
    #[must_use]
    pub fn places(&self) -> &[P] {
        &self.places
    }
}

impl Cycle<Corner> {
    /// The twist that a corner has after going round once.
    #[must_use]
    pub const fn twist(&self) -> Twist {
        Twist::ALL[self.spin as usize]
    }
}

impl Cycle<Edge> {
    /// The flip that an edge has after going round once.
    #[must_use]
    pub const fn flip(&self) -> Flip {
        Flip::ALL[self.spin as usize]
    }
}

/// Prints `(URF UBR)`, then `+` for a flip or a clockwise twist, or `-` for the other twist.
impl<P: fmt::Display> fmt::Display for Cycle<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, place) in self.places.iter().enumerate() {
            write!(f, "{}{place}", if index == 0 { "(" } else { " " })?;
        }
        f.write_str([")", ")+", ")-"][usize::from(self.spin)])
    }
}

/// The cycles of a cube, from [`Cube::cycles`]. Pieces that stay as they are do not appear.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Cycles {
    /// The cycles of corners.
    pub corners: Vec<Cycle<Corner>>,
    /// The cycles of edges.
    pub edges: Vec<Cycle<Edge>>,
    /// The cycles of centers.
    pub centers: Vec<Cycle<Face>>,
}

/// Prints every cycle, corners first, or `()` if there are none.
impl fmt::Display for Cycles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fn shown<P: fmt::Display>(cycles: &[Cycle<P>]) -> impl Iterator<Item = &dyn fmt::Display> {
            cycles.iter().map(|cycle| cycle as &dyn fmt::Display)
        }
        let mut all = shown(&self.corners).chain(shown(&self.edges)).chain(shown(&self.centers));
        write!(f, "{}", all.next().unwrap_or(&"()"))?;
        all.try_for_each(|cycle| write!(f, " {cycle}"))
    }
}

impl Cube {
    /// How this cube, as a permutation, moves the pieces round.
    ///
    /// ```
    /// use turnwise::cube::{Algorithm, Cube};
    ///
    /// let t_perm: Algorithm = "R U R' U' R' F R2 U' R' U' R U R' F'".parse()?;
    /// assert_eq!(Cube::from(&t_perm).cycles().to_string(), "(URF UBR) (UR UL)");
    /// # Ok::<(), turnwise::cube::ParseError>(())
    /// ```
    #[must_use]
    pub fn cycles(self) -> Cycles {
        Cycles {
            corners: self.cycles_of(CORNERS, &Corner::ALL),
            edges: self.cycles_of(EDGES, &Edge::ALL),
            centers: self.cycles_of(CENTERS, &Face::ALL),
        }
    }

    /// How many times this cube must be repeated to give [`Cube::SOLVED`]: from 1 to 2520.
    #[doc(alias = "period")]
    #[must_use]
    #[inline]
    pub fn order(self) -> u32 {
        self.0.order()
    }

    /// The parity of the corners' permutation.
    #[must_use]
    pub fn corner_parity(self) -> Parity {
        self.parity_of(CORNERS)
    }

    /// The parity of the edges' permutation. In standard orientation it equals the corners'.
    #[must_use]
    pub fn edge_parity(self) -> Parity {
        self.parity_of(EDGES)
    }

    fn parity_of(self, places: Range<usize>) -> Parity {
        if permutation::is_odd(&self.contents().map(|content| content.piece as u8)[places]) {
            Parity::Odd
        } else {
            Parity::Even
        }
    }

    fn cycles_of<P: Copy>(self, kind: Range<usize>, names: &[P]) -> Vec<Cycle<P>> {
        let (mut cycles, mut seen) = (Vec::new(), [false; place::COUNT]);
        for start in kind.clone().filter(|&start| self.0.find(start) != Placement::home(start)) {
            let (mut places, mut spin, mut place) = (Vec::new(), 0, start);
            while !mem::replace(&mut seen[place], true) {
                places.push(names[place - kind.start]);
                let next = self.0.find(place);
                (place, spin) = (next.place, (spin + next.spin) % FACES[start].len() as u8);
            }
            if !places.is_empty() {
                cycles.push(Cycle { places, spin });
            }
        }
        cycles
    }
}
