//! Filling a small array once.

/// As [`core::array::from_fn`], of which each use takes several times as long to compile.
#[inline(never)]
pub(crate) fn tabulate<T: Copy, const N: usize>(item: &dyn Fn(usize) -> T) -> [T; N] {
    let mut items = [item(0); N];
    const_for!(index in 1..N => items[index] = item(index));
    items
}
