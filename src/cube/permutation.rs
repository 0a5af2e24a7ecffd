//! Small permutations: the one with a given rank, parity, and the multiples that give an order.
//!
//! An arrangement is a slice of different small numbers.

use core::array;

/// The numbers from 0, in ascending order.
pub(crate) fn identity<const N: usize>() -> [u8; N] {
    array::from_fn(|index| index as u8)
}

/// Gives ascending `items` the arrangement that has this lexicographic `rank`.
pub(crate) fn unrank(items: &mut [u8], mut rank: usize) {
    debug_assert!(items.is_sorted());
    let mut arrangements: usize = (1..=items.len()).product();
    for first in 0..items.len() {
        let later = &mut items[first..];
        arrangements /= later.len();
        for at in 1..=rank / arrangements {
            later.swap(0, at);
        }
        rank %= arrangements;
    }
}

/// Whether `items`, which are below 32, take an odd number of swaps to sort.
#[inline]
pub(crate) fn is_odd(items: &[u8]) -> bool {
    // Each item adds the larger ones before it. Only the parity of all those bits matters.
    let (mut seen, mut inversions) = (0_u32, 0);
    for &item in items {
        inversions ^= seen >> item;
        seen |= 1 << item;
    }
    inversions.count_ones() % 2 == 1
}

pub(crate) const fn least_common_multiple(a: u64, b: u64) -> u64 {
    let (mut divisor, mut rest) = (a, b);
    while rest != 0 {
        (divisor, rest) = (rest, divisor % rest);
    }
    a / divisor * b
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_swap_changes_the_parity() {
        let (mut items, mut random) = (identity::<32>(), crate::testing::model::Random(1));
        for swaps in 0..200 {
            assert_eq!(is_odd(&items), swaps % 2 == 1);
            let first = random.below(32);
            items.swap(first as usize, (first + 1 + random.below(31)) as usize % 32);
        }
    }

    #[test]
    fn the_least_common_multiple_is_the_first_that_both_divide() {
        for (a, b) in (1..20).flat_map(|a| (1..20).map(move |b| (a, b))) {
            let first = (1..=a * b).find(|number| number % a == 0 && number % b == 0);
            assert_eq!(Some(least_common_multiple(a, b)), first);
        }
    }
}
