//! What an insertion does to an orbit.
//!
//! Follow a piece through the skeleton, and it ends in some place; the piece that belongs there is
//! its *target*. An insertion moves a few pieces, and each takes over the path, and so the target,
//! of the one that it replaces. So one pass over the skeleton tells what every insertion would gain
//! at every gap.

use super::stage::{PLACES, Places, Stage};
use crate::cube::solver::engine::tabulate::tabulate;

#[derive(Clone, Copy, Default)]
struct Piece {
    name: u8,
    /// The place where it started.
    origin: u8,
    target: u8,
    penalty: u8,
}

/// The piece in each place, at some gap of a skeleton.
#[derive(Clone, Copy)]
pub(super) struct Arrangement<'a> {
    stage: &'a Stage,
    at: [Piece; PLACES],
}

impl<'a> Arrangement<'a> {
    /// The pieces before the first move.
    pub(super) fn new(stage: &'a Stage, names: &Places, targets: &Places) -> Self {
        let mut at = [Piece::default(); PLACES];
        for (origin, piece) in at.iter_mut().enumerate() {
            let (name, target) = (names[origin], targets[origin]);
            let penalty = stage.penalties[index(name)][index(target)];
            *piece = Piece { name, origin: origin as u8, target, penalty };
        }
        Self { stage, at }
    }

    pub(super) fn names(&self) -> Places {
        tabulate(&|place| self.at[place].name)
    }

    pub(super) fn apply(&mut self, motion: &[[u8; 2]]) {
        let before = self.at;
        for &[from, to] in motion {
            self.at[index(to)] = before[index(from)];
        }
    }

    /// How far from solved the skeleton leaves them: about the number of wrong pieces.
    pub(super) fn penalty(&self) -> usize {
        self.at.iter().map(|piece| usize::from(piece.penalty)).sum()
    }

    /// What their `penalty` becomes if `motion` is inserted here.
    #[inline]
    pub(super) fn penalty_with(&self, motion: &[[u8; 2]], mut penalty: usize) -> usize {
        for &[from, to] in motion {
            let (piece, replaced) = (&self.at[index(from)], &self.at[index(to)]);
            penalty += usize::from(self.stage.penalties[index(piece.name)][index(replaced.target)]);
            penalty -= usize::from(piece.penalty);
        }
        penalty
    }

    /// What their `targets` become if `motion` is inserted here.
    pub(super) fn targets_with(&self, motion: &[[u8; 2]], mut targets: Places) -> Places {
        for &[from, to] in motion {
            targets[index(self.at[index(from)].origin)] = self.at[index(to)].target;
        }
        targets
    }

    /// Their targets, if the skeleton ends here.
    pub(super) fn final_targets(&self) -> Places {
        let mut targets = self.stage.solved;
        for (piece, target) in self.at.iter().zip(self.stage.solved) {
            targets[index(piece.origin)] = target;
        }
        targets
    }
}

/// The remainder spares a bounds check.
const fn index(place: u8) -> usize {
    place as usize % PLACES
}
