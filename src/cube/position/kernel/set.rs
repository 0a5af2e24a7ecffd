//! Sets of pieces, in the form that comparing two cubes gives.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::layout::{self, SPIN, State};
use super::shuffle::load_halves;

/// The bits of an edge's byte that say which slice it is in.
const SLICE: u8 = 0b1100;

/// One bit for each of a [`State`]'s 32 bytes. Bits that are no piece's mean nothing.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(in crate::cube::position) struct PieceSet(pub(super) u32);

impl PieceSet {
    pub const EMPTY: Self = Self(0);

    #[inline]
    pub const fn with(self, piece: usize) -> Self {
        Self(self.0 | 1 << layout::offset(piece))
    }

    #[inline]
    pub const fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[inline]
    pub const fn contains(self, piece: usize) -> bool {
        self.covers(Self::EMPTY.with(piece))
    }

    #[inline]
    pub const fn covers(self, other: Self) -> bool {
        other.0 & !self.0 == 0
    }
}

impl State {
    /// The pieces that lie alike in both. It needs no shuffle, and so no dispatch at run time.
    #[inline(always)]
    pub(in crate::cube::position) fn alike(&self, other: &Self) -> PieceSet {
        self.alike_in(other, u8::MAX)
    }

    /// The pieces with no twist or flip.
    #[inline(always)]
    pub(in crate::cube::position) fn unspun(&self) -> PieceSet {
        self.alike_in(&Self::SOLVED, SPIN)
    }

    /// The edges that are in their own slice, and at least those other pieces that are home.
    #[inline(always)]
    pub(in crate::cube::position) fn in_own_slice(&self) -> PieceSet {
        self.alike_in(&Self::SOLVED, SLICE)
    }

    #[cfg_attr(not(dev_profile), inline(always))]
    fn alike_in(&self, other: &Self, bits: u8) -> PieceSet {
        dispatch!(Level::baseline(), simd => {
            let ([edges, corners], other) = (load_halves(simd, self), load_halves(simd, other));
            let edges = (edges & bits).simd_eq(other[0] & bits).to_bitmask();
            let corners = (corners & bits).simd_eq(other[1] & bits).to_bitmask();
            PieceSet((edges | corners << 16) as u32)
        })
    }
}
