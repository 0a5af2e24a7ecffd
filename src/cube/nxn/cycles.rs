//! A permutation of any size as cycles of pieces, and the names of their places.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Deref;
use core::{fmt, slice};

use super::tiles::{Cell, half};
use crate::cube::geometry::orbit::{Orbit, PieceKind, QUADRANTS};
use crate::cube::geometry::piece::{Corner, Edge, Flip, Twist};
use crate::cube::position::cycles;

/// The place of one piece on a cube of any size.
///
/// It prints as blindfold solvers name it: the faces that it has stickers on, and then in lower
/// case the inner layers that it lies in, each with its number unless that is 2.
///
/// | Kind | Names |
/// |---|---|
/// | Corner, middle edge, fixed center | `URF`, `UF`, `U` |
/// | Wing | `UFr`, `FUl`, `UF3r` |
/// | X-center, T-center, oblique | `Ufr`, `Uf`, `Uf3r` |
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Place {
    orbit: Orbit,
    index: usize,
}

impl Place {
    /// The indexes in a facelet string of its stickers, in the order of its name.
    #[must_use]
    pub fn facelets(self) -> Vec<usize> {
        self.orbit.stickers(self.index).collect()
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let face = self.orbit.face(self.index, 0);
        let (top, left) =
            (face.neighbors()[self.index % 4], face.neighbors()[(self.index + 3) % 4]);
        let inner = |layer: usize, letter: char| match (layer, letter.to_ascii_lowercase()) {
            (2, letter) => String::from(letter),
            (_, letter) => format!("{layer}{letter}"),
        };
        let (above, beside) = (|at| inner(at, top.letter()), |at| inner(at, left.letter()));
        f.pad(&match self.orbit.kind {
            PieceKind::Corner => return Corner::ALL[self.index].fmt(f),
            PieceKind::MiddleEdge => return Edge::ALL[self.index].fmt(f),
            PieceKind::FixedCenter => return face.fmt(f),
            PieceKind::Wing { layer } => format!("{face}{top}{}", beside(layer)),
            PieceKind::XCenter { layer } => format!("{face}{}{}", above(layer), beside(layer)),
            PieceKind::TCenter { layer } => format!("{face}{}", above(layer)),
            PieceKind::Oblique { row, col } => format!("{face}{}{}", above(row), beside(col)),
        })
    }
}

impl fmt::Debug for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Places whose pieces go round: each to the next place, and the last to the first.
///
/// A piece that is only twisted or flipped is a cycle of one place. It prints as the 3×3's
/// [`Cycle`](crate::cube::Cycle) does.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Cycle(cycles::Cycle<Place>);

impl Cycle {
    /// The kind of its pieces.
    #[must_use]
    pub fn kind(&self) -> PieceKind {
        self.places()[0].orbit.kind
    }

    /// The places, at least one.
    #[must_use]
    pub fn places(&self) -> &[Place] {
        self.0.places()
    }

    /// The twist that a corner has after going round once. No other piece has any.
    #[must_use]
    pub fn twist(&self) -> Twist {
        Twist::ALL[self.spin_of(PieceKind::Corner)]
    }

    /// The flip that a middle edge has after going round once. No other piece has any.
    #[must_use]
    pub fn flip(&self) -> Flip {
        Flip::ALL[self.spin_of(PieceKind::MiddleEdge)]
    }

    fn spin_of(&self, kind: PieceKind) -> usize {
        if self.kind() == kind { self.0.spin.into() } else { 0 }
    }
}

impl fmt::Display for Cycle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The cycles of a [`Permutation`](super::Permutation), in the order of their kinds. It derefs to
/// `[Cycle]`. Pieces that stay as they are do not appear.
///
/// It prints a line for each kind that moves, as `corners: (URF UBR)`, or `()` if none does.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Cycles(Vec<Cycle>);

impl Cycles {
    /// Each kind of piece that moves, with its cycles.
    pub fn by_kind(&self) -> impl Iterator<Item = (PieceKind, &[Cycle])> {
        self.chunk_by(|a, b| a.kind() == b.kind()).map(|cycles| (cycles[0].kind(), cycles))
    }

    /// Takes, for each cell, the quadrant that the sticker in each quadrant goes to.
    pub(super) fn new(size: usize, targets: &[Cell]) -> Self {
        let mut cycles = Vec::new();
        for orbit in Orbit::all(size) {
            // The second sticker of a wing lies in another cell, and adds nothing to the first.
            let sides = orbit.sides().min(QUADRANTS / orbit.places());
            let mut owners = [(0, 0); QUADRANTS];
            for place in 0..orbit.places() {
                for side in 0..sides {
                    owners[orbit.quadrant(place, side)] = (place, side);
                }
            }
            let (row, col) = orbit.cell();
            let targets = &targets[row * half(size) + col];
            let next = |place| owners[usize::from(targets[orbit.quadrant(place, 0)])];

            let onward: Vec<u8> = (0..orbit.places()).map(|place| next(place).0 as u8).collect();
            each_cycle(&onward, |places| {
                let places = places.iter().map(|&place| usize::from(place));
                let spin = places.clone().map(|place| next(place).1).sum::<usize>() % sides;
                if places.len() > 1 || spin != 0 {
                    let places = places.map(|index| Place { orbit, index }).collect();
                    cycles.push(Cycle(cycles::Cycle { places, spin: spin as u8 }));
                }
            });
        }
        Self(cycles)
    }
}

impl Deref for Cycles {
    type Target = [Cycle];

    fn deref(&self) -> &[Cycle] {
        &self.0
    }
}

impl<'a> IntoIterator for &'a Cycles {
    type Item = &'a Cycle;
    type IntoIter = slice::Iter<'a, Cycle>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl fmt::Display for Cycles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_empty() {
            return f.write_str("()");
        }
        for (line, (kind, cycles)) in self.by_kind().enumerate() {
            write!(f, "{}{kind}:", if line == 0 { "" } else { "\n" })?;
            cycles.iter().try_for_each(|cycle| write!(f, " {cycle}"))?;
        }
        Ok(())
    }
}

/// Visits each cycle of up to 24 members from its least one, fixed points included.
pub(super) fn each_cycle(next: &[u8], mut visit: impl FnMut(&[u8])) {
    let (mut unseen, mut cycle) = ((1_u32 << next.len()) - 1, [0; QUADRANTS]);
    while unseen != 0 {
        let (mut member, mut length) = (unseen.trailing_zeros() as u8, 0);
        while unseen & (1 << member) != 0 {
            unseen -= 1 << member;
            cycle[length] = member;
            (member, length) = (next[usize::from(member)], length + 1);
        }
        visit(&cycle[..length]);
    }
}
