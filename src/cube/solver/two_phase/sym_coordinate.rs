//! A sym-coordinate with its move table.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;

use crate::cube::bit_set::set_of;
use crate::cube::geometry::symmetry::Symmetry;
use crate::cube::position::cube::Cube;
use crate::cube::solver::engine::coordinate::MoveTable;
use crate::cube::solver::engine::symmetry::{PRODUCTS, SYMMETRIES, images, join, split};
use crate::cube::solver::engine::tabulate::tabulate;

/// A table of this length takes the class of any value with no check of its bounds.
const MOST_CLASSES: usize = (1 << u16::BITS) / SYMMETRIES;

/// A coordinate whose value is a class and the symmetry that takes its representative to the value.
///
/// Only representatives have a row in the move table, so that it stays in the cache. A position that
/// is itself symmetric has several values.
#[derive(Clone)]
pub(super) struct SymCoordinate {
    /// The value for each value of the plain coordinate.
    pub(super) values: Vec<u16>,
    /// For each class, the set of symmetries that leave its representative as it is.
    pub(super) stabilizers: Box<[u16; MOST_CLASSES]>,
    pub(super) move_table: MoveTable,
    /// For each symmetry, the move whose image each move is. A set of moves has 64 bits.
    move_sources: [[u8; 64]; SYMMETRIES],
}

impl SymCoordinate {
    /// From a plain coordinate with `count` values, which `read` gives. Class 0 is the solved one.
    ///
    /// Each move is given as the cube that it makes, and its images must be among the moves.
    pub(super) fn new(moves: &[Cube], count: usize, read: fn(Cube) -> u16) -> Self {
        const UNSEEN: u16 = u16::MAX;
        let (mut values, mut stabilizers) = (vec![UNSEEN; count], Box::new([0; MOST_CLASSES]));
        let mut classify = |cube: Cube, representatives: &mut Vec<Cube>| {
            let own = read(cube);
            if values[usize::from(own)] == UNSEEN {
                let images = images(cube, read);
                for (symmetry, &image) in images.iter().enumerate().rev() {
                    values[usize::from(image)] = join(representatives.len(), symmetry as u8);
                }
                stabilizers[representatives.len()] = set_of(&images, |&image| image == own) as u16;
                representatives.push(cube);
            }
            values[usize::from(own)]
        };
        let (mut representatives, mut next) = (Vec::new(), Vec::new());
        classify(Cube::SOLVED, &mut representatives);
        while let Some(&cube) = representatives.get(next.len() / moves.len()) {
            next.extend(moves.iter().map(|&mv| classify(cube * mv, &mut representatives)));
        }
        let move_sources = tabulate(&|symmetry| {
            let source =
                |&mv| moves.iter().position(|it| it.transformed(Symmetry::UPRIGHT[symmetry]) == mv);
            tabulate(&|index| moves.get(index).and_then(source).unwrap_or(0) as u8)
        });
        Self {
            values,
            stabilizers,
            move_table: MoveTable::from_rows(moves.len(), next),
            move_sources,
        }
    }

    /// Gives the value after each move, by its index.
    #[inline(always)]
    pub(super) fn after(&self, value: u16) -> impl Fn(usize) -> u16 {
        let (class, symmetry) = split(value);
        let (row, sources) = (self.move_table.row(class as u16), &self.move_sources[symmetry]);
        #[inline(always)]
        move |mv| {
            let (class, inner) = split(row[usize::from(sources[mv])]);
            join(class, PRODUCTS[symmetry][inner])
        }
    }
}
