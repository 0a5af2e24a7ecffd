//! The moves of a search, and which may follow which.

use crate::cube::bit_set::set_of;
use crate::cube::geometry::layer_move::{AnyMove, LayerMove};
use crate::cube::moves::r#move::Move;
use crate::cube::position::cube::Cube;

/// Whether a search needs `next` right after `last`.
///
/// Turns of the same layers merge, and all turns about one axis commute. So a run on one axis is
/// searched with each block of layers once, in one sequence. No position is lost by that, or put
/// further away, if two turns of a block always add up to a move of the set or to none.
pub(crate) fn may_follow(last: impl AnyMove, next: impl AnyMove) -> bool {
    let block = |mv: LayerMove| (mv.face, mv.first, mv.last);
    let (last, next) = (last.to_layer_move(), next.to_layer_move());
    last.face.axis() != next.face.axis() || block(last) < block(next)
}

/// The set of the `moves`, by index, that [`may_follow`] `last`. With no last move, all of them.
pub(crate) fn followers<M: AnyMove>(last: Option<M>, moves: &[M]) -> u64 {
    set_of(moves, |&next| last.is_none_or(|last| may_follow(last, next)))
}

/// The moves of a path of indexes into [`Move::FACE_TURNS`].
pub(crate) fn face_turns(path: &[u8]) -> impl DoubleEndedIterator<Item = Move> {
    path.iter().map(|&index| Move::FACE_TURNS[usize::from(index)])
}

/// Puts each two turns of opposite faces into the sequence that [`may_follow`] allows.
pub(crate) fn put_in_search_order(moves: &mut [Move]) {
    for next in 1..moves.len() {
        if !may_follow(moves[next - 1], moves[next]) {
            moves.swap(next - 1, next);
        }
    }
}

/// The cube, its centers home, that is solved by the face turns that lead from `start` to `target`.
pub(crate) fn difference(start: Cube, target: Cube) -> Cube {
    let held_alike = target.to_standard_orientation() * Cube::held(start.orientation());
    held_alike.inverse() * start
}

#[cfg(test)]
mod tests {
    use alloc::collections::BTreeSet;
    use alloc::vec::Vec;

    use super::*;

    /// Where `length` moves lead, once for each sequence that the rule leaves.
    fn ends(moves: &[Move], length: usize, rule: fn(Move, Move) -> bool) -> Vec<Cube> {
        let mut ends = Vec::from([(Cube::SOLVED, None)]);
        for _ in 0..length {
            let onward = |&(cube, last): &(Cube, Option<Move>)| {
                let open = moves.iter().filter(move |&&next| last.is_none_or(|m| rule(m, next)));
                open.map(move |&next| (cube.apply(next), Some(next)))
            };
            ends = ends.iter().flat_map(onward).collect();
        }
        ends.into_iter().map(|(cube, _)| cube).collect()
    }

    #[test]
    fn face_turns_give_the_published_counts_of_sequences() {
        let counts = [1, 2, 3, 4].map(|length| ends(&Move::FACE_TURNS, length, may_follow).len());
        assert_eq!(counts, [18, 243, 3_240, 43_254]);
        assert_eq!(followers(None, &Move::FACE_TURNS), (1 << 18) - 1);
        assert_eq!(followers(Some(Move::ALL[0]), &Move::FACE_TURNS), (1 << 18) - 8);
    }

    #[test]
    fn slices_wide_moves_and_rotations_lose_no_position() {
        let within = |rule| -> BTreeSet<_> {
            (0..=3).flat_map(|length| ends(&Move::ALL, length, rule)).collect()
        };
        assert_eq!(within(may_follow), within(|_, _| true));
    }
}
