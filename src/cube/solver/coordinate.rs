//! One aspect of a cube as a small number, with what moves and symmetries do to it.

use alloc::collections::VecDeque;
use alloc::vec;
use alloc::vec::Vec;

use super::symmetry;
use crate::cube::{Cube, Move};

/// Tables for `MOVES` moves and the first `SYMMETRIES` symmetries.
#[derive(Clone)]
pub(super) struct Coordinate<const MOVES: usize, const SYMMETRIES: usize> {
    pub(super) read: fn(Cube) -> u16,
    pub(super) after_move: Vec<[u16; MOVES]>,
    pub(super) after_symmetry: Vec<[u16; SYMMETRIES]>,
}

impl<const MOVES: usize, const SYMMETRIES: usize> Coordinate<MOVES, SYMMETRIES> {
    /// Finds one cube for each value of `read`, which stays below `limit`, breadth first.
    pub(super) fn new(moves: &[Move; MOVES], limit: usize, read: fn(Cube) -> u16) -> Self {
        let solved = read(Cube::SOLVED);
        let mut after_move = vec![[0; MOVES]; limit];
        let mut seen = vec![false; limit];
        seen[usize::from(solved)] = true;
        let mut queue = VecDeque::from([(Cube::SOLVED, usize::from(solved))]);
        let mut discoveries = Vec::new();
        while let Some((cube, value)) = queue.pop_front() {
            for (index, step) in moves.iter().enumerate() {
                let next = cube.apply(step);
                after_move[value][index] = read(next);
                let reached = usize::from(after_move[value][index]);
                if !core::mem::replace(&mut seen[reached], true) {
                    queue.push_back((next, reached));
                    discoveries.push((value, index));
                }
            }
        }

        // A value's image is reached by the images of the moves that reach the value.
        let images: [[usize; SYMMETRIES]; MOVES] = moves.map(|step| {
            core::array::from_fn(|symmetry| {
                let image = symmetry::image(step, symmetry);
                moves.iter().take_while(|&&other| other != image).count()
            })
        });
        let mut after_symmetry = vec![[solved; SYMMETRIES]; limit];
        for (value, index) in discoveries {
            after_symmetry[usize::from(after_move[value][index])] =
                core::array::from_fn(|symmetry| {
                    after_move[usize::from(after_symmetry[value][symmetry])]
                        [images[index][symmetry]]
                });
        }
        Self { read, after_move, after_symmetry }
    }
}
