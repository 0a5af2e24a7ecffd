//! Exact pruning tables: the distance of every state from a goal, for the heuristic of a search.
//!
//! They suit a few million states. Where there are billions, see [`bloom`](super::bloom).

use alloc::vec;
use alloc::vec::Vec;

use crate::cube::bit_set::{bits, set_of};

/// The distance of a state that is too far from every goal.
pub(crate) const UNREACHED: u8 = u8::MAX;

/// The entries that are scanned together.
const BLOCK: usize = 64;

/// The distance of each of `count` states from the nearest of `goals`, breadth first. A state
/// further away than `depth` may stay [`UNREACHED`].
///
/// `neighbors` gives the states one move away, each with the cost of that move, from 1 to `most_cost`.
/// Each move must have its inverse among them.
pub(crate) fn distances<I: IntoIterator<Item = (usize, u8)>>(
    count: usize,
    goals: impl IntoIterator<Item = usize>,
    depth: u8,
    most_cost: u8,
    neighbors: impl Fn(usize) -> I,
) -> Vec<u8> {
    let mut table = vec![UNREACHED; count];
    for goal in goals {
        table[goal] = 0;
    }
    let (mut left, mut furthest) = (count, 0);
    for distance in 0..depth.min(UNREACHED - most_cost) {
        let newest: usize = table.chunks(BLOCK).map(|block| occurrences(block, distance)).sum();
        left -= newest;
        if newest > 0 {
            furthest = distance;
        }
        if distance == furthest + most_cost || left == 0 {
            break;
        }
        // Once few states are left, it is less work for each to look for a neighbor that is known.
        let is_backward = most_cost == 1 && left / 3 < newest;
        let sought = if is_backward { UNREACHED } else { distance };
        for first in (0..count).step_by(BLOCK) {
            let block = &table[first..count.min(first + BLOCK)];
            if occurrences(block, sought) == 0 {
                continue;
            }
            for state in bits(set_of(block, |&entry| entry == sought)).map(|at| first + at) {
                if !is_backward {
                    for (next, cost) in neighbors(state) {
                        table[next] = table[next].min(distance + cost);
                    }
                } else if neighbors(state).into_iter().any(|(next, _)| table[next] == distance) {
                    table[state] = distance + 1;
                }
            }
        }
    }
    table
}

/// Adds in bytes, which compiles to vector code.
#[inline]
fn occurrences(block: &[u8], value: u8) -> usize {
    block.iter().map(|&entry| u8::from(entry == value)).sum::<u8>().into()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The corners of a cube of twelve dimensions.
    const CORNERS: usize = 1 << 12;

    #[test]
    fn distances_on_a_hypercube_are_the_bits_that_differ() {
        // No move reaches the five states after the corners.
        let flips =
            |state| (0..12).map(move |bit| (state ^ usize::from(state < CORNERS) << bit, 1));
        for goals in [&[0][..], &[1_023, 77, 77, 640], &[]] {
            for depth in [0, 2, 8, UNREACHED] {
                let nearest =
                    |state: usize| goals.iter().map(|goal| (state ^ goal).count_ones() as u8).min();
                let known = |state| nearest(state).filter(|&bits| state < CORNERS && bits <= depth);
                let expected: Vec<u8> =
                    (0..CORNERS + 5).map(|state| known(state).unwrap_or(UNREACHED)).collect();
                assert_eq!(
                    distances(CORNERS + 5, goals.iter().copied(), depth, 1, flips),
                    expected
                );
            }
        }
    }

    #[test]
    fn distances_add_up_the_costs() {
        let cost = |bit: usize| if bit < 6 { 2 } else { 5 };
        let flips = |state| (0..12).map(move |bit| (state ^ 1 << bit, cost(bit)));
        let expected: Vec<u8> = (0..CORNERS as u64).map(|it| bits(it).map(cost).sum()).collect();
        assert_eq!(distances(CORNERS, [0], UNREACHED, 5, flips), expected);
    }

    #[test]
    fn a_distance_too_long_for_a_byte_is_unreached() {
        let line = |state: usize| [(state.saturating_sub(1), 1), ((state + 1).min(299), 1)];
        assert_eq!(
            distances(300, [0], UNREACHED, 1, line)[253..257],
            [253, 254, UNREACHED, UNREACHED]
        );
    }
}
