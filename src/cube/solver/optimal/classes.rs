//! Symmetry reduction: from coordinates to a row and a column of the pruning table.
//!
//! The slice and the flip together make a sym-coordinate, and each of its classes has a row. The
//! twist and the tetrad, under the symmetry that leads to the class's representative, give the column.
//! A table of the million pairs would not stay in the cache, so the slice is reduced first, and then
//! the flip by the symmetries that keep that slice.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::coordinates::{
    AXES, FLIPS, Phase1, SLICES, TETRADS, TWISTS, Tetrad, explore, flip, slice, tetrad, twist,
    upright,
};
use crate::cube::bit_set::bits;
use crate::cube::geometry::place::{EDGES, Placement};
use crate::cube::geometry::symmetry::Symmetry;
use crate::cube::position::cube::Cube;
use crate::cube::solver::engine::symmetry::{PRODUCTS, SYMMETRIES, images, join, split};
use crate::cube::solver::engine::tabulate::tabulate;
use crate::memory::{self, OutOfMemory, with_room};

pub(super) const ROWS: usize = 64_430;
pub(super) const COLUMNS: usize = TWISTS * TETRADS;

/// Of the first 11 edge places. The last follows from them.
const SETS: usize = 1 << 11;

/// A flip is looked up in two halves, each of which takes up to this many values.
const HALF: usize = 64;

/// An entry's place in the table, but for the tetrad.
#[derive(Clone, Copy, Default)]
pub(super) struct Class {
    pub(super) row: u16,
    twist: u16,
    /// The one that leads to the representative.
    pub(super) symmetry: u8,
}

/// The twist and the tetrad coordinates. Packed, since a build lists millions.
#[derive(Clone, Copy)]
#[repr(C, packed)]
pub(super) struct Corners {
    pub(super) twist: u16,
    pub(super) tetrad: u8,
}

impl Corners {
    #[inline(always)]
    pub(super) fn column(self) -> u32 {
        u32::from(self.twist) * TETRADS as u32 + u32::from(self.tetrad)
    }
}

/// What one symmetry or move makes of each value of [`Corners`].
pub(super) struct CornerMap {
    twists: [u16; TWISTS],
    tetrads: [u8; TETRADS],
}

impl CornerMap {
    #[inline(always)]
    pub(super) fn apply(&self, Corners { twist, tetrad }: Corners) -> Corners {
        Corners {
            twist: self.twists[usize::from(twist)],
            tetrad: self.tetrads[usize::from(tetrad)],
        }
    }
}

/// A cube of each twist, and one of each tetrad. A table that tells no tetrads apart has none of
/// those, and so every map gives the tetrad 0.
pub(super) struct CornerExamples([Vec<Cube>; 2]);

impl CornerExamples {
    pub(super) fn new(has_tetrad: bool) -> Self {
        let tetrads = if has_tetrad { explore(TETRADS, tetrad).1 } else { Vec::new() };
        Self([explore(TWISTS, twist).1, tetrads])
    }

    pub(super) fn map(&self, change: &dyn Fn(Cube) -> Cube) -> CornerMap {
        let mut map = CornerMap { twists: [0; TWISTS], tetrads: [0; TETRADS] };
        for &cube in &self.0[0] {
            map.twists[usize::from(twist(cube))] = twist(change(cube));
        }
        for &cube in &self.0[1] {
            map.tetrads[usize::from(tetrad(cube))] = tetrad(change(cube)) as u8;
        }
        map
    }
}

#[derive(Clone, Copy, Default)]
struct SliceClass {
    /// The one that leads to the least slice.
    symmetry: u8,
    /// The flip that it gives a cube that has this slice and no flip.
    flip: u16,
    first_row: u16,
    /// An index into [`Classes::flip_tables`].
    flip_table: u8,
}

pub(super) struct Classes {
    slices: Box<[SliceClass; SETS]>,
    /// The sym-coordinate of each flip beside a least slice, its classes counted from the slice's
    /// first row. Slices that the same symmetries keep in the same way share one of these.
    flip_tables: Vec<[u16; FLIPS]>,
    /// Where each symmetry takes the places in each half of a flip.
    flip_images: Box<[[[u16; HALF]; 2]; SYMMETRIES]>,
    pub(super) corner_images: Box<[CornerMap; SYMMETRIES]>,
    /// By axis and symmetry, the coordinate of the image of each [`Tetrad`].
    tetrad_images: Box<[[[u8; 256]; SYMMETRIES]; AXES]>,
}

fn flip_images(symmetry: Symmetry) -> [[u16; HALF]; 2] {
    let image = |edge| symmetry.placement(Placement::home(EDGES.start + edge)).place - EDGES.start;
    let moved = |flip: usize| {
        let all_twelve = flip % FLIPS + flip.count_ones() as usize % 2 * FLIPS;
        bits(all_twelve as u64).map(|edge| 1 << image(edge)).sum::<u16>() % FLIPS as u16
    };
    [tabulate(&moved), tabulate(&|half| moved(half * HALF))]
}

