//! What any run of rolls does along one axis: it shifts, and then clamps between two bounds.
//!
//! `AxisMap` is that arithmetic. A route has one for each axis, and a `Clamp` is one on all of `i64`.

use core::fmt;
use core::num::Wrapping;
use core::ops::{Add, RangeInclusive, Sub};

/// The map `x → clamp(x + shift, low, high)`: any run of additions, maxima and minima, as one value.
///
/// The ends of `i64` are walls, so a sum saturates there and nothing overflows. Two clamps are
/// equal exactly when they give the same result for every number. Every method takes constant
/// time.
///
/// This answers the first sample of "Filters" (`AtCoder` ABC196 E):
///
/// ```
/// use turnwise::grid::Clamp;
///
/// let filters = [(-10, 2), (10, 1), (10, 3)].map(|(a, kind)| match kind {
///     1 => Clamp::shift(a),
///     2 => Clamp::at_least(a),
///     _ => Clamp::at_most(a),
/// });
/// let all = filters.into_iter().fold(Clamp::IDENTITY, Clamp::then);
/// assert_eq!([-15, -10, -5, 0, 5].map(|x| all.apply(x)), [0, 0, 5, 10, 10]);
///
/// assert_eq!(all.preimage(3..=10), Some(-7..=i64::MAX));
/// assert_eq!(all, Clamp::shift(10).then(Clamp::at_most(10)).then(Clamp::at_least(0)));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[must_use = "a clamp does nothing until it is applied"]
pub struct Clamp(AxisMap<u64>);

impl Clamp {
    /// The map that changes nothing, and the default.
    pub const IDENTITY: Self = Self(AxisMap { low: 0, high: u64::MAX, shift: 0 });

    /// `x → x.saturating_add(by)`.
    #[inline]
    pub fn shift(by: i64) -> Self {
        Self::new(i64::MIN.saturating_add(by), i64::MAX.saturating_add(by), by)
    }

    /// `x → x.max(low)`.
    #[inline]
    pub fn at_least(low: i64) -> Self {
        Self::new(low, i64::MAX, 0)
    }

    /// `x → x.min(high)`.
    #[inline]
    pub fn at_most(high: i64) -> Self {
        Self::new(i64::MIN, high, 0)
    }

    /// This map and then `next`. Joining is associative, so clamps can be kept in a segment tree.
    #[inline]
    pub fn then(self, next: Self) -> Self {
        Self(self.0.then(next.0))
    }

    /// Where the map takes `x`. A larger `x` never gives a smaller result.
    #[inline]
    #[must_use]
    pub fn apply(self, x: i64) -> i64 {
        number_at(self.0.apply(position_of(x)))
    }

    /// All the numbers that the map takes into `target`, or `None` if there are none.
    #[inline]
    #[must_use]
    pub fn preimage(self, target: RangeInclusive<i64>) -> Option<RangeInclusive<i64>> {
        if target.is_empty() {
            return None;
        }
        let (low, high) = (position_of(*target.start()), position_of(*target.end()));
        let Interval { low, high } = self.0.preimage(Interval { low, high }, u64::MAX)?;
        Some(number_at(low)..=number_at(high))
    }

    #[inline]
    fn new(low: i64, high: i64, shift: i64) -> Self {
        Self(AxisMap::new(position_of(low), position_of(high), shift.cast_unsigned()))
    }
}

impl Default for Clamp {
    fn default() -> Self {
        Self::IDENTITY
    }
}

impl fmt::Debug for Clamp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Interval { low, high } = self.0.image();
        f.debug_struct("Clamp")
            .field("shift", &(i128::from(low) - i128::from(self.0.source(low))))
            .field("low", &number_at(low))
            .field("high", &number_at(high))
            .finish()
    }
}

/// How far `number` is from the wall at `i64::MIN`.
const fn position_of(number: i64) -> u64 {
    number.wrapping_sub(i64::MIN).cast_unsigned()
}

const fn number_at(position: u64) -> i64 {
    i64::MIN.wrapping_add_unsigned(position)
}

/// The positions `low..=high`; never empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Interval<P> {
    pub(super) low: P,
    pub(super) high: P,
}

/// The map `x → clamp(x + shift, low, high)` on the positions `0..=wall`.
///
/// A position is a distance from the first wall: `u32` on a grid, and `u64` for all of `i64`.
/// `low` and `high` are the images of the two walls, and `shift` is 0 once they meet, so equal
/// maps have equal fields. The true shift takes one bit more than a position; it is kept without
/// that bit, which is enough because it is only ever used to work out a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct AxisMap<P> {
    low: P,
    high: P,
    shift: P,
}

impl<P> AxisMap<P>
where
    P: Copy + Ord + From<u8> + Add<Output = P> + Sub<Output = P>,
    Wrapping<P>: Add<Output = Wrapping<P>> + Sub<Output = Wrapping<P>>,
{
    #[inline]
    pub(super) fn new(low: P, high: P, shift: P) -> Self {
        debug_assert!(low <= high);
        Self { low, high, shift: if low == high { P::from(0) } else { shift } }
    }

    /// The position that the shift takes to `end`.
    #[inline]
    fn source(self, end: P) -> P {
        (Wrapping(end) - Wrapping(self.shift)).0
    }

    #[inline]
    pub(super) fn apply(self, position: P) -> P {
        // From here on, the map climbs one for one from `low` to `high`.
        let foot = self.source(self.low);
        self.low + (position.max(foot) - foot).min(self.high - self.low)
    }

    #[inline]
    pub(super) fn then(self, next: Self) -> Self {
        let Wrapping(shift) = Wrapping(self.shift) + Wrapping(next.shift);
        Self::new(next.apply(self.low), next.apply(self.high), shift)
    }

    pub(super) const fn image(self) -> Interval<P> {
        Interval { low: self.low, high: self.high }
    }

    /// The positions that land in `target`.
    #[inline]
    pub(super) fn preimage(self, target: Interval<P>, wall: P) -> Option<Interval<P>> {
        let Interval { low, high } = target;
        (high >= self.low && low <= self.high).then(|| Interval {
            low: if low <= self.low { P::from(0) } else { self.source(low) },
            high: if high >= self.high { wall } else { self.source(high) },
        })
    }
}

impl AxisMap<u32> {
    pub(super) const fn identity(wall: u32) -> Self {
        Self { low: 0, high: wall, shift: 0 }
    }

    #[inline]
    pub(super) fn then_roll(self, offset: i64, wall: u32) -> Self {
        let shift = (i64::from(self.shift) + offset).rem_euclid(1 << 32) as u32;
        Self::new(roll(self.low, offset, wall), roll(self.high, offset, wall), shift)
    }
}

/// Where a ball at `position` stops after rolling by `offset` between 0 and `wall`.
#[inline]
#[expect(clippy::cast_sign_loss, reason = "the value is clamped to 0..=wall")]
pub(super) fn roll(position: u32, offset: i64, wall: u32) -> u32 {
    (i64::from(position) + offset).max(0).min(i64::from(wall)) as u32
}
