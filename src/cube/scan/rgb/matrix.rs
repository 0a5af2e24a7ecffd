//! The little arithmetic that fitting a model takes: three channels, one linear system, and the
//! functions that `core` lacks. The larger ones are not inlined, which would only slow builds.

pub(super) type Vector = [f32; 3];
pub(super) type Matrix = [Vector; 3];

/// An item for each channel. This compiles much faster than `array::from_fn`.
pub(super) fn three<T>(item: impl Fn(usize) -> T) -> [T; 3] {
    [item(0), item(1), item(2)]
}

pub(super) fn dot(a: Vector, b: Vector) -> f32 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

pub(super) fn minus(a: Vector, b: Vector) -> Vector {
    three(|at| a[at] - b[at])
}

/// The product channel by channel.
pub(super) fn scaled(a: Vector, b: Vector) -> Vector {
    three(|at| a[at] * b[at])
}

pub(super) fn add(sums: &mut [f32], terms: &[f32], weight: f32) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += weight * term;
    }
}

pub(super) fn square(vector: Vector) -> Matrix {
    three(|row| scaled(vector, [vector[row]; 3]))
}

pub(super) fn times(matrix: &Matrix, vector: Vector) -> Vector {
    three(|row| dot(matrix[row], vector))
}

pub(super) const fn diagonal([a, b, c]: Vector) -> Matrix {
    [[a, 0.0, 0.0], [0.0, b, 0.0], [0.0, 0.0, c]]
}

/// The inverse of a symmetric matrix, and its determinant.
#[inline(never)]
pub(super) fn inverse(&[a, b, c]: &Matrix) -> (Matrix, f32) {
    let cross = |a: Vector, b: Vector| {
        three(|at| a[(at + 1) % 3] * b[(at + 2) % 3] - a[(at + 2) % 3] * b[(at + 1) % 3])
    };
    let cofactors = [cross(b, c), cross(c, a), cross(a, b)];
    let determinant = dot(a, cofactors[0]);
    (three(|row| scaled(cofactors[row], [1.0 / determinant; 3])), determinant)
}

/// Replaces `sums` by the vector that `matrix` takes to it, by Gaussian elimination. The matrix is
/// symmetric and positive semidefinite, row by row, and only its upper half is read.
#[inline(never)]
pub(super) fn solve(matrix: &mut [f32], sums: &mut [f32]) {
    let width = sums.len();
    for pivot in 0..width {
        let (row, below) = matrix[pivot * width..].split_at_mut(width);
        // An unknown that nothing bears on becomes zero.
        row[pivot] = row[pivot].max(1e-6);
        for (at, other) in (pivot + 1..).zip(below.chunks_mut(width)) {
            if row[at] != 0.0 {
                let factor = -row[at] / row[pivot];
                add(&mut other[at..], &row[at..], factor);
                sums[at] += factor * sums[pivot];
            }
        }
    }
    for (pivot, row) in matrix.chunks(width).enumerate().rev() {
        let known = row.iter().zip(&*sums).skip(pivot + 1).map(|(entry, it)| entry * it);
        sums[pivot] = (sums[pivot] - known.sum::<f32>()) / row[pivot];
    }
}

#[expect(clippy::cast_precision_loss, reason = "no count of stickers comes near 2²⁴")]
pub(super) const fn real(count: usize) -> f32 {
    count as f32
}

/// The natural logarithm of a positive number, to four decimals.
pub(super) fn ln(number: f32) -> f32 {
    let exponent = f32::from((number.to_bits() >> 23) as u8) - 127.0;
    let mantissa = f32::from_bits(number.to_bits() & 0x7f_ffff | 1.0_f32.to_bits());
    let ratio = (mantissa - 1.0) / (mantissa + 1.0);
    let square = ratio * ratio;
    exponent * core::f32::consts::LN_2 + ratio * (2.0 + square * (2.0 / 3.0 + square * 0.43))
}

/// About eˣ for a small x, as (1 + x/256)²⁵⁶.
pub(super) fn exp(x: f32) -> f32 {
    (0..8).fold(1.0 + x / 256.0, |power, _| power * power)
}
