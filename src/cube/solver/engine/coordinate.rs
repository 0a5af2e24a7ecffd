//! Coordinates and their move tables.
//!
//! A *coordinate* is one aspect of a puzzle, such as the twists of its corners, as a small number.
//! Its *move table* gives, for each value, the value after each move. A search then makes a move
//! with one lookup.
//!
//! A solver describes the aspect by a *key*. Values are handed out breadth first, as the moves reach
//! new keys, so no solver needs a formula that turns a number back into a position.

use alloc::vec;
use alloc::vec::Vec;

use super::control::certain;
use crate::memory::{OutOfMemory, filled, with_room};

const VACANT: u16 = u16::MAX;

/// The most values that a coordinate can have.
pub(crate) const MOST_VALUES: usize = VACANT as usize;

/// For each value of a coordinate, its value after each move.
#[derive(Clone)]
pub(crate) struct MoveTable {
    moves: usize,
    next: Vec<u16>,
}

impl MoveTable {
    /// `next` has one row of `moves` entries for each value.
    pub(crate) const fn from_rows(moves: usize, next: Vec<u16>) -> Self {
        Self { moves, next }
    }

    /// Where each move leads from `value`.
    #[inline(always)]
    pub(crate) fn row(&self, value: u16) -> &[u16] {
        &self.next[usize::from(value) * self.moves..][..self.moves]
    }

    /// The rows of all the values, from 0.
    pub(crate) fn rows(&self) -> impl ExactSizeIterator<Item = &[u16]> {
        self.next.chunks_exact(self.moves.max(1))
    }

    /// The table read backward: for each move in turn, the value that it leads from to each value.
    pub(crate) fn origins(&self) -> Result<Vec<u16>, OutOfMemory> {
        let (mut origins, count) = (filled(self.next.len(), 0)?, self.rows().len());
        for (value, row) in self.rows().enumerate() {
            for (mv, &next) in row.iter().enumerate() {
                origins[mv * count + usize::from(next)] = value as u16;
            }
        }
        Ok(origins)
    }
}

/// A numbering of the keys that the moves reach, and its move table.
#[derive(Clone)]
pub(crate) struct Coordinate<Key> {
    /// The key of each value.
    pub(crate) keys: Vec<Key>,
    pub(crate) move_table: MoveTable,
    /// A hash table of the values, never more than half full. `alloc` has no hash map.
    buckets: Vec<u16>,
}

impl<Key: Copy + Eq + Into<u128>> Coordinate<Key> {
    /// Has room for `most` values, and none yet. [`insert`](Self::insert) the goals, and
    /// [`advance`](Self::advance) finds the rest.
    pub(crate) fn with_room(most: usize, moves: usize) -> Result<Self, OutOfMemory> {
        debug_assert!(most <= MOST_VALUES);
        Ok(Self {
            keys: with_room(most)?,
            move_table: MoveTable { moves, next: with_room(most * moves)? },
            buckets: filled((2 * most.max(1)).next_power_of_two(), VACANT)?,
        })
    }

    /// The value of `key`, which is the next unused one if the key is new.
    #[inline]
    pub(crate) fn insert(&mut self, key: Key) -> u16 {
        let bucket = self.bucket(key);
        if self.buckets[bucket] == VACANT {
            debug_assert!(self.keys.len() < self.keys.capacity());
            self.buckets[bucket] = self.keys.len() as u16;
            self.keys.push(key);
        }
        self.buckets[bucket]
    }

    /// Fills one more row of the move table, so that the work can pause. `after` gives the key that
    /// a move, by its index, makes of a key. Gives `false` if no row was left.
    pub(crate) fn advance(&mut self, after: impl Fn(Key, usize) -> Key) -> bool {
        let done = self.move_table.next.len().checked_div(self.move_table.moves);
        let Some(&key) = done.and_then(|done| self.keys.get(done)) else { return false };
        for mv in 0..self.move_table.moves {
            let value = self.insert(after(key, mv));
            self.move_table.next.push(value);
        }
        true
    }

