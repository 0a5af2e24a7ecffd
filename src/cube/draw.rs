//! Fair draws from a caller's random numbers, which end even if the source is stuck.

/// A source of uniform random numbers.
pub(crate) type Numbers<'a> = &'a mut dyn FnMut() -> u64;

/// A draw is unfair once in some thousand times at most, so only a stuck source uses these up.
const DRAWS: usize = 4;

/// 2⁶⁴ over the golden ratio, whose multiples spread evenly over all numbers.
const STRIDE: u64 = 0x9E37_79B9_7F4A_7C15;

/// Repeats `draw` until it gives a result. Once `numbers` counts as stuck, fixed ones take its place.
pub(crate) fn until_fair<T>(
    numbers: Numbers<'_>,
    mut draw: impl FnMut(Numbers<'_>) -> Option<T>,
) -> T {
    let mut last = 0_u64;
    let mut fixed = || {
        last = last.wrapping_add(STRIDE);
        last
    };
    let mut draws = 0;
    loop {
        draws += 1;
        if let Some(fair) = draw(if draws <= DRAWS { numbers } else { &mut fixed }) {
            return fair;
        }
    }
}

/// A number below `bound`, each as likely as any other.
pub(crate) fn below(bound: u64, numbers: Numbers<'_>) -> u64 {
    let fair = u64::MAX - u64::MAX % bound;
    until_fair(numbers, |numbers| Some(numbers()).filter(|&draw| draw < fair)) % bound
}
