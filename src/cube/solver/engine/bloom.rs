//! Blocked Bloom filters: Putze, Sanders and Singler, "Cache-, hash- and space-efficient Bloom
//! filters", 2007.
//!
//! A search spends nearly all its time where few moves are left. So a filter of just the nodes near
//! the goal prunes almost as an exact table would, and it is built in a moment and fits in the cache.
//! It errs only by letting a node through, which takes time and loses no solution.

use alloc::vec;
use alloc::vec::Vec;

/// A hash whose high and low bits are both good.
#[inline]
pub(crate) const fn mix(key: u64) -> u64 {
    let product = key as u128 * 0x9E37_79B9_7F4A_7C15;
    product as u64 ^ (product >> 64) as u64
}

/// A set of keys. The four bits of a key lie in one word, so it answers in one memory access.
///
/// With 10 bits a key, it wrongly accepts about 2% of other keys; with 24, about 0.2%.
#[derive(Clone)]
pub(crate) struct Bloom(Vec<u64>);

/// Words that have four bits set.
static PATTERNS: [u64; 1024] = {
    let mut patterns = [0_u64; 1024];
    let mut random: u64 = 1;
    const_for!(index in 0..patterns.len() => while patterns[index].count_ones() < 4 {
        random = mix(random + 1);
        patterns[index] |= 1 << (random % 64);
    });
    patterns
};

impl Bloom {
    pub(crate) fn with_bits(bits: usize) -> Self {
        Self(vec![0; bits.div_ceil(64).max(16)])
    }

    pub(crate) fn insert_all(&mut self, keys: &[u64]) {
        // With the hashing done first, more cache misses overlap.
        let mut located = [(0, 0); 128];
        for keys in keys.chunks(located.len()) {
            for (located, &key) in located.iter_mut().zip(keys) {
                *located = self.locate(key);
            }
            for &(word, bits) in &located[..keys.len()] {
                self.0[word] |= bits;
            }
        }
    }

    #[inline(always)]
    pub(crate) fn may_contain(&self, key: u64) -> bool {
        let (word, bits) = self.locate(key);
        self.0[word] & bits == bits
    }

    /// The index of the key's word, and its bits there.
    #[inline(always)]
    fn locate(&self, key: u64) -> (usize, u64) {
        let hash = mix(key);
        let word = ((hash >> 32) * self.0.len() as u64) >> 32;
        (word as usize, PATTERNS[hash as usize % PATTERNS.len()])
    }
}
