//! Ranks of permutations and of subsets, which most coordinates are made of.

use crate::cube::bit_set::bits;

/// The lexicographic rank of `items` among their arrangements. Takes twelve at most.
#[inline]
pub(crate) fn rank(items: &[u8]) -> usize {
    debug_assert!(items.len() <= 12, "13! does not fit 32 bits");
    items.iter().enumerate().fold(0, |rank, (index, item)| {
        let later = &items[index..];
        rank * later.len() + later.iter().filter(|&other| other < item).count()
    })
}

/// At `[n][k]`, the number of ways to choose `k` of `n`.
pub(crate) static CHOICES: [[u32; 13]; 25] = {
    let mut choices = [[0; 13]; 25];
    const_for!(n in 0..25 => choices[n][0] = 1);
    const_for!(n in 1..25 => const_for!(k in 1..13 => {
        choices[n][k] = choices[n - 1][k - 1] + choices[n - 1][k];
    }));
    choices
};

/// The rank of a set of up to 12 of 24 bits among the numbers that have as many bits set.
#[inline]
pub(crate) fn subset_rank(set: u32) -> usize {
    bits(set).enumerate().map(|(earlier, bit)| CHOICES[bit][earlier + 1] as usize).sum()
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use super::*;
    use crate::cube::permutation::{identity, unrank};

    #[test]
    fn ranks_count_the_arrangements_in_lexicographic_order() {
        let items = [2, 3, 5, 11, 19];
        let arrange = |number| {
            let mut arrangement = items;
            unrank(&mut arrangement, number);
            arrangement
        };
        let all: Vec<_> = (0..120).map(arrange).collect();
        assert!(all.is_sorted_by(|a, b| a < b));
        for (number, mut arrangement) in all.into_iter().enumerate() {
            assert_eq!(rank(&arrangement), number);
            arrangement.sort_unstable();
            assert_eq!(arrangement, items);
        }
        let mut last: [u8; 12] = identity();
        unrank(&mut last, 479_001_599);
        assert_eq!((last, rank(&last)), ([11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0], 479_001_599));
    }

    #[test]
    fn subsets_of_one_size_are_ranked_as_they_ascend() {
        let mut earlier = [0; 13];
        for set in 0..1_u32 << 12 {
            let size = set.count_ones() as usize;
            assert_eq!(subset_rank(set), earlier[size]);
            earlier[size] += 1;
        }
        assert_eq!(CHOICES[12].map(|count| count as usize), earlier);
        assert_eq!((subset_rank(0xFF_F000), CHOICES[24][12]), (2_704_155, 2_704_156));
    }
}
