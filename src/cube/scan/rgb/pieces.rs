//! The cheapest colors for an orbit's stickers that give it each of its pieces once.

use alloc::vec::Vec;
use core::array;

use super::assignment::{Assignment, NEVER, cheapest};
use super::model::Costs;
use crate::cube::geometry::face::Face;
use crate::cube::geometry::orbit::{Orbit, PieceKind};
use crate::cube::geometry::symmetry::Symmetry;
use crate::cube::permutation;

/// The color of each face.
pub(super) type Scheme = [u8; 6];

/// The 30 ways to color a cube, when those that differ only in how it is held count as one.
pub(super) fn schemes() -> impl Iterator<Item = Scheme> {
    let all = (0..120).map(|rank| {
        let mut scheme = permutation::identity();
        permutation::unrank(&mut scheme[1..], rank);
        scheme
    });
    // Color 0 is up, and the least of the four around it is on the right.
    all.filter(|&[_, right, front, _, left, back]| right < front.min(left).min(back))
}

/// The kinds of pieces that some places hold in equal numbers, and how each can look in a place.
pub(super) struct Pieces {
    /// The number of stickers of a place.
    sides: usize,
    kinds: usize,
    /// For each kind, and each way that it can lie, the face whose color each side shows.
    looks: Vec<Face>,
}

impl Pieces {
    /// Stickers that nothing binds but that the colors are equally many.
    pub(super) fn loose() -> Self {
        Self { sides: 1, kinds: 6, looks: Face::ALL.into() }
    }

    pub(super) fn of(orbit: Orbit) -> Self {
        let (sides, kinds) = (orbit.sides(), orbit.places());
        let spins = match orbit.kind {
            PieceKind::Corner | PieceKind::MiddleEdge => sides,
            PieceKind::Wing { .. } => 1,
            // They move only together, so they are one piece with six sides.
            PieceKind::FixedCenter => {
                let looks =
                    Symmetry::rotations().flat_map(|held| Face::ALL.map(|it| held.face(it)));
                return Self { sides: 6, kinds: 1, looks: looks.collect() };
            }
            _ => return Self::loose(),
        };
        let mut looks = Vec::new();
        for piece in 0..kinds {
            for spin in 0..spins {
                looks.extend((0..sides).map(|side| orbit.face(piece, (side + spin) % sides)));
            }
        }
        Self { sides, kinds, looks }
    }

    /// Takes the costs of the stickers, place by place.
    pub(super) fn matched(&self, costs: &[Costs], scheme: Scheme) -> Matching<'_> {
        let by_look = self.by_look(costs, scheme);
        let least = |spins: &[i32]| spins.iter().copied().fold(NEVER, i32::min);
        let by_kind = by_look.chunks(self.spins()).map(least).collect();
        let assignment = Assignment::new(by_kind, self.kinds);
        Matching { pieces: self, scheme, by_look, assignment }
    }

    /// The least that the stickers cost if each place shows some piece, be it there twice or not.
    pub(super) fn bound(&self, costs: &[Costs], scheme: Scheme) -> i32 {
        let by_look = self.by_look(costs, scheme);
        by_look
            .chunks(self.kinds * self.spins())
            .map(|looks| looks.iter().copied().fold(NEVER, i32::min))
            .sum()
    }

    fn by_look(&self, costs: &[Costs], scheme: Scheme) -> Vec<i32> {
        let count = self.kinds * self.spins();
        let mut by_look = alloc::vec![0; costs.len() / self.sides * count];
        for (totals, place) in by_look.chunks_mut(count).zip(costs.chunks(self.sides)) {
            for (side, costs) in place.iter().enumerate() {
                let by_face: Costs = array::from_fn(|face| costs[usize::from(scheme[face])]);
                for (total, look) in totals.iter_mut().zip(self.looks.chunks_exact(self.sides)) {
                    *total += by_face[look[side] as usize];
                }
            }
        }
        by_look
    }

    const fn spins(&self) -> usize {
        self.looks.len() / self.sides / self.kinds
    }

    fn look(&self, look: usize) -> &[Face] {
        &self.looks[look * self.sides..][..self.sides]
    }
}

/// A piece for each place.
pub(super) struct Matching<'a> {
    pieces: &'a Pieces,
    scheme: Scheme,
    /// A row for each place, with the cost of each look.
    by_look: Vec<i32>,
    assignment: Assignment,
}

impl Matching<'_> {
    /// Appends the color of each sticker.
    pub(super) fn add_labels(&self, labels: &mut Vec<u8>) {
        for (_, look) in self.places() {
            labels.extend(self.pieces.look(look).iter().map(|&face| self.scheme[face as usize]));
        }
    }

    /// Appends for each sticker how much dearer the best matching is that gives it another color.
    pub(super) fn add_margins(&self, margins: &mut Vec<i32>) {
        let (pieces, exchanges) = (self.pieces, self.assignment.exchanges());
        let spins = pieces.spins();
        for (costs, own) in self.places() {
            let first = margins.len();
            margins.resize(first + pieces.sides, NEVER);
            for (other, cost) in costs.iter().enumerate() {
                let extra =
                    cost - costs[own] + exchanges[other / spins * pieces.kinds + own / spins];
                let sides = pieces.look(own).iter().zip(pieces.look(other));
                for (margin, (own, other)) in margins[first..].iter_mut().zip(sides) {
                    if own != other {
                        *margin = extra.min(*margin);
                    }
                }
            }
        }
    }

    /// For each place, the cost of each look, and the look that it has.
    fn places(&self) -> impl Iterator<Item = (&[i32], usize)> {
        let spins = self.pieces.spins();
        let rows = self.by_look.chunks(self.pieces.kinds * spins).zip(&self.assignment.chosen);
        rows.map(move |(costs, kind)| {
            (costs, kind * spins + cheapest(&costs[kind * spins..][..spins]))
        })
    }
}
