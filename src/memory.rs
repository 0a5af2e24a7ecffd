//! Allocation that fails with an error.

#[cfg(any(feature = "solver", feature = "rgb"))]
use alloc::vec::Vec;

/// The allocator refused a request of this size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct OutOfMemory {
    pub(crate) bytes: usize,
}

/// The error for a request of `count` items.
pub(crate) const fn refused<T>(count: usize) -> OutOfMemory {
    OutOfMemory { bytes: count.saturating_mul(size_of::<T>()) }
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

#[cfg(all(test, any(feature = "solver", feature = "rgb")))]
mod tests {
    use super::*;

    #[test]
    fn memory_that_cannot_be_had_is_an_error() {
        let count = usize::MAX / 4;
        assert_eq!(filled(count, 0_u32), Err(OutOfMemory { bytes: 4 * count }));
    }
}