impl Classes {
    pub(super) fn new(has_tetrad: bool) -> Result<Self, OutOfMemory> {
        let examples = CornerExamples::new(has_tetrad);
        let tetrad_images = |symmetry| {
            let mut images = [0; 256];
            for &cube in &examples.0[1] {
                for Tetrad(byte) in [Tetrad::of(cube), Tetrad::of(cube).other()] {
                    images[usize::from(byte)] = tetrad(cube.transformed(symmetry)) as u8;
                }
            }
            images
        };
        let symmetries = Symmetry::UPRIGHT;
        let mut classes = Self {
            slices: memory::boxed(&|_| SliceClass::default())?,
            flip_tables: Vec::new(),
            flip_images: memory::boxed(&|at| flip_images(symmetries[at]))?,
            corner_images: memory::boxed(&|at| {
                examples.map(&|cube| cube.transformed(symmetries[at]))
            })?,
            tetrad_images: memory::boxed(&|axis| {
                tabulate(&|at| tetrad_images(upright(axis).compose(symmetries[at])))
            })?,
        };
        classes.reduce_slices()?;
        Ok(classes)
    }

    fn reduce_slices(&mut self) -> Result<(), OutOfMemory> {
        let ((coordinate, cubes), mut rows) = (explore(SLICES, slice), 0);
        for set in 0..1 << EDGES.len() {
            let Some(cube) = coordinate.value(set).map(|value| cubes[usize::from(value)]) else {
                continue;
            };
            let (slices, mut flips) = (images(cube, slice), images(cube, flip));
            for (symmetry, image) in flips.iter_mut().enumerate() {
                *image ^= self.moved(flip(cube), symmetry);
            }
            let symmetry = (0..SYMMETRIES).min_by_key(|&at| slices[at]).unwrap_or(0);
            let mut least = self.slice(slices[symmetry]);
            if symmetry == 0 {
                let keeping = (0..SYMMETRIES).filter(|&at| slices[at] == slices[0]);
                let keeping: Vec<_> = keeping.map(|at| (at, flips[at])).collect();
                least.first_row = rows;
                least.flip_table = self.reduce_flips(&keeping, &mut rows)?;
            }
            self.slices[usize::from(slices[0]) % SETS] =
                SliceClass { symmetry: symmetry as u8, flip: flips[symmetry], ..least };
        }
        debug_assert_eq!(usize::from(rows), ROWS);
        Ok(())
    }

    /// Adds to `rows` those of a least slice. Each symmetry that keeps it comes with the flip that
    /// it makes of none.
    fn reduce_flips(
        &mut self,
        keeping: &[(usize, u16)],
        rows: &mut u16,
    ) -> Result<u8, OutOfMemory> {
        let (mut classes, mut count) = ([0; FLIPS], 0);
        for flip in 0..FLIPS as u16 {
            let image = |&(symmetry, added)| (self.moved(flip, symmetry) ^ added, symmetry);
            let (least, symmetry) = keeping.iter().map(image).fold((flip, 0), Ord::min);
            let class = if least == flip { count } else { split(classes[usize::from(least)]).0 };
            classes[usize::from(flip)] = join(class, symmetry as u8);
            count += usize::from(least == flip);
        }
        *rows += count as u16;
        let index = self.flip_tables.iter().take_while(|&known| *known != classes).count();
        if index == self.flip_tables.len() {
            memory::push(&mut self.flip_tables, classes)?;
        }
        Ok(index as u8)
    }

    /// The slice and the flip of each row.
    pub(super) fn representatives(&self) -> Result<Vec<[u16; 2]>, OutOfMemory> {
        let mut pairs = with_room(ROWS)?;
        for slice in 0..1_u16 << EDGES.len() {
            if slice.count_ones() == 4 && self.slice(slice).symmetry == 0 {
                let is_least = |&flip: &u16| self.of(Phase1::of_edges(slice, flip)).symmetry == 0;
                pairs.extend((0..FLIPS as u16).filter(is_least).map(|flip| [slice, flip]));
            }
        }
        Ok(pairs)
    }

    #[inline(always)]
    fn slice(&self, slice: u16) -> SliceClass {
        self.slices[usize::from(slice) % SETS]
    }

    /// What `flip` changes in the flip of an image.
    #[inline(always)]
    fn moved(&self, flip: u16, symmetry: usize) -> u16 {
        let (flip, [low, high]) = (usize::from(flip), &self.flip_images[symmetry]);
        low[flip % HALF] ^ high[flip / HALF % HALF]
    }

    #[inline(always)]
    pub(super) fn of(&self, phase1: Phase1) -> Class {
        let slice = self.slice(phase1.slice());
        let first = usize::from(slice.symmetry) % SYMMETRIES;
        let flip = usize::from(self.moved(phase1.flip(), first) ^ slice.flip) % FLIPS;
        let (class, second) = split(self.flip_tables[usize::from(slice.flip_table)][flip]);
        let symmetry = PRODUCTS[second][first];
        let twists = &self.corner_images[usize::from(symmetry) % SYMMETRIES].twists;
        let twist = twists[usize::from(phase1.twist())];
        Class { row: slice.first_row + class as u16, twist, symmetry }
    }

    /// The column of a cube that has this class along `axis`.
    #[inline(always)]
    pub(super) fn column(&self, axis: usize, class: Class, Tetrad(byte): Tetrad) -> u32 {
        let images = &self.tetrad_images[axis][usize::from(class.symmetry) % SYMMETRIES];
        Corners { twist: class.twist, tetrad: images[usize::from(byte)] }.column()
    }
}
