//! Turnwise.
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

pub mod grid;

#[cfg(test)]
mod testing;
