//! The two phases: which moves each makes, and what it looks at.
//!
//! Phase 1 reaches the subgroup of `U`, `D` and half turns: no twists, no flips, and the middle
//! layer's edges in the middle layer. Phase 2 solves the cube with those moves.

use core::array;

use super::phase::{Phase, set_of};
use crate::cube::rank::{order_rank, turns_rank};
use crate::cube::slot::{CORNERS, EDGES};
use crate::cube::{Axis, Cube, Edge, Move, Turn};

const MIDDLE_EDGES: [Edge; 4] = [Edge::Fr, Edge::Fl, Edge::Bl, Edge::Br];

#[derive(Clone)]
pub(super) struct Tables {
    pub(super) first: Phase<18, 8>,
    pub(super) second: Phase<10, 16>,
    /// The moves of phase 1 that phase 2 lacks.
    pub(super) only_first: u32,
}

impl Tables {
    pub(super) fn new() -> Self {
        let in_second = |step: &Move| step.face().axis() == Axis::Y || step.turn() == Turn::Half;
        let mut second_moves = Move::FACE_TURNS;
        second_moves.sort_by_key(|step| !in_second(step));
        Self {
            second: Phase::new(
                array::from_fn(|index| second_moves[index]),
                [(40_320, corner_order), (40_320, outer_edge_order), (24, middle_edge_order)],
                9,
            ),
            first: Phase::new(
                Move::FACE_TURNS,
                [(2_187, twists), (2_048, flips), (1 << 12, middle_places)],
                7,
            ),
            only_first: set_of(&Move::FACE_TURNS, |step| !in_second(step)),
        }
    }
}

fn twists(cube: Cube) -> u16 {
    turns_rank(&cube.contents()[CORNERS]) as u16
}

fn flips(cube: Cube) -> u16 {
    turns_rank(&cube.contents()[EDGES]) as u16
}

fn middle_places(cube: Cube) -> u16 {
    MIDDLE_EDGES.into_iter().map(|edge| 1 << cube.find_edge(edge).0 as u16).sum()
}

fn corner_order(cube: Cube) -> u16 {
    order_of::<8>(cube, CORNERS.start)
}

fn outer_edge_order(cube: Cube) -> u16 {
    order_of::<8>(cube, EDGES.start)
}

fn middle_edge_order(cube: Cube) -> u16 {
    order_of::<4>(cube, MIDDLE_EDGES[0].slot())
}

/// Numbers the ways in which `N` pieces from the slot `first` on can share their places.
#[inline]
fn order_of<const N: usize>(cube: Cube, first: usize) -> u16 {
    order_rank(&array::from_fn::<_, N, _>(|piece| cube.0.find(first + piece))) as u16
}
