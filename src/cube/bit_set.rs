//! Sets of small numbers, one bit for each.

/// The indexes of the set bits, lowest first.
#[inline]
pub(crate) fn bits(set: impl Into<u64>) -> impl Iterator<Item = usize> + Clone {
    let mut set = set.into();
    core::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}

/// The set of the numbers in `range`, which are below 31.
pub(crate) const fn all_of(range: &core::ops::Range<usize>) -> u32 {
    (1 << range.end) - (1 << range.start)
}

/// The set of the indexes of the `items`, 64 at most, that pass `test`.
#[inline]
pub(crate) fn set_of<T>(items: &[T], test: impl Fn(&T) -> bool) -> u64 {
    items.iter().enumerate().map(|(index, item)| u64::from(test(item)) << index).sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::permutation::identity;

    #[test]
    fn a_set_lists_the_indexes_that_passed() {
        let set = set_of(&identity::<64>(), |item| item % 21 == 0);
        assert!(bits(set).eq([0, 21, 42, 63]));
    }
}
