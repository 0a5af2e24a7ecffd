//! What any run of queries does along one axis.

use super::geometry::Interval;

/// Where a ball at `position` stops after rolling by `offset` between 0 and `wall`.
#[inline]
#[expect(clippy::cast_sign_loss, reason = "the value is clamped to 0..=wall")]
pub(super) fn roll(position: u32, offset: i64, wall: u32) -> u32 {
    (i64::from(position) + offset).max(0).min(i64::from(wall)) as u32
}

/// The map `x → clamp(x + shift, low, high)` on the positions `0..=wall`.
///
/// `low` and `high` are the images of the two walls, and `shift` is 0 once they meet, so equal
/// maps have equal fields. The true shift takes 33 bits; it is kept modulo 2³², which is enough
/// because it is only ever used to work out a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct AxisMap {
    low: u32,
    high: u32,
    shift: u32,
}

impl AxisMap {
    #[inline]
    pub(super) const fn new(low: u32, high: u32, shift: u32) -> Self {
        Self { low, high, shift: if low == high { 0 } else { shift } }
    }

    #[inline]
    pub(super) const fn identity(wall: u32) -> Self {
        Self::new(0, wall, 0)
    }

    #[inline]
    pub(super) fn apply(self, position: u32) -> u32 {
        let last_start_at_low = self.low.wrapping_sub(self.shift);
        self.low + position.saturating_sub(last_start_at_low).min(self.high - self.low)
    }

    #[inline]
    pub(super) fn then(self, next: Self) -> Self {
        Self::new(next.apply(self.low), next.apply(self.high), self.shift.wrapping_add(next.shift))
    }

    #[inline]
    pub(super) fn then_roll(self, offset: i64, wall: u32) -> Self {
        let shift = (i64::from(self.shift) + offset).rem_euclid(1 << 32) as u32;
        Self::new(roll(self.low, offset, wall), roll(self.high, offset, wall), shift)
    }

    pub(super) const fn image(self) -> Interval {
        Interval { low: self.low, high: self.high }
    }

    /// The positions that land in `target`.
    #[inline]
    pub(super) fn preimage(self, target: Interval, wall: u32) -> Option<Interval> {
        (target.high >= self.low && target.low <= self.high).then(|| Interval {
            low: if target.low <= self.low { 0 } else { target.low.wrapping_sub(self.shift) },
            high: if target.high >= self.high {
                wall
            } else {
                target.high.wrapping_sub(self.shift)
            },
        })
    }
}
