//! The byte layout of a cube and the code that multiplies it. Nothing else knows either.
//!
//! A cube says where each piece is, so to compose two is to look each byte of the first up in the
//! second. A move is a cube too, and to turn is to compose with it. Three kernels do that, and the
//! methods below pick among them.
//!
//! | File | Job |
//! |---|---|
//! | `layout`, `set` | A cube as 32 bytes, and a set of its pieces as 32 bits |
//! | `portable` | The kernel that goes a byte at a time. Read it first |
//! | `shuffle` | The kernel that looks up a whole cube at once |
//! | `pairs` | The kernel for one turn in a default x86 build, which cannot count on a shuffle |
//! | `dispatch` | Which instructions the build and the processor have |
//! | `sequence`, `stickers`, `canonical` | Many moves, the facelets and the least image, by shuffles |
//! | `arithmetic` | Operations on many cubes, and the order, written once for all processors |
//! | `symmetry` | A cube's images, and the ways to hold it |
//!
//! In a release build the short operations are inlined into the caller, so that its cube stays in
//! registers. In the `dev` profile they are not: the caller may be unoptimized though this crate is
//! not, and inlined code is compiled as the caller is.

mod arithmetic;
mod canonical;
mod dispatch;
pub(crate) mod layout;
#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
mod pairs;
mod portable;
mod sequence;
pub(super) mod set;
mod shuffle;
mod stickers;
mod symmetry;
#[cfg(test)]
mod tests;

use crate::cube::geometry::face::Face;
use crate::cube::geometry::symmetry::Symmetry;
use crate::cube::moves::r#move::Move;
use dispatch::{OPTIMIZED, best, build_has_shuffle, may_shuffle, nearest};
use layout::State;

impl State {
    #[cfg_attr(not(dev_profile), inline)]
    pub(crate) fn compose(self, next: Self) -> Self {
        if OPTIMIZED && build_has_shuffle() {
            shuffle::compose(nearest(), self, next)
        } else if OPTIMIZED && may_shuffle() {
            shuffle::compose_by_call(best(), self, &next)
        } else {
            portable::compose(&self, &next)
        }
    }

    #[cfg_attr(not(dev_profile), inline)]
    pub(crate) fn inverse(self) -> Self {
        if OPTIMIZED { shuffle::inverse(nearest(), &self) } else { portable::inverse(&self) }
    }

    #[cfg_attr(not(dev_profile), inline(always))]
    pub(crate) fn turn(self, mv: Move) -> Self {
        if !OPTIMIZED {
            return portable::turn_all(&self, &[mv]);
        }
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        if !build_has_shuffle()
            && let Some(turned) = pairs::turn(self, mv)
        {
            return turned;
        }
        if build_has_shuffle() {
            self.compose(Self::of_move(mv))
        } else if may_shuffle() {
            shuffle::compose_by_call(best(), self, &layout::MOVES[mv.index()])
        } else {
            portable::turn_all(&self, &[mv])
        }
    }

    #[cfg_attr(not(dev_profile), inline(always))]
    pub(crate) fn turn_all(self, moves: &[Move]) -> Self {
        match *moves {
            [mv] if OPTIMIZED => self.turn(mv),
            _ if OPTIMIZED && may_shuffle() => sequence::turn_all(best(), self, moves),
            _ => portable::turn_all(&self, moves),
        }
    }

    /// Composes the state of each of `cubes` with `next`.
    #[inline]
    pub(super) fn compose_each<T>(
        cubes: &mut [T],
        state: impl Fn(&mut T) -> &mut Self,
        next: &Self,
    ) {
        arithmetic::compose_each(best(), cubes, state, next);
    }

    #[inline]
    pub(super) fn turn_each<'a>(turns: impl Iterator<Item = (&'a mut Self, Move)>) {
        arithmetic::turn_each(best(), turns);
    }

    /// It after each face turn. Wrapping the results afterward would copy them all once more.
    #[inline]
    pub(super) fn children<T: Copy>(&self, wrap: impl Fn(Self) -> T) -> [T; 18] {
        arithmetic::children(best(), self, wrap)
    }

    #[cfg_attr(not(dev_profile), inline)]
    pub(super) fn transformed(&self, symmetry: Symmetry) -> Self {
        symmetry::transformed(nearest(), self, symmetry)
    }

    #[inline]
    pub(super) fn least_image(&self) -> Self {
        canonical::least_image(best(), self)
    }

    /// `portable` gives the same where there is no shuffle.
    #[inline]
    pub(super) fn facelets(&self, portable: impl FnOnce() -> [Face; 54]) -> [Face; 54] {
        stickers::facelets(best(), self, portable)
    }

    #[inline]
    pub(super) fn order(&self) -> u32 {
        arithmetic::order(best(), self)
    }
}
