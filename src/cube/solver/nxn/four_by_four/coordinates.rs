//! The 4×4 on the coordinate level: the centers in phases 2 and 3, and the wings in phase 3.
//!
//! There the wings are a [`Pairing`], an even permutation of the 12 edges. Its first four entries
//! are a sym-coordinate, with 1,538 classes under the 8 symmetries of the phase. The other eight
//! have 8!/2 arrangements.

use alloc::vec;
use alloc::vec::Vec;
use core::mem;

use super::cubies::{
    ALL_MOVES, CENTER_MOVES, HALVES, HIGH, MOVES, Slot, Slots, WING_MOVES, contains, phase3_moves,
};
use crate::cube::bit_set::{bits, set_of};
use crate::cube::geometry::face::{Axis, Face};
use crate::cube::geometry::symmetry::Symmetry;
use crate::cube::permutation::identity;
use crate::cube::solver::engine::coordinate::{Coordinate, MoveTable};
use crate::cube::solver::engine::pruning::{UNREACHED, distances};
use crate::cube::solver::engine::tabulate::tabulate;

/// A set of center slots and a parity as a coordinate, with its exact pruning table.
#[derive(Clone)]
pub(super) struct Centers {
    /// Its move table is in `rows`.
    coordinate: Coordinate<u32>,
    representative: fn(u32) -> u32,
    rows: Vec<Row>,
}

/// All that a search asks about one value of [`Centers`], in one cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Row {
    pub(super) next: [u16; MOVES],
    pub(super) distance: u8,
    /// The moves that lead closer to the goal, and those that lead no further away.
    helpful: [u32; 2],
}

impl Row {
    /// The moves, of the phase or not, that may begin a way to the goal within `length` moves.
    #[inline]
    pub(super) fn moves_within(&self, length: usize) -> u32 {
        let by_slack = [0, self.helpful[0], self.helpful[1], ALL_MOVES];
        by_slack[(length + 1).saturating_sub(self.distance.into()).min(3)]
    }
}

impl Centers {
    /// The `count` values that `moves` reach from `goal`, which is 0. `odd_moves` change the parity.
    /// Sets that the phase need not tell apart share a `representative`.
    pub(super) fn new(
        goal: u32,
        count: usize,
        moves: u32,
        odd_moves: u32,
        representative: fn(u32) -> u32,
    ) -> Self {
        let after = |(set, is_odd): (u32, bool), mv: usize| {
            if contains(moves, mv as u8) {
                (CENTER_MOVES[mv].set(set), is_odd != contains(odd_moves, mv as u8))
            } else {
                (set, is_odd)
            }
        };
        let key = |(set, is_odd)| representative(set) << 1 | u32::from(is_odd);
        let (mut coordinate, _) = Coordinate::explore((goal, false), count, MOVES, &after, &key);
        let move_table = mem::replace(&mut coordinate.move_table, MoveTable::from_rows(0, vec![]));
        let pruning = distances(count, [0], UNREACHED, 1, |value| {
            move_table.row(value as u16).iter().map(|&next| (next.into(), 1))
        });
        let row = |(next, &distance): (&[u16], &u8)| {
            let below = |bound| set_of(next, |&value| pruning[usize::from(value)] < bound) as u32;
            let helpful = [below(distance), below(distance + 1)];
            Row { next: tabulate(&|mv| next[mv]), distance, helpful }
        };
        let rows = move_table.rows().zip(&pruning).map(row).collect();
        Self { coordinate, representative, rows }
    }

    /// `None` if the phase cannot take these centers to its goal.
    pub(super) fn value(&self, set: u32, is_odd: bool) -> Option<u16> {
        self.coordinate.value((self.representative)(set) << 1 | u32::from(is_odd))
    }

    /// For each value, what each [`symmetry`] makes of it.
    pub(super) fn images(&self) -> Vec<[u16; SYMMETRIES]> {
        let slot_images: [Slots; SYMMETRIES] = tabulate(&|at| {
            tabulate(&|slot| Slot::new(slot as u8).center_image(symmetry(at)).number())
        });
        let image = |key: u32, slots: &Slots| {
            let set = bits(key >> 1).map(|slot| 1 << slots[slot]).sum();
            self.value(set, key & 1 == 1).expect("a symmetry of the phase keeps its centers")
        };
        let images = |&key: &u32| tabulate(&|at| image(key, &slot_images[at]));
        self.coordinate.keys.iter().map(images).collect()
    }

    #[inline(always)]
    pub(super) fn row(&self, value: u16) -> &Row {
        &self.rows[usize::from(value)]
    }
}

pub(super) const SYMMETRIES: usize = 8;

/// One of the symmetries that keep the X axis, and high wings high. The first changes nothing.
fn symmetry(index: usize) -> Symmetry {
    let swaps_y_and_z = |symmetry: &Symmetry| symmetry.face(Face::Up).axis() == Axis::Z;
    let mut kept = Symmetry::ALL.into_iter().filter(|symmetry| {
        symmetry.face(Face::Right).axis() == Axis::X
            && swaps_y_and_z(symmetry) == symmetry.is_reflection()
    });
    kept.nth(index).expect("half of the 16 that keep an axis")
}

/// For the high wing on each edge, the edge where its twin is. Four bits each, from the lowest.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Pairing(pub(super) u64);

impl Pairing {
    pub(super) const SOLVED: Self = Self(0xBA98_7654_3210);
}

/// What a move or a symmetry does to a pairing.
#[derive(Clone, Copy)]
struct Change {
    /// For each edge, the shift to the entry that comes there.
    sources: [u8; 12],
    /// Where each low wing goes.
    images: [u8; 16],
}

