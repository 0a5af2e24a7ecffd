//! Listing every solution.
//!
//! A sequence splits into the two phases in only one way, so one view of the cube lists each solution
//! once. But it lists them slowly, since only few have a short phase 1 in that view. So after the
//! plain search's answer comes an *opening*: the solutions that any view and any premoves find easily.
//! They are remembered, to be left out later.

use alloc::vec::Vec;
use core::iter::FusedIterator;

use super::move_set::NO_MOVE;
use super::node::Node;
use super::phase::Coordinates;
use super::phase1::Phase1Tree;
use super::phase2::Phase2Tree;
use super::search::{Tables, View};
use super::solver::{Search, USUAL_MOVES};
use crate::cube::bit_set::bits;
use crate::cube::moves::algorithm::Algorithm;
use crate::cube::moves::r#move::Move;
use crate::cube::position::cube::Cube;
use crate::cube::solver::engine::control::SearchError;
use crate::cube::solver::engine::debug::debug_fields;
use crate::cube::solver::engine::ida::{Ida, Root};
use crate::cube::solver::engine::moves::{face_turns, put_in_search_order};

/// The opening ends after this many solutions, so that it needs little memory.
const MOST_REMEMBERED: usize = 10_000;

/// The opening leaves phase 2 this many moves, so that it adds little to the time for a whole list.
const LEAST_PHASE_2: usize = 4;

impl<'a> Search<'a> {
    /// Lists every solution within [`max_moves`](Self::max_moves) once, and searches only as far as
    /// the iterator is read. Use it to choose by a cost of your own.
    ///
    /// The first is no longer than that of [`Solver::solve`](super::solver::Solver::solve), and the
    /// others come in no promised order. [`on_improvement`](Self::on_improvement) hears of each that
    /// is shorter than all before it. With [`keep_shortening`](Self::keep_shortening), only those are
    /// listed, so the last of a whole list is a shortest one.
    ///
    /// No two turns of a solution merge, and turns of opposite faces count once: the list has `R L`
    /// or `L R`, but never both. A solution may still hold a longer run of turns that does nothing.
    ///
    /// A random cube has thousands of solutions within 21 turns, and they come ever more slowly. The
    /// first 200 take under a second, but the whole list is out of reach, so take as many as you have
    /// time for. If the list is cut short, its last item is the error, as for [`run`](Self::run).
    /// A timeout counts the time between items too.
    ///
    /// ```
    /// use turnwise::cube::{Algorithm, Cube, Face, solver::Solver};
    ///
    /// let solver = Solver::new();
    /// let cube = Cube::SOLVED.apply("R U2 F' L D2 B R' U F2 L' D B2".parse::<Algorithm>()?);
    /// let solutions = solver.search(cube).all().take(50).collect::<Result<Vec<_>, _>>()?;
    ///
    /// let turns_of_b = |moves: &&Algorithm| moves.iter().filter(|it| it.face() == Face::Back).count();
    /// assert!(cube.apply(solutions.iter().min_by_key(turns_of_b).unwrap()).is_solved());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn all(mut self) -> Solutions<'a> {
        self.max_moves = self.max_moves.min(u16::MAX.into());
        Solutions {
            views: View::all(self.cube(), self.tables.robot),
            search: self,
            part: Part::Shortening,
            fewest: usize::MAX,
            starts: Vec::new(),
            remembered: Vec::new(),
            phase_1: None,
            phase_2: None,
        }
    }
}

/// The parts of a list, in their sequence.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    /// The first solution, and with `keep_shortening` all of them.
    Shortening,
    Opening,
    Rest,
    End,
}

/// The iterator of [`Search::all`].
#[must_use = "it searches only as far as it is read"]
pub struct Solutions<'a> {
    search: Search<'a>,
    views: Vec<View>,
    part: Part,
    /// The moves of the shortest solution so far.
    fewest: usize,
    /// The roots of the opening, each as a view's index and premoves. The first has none.
    starts: Vec<(usize, Vec<u8>)>,
    /// Sorted.
    remembered: Vec<Vec<Move>>,
    phase_1: Option<Ida<Phase1Tree<'a>>>,
    /// It goes on from the last leaf of `phase_1`.
    phase_2: Option<Ida<Phase2Tree<'a>>>,
}

