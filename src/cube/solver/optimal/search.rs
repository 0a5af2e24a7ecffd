//! A search: its options, and iterative deepening on several threads.
//!
//! The sequences of one length are split by their first moves into jobs, each a depth-first walk.
//! Jobs are handed out in ascending order, and solutions are given in that order too, whichever thread
//! finds them first. The threads must meet after each length, so the engine's `Ida` cannot deepen.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::iter::FusedIterator;
use core::mem;

use super::coordinates::Cubies;
use super::pruning::{NO_MOVE, Table};
use super::threads::{Control, Shared, share_out};
use super::tree::{Node, OptimalTree};
use crate::cube::bit_set::bits;
use crate::cube::geometry::symmetry::Symmetry;
use crate::cube::moves::algorithm::Algorithm;
use crate::cube::moves::r#move::Move;
use crate::cube::position::cube::Cube;
use crate::cube::solver::engine::control::{LocalStops, SearchError, stop_options};
use crate::cube::solver::engine::debug::debug_fields;
use crate::cube::solver::engine::ida::Walk;
use crate::cube::solver::engine::moves::{difference, face_turns, put_in_search_order};
use crate::memory::{self, with_room};

/// A length's jobs fix one more move for each of these that the last length's nodes reached.
/// Smaller jobs than that would not fill the batches, nor be worth a thread.
const SPLITS: [u64; 3] = [1_000, 20_000, 400_000];

/// A search for shortest solutions that has not run yet, from
/// [`OptimalSolver::search`](crate::cube::solver::OptimalSolver::search).
///
/// Its closures are called one at a time, from any of the search's threads.
///
/// ```
/// use turnwise::cube::solver::{OptimalSolver, SearchError};
/// use turnwise::cube::{Algorithm, Cube};
///
/// let solver = OptimalSolver::new(2 << 20)?;
/// let cube = Cube::SOLVED.apply("R2 U2 R2 U2 R2 U2".parse::<Algorithm>()?);
///
/// let mut ruled_out = 0;
/// let short = solver.search(cube).max_moves(5).on_progress(|moves| ruled_out = moves).run();
/// assert!(matches!(short, Err(SearchError::NoSolution { .. })));
/// assert_eq!(ruled_out, 5);
///
/// for solution in solver.search(cube).all() {
///     assert_eq!(solution?.len(), 6);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[must_use = "a search does nothing until it is run"]
pub struct OptimalSearch<'a> {
    table: &'a Table,
    start: Cube,
    target: Cube,
    max_moves: usize,
    control: Control<'a, usize>,
}

impl<'a> OptimalSearch<'a> {
    pub(super) fn new(table: &'a Table, start: Cube) -> Self {
        Self { table, start, target: Cube::SOLVED, max_moves: usize::MAX, control: Control::new() }
    }

    /// Looks for no solution longer than this. By default there is no limit; no cube needs more than 20.
    pub const fn max_moves(mut self, max_moves: usize) -> Self {
        self.max_moves = max_moves;
        self
    }

    /// Leads to `target` instead of the solved cube. Face turns leave the centers alone, so the
    /// cube ends as `target` but for how it is held.
    pub const fn target(mut self, target: Cube) -> Self {
        self.target = target;
        self
    }

    /// Uses at most this many threads, the calling one among them. The default, 0, means one for
    /// each core. The solutions and their sequence do not depend on it.
    ///
    /// It goes on without those that cannot be started or get no memory. Without `std`, the calling
    /// thread does all the work.
    pub const fn threads(mut self, threads: usize) -> Self {
        self.control.threads = threads;
        self
    }

    stop_options! {
        /// It is asked before each length from 1 on, and several times a millisecond.
        control.stops: Send + 'a
    }

    /// Calls `ruled_out` with 0, 1, 2 and so on, each as soon as it is proved that no solution has
    /// that many moves or fewer. So a stopped search still leaves a lower bound.
    ///
    /// It replaces any earlier callback.
    pub fn on_progress(mut self, ruled_out: impl FnMut(usize) + Send + 'a) -> Self {
        self.control.on_progress = Box::new(ruled_out);
        self
    }