    /// `None` if the moves do not reach `key`.
    #[inline]
    pub(crate) fn value(&self, key: Key) -> Option<u16> {
        Some(self.buckets[self.bucket(key)]).filter(|&value| value != VACANT)
    }

    #[inline]
    fn bucket(&self, key: Key) -> usize {
        let hash = hash(key.into());
        let mut bucket = (hash >> (u64::BITS - self.buckets.len().trailing_zeros())) as usize;
        while self.keys.get(usize::from(self.buckets[bucket])).is_some_and(|&other| other != key) {
            bucket = (bucket + 1) & (self.buckets.len() - 1);
        }
        bucket
    }
}

/// Its high bits are the best mixed.
#[inline]
pub(crate) fn hash(key: u128) -> u64 {
    let mix = |word: u64| word.wrapping_mul(0x9E37_79B9_7F4A_7C15);
    mix(key as u64 ^ mix((key >> 64) as u64).rotate_left(32))
}

impl Coordinate<u32> {
    /// A whole coordinate of up to `most` values, for moves that act on positions and not on keys.
    /// `goal` has the value 0. It also gives a position of each value.
    pub(crate) fn explore<Position: Copy>(
        goal: Position,
        most: usize,
        moves: usize,
        after: &dyn Fn(Position, usize) -> Position,
        key: &dyn Fn(Position) -> u32,
    ) -> (Self, Vec<Position>) {
        let mut coordinate = certain(Self::with_room(most, moves));
        let (mut positions, mut done) = (vec![goal], 0);
        coordinate.insert(key(goal));
        while let Some(&position) = positions.get(done) {
            for next in (0..moves).map(|mv| after(position, mv)) {
                let value = coordinate.insert(key(next));
                coordinate.move_table.next.push(value);
                if usize::from(value) == positions.len() {
                    positions.push(next);
                }
            }
            done += 1;
        }
        (coordinate, positions)
    }

    /// The move table with the keys themselves as values, for keys that are small and whose bits
    /// or digits a solver reads.
    pub(crate) fn move_table_of_keys(&self) -> MoveTable {
        let moves = self.move_table.moves;
        let count = self.keys.iter().max().map_or(0, |&most| most as usize + 1);
        let mut next = vec![0; count * moves];
        for (&key, row) in self.keys.iter().zip(self.move_table.rows()) {
            for (entry, &value) in next[key as usize * moves..].iter_mut().zip(row) {
                *entry = self.keys[usize::from(value)] as u16;
            }
        }
        MoveTable { moves, next }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Adding 6 or 15 to a number, as seen modulo 900, reaches the multiples of 3.
    #[test]
    fn a_coordinate_numbers_what_the_moves_reach() {
        let after = |number: u32, mv: usize| number + [6, 15][mv];
        let (whole, positions) = Coordinate::explore(0, 300, 2, &after, &|number| number % 900);
        let mut paused = Coordinate::with_room(300, 2).unwrap();
        paused.insert(0_u32);
        while paused.advance(|key, mv| after(key, mv) % 900) {}
        assert_eq!((&paused.keys, &paused.move_table.next), (&whole.keys, &whole.move_table.next));

        let (by_keys, origins) = (whole.move_table_of_keys(), whole.move_table.origins().unwrap());
        for key in 0..900 {
            assert_eq!(whole.value(key).is_some(), key % 3 == 0);
            let Some(value) = whole.value(key) else { continue };
            let next = [0, 1].map(|mv| after(key, mv) % 900);
            assert_eq!(positions[usize::from(value)] % 900, key);
            assert_eq!(whole.move_table.row(value), next.map(|key| whole.value(key).unwrap()));
            assert_eq!(by_keys.row(key as u16), next.map(|key| key as u16));
            assert_eq!(origins[300 + usize::from(whole.move_table.row(value)[1])], value);
        }
    }
}
