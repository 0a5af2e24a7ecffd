//! Whether turns can reach a set of stickers, for every size, in time linear in the stickers.
//!
//! They can exactly when every piece is there once and the twists add up to whole turns, and on an
//! odd size the flips do too and the corners, middle edges and fixed centers together take an even
//! number of swaps. Nothing binds the wings: one inner turn changes the parity of those in its
//! layer, and the centers that it moves with them hide theirs among pieces that look alike.

use alloc::vec::Vec;

use super::error::PositionError;
use crate::cube::bit_set::{bits, set_of};
use crate::cube::geometry::face::Face;
use crate::cube::geometry::orbit::{Orbit, PieceKind, QUADRANTS};
use crate::cube::geometry::piece::{Corner, Edge};
use crate::cube::geometry::place::Content;
use crate::cube::geometry::sticker::Sticker;
use crate::cube::geometry::symmetry::Symmetry;

/// One thing that is wrong, and where.
#[derive(Debug)]
pub(crate) struct Fault {
    pub(crate) cause: PositionError,
    pub(crate) stickers: Vec<Sticker>,
}

impl From<PositionError> for Fault {
    fn from(cause: PositionError) -> Self {
        Self { stickers: cause.stickers().into(), cause }
    }
}

/// What no turn changes, in the order in which a breach is reported.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(crate) enum Law {
    Twist,
    Flip,
    Parity,
}

impl From<Law> for PositionError {
    fn from(law: Law) -> Self {
        match law {
            Law::Twist => Self::Twist,
            Law::Flip => Self::Flip,
            Law::Parity => Self::Parity,
        }
    }
}

/// The twists, flips and swaps of pieces that are put in one place after another.
#[derive(Clone, Copy, Default)]
pub(crate) struct Sums {
    /// A bit for each piece so far.
    pub(crate) pieces: u32,
    /// In sixths of a turn. Twists come in thirds and flips in halves, so one sum keeps both.
    spin: u32,
    /// A bit for each larger piece before a smaller one. Only the parity of these matters.
    inversions: u32,
}

impl Sums {
    /// For places that are filled in a sequence that is an odd permutation of their own, or not.
    pub(crate) fn starting(is_odd: bool) -> Self {
        Self { inversions: is_odd.into(), ..Self::default() }
    }

    /// With `content`, which has so many `sides`, in the next place.
    #[inline]
    pub(crate) fn with(self, content: Content, sides: usize) -> Self {
        Self {
            pieces: self.pieces | 1 << content.piece,
            spin: self.spin + u32::from(content.spin) * (6 / sides as u32),
            inversions: self.inversions ^ self.pieces >> content.piece,
        }
    }

    /// Zero if the spins of the pieces that have so many `sides` add up to whole turns.
    #[inline]
    pub(crate) const fn spin(self, sides: usize) -> u32 {
        self.spin % sides as u32
    }

    #[inline]
    pub(crate) const fn is_odd(self) -> bool {
        self.inversions.count_ones() % 2 == 1
    }

    /// The first law that the pieces break.
    #[inline]
    pub(crate) fn broken(self) -> Option<Law> {
        if self.spin(3) != 0 {
            Some(Law::Twist)
        } else if self.spin(2) != 0 {
            Some(Law::Flip)
        } else {
            self.is_odd().then_some(Law::Parity)
        }
    }
}

/// Proves that turns can reach `stickers`, which are in facelet order.
pub(crate) fn check(size: usize, stickers: &[Face]) -> Result<(), Fault> {
    let known: Vec<_> = stickers.iter().copied().map(Some).collect();
    if let Some(fault) = first_fault(size, &known) {
        return Err(fault);
    }
    let is_odd = size % 2 == 1;
    let kinds = [PieceKind::Corner, PieceKind::MiddleEdge, PieceKind::FixedCenter];
    let mut sums = Sums::default();
    for &kind in &kinds[..if is_odd { 3 } else { 1 }] {
        let orbit = Orbit { size, kind };
        for place in 0..orbit.places() {
            let colors = colors(orbit, place, &known).expect("every sticker is known");
            let content = Content::of_colors(&colors[..orbit.sides()]).expect("every piece exists");
            sums = sums.with(content, orbit.sides());
        }
    }
    match sums.broken() {
        Some(law) if is_odd || law != Law::Parity => Err(PositionError::from(law).into()),
        _ => Ok(()),
    }
}

/// The first wrong piece, from the centers out to the corners.
pub(super) fn first_fault(size: usize, stickers: &[Option<Face>]) -> Option<Fault> {
    debug_assert_eq!(stickers.len(), 6 * size * size);
    Orbit::all(size).rev().find_map(|orbit| faults(orbit, stickers).into_iter().next())
}

