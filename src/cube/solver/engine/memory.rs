//! The allocations that only solvers make. Like those of [`crate::memory`], they fail with an error.

use alloc::alloc::{Layout, handle_alloc_error};
use alloc::boxed::Box;
use alloc::vec::Vec;

use crate::memory::{OutOfMemory, refused, with_room};

/// Fails as Rust's own collections do, for a small and fixed size where no error can be returned.
pub(crate) fn abort(OutOfMemory { bytes }: OutOfMemory) -> ! {
    handle_alloc_error(Layout::array::<u8>(bytes).unwrap_or(Layout::new::<u8>()))
}

/// As [`core::array::from_fn`], but never on the stack.
pub(crate) fn boxed<T, const N: usize>(
    item: &dyn Fn(usize) -> T,
) -> Result<Box<[T; N]>, OutOfMemory> {
    let mut items = with_room(N)?;
    for index in 0..N {
        items.push(item(index));
    }
    Ok(items.try_into().unwrap_or_else(|_| unreachable!("there are N items")))
}

pub(crate) fn push<T>(items: &mut Vec<T>, item: T) -> Result<(), OutOfMemory> {
    items.try_reserve(1).map_err(|_| refused::<T>(items.len() + 1))?;
    items.push(item);
    Ok(())
}

/// Lengthens `items` to `count` with copies of `item`.
#[cold]
pub(crate) fn grow<T: Copy>(items: &mut Vec<T>, count: usize, item: T) -> Result<(), OutOfMemory> {
    items.try_reserve(count - items.len()).map_err(|_| refused::<T>(count))?;
    items.resize(count, item);
    Ok(())
}
