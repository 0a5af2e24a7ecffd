//! The cheapest colors for an orbit's stickers that give it each of its pieces once.

use alloc::vec::Vec;

use super::assignment::{Assignment, NEVER, cheapest};
use super::model::Costs;
use crate::cube::geometry::face::Face;
use crate::cube::geometry::orbit::{Orbit, PieceKind};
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
pub(super) struct PieceSet {
    /// The number of stickers of a place.
    sides: usize,
    kinds: usize,
    /// For each kind, and each way that it can lie, the face whose color each side shows.
    looks: Vec<Face>,
}

impl PieceSet {
    /// Stickers that nothing binds but that the colors are equally many.
    pub(super) fn loose() -> Self {
        Self { sides: 1, kinds: 6, looks: Face::ALL.into() }
    }

    pub(super) fn of(orbit: Orbit) -> Self {
        let (sides, kinds) = (orbit.sides(), orbit.places());
        let ways = match orbit.kind {
            PieceKind::Corner | PieceKind::MiddleEdge => sides,
            PieceKind::Wing { .. } => 1,
            // Centers, even the fixed ones: their caps come off, and get put back on other faces.
            _ => return Self::loose(),
        };
        let mut looks = Vec::new();
        for piece in 0..kinds {
            for way in 0..ways {
                looks.extend((0..sides).map(|side| orbit.face(piece, (side + way) % sides)));
            }
        }
        Self { sides, kinds, looks }
    }

    /// Takes the costs of the stickers, place by place. Appends the color of each, and how much
    /// more the best match costs that gives it another.
    pub(super) fn label(
        &self,
        costs: &[Costs],
        scheme: Scheme,
        labels: &mut Vec<u8>,
        mut margins: Option<&mut Vec<i32>>,
    ) {
        let (kinds, ways) = (self.kinds, self.looks.len() / self.sides / self.kinds);
        let mut by_look = Vec::with_capacity(costs.len() / self.sides * kinds * ways);
        for place in costs.chunks(self.sides) {
            by_look.extend(self.by_look(place, scheme));
        }
        let by_kind = by_look.chunks(ways).map(|costs| costs[cheapest(costs)]).collect();
        let assignment = Assignment::new(by_kind, kinds);
        let exchanges = if margins.is_some() { assignment.exchanges() } else { Vec::new() };
        let look = |look: usize| &self.looks[look * self.sides..][..self.sides];
        for (costs, &kind) in by_look.chunks(kinds * ways).zip(&assignment.chosen) {
            let own = kind * ways + cheapest(&costs[kind * ways..][..ways]);
            for (side, &face) in look(own).iter().enumerate() {
                labels.push(scheme[face as usize]);
                let Some(margins) = &mut margins else { continue };
                let others = (0..costs.len()).filter(|&other| look(other)[side] != face);
                let extra = |at: usize| costs[at] - costs[own] + exchanges[at / ways][kind];
                margins.push(others.map(extra).fold(NEVER, i32::min));
            }
        }
    }

    /// How much more the stickers cost than as their nearest colors if each place shows some piece,
    /// be it there twice or not. It stops adding at `limit`.
    pub(super) fn misfit(&self, costs: &[Costs], scheme: Scheme, limit: i32) -> i32 {
        let mut misfit = 0;
        for place in costs.chunks(self.sides) {
            if misfit < limit {
                misfit += self.by_look(place, scheme).fold(NEVER, i32::min);
                misfit -= place.iter().map(|costs| costs[cheapest(costs)]).sum::<i32>();
            }
        }
        misfit
    }

    /// The cost of one place's stickers as each look.
    fn by_look(&self, place: &[Costs], scheme: Scheme) -> impl Iterator<Item = i32> {
        let cost = move |(costs, &face): (&Costs, &Face)| costs[usize::from(scheme[face as usize])];
        self.looks.chunks_exact(self.sides).map(move |it| place.iter().zip(it).map(cost).sum())
    }
}