/// Every piece of `orbit` that does not exist or is there too often. A piece with an unknown
/// sticker is passed over.
pub(super) fn faults(orbit: Orbit, stickers: &[Option<Face>]) -> Vec<Fault> {
    match (orbit.kind, orbit.sides()) {
        (PieceKind::FixedCenter, _) => Vec::from_iter(fixed_center_fault(orbit, stickers)),
        (_, 1) => center_faults(orbit, stickers),
        _ => piece_faults(orbit, stickers),
    }
}

fn fixed_center_fault(orbit: Orbit, stickers: &[Option<Face>]) -> Option<Fault> {
    let seen = Face::ALL.map(|face| stickers[orbit.sticker(face as usize, 0)]);
    let fits = |held: Symmetry| {
        seen.iter().zip(held.images()).all(|(seen, &image)| seen.is_none_or(|it| it == image))
    };
    if Symmetry::rotations().any(fits) {
        return None;
    }
    let is_repeated = |color: &Option<Face>| {
        color.is_some() && set_of(&seen, |other| other == color).count_ones() > 1
    };
    let places = match set_of(&seen, is_repeated) {
        0 => 0b11_1111,
        repeated => repeated,
    };
    Some(Fault { cause: PositionError::CENTERS, stickers: located(orbit, places) })
}

fn center_faults(orbit: Orbit, stickers: &[Option<Face>]) -> Vec<Fault> {
    let mut showing = [0_u64; 6];
    for place in 0..QUADRANTS {
        if let Some(color) = stickers[orbit.sticker(place, 0)] {
            showing[color as usize] += 1 << place;
        }
    }
    let surplus = Face::ALL.into_iter().zip(showing).filter(|(_, places)| places.count_ones() > 4);
    let fault = |(color, places)| {
        PositionError::CenterCount { color, stickers: located(orbit, places) }.into()
    };
    surplus.map(fault).collect()
}

fn piece_faults(orbit: Orbit, stickers: &[Option<Face>]) -> Vec<Fault> {
    let (mut faults, mut found_at) = (Vec::new(), [None; QUADRANTS]);
    for place in 0..orbit.places() {
        let Some(colors) = colors(orbit, place, stickers) else { continue };
        match orbit.piece(&colors[..orbit.sides()]) {
            None => faults.push(unknown(orbit, place)),
            Some(Content { piece, .. }) => {
                let earlier = found_at[piece].replace(place);
                faults.extend(earlier.map(|earlier| duplicate(orbit, piece, [earlier, place])));
            }
        }
    }
    faults
}

fn unknown(orbit: Orbit, place: usize) -> Fault {
    let stickers = located(orbit, 1 << place);
    let cause = match orbit.kind {
        PieceKind::Corner => PositionError::UnknownCorner { place: Corner::ALL[place] },
        PieceKind::MiddleEdge => PositionError::UnknownEdge { place: Edge::ALL[place] },
        _ => PositionError::UnknownWing { stickers: [stickers[0], stickers[1]] },
    };
    Fault { cause, stickers }
}

fn duplicate(orbit: Orbit, piece: usize, places: [usize; 2]) -> Fault {
    let stickers = located(orbit, 1 << places[0] | 1 << places[1]);
    let cause = match orbit.kind {
        PieceKind::Corner => PositionError::DuplicateCorner {
            piece: Corner::ALL[piece],
            places: places.map(|place| Corner::ALL[place]),
        },
        PieceKind::MiddleEdge => PositionError::DuplicateEdge {
            piece: Edge::ALL[piece],
            places: places.map(|place| Edge::ALL[place]),
        },
        _ => PositionError::DuplicateWing { stickers: core::array::from_fn(|at| stickers[at]) },
    };
    Fault { cause, stickers }
}

/// The colors at `place`, if all are known. Only the first `orbit.sides()` mean anything.
fn colors(orbit: Orbit, place: usize, stickers: &[Option<Face>]) -> Option<[Face; 3]> {
    let mut colors = [Face::Up; 3];
    for (color, index) in colors.iter_mut().zip(orbit.stickers(place)) {
        *color = stickers[index]?;
    }
    Some(colors)
}

/// The stickers of a set of `places`.
#[cold]
fn located(orbit: Orbit, places: u64) -> Vec<Sticker> {
    let mut stickers = Vec::new();
    for place in bits(places) {
        stickers.extend(orbit.stickers(place).map(|index| Sticker::at(orbit.size, index)));
    }
    stickers
}