impl Solutions<'_> {
    /// What a plain search finds that is shorter than all so far.
    fn shorter(&mut self) -> Result<Option<Algorithm>, SearchError> {
        let Some(most) = self.fewest.checked_sub(1) else { return Ok(None) };
        let (cube, most) = (self.search.cube(), most.min(self.search.max_moves).min(USUAL_MOVES));
        let best =
            self.search.tables.shorten(cube, most, &mut self.search.stops, &mut |_| false)?;
        Ok(best.map(|(moves, _)| moves))
    }

    /// Starts from each view with no premoves, then with one, and then with two.
    fn start_opening(&mut self) {
        let moves = &self.search.tables.phase_1.moves;
        let mut add = |premoves: &[u8]| {
            self.starts.extend((0..self.views.len()).map(|view| (view, premoves.to_vec())));
        };
        add(&[]);
        bits(moves.entering).for_each(|first| add(&[first as u8]));
        for first in bits(moves.entering) {
            bits(moves.followers(first as u8)).for_each(|second| add(&[first as u8, second as u8]));
        }
        self.part = Part::Opening;
        self.start_phase_1(self.starts.len(), self.search.max_moves.saturating_sub(LEAST_PHASE_2));
    }

    fn cube_of(&self, (view, premoves): &(usize, Vec<u8>)) -> Cube {
        Cube::SOLVED.apply_iter(face_turns(premoves)) * self.views[*view].cube
    }

    /// From the first `count` starts, for up to `most` moves outside phase 2.
    fn start_phase_1(&mut self, count: usize, most: usize) {
        let Tables { phase_1, robot, .. } = self.search.tables;
        let roots = self.starts[..count].iter().map(|start| {
            let node = Node { state: phase_1.coordinates.state(self.cube_of(start)), left: 0 };
            Root { node, last: NO_MOVE, spent: start.1.len() }
        });
        let tree = Phase1Tree::new(phase_1, *robot);
        (self.phase_1, self.phase_2) =
            (Some(Ida::from_roots(tree, roots.collect(), 0..=most)), None);
    }

    /// The next solution from the starts in hand, which may be a repeat.
    fn next_from_starts(&mut self) -> Result<Option<Algorithm>, SearchError> {
        let mut path = Vec::new();
        while let Some(phase_1) = &mut self.phase_1 {
            path.clear();
            if let Some(phase_2) = &mut self.phase_2
                && phase_2.next_leaf(&mut self.search.stops)?.is_some()
            {
                let (view, premoves) = &self.starts[phase_1.trace(&mut path)];
                phase_2.trace(&mut path);
                path.extend(premoves);
                return Ok(Some(self.views[*view].translate(&path).simplified()));
            }
            let Some(leaf) = phase_1.next_leaf(&mut self.search.stops)? else { break };
            if self.search.tables.phase_1.coordinates.is_goal(leaf.state) {
                let start = &self.starts[phase_1.trace(&mut path)];
                let tree = Phase2Tree { phase: &self.search.tables.phase_2, is_exact: true };
                let cube = self.cube_of(start).apply_iter(face_turns(&path));
                let root = Node { state: tree.phase.coordinates.state(cube), left: 0 };
                let last = path.last().copied().unwrap_or(NO_MOVE);
                let spare = self.search.max_moves - path.len() - start.1.len();
                self.phase_2 = Some(Ida::new(tree, root, last, 0..=spare));
            }
        }
        Ok(None)
    }

    fn next_new(&mut self) -> Result<Option<Algorithm>, SearchError> {
        while self.part != Part::End {
            self.search.stops.ask()?;
            let found = match self.part {
                Part::Shortening => self.shorter()?,
                _ => self.next_from_starts()?,
            };
            let is_spent = found.is_none() || self.remembered.len() == MOST_REMEMBERED;
            if self.part == Part::Opening && is_spent {
                self.part = Part::Rest;
                self.start_phase_1(1, self.search.max_moves);
                continue;
            }
            let Some(mut moves) = found.map(Vec::from) else { break };
            if self.part == Part::Shortening && !self.search.keep_shortening {
                self.start_opening();
            }
            put_in_search_order(&mut moves);
            if let Err(place) = self.remembered.binary_search(&moves) {
                if self.part != Part::Rest {
                    self.remembered.insert(place, moves.clone());
                }
                return Ok(Some(moves.into()));
            }
        }
        Ok(None)
    }
}

impl Iterator for Solutions<'_> {
    type Item = Result<Algorithm, SearchError>;

    fn next(&mut self) -> Option<Self::Item> {
        let next = self.next_new().transpose();
        match &next {
            Some(Ok(moves)) if moves.len() < self.fewest => {
                self.fewest = moves.len();
                (self.search.on_improvement)(moves);
            }
            Some(Ok(_)) => {}
            _ => self.part = Part::End,
        }
        next
    }
}

impl FusedIterator for Solutions<'_> {}

debug_fields!(Solutions<'_>: max_moves in search);
