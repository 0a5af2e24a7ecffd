//! The search.
//!
//! Any solution is a phase 1, which ends with its last move that phase 2 lacks, and a phase 2.
//! Trying every phase 1 by length, each with all the moves left for phase 2, is therefore complete.

use alloc::vec::Vec;
use core::ops::ControlFlow::{self, Break, Continue};

use super::SearchError;
use super::phase::{Node, bits};
use super::tables::Tables;
use crate::cube::{Algorithm, Cube, Face, Move, orientation};

/// Solutions up to this length are always the shortest.
const ALWAYS_SHORTEST: usize = 8;

/// Phase 1 never needs more than 12 moves, nor phase 2 more than 18.
const LONGEST: usize = 30;

/// The fewest moves that leave the subgroup and come back, as `R L U2 R' L'` does.
const SHORTEST_RETURN: usize = 5;

/// The stop condition is asked once in this many nodes.
const POLL_INTERVAL: u32 = 256;

/// The cube or its inverse, with one of its axes upright. All take equally many moves to solve,
/// but one often splits into phases far better than the others.
struct View {
    cube: Cube,
    rotation: Cube,
    inverted: bool,
    start: Node,
}

impl View {
    /// The distinct views. The first is the farthest from phase 2, and so the fastest to exhaust.
    fn all(tables: &Tables, cube: Cube) -> Vec<Self> {
        let mut views: Vec<Self> = Vec::new();
        for (cube, inverted) in [(cube, false), (cube.inverse(), true)] {
            for upright in [Face::Up, Face::Right, Face::Front] {
                let rotations =
                    orientation::all().filter(|r| r.find_center(upright).axis() == Face::Up.axis());
                let alike =
                    rotations.map(|rotation| (rotation.inverse() * cube * rotation, rotation));
                if let Some((cube, rotation)) = alike.min()
                    && views.iter().all(|view| view.cube != cube)
                {
                    views.push(Self { cube, rotation, inverted, start: tables.first.node(cube) });
                }
            }
        }
        views.sort_by_cached_key(|view| {
            (0..ALWAYS_SHORTEST).filter(|&d| tables.first.may_reach(view.start, d)).count()
        });
        views
    }

    /// The solution of the original cube that `moves` amount to.
    fn translate(&self, moves: &[Move]) -> Algorithm {
        let back = self.rotation.inverse();
        let moves: Algorithm =
            moves.iter().map(|step| step.seen_from(back.find_center(step.face()))).collect();
        if self.inverted { moves.inverse() } else { moves }
    }
}

/// Why the search ended before it was complete.
enum Halt {
    Satisfied,
    Stopped,
}

struct Searcher<'a> {
    tables: &'a Tables,
    /// The most moves that a new solution may have.
    limit: usize,
    keep_shortening: bool,
    stop: &'a mut dyn FnMut() -> bool,
    nodes: u32,
    path: Vec<Move>,
    best: Option<Algorithm>,
}

/// Solves a `cube` whose centers are home.
pub(super) fn solve(
    tables: &Tables,
    cube: Cube,
    max_moves: usize,
    keep_shortening: bool,
    stop: &mut dyn FnMut() -> bool,
) -> Result<Algorithm, SearchError> {
    if cube == Cube::SOLVED {
        return Ok(Algorithm::new());
    }
    let views = View::all(tables, cube);
    let (limit, path) = (max_moves.min(ALWAYS_SHORTEST), Vec::with_capacity(LONGEST));
    let mut searcher =
        Searcher { tables, limit, keep_shortening: true, stop, nodes: 0, path, best: None };
    let mut outcome = searcher.deepen(&views[..1]);
    if outcome.is_continue() && searcher.best.is_none() && max_moves > limit {
        (searcher.limit, searcher.keep_shortening) = (max_moves.min(LONGEST), keep_shortening);
        outcome = searcher.deepen(&views);
    }
    let error = if outcome.is_break() {
        SearchError::Stopped
    } else {
        SearchError::NoSolution { max_moves }
    };
    searcher.best.ok_or(error)
}

impl Searcher<'_> {
    /// Tries ever longer first phases. If it runs to its end, no solution within the limit is left.
    fn deepen(&mut self, views: &[View]) -> ControlFlow<Halt> {
        for length in 0.. {
            for view in views {
                self.first_phase(view, view.start, length)?;
                // The first view has now been through every length that is allowed.
                if length >= self.limit {
                    return Continue(());
                }
            }
        }
        Continue(())
    }

    /// Extends the path by exactly `remaining` moves into the subgroup, in every way.
    fn first_phase(&mut self, view: &View, node: Node, remaining: usize) -> ControlFlow<Halt> {
        self.poll()?;
        let phase = &self.tables.first;
        if node == phase.goal && remaining == 0 {
            return self.finish(view);
        }
        if remaining == 0 || (node == phase.goal && remaining < SHORTEST_RETURN) {
            return Continue(());
        }
        let mut candidates = phase.moves_after(self.path.last());
        if remaining == 1 {
            candidates &= self.tables.only_first;
        }
        for index in bits(phase.promising(node, candidates, remaining - 1)) {
            if self.path.len() + remaining > self.limit {
                break;
            }
            self.path.push(phase.moves[index]);
            self.first_phase(view, phase.child(node, index), remaining - 1)?;
            self.path.pop();
        }
        Continue(())
    }

    /// Looks for the shortest second phase that keeps the path within the limit.
    fn finish(&mut self, view: &View) -> ControlFlow<Halt> {
        let (phase, length) = (&self.tables.second, self.path.len());
        let node = phase.node(view.cube.apply(&self.path));
        while let Some(spare) = self.limit.checked_sub(length)
            && phase.may_reach(node, spare)
            && self.second_phase(node, spare)?
        {
            self.best = Some(view.translate(&self.path));
            self.limit = self.path.len() - 1;
            self.path.truncate(length);
        }
        if self.best.is_some() && !self.keep_shortening {
            Break(Halt::Satisfied)
        } else {
            Continue(())
        }
    }

    /// Extends the path to a solution by at most `spare` moves, or leaves it and gives false.
    fn second_phase(&mut self, node: Node, spare: usize) -> ControlFlow<Halt, bool> {
        self.poll()?;
        let phase = &self.tables.second;
        if node == phase.goal || spare == 0 {
            return Continue(node == phase.goal);
        }
        for index in bits(phase.promising(node, phase.moves_after(self.path.last()), spare - 1)) {
            self.path.push(phase.moves[index]);
            if self.second_phase(phase.child(node, index), spare - 1)? {
                return Continue(true);
            }
            self.path.pop();
        }
        Continue(false)
    }

    #[inline]
    fn poll(&mut self) -> ControlFlow<Halt> {
        let is_due = self.nodes.is_multiple_of(POLL_INTERVAL);
        self.nodes = self.nodes.wrapping_add(1);
        if is_due && (self.stop)() { Break(Halt::Stopped) } else { Continue(()) }
    }
}
