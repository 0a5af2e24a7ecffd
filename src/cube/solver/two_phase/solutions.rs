//! Listing every solution.
//!
//! A sequence splits into the two phases in only one way, so one view of the cube lists each solution
//! once. But it lists them slowly, since only few have a short phase 1 in that view. So the list opens
//! with those that any view and any premoves find easily, and remembers them to leave them out later.

use alloc::vec;
use alloc::vec::Vec;
use core::fmt;
use core::iter::FusedIterator;

use super::metric::{NO_MOVE, side_quarters};
use super::phase::{Coordinates, Node};
use super::phase1::Phase1Tree;
use super::phase2::Phase2Tree;
use super::search::{Tables, View};
use crate::cube::bit_set::bits;
use crate::cube::moves::algorithm::Algorithm;
use crate::cube::moves::r#move::Move;
use crate::cube::position::cube::Cube;
use crate::cube::solver::engine::control::{LocalStops, SearchError};
use crate::cube::solver::engine::ida::{Ida, Root};
use crate::cube::solver::engine::moves::{face_turns, may_follow};
use crate::cube::sort::sort_few_by_key;

/// The opening ends after this many solutions, so that it needs little memory.
const MOST_REMEMBERED: usize = 10_000;

/// The opening leaves phase 2 this many moves, so that it adds little to the time for a whole list.
const LEAST_PHASE_2: usize = 4;

/// The iterator of [`Search::all`](super::solver::Search::all).
#[must_use = "it searches only as far as it is read"]
pub struct Solutions<'a> {
    tables: &'a Tables,
    max_moves: usize,
    stops: LocalStops<'a>,
    views: Vec<View>,
    /// The roots of the opening, each as a view's index and premoves. The first has none.
    starts: Vec<(usize, Vec<u8>)>,
    is_opening: bool,
    /// Sorted.
    remembered: Vec<Vec<Move>>,
    /// `None` once the list has ended.
    phase_1: Option<Ida<Phase1Tree<'a>>>,
    /// It goes on from the last leaf of `phase_1`.
    phase_2: Option<Ida<Phase2Tree<'a>>>,
}

impl<'a> Solutions<'a> {
    pub(super) fn new(
        tables: &'a Tables,
        cube: Cube,
        max_moves: usize,
        stops: LocalStops<'a>,
    ) -> Self {
        let (views, moves) = (View::all(cube, tables.metric), &tables.phase_1.moves);
        let mut premoves = vec![vec![]];
        for first in (0..moves.numbers.len() as u8).filter(|&mv| side_quarters(mv) != 0) {
            premoves.push(vec![first]);
            premoves.extend(bits(moves.followers(first)).map(|second| vec![first, second as u8]));
        }
        sort_few_by_key(&mut premoves, Vec::len);
        let with_views =
            |premoves: Vec<u8>| (0..views.len()).map(move |view| (view, premoves.clone()));
        let mut list = Self {
            tables,
            max_moves: max_moves.min(u16::MAX.into()),
            stops,
            starts: premoves.into_iter().flat_map(with_views).collect(),
            views,
            is_opening: true,
            remembered: Vec::new(),
            phase_1: None,
            phase_2: None,
        };
        list.start_phase_1(list.starts.len(), list.max_moves.saturating_sub(LEAST_PHASE_2));
        list
    }

    fn cube_of(&self, (view, premoves): &(usize, Vec<u8>)) -> Cube {
        Cube::SOLVED.apply_iter(face_turns(premoves)) * self.views[*view].cube
    }

    /// From the first `count` starts, for up to `most` moves outside phase 2.
    fn start_phase_1(&mut self, count: usize, most: usize) {
        let Tables { phase_1, metric, .. } = self.tables;
        let roots = self.starts[..count].iter().map(|start| {
            let node = Node { state: phase_1.coordinates.state(self.cube_of(start)), left: 0 };
            Root { node, last: NO_MOVE, spent: start.1.len() }
        });
        let tree = Phase1Tree::new(phase_1, *metric);
        (self.phase_1, self.phase_2) =
            (Some(Ida::from_roots(tree, roots.collect(), 0..=most)), None);
    }

    /// The next solution from the starts in hand, which may be a repeat.
    fn search(&mut self) -> Result<Option<Vec<Move>>, SearchError> {
        let mut path = Vec::new();
        while let Some(phase_1) = &mut self.phase_1 {
            path.clear();
            if let Some(phase_2) = &mut self.phase_2
                && phase_2.next_leaf(&mut self.stops)?.is_some()
            {
                let (view, premoves) = &self.starts[phase_1.trace(&mut path)];
                phase_2.trace(&mut path);
                path.extend(premoves);
                return Ok(Some(in_search_order(&self.views[*view].translate(&path).simplified())));
            }
            let Some(leaf) = phase_1.next_leaf(&mut self.stops)? else { break };
            if self.tables.phase_1.coordinates.is_goal(leaf.state) {
                let start = &self.starts[phase_1.trace(&mut path)];
                let tree = Phase2Tree { phase: &self.tables.phase_2, is_exact: true };
                let cube = self.cube_of(start).apply_iter(face_turns(&path));
                let root = Node { state: tree.phase.coordinates.state(cube), left: 0 };
                let last = path.last().copied().unwrap_or(NO_MOVE);
                let spare = self.max_moves - path.len() - start.1.len();
                self.phase_2 = Some(Ida::new(tree, root, last, 0..=spare));
            }
        }
        Ok(None)
    }

    fn next_new(&mut self) -> Result<Option<Algorithm>, SearchError> {
        while self.phase_1.is_some() {
            self.stops.ask()?;
            let found = self.search()?;
            if self.is_opening && (found.is_none() || self.remembered.len() == MOST_REMEMBERED) {
                self.is_opening = false;
                self.start_phase_1(1, self.max_moves);
                continue;
            }
            let Some(moves) = found else { break };
            if let Err(place) = self.remembered.binary_search(&moves) {
                if self.is_opening {
                    self.remembered.insert(place, moves.clone());
                }
                return Ok(Some(moves.into()));
            }
        }
        Ok(None)
    }
}

/// The same turns, with each pair of opposite faces in one fixed sequence.
fn in_search_order(moves: &[Move]) -> Vec<Move> {
    let mut moves = moves.to_vec();
    for index in 1..moves.len() {
        if !may_follow(moves[index - 1], moves[index]) {
            moves.swap(index - 1, index);
        }
    }
    moves
}

impl Iterator for Solutions<'_> {
    type Item = Result<Algorithm, SearchError>;

    fn next(&mut self) -> Option<Self::Item> {
        let next = self.next_new().transpose();
        if !matches!(next, Some(Ok(_))) {
            self.phase_1 = None;
        }
        next
    }
}

impl FusedIterator for Solutions<'_> {}

impl fmt::Debug for Solutions<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solutions").field("max_moves", &self.max_moves).finish_non_exhaustive()
    }
}
