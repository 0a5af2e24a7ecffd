//! A sort that is quick to compile.

/// A stable sort for short slices. Each use of the standard ones adds a third of a second to every
/// release build of the crate.
pub(crate) fn sort_few_by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    for mut at in 1..items.len() {
        while at > 0 && key(&items[at]) < key(&items[at - 1]) {
            items.swap(at, at - 1);
            at -= 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::permutation::{identity, unrank};

    #[test]
    fn a_few_are_sorted_as_the_standard_stable_sort_does() {
        for number in 0..720 {
            let mut items = identity::<6>();
            unrank(&mut items, number);
            let mut expected = items;
            expected.sort_by_key(|item| item / 2);
            sort_few_by_key(&mut items, |item| item / 2);
            assert_eq!(items, expected);
        }
    }
}
