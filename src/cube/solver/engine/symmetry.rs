//! Symmetry classes of a coordinate, after Herbert Kociemba.
//!
//! The 16 symmetries that keep the up-down axis also keep a position's distance from solved. So a
//! table needs an entry for only one member of each class, its *representative*. Here a symmetry is
//! an index into [`Symmetry::UPRIGHT`].

use alloc::vec::Vec;

use crate::cube::bit_set::set_of;
use crate::cube::geometry::symmetry::Symmetry;
use crate::cube::position::cube::Cube;

impl Symmetry {
    /// The 16 that keep the up-down axis, starting with the identity.
    pub(crate) const UPRIGHT: [Self; 16] = {
        let mut upright = [Self::IDENTITY; 16];
        const_for!(index in 0..16 => upright[index] = Self::ALL[index / 4 * 12 + index % 4]);
        upright
    };
}

pub(crate) const SYMMETRIES: usize = Symmetry::UPRIGHT.len();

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

/// The value of a *sym-coordinate*: a class, and a symmetry that leads from its representative.
#[inline(always)]
pub(crate) fn join(class: usize, symmetry: u8) -> u16 {
    (class * SYMMETRIES) as u16 + u16::from(symmetry)
}

/// The inverse of [`join`].
#[inline(always)]
pub(crate) fn split(value: u16) -> (usize, usize) {
    (usize::from(value) / SYMMETRIES, usize::from(value) % SYMMETRIES)
}
