//! Random moves, for every size.

use alloc::vec::Vec;

use super::algorithm::Algorithm;
use crate::cube::geometry::face::Face;
use crate::cube::geometry::layer_move::{AnyMove, LayerMove};
use crate::cube::geometry::turn::Turn;

impl Algorithm {
    /// `length` random face turns, of which none cancel or merge. It takes one value from `numbers`
    /// for each. For a position that is as likely as any other, see
    /// [`Cube::random`](crate::cube::Cube::random).
    ///
    /// ```
    /// use rand::Rng; // rand 0.10
    ///
    /// let scramble = turnwise::cube::Algorithm::random(25, || rand::rng().next_u64());
    /// assert_eq!(scramble.simplified().len(), 25);
    /// ```
    ///
    /// # Panics
    ///
    /// It takes a byte for each move, and fails as [`Vec::with_capacity`] does if that is too much.
    #[doc(alias = "scramble")]
    #[must_use]
    pub fn random(length: usize, mut numbers: impl FnMut() -> u64) -> Self {
        random_moves(3, length, &mut |choices| numbers() % choices).into()
    }
}

/// Gives a number below the one that it is given.
pub(crate) type Choose<'a> = &'a mut dyn FnMut(u64) -> u64;

/// Outer and wide moves. No face turns twice within a run on one axis.
pub(crate) fn random_moves<M: AnyMove>(size: u8, length: usize, choose: Choose<'_>) -> Vec<M> {
    // Half of an even cube turns from R, U and F only: from behind it is the same
    // but for a rotation.
    let widest = |face: Face| if face.leads_axis() { size / 2 } else { (size - 1) / 2 };
    let blocks =
        Face::ALL.into_iter().flat_map(|face| (1..=widest(face)).map(move |last| (face, last)));

    let (mut turned_on_axis, mut open) = (Vec::<Face>::new(), Vec::new());
    let moves = (0..length).map(|_| {
        open.clear();
        open.extend(blocks.clone().filter(|(face, _)| !turned_on_axis.contains(face)));
        let choice = choose(3 * open.len() as u64) as usize;
        let (face, last) = open[choice / 3];
        turned_on_axis.retain(|earlier| earlier.axis() == face.axis());
        turned_on_axis.push(face);
        M::from_layer_move(LayerMove::new(size, face, 1, last, Turn::ALL[choice % 3]))
    });
    moves.collect()
}