    /// Finds the fewest face turns that lead to the target: the first that [`all`](Self::all) gives.
    ///
    /// # Errors
    ///
    /// [`SearchError::Stopped`] if it is stopped first, and [`SearchError::NoSolution`] once it
    /// has proved that none is within the limit. [`SearchError::OutOfMemory`] if not even one
    /// thread gets the few MB that it needs.
    pub fn run(self) -> Result<Algorithm, SearchError> {
        let max_moves = self.max_moves;
        self.solutions(false).next().unwrap_or(Err(SearchError::NoSolution { max_moves }))
    }

    /// Lists every shortest solution, searching only as far as the iterator is read.
    ///
    /// They come sorted by their moves, as in [`Move::FACE_TURNS`](crate::cube::Move::FACE_TURNS).
    /// Turns of opposite faces count once: `U D` is listed, and `D U` is not.
    ///
    /// The list is empty if no solution is within [`max_moves`](Self::max_moves). If it is cut
    /// short, its last item is [`SearchError::Stopped`] or [`SearchError::OutOfMemory`]. A timeout
    /// counts the time between items too.
    pub fn all(self) -> OptimalSolutions<'a> {
        self.solutions(true)
    }

    fn solutions(self, lists_all: bool) -> OptimalSolutions<'a> {
        OptimalSolutions {
            cube: difference(self.start, self.target),
            search: self,
            lists_all,
            length: 0,
            is_last_length: false,
            openings: Vec::from([Opening::new()]),
            expanded: 0,
            found: Vec::new(),
        }
    }
}

debug_fields!(OptimalSearch<'_>: start, target, max_moves, threads in control);

/// The first moves of a job's sequences, by index.
type Opening = Vec<u8>;

/// The shortest solutions of a cube, from [`OptimalSearch::all`].
#[must_use = "it searches only as far as it is read"]
pub struct OptimalSolutions<'a> {
    search: OptimalSearch<'a>,
    /// What is to be solved, with its centers home.
    cube: Cube,
    lists_all: bool,
    length: usize,
    is_last_length: bool,
    /// The jobs of this length that are still to do, the next one last.
    openings: Vec<Opening>,
    /// The nodes that the other jobs of this length have taken.
    expanded: u64,
    /// Solutions that are still to give, the next one last.
    found: Vec<Vec<u8>>,
}

impl Iterator for OptimalSolutions<'_> {
    type Item = Result<Algorithm, SearchError>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.found.is_empty() && (!self.openings.is_empty() || self.deepen()) {
            if let Err(error) = self.work_until_found() {
                self.openings.clear();
                self.found.clear();
                self.is_last_length = true;
                return Some(Err(error));
            }
        }
        self.found.pop().map(|path| Ok(face_turns(&path).collect()))
    }
}

impl FusedIterator for OptimalSolutions<'_> {}