impl Change {
    /// `image` must keep high wings high.
    fn new(image: &dyn Fn(u8) -> u8) -> Self {
        let mut change = Self { sources: [0; 12], images: identity() };
        for (edge, &high) in HIGH.iter().enumerate() {
            let half = |slot| HALVES[usize::from(image(slot))];
            let (high, low) = (half(high), half(Slot::new(high).twin().number()));
            debug_assert_eq!([high % 2, low % 2], [0, 1]);
            change.sources[usize::from(high / 2)] = 4 * edge as u8;
            change.images[edge] = low / 2;
        }
        change
    }

    #[inline(always)]
    fn entry(&self, pairing: Pairing, edge: usize) -> usize {
        self.images[(pairing.0 >> self.sources[edge] & 15) as usize].into()
    }

    /// The first four entries, in base 12.
    #[inline(always)]
    fn prefix(&self, pairing: Pairing) -> usize {
        let entry = |edge| self.entry(pairing, edge);
        12 * (12 * (12 * entry(0) + entry(1)) + entry(2)) + entry(3)
    }
}

/// The sym-coordinate of a pairing: the class of its first four entries.
#[derive(Clone, Copy, Default)]
pub(super) struct Class {
    number: u16,
    /// The set of the symmetries that take them to their representative. Mostly there is one.
    symmetries: u8,
}

impl Class {
    /// The first of its symmetries.
    #[inline(always)]
    pub(super) const fn symmetry(self) -> usize {
        (self.symmetries as u32).trailing_zeros() as usize % SYMMETRIES
    }

    #[inline]
    pub(super) fn other_symmetries(self) -> impl Iterator<Item = usize> {
        bits(self.symmetries & (self.symmetries - 1))
    }
}

/// Gives symmetric pairings one index, or a few where the first four entries are symmetric.
///
/// Most children are pruned, so each method reads a child through its parent `pairing` and the move
/// `mv`, which may be `NO_MOVE`.
#[derive(Clone)]
pub(super) struct Pairings {
    /// Each move, or none, followed by each symmetry.
    changes: Vec<[Change; SYMMETRIES]>,
    /// By [`Change::prefix`].
    classes: Vec<Class>,
    /// For each class, the rank of each edge among those that its representative leaves.
    leftovers: Vec<u64>,
}

/// Takes `edge` out of a list of ranks, which lowers those of the edges after it.
#[inline(always)]
const fn without(ranks: u64, edge: usize) -> u64 {
    ranks.wrapping_sub(0x1111_1111_1110 << (4 * edge))
}

impl Pairings {
    /// Every index is below this.
    pub(super) const INDEXES: usize = 1_538 * 20_160;

    pub(super) fn new() -> Self {
        let change = |mv: usize, symmetry| {
            let is_move = contains(phase3_moves(0), mv as u8);
            let moved = |slot| if is_move { WING_MOVES[mv].slot(slot) } else { slot };
            Change::new(&|slot| Slot::new(moved(slot)).wing_image(symmetry).number())
        };
        let changes: Vec<[_; SYMMETRIES]> =
            (0..=MOVES).map(|mv| tabulate(&|at| change(mv, symmetry(at)))).collect();

        let (mut classes, mut leftovers) = (vec![Class::default(); 12 * 1_728], Vec::new());
        for prefix in 0..classes.len() {
            let edges = [prefix / 1_728, prefix / 144 % 12, prefix / 12 % 12, prefix % 12];
            if (1..4).any(|index| edges[..index].contains(&edges[index])) {
                continue;
            }
            let pairing = Pairing(edges.iter().rfold(0, |rest, &edge| rest << 4 | edge as u64));
            let images: [_; SYMMETRIES] = tabulate(&|at| changes[MOVES][at].prefix(pairing));
            let representative = images.into_iter().fold(prefix, usize::min);
            if representative == prefix {
                classes[prefix].number = leftovers.len() as u16;
                leftovers.push(edges.into_iter().fold(Pairing::SOLVED.0, without));
            }
            let symmetries = set_of(&images, |&image| image == representative) as u8;
            classes[prefix] = Class { number: classes[representative].number, symmetries };
        }
        debug_assert_eq!(leftovers.len() * 20_160, Self::INDEXES);
        Self { changes, classes, leftovers }
    }

    #[inline]
    pub(super) fn after(&self, pairing: Pairing, mv: usize) -> Pairing {
        let (change, mut after) = (&self.changes[mv][0], 0);
        for edge in 0..12 {
            after |= (change.entry(pairing, edge) as u64) << (4 * edge);
        }
        Pairing(after)
    }

    #[inline(always)]
    pub(super) fn class(&self, pairing: Pairing, mv: usize) -> Class {
        self.classes[self.changes[mv][0].prefix(pairing)]
    }

    /// The child's index, by one of the symmetries of its `class`.
    #[inline(always)]
    pub(super) fn index(&self, pairing: Pairing, mv: usize, class: Class, symmetry: usize) -> u64 {
        let (change, mut index) = (&self.changes[mv][symmetry], u64::from(class.number));
        let mut ranks = self.leftovers[usize::from(class.number)];
        // The parity settles the last two entries.
        for edge in 4..10 {
            let entry = change.entry(pairing, edge);
            index = index * (12 - edge as u64) + (ranks >> (4 * entry) & 15);
            ranks = without(ranks, entry);
        }
        index
    }

    /// As [`index`](Self::index), but quicker and not dense.
    #[inline(always)]
    pub(super) fn key(&self, pairing: Pairing, mv: usize, class: Class, symmetry: usize) -> u64 {
        let (change, mut key) = (&self.changes[mv][symmetry], u64::from(class.number));
        for edge in 4..10 {
            key = key << 4 | change.entry(pairing, edge) as u64;
        }
        key
    }
}
