//! Turnwise.
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

/// A `for` loop over a range, for deriving tables at compile time, where `for` is not allowed.
macro_rules! const_for {
    ($index:ident in $range:expr => $body:expr) => {{
        let core::ops::Range { start: mut next, end } = $range;
        while next < end {
            let $index: usize = next;
            next += 1;
            $body;
        }
    }};
}

pub mod cube;
pub mod grid;
pub mod judge;

#[cfg(test)]
mod testing;
mod text;
