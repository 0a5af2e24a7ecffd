//! The same algorithm seen in a mirror, or made with fewer kinds of move.

use super::Algorithm;
use crate::cube::layer_move::{AnyMove, LayerMove};
use crate::cube::{Axis, Face, Layers, Move};

impl Algorithm {
    /// The mirror image that swaps the two faces on `axis`. `Axis::X` swaps right and left hands.
    ///
    /// ```
    /// use turnwise::cube::{Algorithm, Axis};
    ///
    /// let algorithm: Algorithm = "R U R' M".parse()?;
    /// assert_eq!(algorithm.mirrored(Axis::X).to_string(), "L' U' L M");
    /// # Ok::<(), turnwise::cube::ParseError>(())
    /// ```
    #[must_use]
    pub fn mirrored(&self, axis: Axis) -> Self {
        self.iter().map(|step| step.mirrored(axis)).collect()
    }

    /// The same turns without `x`, `y` and `z`. The cube ends the same but for how it is held.
    ///
    /// ```
    /// use turnwise::cube::Algorithm;
    ///
    /// let algorithm: Algorithm = "y R Uw x M".parse()?;
    /// assert_eq!(algorithm.without_rotations().to_string(), "B Uw S");
    /// # Ok::<(), turnwise::cube::ParseError>(())
    /// ```
    #[must_use]
    pub fn without_rotations(&self) -> Self {
        drop_rotations(self.iter().copied())
    }

    /// The same turns as face turns only, for a robot that holds the centers still.
    ///
    /// From solved, it gives the standard orientation of what this algorithm gives.
    ///
    /// ```
    /// use turnwise::cube::Algorithm;
    ///
    /// let algorithm: Algorithm = "Rw U M".parse()?;
    /// assert_eq!(algorithm.to_face_turns().to_string(), "L F L' R");
    /// # Ok::<(), turnwise::cube::ParseError>(())
    /// ```
    #[must_use]
    pub fn to_face_turns(&self) -> Self {
        let parts = self.iter().flat_map(|&step| {
            let (face, turn) = (step.face(), step.turn());
            let near = Move::new(face, turn.inverse());
            let (far, whole) = (Move::new(face.opposite(), turn), Move::rotation(face, turn));
            match step.layers() {
                Layers::Outer | Layers::Whole => [Some(step), None, None],
                Layers::Wide => [Some(far), Some(whole), None],
                Layers::Slice => [Some(near), Some(far), Some(whole)],
            }
        });
        drop_rotations(parts.flatten())
    }
}

impl Move {
    pub(in crate::cube) fn mirrored(self, axis: Axis) -> Self {
        let face = self.face();
        self.inverse().seen_from(if face.axis() == axis { face.opposite() } else { face })
    }

    /// The same layers and turn, counted from another face.
    pub(in crate::cube) fn seen_from(self, face: Face) -> Self {
        let (first, last) = self.depths();
        Self::from_layer_move(LayerMove::new(3, face, first, last, self.turn()))
    }
}

fn drop_rotations(moves: impl Iterator<Item = Move>) -> Algorithm {
    // For each face of the rotated cube, where it would be without the rotations.
    let mut unrotated = Face::ALL;
    let mut kept = Algorithm::new();
    for step in moves {
        if step.layers() == Layers::Whole {
            let back = step.turn().inverse().quarters();
            unrotated = Face::ALL.map(|face| unrotated[face.carried(step.face(), back) as usize]);
        } else {
            kept.push(step.seen_from(unrotated[step.face() as usize]));
        }
    }
    kept
}
