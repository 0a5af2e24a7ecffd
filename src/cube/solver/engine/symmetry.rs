//! Symmetry classes of a coordinate, after Herbert Kociemba.
//!
//! The 16 symmetries that keep the up-down axis also keep a position's distance from solved. So a
//! table needs an entry for only one member of each class, its *representative*. Here a symmetry is
//! an index into [`Symmetry::UPRIGHT`].

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;
use core::array;

use super::coordinate::MoveTable;
use crate::cube::bit_set::set_of;
use crate::cube::geometry::symmetry::Symmetry;
use crate::cube::position::cube::Cube;

pub(crate) const SYMMETRIES: usize = Symmetry::UPRIGHT.len();

/// A table of this length takes the class of any value with no check of its bounds.
const MOST_CLASSES: usize = (1 << u16::BITS) / SYMMETRIES;

const fn index_of(symmetry: Symmetry) -> u8 {
    let mut index = 0;
    while Symmetry::UPRIGHT[index].index() != symmetry.index() {
        index += 1;
    }
    index as u8
}

/// At `[outer][inner]`, the symmetry that does `inner` and then `outer`.
pub(crate) static PRODUCTS: [[u8; SYMMETRIES]; SYMMETRIES] = {
    let mut products = [[0; SYMMETRIES]; SYMMETRIES];
    const_for!(outer in 0..SYMMETRIES => const_for!(inner in 0..SYMMETRIES => {
        products[outer][inner] = index_of(Symmetry::UPRIGHT[inner].compose(Symmetry::UPRIGHT[outer]));
    }));
    products
};

pub(crate) static INVERSES: [u8; SYMMETRIES] = {
    let mut inverses = [0; SYMMETRIES];
    const_for!(index in 0..SYMMETRIES => inverses[index] = index_of(Symmetry::UPRIGHT[index].inverse()));
    inverses
};

/// At `[outer][inner]`, the symmetry that does `inner` and then undoes `outer`.
pub(crate) static QUOTIENTS: [[u8; SYMMETRIES]; SYMMETRIES] = {
    let mut quotients = PRODUCTS;
    const_for!(outer in 0..SYMMETRIES => quotients[outer] = PRODUCTS[INVERSES[outer] as usize]);
    quotients
};

/// What each symmetry makes of the coordinate that `read` gives for `cube`.
pub(crate) fn images(cube: Cube, read: impl Fn(Cube) -> u16) -> [u16; SYMMETRIES] {
    Symmetry::UPRIGHT.map(|symmetry| read(cube.transformed(symmetry)))
}

/// The class of one value of a coordinate.
#[derive(Clone, Copy)]
pub(crate) struct Class {
    pub(crate) number: u8,
    /// The first of `symmetries`.
    pub(crate) symmetry: u8,
    /// The set of those that take the value to its representative.
    pub(crate) symmetries: u16,
}

/// The class of each value, given the images of each. The least member is the representative.
pub(crate) fn classes(images: &[[u16; SYMMETRIES]]) -> Vec<Class> {
    let (mut classes, mut count) = (Vec::<Class>::with_capacity(images.len()), 0);
    for images in images {
        let least = images.iter().copied().fold(u16::MAX, u16::min);
        let symmetries = set_of(images, |&image| image == least) as u16;
        let number = classes.get(usize::from(least)).map_or(count, |first| first.number);
        count = count.max(number + 1);
        classes.push(Class { number, symmetry: symmetries.trailing_zeros() as u8, symmetries });
    }
    classes
}

/// A coordinate whose value is a class and the symmetry that takes its representative to the value.
///
/// Only representatives have a row in the move table, so that it stays in the cache. A position that
/// is itself symmetric has several values.
#[derive(Clone)]
pub(crate) struct SymCoordinate {
    /// The value for each value of the plain coordinate.
    pub(crate) values: Vec<u16>,
    /// For each class, the set of symmetries that leave its representative as it is.
    pub(crate) stabilizers: Box<[u16; MOST_CLASSES]>,
    pub(crate) move_table: MoveTable,
    /// For each symmetry, the move whose image each move is. A set of moves has 64 bits.
    move_sources: [[u8; 64]; SYMMETRIES],
}

#[inline(always)]
pub(crate) fn join(class: usize, symmetry: u8) -> u16 {
    (class * SYMMETRIES) as u16 + u16::from(symmetry)
}

/// The class and the symmetry in the value of a [`SymCoordinate`].
#[inline(always)]
pub(crate) fn split(value: u16) -> (usize, usize) {
    (usize::from(value) / SYMMETRIES, usize::from(value) % SYMMETRIES)
}

impl SymCoordinate {
    /// From a plain coordinate with `count` values, which `read` gives. Class 0 is the solved one.
    ///
    /// Each move is given as the cube that it makes, and its images must be among the moves.
    pub(crate) fn new(moves: &[Cube], count: usize, read: fn(Cube) -> u16) -> Self {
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
        let move_sources = Symmetry::UPRIGHT.map(|symmetry| {
            let source = |&mv| moves.iter().position(|it| it.transformed(symmetry) == mv);
            array::from_fn(|index| moves.get(index).and_then(source).unwrap_or(0) as u8)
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
    pub(crate) fn after(&self, value: u16) -> impl Fn(usize) -> u16 {
        let (class, symmetry) = split(value);
        let (row, sources) = (self.move_table.row(class as u16), &self.move_sources[symmetry]);
        #[inline(always)]
        move |mv| {
            let (class, inner) = split(row[usize::from(sources[mv])]);
            join(class, PRODUCTS[symmetry][inner])
        }
    }
}
