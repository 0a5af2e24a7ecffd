//! Allocation that fails with an error.

use alloc::vec::Vec;

/// The allocator refused a request of this size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct OutOfMemory {
    pub(crate) bytes: usize,
}

/// The error for a request of `count` items.
const fn refused<T>(count: usize) -> OutOfMemory {
    OutOfMemory { bytes: count.saturating_mul(size_of::<T>()) }
}

pub(crate) fn push<T>(items: &mut Vec<T>, item: T) -> Result<(), OutOfMemory> {
    items.try_reserve(1).map_err(|_| refused::<T>(items.len() + 1))?;
    items.push(item);
    Ok(())
}

/// An empty vector with room for just `count` items.
#[cfg(any(feature = "solver", feature = "rgb"))]
pub(crate) fn with_room<T>(count: usize) -> Result<Vec<T>, OutOfMemory> {
    let mut items = Vec::new();
    items.try_reserve_exact(count).map_err(|_| refused::<T>(count))?;
    Ok(items)
}

/// Whether this many bytes could be had just now.
#[cfg(any(feature = "solver", feature = "rgb"))]
pub(crate) fn probe(bytes: usize) -> Result<(), OutOfMemory> {
    // An allocation that nothing uses may be optimized away.
    core::hint::black_box(with_room::<u8>(bytes)).map(drop)
}

#[cfg(any(feature = "solver", feature = "rgb"))]
pub(crate) fn filled<T: Clone>(count: usize, item: T) -> Result<Vec<T>, OutOfMemory> {
    let mut items = with_room(count)?;
    items.resize(count, item);
    Ok(items)
}

/// Lengthens `items` to `count` with copies of `item`.
#[cfg(feature = "solver")]
#[cold]
pub(crate) fn grow<T: Copy>(items: &mut Vec<T>, count: usize, item: T) -> Result<(), OutOfMemory> {
    items.try_reserve(count - items.len()).map_err(|_| refused::<T>(count))?;
    items.resize(count, item);
    Ok(())
}

/// As [`core::array::from_fn`], but never on the stack.
#[cfg(feature = "solver")]
pub(crate) fn boxed<T, const N: usize>(
    item: &dyn Fn(usize) -> T,
) -> Result<alloc::boxed::Box<[T; N]>, OutOfMemory> {
    let mut items = with_room(N)?;
    for index in 0..N {
        items.push(item(index));
    }
    Ok(items.try_into().unwrap_or_else(|_| unreachable!("there are N items")))
}

#[cfg(all(test, any(feature = "solver", feature = "rgb")))]
mod tests {
    use super::*;

    #[test]
    fn memory_that_cannot_be_had_is_an_error() {
        let count = usize::MAX / 4;
        assert_eq!(filled(count, 0_u32), Err(OutOfMemory { bytes: 4 * count }));
    }
}