debug_fields!(OptimalSolutions<'_>: search, length);

impl OptimalSolutions<'_> {
    /// Lists the jobs of the next length, if there is one to search.
    fn deepen(&mut self) -> bool {
        if !self.is_last_length {
            (self.search.control.on_progress)(self.length);
            self.is_last_length = self.length >= self.search.max_moves;
        }
        if self.is_last_length {
            return false;
        }
        let fixed = SPLITS.iter().filter(|&&nodes| self.expanded >= nodes).count();
        (self.length, self.expanded) = (self.length + 1, 0);
        self.openings = openings(fixed, &self.search.table.followers);
        self.openings.reverse();
        if !self.lists_all && fixed > 0 {
            for &symmetry in &Symmetry::ALL[1..] {
                if self.cube.transformed(symmetry) == self.cube {
                    // The first solution has no image that comes before it.
                    self.openings.retain(|opening| *opening <= image(opening, symmetry));
                }
            }
        }
        true
    }

    /// Does jobs until there are none, or some have given solutions.
    fn work_until_found(&mut self) -> Result<(), SearchError> {
        let (table, threads) = (self.search.table, self.search.control.threads);
        let (jobs, shared) = (0..self.openings.len(), &Shared::new(&mut *self));
        share_out(threads, jobs.map_while(|_| shared.lock().ok()?.next_job()), || {
            let (mut walk, mut tree) = (Walk::new(), OptimalTree::new(table));
            move |opening: &mut Opening| {
                Self::do_job(shared, opening, &mut walk, tree.as_mut().map_err(|error| *error)?)
            }
        })?;
        self.is_last_length |= !self.found.is_empty();
        Ok(self.search.control.status?)
    }

    fn next_job(&mut self) -> Option<Opening> {
        self.openings.pop_if(|_| self.search.control.status.is_ok() && self.found.is_empty())
    }

    /// Whether an earlier job has given the answer, or the caller has stopped the search.
    fn is_needless(&mut self, opening: &Opening) -> bool {
        !self.lists_all && self.found.iter().any(|path| path < opening)
            || self.search.control.ask().is_err()
    }

    /// If it runs out of memory it enters no solution, so that the job can be done again.
    fn do_job(
        shared: &Shared<&mut Self>,
        opening: &Opening,
        walk: &mut Walk<Node>,
        tree: &mut OptimalTree<'_>,
    ) -> Result<(), SearchError> {
        let Self { cube, length, lists_all, .. } = **shared.lock()?;
        let rest = cube.apply_iter(face_turns(opening)).inverse();
        let left = length - opening.len();
        walk.start(left, [(Node::root(tree.table, rest, last_move(opening), left), 0)]);

        let (mut stops, mut solutions) = (LocalStops::new(), Vec::new());
        stops.add(Box::new(|| shared.lock().map_or(true, |mut it| it.is_needless(opening))));
        while solutions.is_empty() || lists_all {
            match walk.next_leaf(tree, &mut stops) {
                Ok(Some(leaf)) if leaf.cubies == Cubies::of(Cube::SOLVED) => {
                    let mut path = with_room(length)?;
                    path.extend(opening);
                    walk.trace(&mut path);
                    memory::push(&mut solutions, path)?;
                }
                Ok(Some(_)) => {}
                Ok(None) | Err(SearchError::Stopped) => break,
                Err(error) => return Err(error),
            }
        }
        let mut all = shared.lock()?;
        all.expanded += mem::take(&mut tree.expanded);
        for path in solutions {
            let place = all.found.partition_point(|other| *other > path);
            all.found.insert(place, path);
        }
        Ok(())
    }
}

fn last_move(opening: &[u8]) -> usize {
    opening.last().map_or(NO_MOVE, |&mv| mv.into())
}

/// All that have this many moves, in ascending order.
fn openings(moves: usize, followers: &[u64]) -> Vec<Opening> {
    let mut openings = Vec::from([Opening::new()]);
    for _ in 0..moves {
        for opening in mem::take(&mut openings) {
            for mv in bits(followers[last_move(&opening)]) {
                openings.push([&opening[..], &[mv as u8]].concat());
            }
        }
    }
    openings
}

/// `opening` under `symmetry`, with turns of opposite faces as the search has them.
fn image(opening: &[u8], symmetry: Symmetry) -> Opening {
    let mut image: Vec<Move> = face_turns(opening).map(|mv| mv.transformed(symmetry)).collect();
    put_in_search_order(&mut image);
    image.into_iter().map(|mv| mv.index() as u8).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::solver::engine::moves::followers;

    /// Otherwise a symmetric cube's search would compare openings with sequences that it never makes.
    #[test]
    fn the_image_of_an_opening_is_the_opening_of_the_image() {
        let moves = &Move::FACE_TURNS;
        let onward: Vec<_> =
            (0..=NO_MOVE).map(|mv| followers(moves.get(mv).copied(), moves)).collect();
        let all = openings(3, &onward);
        let after = |opening: &[u8]| Cube::SOLVED.apply_iter(face_turns(opening));
        assert!(all.len() == 3_240 && all.is_sorted());
        for (opening, &symmetry) in all.iter().zip(Symmetry::ALL.iter().cycle()) {
            let image = image(opening, symmetry);
            assert!(all.binary_search(&image).is_ok(), "{opening:?}");
            assert_eq!(after(&image), after(opening).transformed(symmetry));
        }
    }
}
