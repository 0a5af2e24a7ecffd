//! Which instructions to use. `fearless_simd` is asked what it has, since it wants more of a
//! build than the one feature that a shuffle needs.

use fearless_simd::Level;

/// Unoptimized, vector code takes tens of times as long as the portable code. `build.rs` finds out.
pub(super) const OPTIMIZED: bool = !cfg!(unoptimized);

/// Whether the build itself can count on a byte shuffle. A default x86 build cannot.
#[inline(always)]
pub(super) fn build_has_shuffle() -> bool {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    return Level::baseline().as_sse4_2().is_some();
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    return !Level::baseline().is_fallback();
}

/// Whether the build has a shuffle, or can look for one at run time.
#[inline(always)]
pub(super) fn may_shuffle() -> bool {
    build_has_shuffle()
        || cfg!(all(feature = "std", any(target_arch = "x86", target_arch = "x86_64")))
}

/// The level for a long operation: the processor's, if it can be asked.
#[inline(always)]
pub(super) fn best() -> Level {
    Level::try_detect().unwrap_or(Level::baseline())
}

/// The level for a short operation: the build's own if it will do, since that inlines.
#[inline(always)]
pub(super) fn nearest() -> Level {
    if build_has_shuffle() { Level::baseline() } else { best() }
}

/// Runs `$vector` if `$level` has a byte shuffle and the build is optimized, or else `$portable`.
///
/// `dispatch!` would also compile `$vector` for SSE2, where each shuffle is sixteen loads, and for
/// AVX-512, which adds nothing to 32 bytes.
#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
macro_rules! with_shuffle {
    ($level:expr, $simd:ident => $vector:expr, else $portable:expr) => {{
        let level: fearless_simd::Level = $level;
        if super::dispatch::OPTIMIZED
            && let Some($simd) = level.as_avx2()
        {
            fearless_simd::Simd::vectorize(
                $simd,
                #[inline(always)]
                move || $vector,
            )
        } else if super::dispatch::OPTIMIZED
            && let Some($simd) = level.as_sse4_2()
        {
            fearless_simd::Simd::vectorize(
                $simd,
                #[inline(always)]
                move || $vector,
            )
        } else {
            $portable
        }
    }};
}

#[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
macro_rules! with_shuffle {
    ($level:expr, $simd:ident => $vector:expr, else $portable:expr) => {{
        let level: fearless_simd::Level = $level;
        if super::dispatch::OPTIMIZED && !level.is_fallback() {
            fearless_simd::dispatch!(level, $simd => $vector)
        } else {
            $portable
        }
    }};
}

pub(super) use with_shuffle;
