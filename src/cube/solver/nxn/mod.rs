//! `NxnSolver`, which has one method for each of the sizes 2, 3 and 4, and one for all the rest.
//!
//! A scramble is the solution of a random position, backwards.

mod big;
mod four_by_four;
mod sizes;
mod two_by_two;

use alloc::boxed::Box;
use alloc::vec::Vec;

use crate::cube::draw::until_fair;
use crate::cube::facelets::proof;
use crate::cube::geometry::face::Face;
use crate::cube::geometry::layer_move::LayerMove;
use crate::cube::geometry::symmetry::Symmetry;
use crate::cube::nxn::algorithm::Algorithm;
use crate::cube::nxn::cube::Cube;
use crate::cube::nxn::error::{NxnError, checked_size, same_size};
use crate::cube::nxn::r#move::Move;
use crate::cube::nxn::random::drawn;
use crate::cube::position::cube as small;
use crate::cube::solver::engine::control::{LocalStops, SearchError, certain, stop_options};
use crate::cube::solver::engine::debug::debug_fields;
use crate::cube::solver::two_phase::solver::Solver;
use big::BigCubes;
use four_by_four::FourByFour;
use sizes::after;
use two_by_two::TwoByTwo;

/// Solves and scrambles cubes of one size, from 2 to 255. Make one and keep it; threads can share it.
///
/// | Size | A solution has | A scramble has | Its position is at least |
/// |---|---|---|---|
/// | 2 | The fewest turns, 11 at most | Exactly 11 | 4 turns from solved |
/// | 3 | At most 21, as from [`Solver`] | At most 21 | 2 |
/// | 4 | At most 50 outer-block turns; the fewest if 6 are enough | At most 50 | 2 |
/// | 5 and up | Turns of any blocks: about 70 on a 5×5, 150 on a 7×7, 5 × size² on the largest | As many | 2 |
///
/// A *block* is one layer or several neighboring ones, and an *outer block* includes a face.
///
/// ```
/// use rand::{Rng, SeedableRng, rngs::StdRng}; // rand 0.10
/// use turnwise::cube::solver::NxnSolver;
///
/// let (solver, mut rng) = (NxnSolver::new(2)?, StdRng::seed_from_u64(7));
/// let (mut cube, scramble) = solver.scramble(|| rng.next_u64());
/// assert_eq!(scramble.len(), 11);
///
/// cube.apply_in_place(solver.solve(&cube)?)?;
/// assert!(cube.is_solved());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
#[doc(alias("NxNxN", "big cube", "5x5", "7x7"))]
pub struct NxnSolver {
    size: usize,
    method: Method,
}

#[derive(Clone)]
enum Method {
    Two(Box<TwoByTwo>),
    Three(Box<Solver>),
    Four(Box<FourByFour>),
    Big(Box<BigCubes>),
}

impl NxnSolver {
    /// Builds the tables for `size` in memory: 4 MB in milliseconds for the 2×2, and under 64 MB in
    /// about a second for the 4×4 and for each larger size.
    ///
    /// # Errors
    ///
    /// [`NxnError::UnsupportedSize`] unless `size` is from 2 to 255.
    pub fn new(size: usize) -> Result<Self, NxnError> {
        let method = match checked_size(size)? {
            2 => Method::Two(Box::new(TwoByTwo::new())),
            3 => Method::Three(Box::default()),
            4 => Method::Four(Box::new(FourByFour::new())),
            _ => Method::Big(Box::new(BigCubes::new())),
        };
        Ok(Self { size, method })
    }

    /// The size of the cubes that it is for.
    #[must_use]
    pub const fn size(&self) -> usize {
        self.size
    }

    /// Moves after which `cube`, held as it is, [`is_solved`](Cube::is_solved). None cancel or
    /// merge, and none is a rotation. Up to size 4 they turn only faces and outer blocks.
    ///
    /// From size 5 up they turn inner layers too. A cube that is one move from solved gets that
    /// move, and one that needs only its outer layers gets at most 21. Time and length grow no
    /// faster than the number of stickers. The largest sizes take seconds, and
    /// [`search`](Self::search) can be stopped.
    ///
    /// Within one release, the same cube always gets the same moves.
    ///
    /// # Errors
    ///
    /// [`NxnError::SizeMismatch`] for a cube of another size. For one that no turns reach,
    /// [`NxnError::Position`] with the cause that a [`Scan`](crate::cube::Scan) of it gets.
    pub fn solve(&self, cube: &Cube) -> Result<Algorithm, NxnError> {
        self.check(cube)?;
        Ok(certain(self.solve_checked(cube, &mut LocalStops::new())))
    }

    /// Sets up a search that can be stopped. If it is not, it gives what [`solve`](Self::solve) does.
    ///
    /// ```
    /// use turnwise::cube::nxn::{Algorithm, Cube};
    /// use turnwise::cube::solver::{NxnSolver, SearchError};
    ///
    /// let solver = NxnSolver::new(2)?;
    /// let cube = Cube::solved(2)?.apply(Algorithm::parse("R U2 F'", 2)?)?;
    /// assert_eq!(solver.search(&cube).run()?.len(), 3);
    /// assert_eq!(solver.search(&cube).stop_when(|| true).run(), Err(SearchError::Stopped));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn search<'a>(&'a self, cube: &'a Cube) -> NxnSearch<'a> {
        NxnSearch { solver: self, cube, stops: LocalStops::new() }
    }

    fn check(&self, cube: &Cube) -> Result<(), NxnError> {
        same_size(self.size(), cube.size())?;
        proof::check(cube.size(), &cube.facelets()).map_err(|fault| fault.cause.into())
    }

    fn solve_checked(
        &self,
        cube: &Cube,
        stops: &mut LocalStops<'_>,
    ) -> Result<Algorithm, SearchError> {
        stops.ask()?;
        let moves = match &self.method {
            Method::Two(solver) => solver.solve(cube),
            Method::Three(solver) => {
                let cube = small::Cube::try_from(cube).map_err(SearchError::InvalidCube)?;
                return Ok(solver.search_under(cube, stops).run()?.into());
            }
            Method::Four(solver) => solver.solve(cube, stops)?,
            Method::Big(solver) => solver.solve(cube, stops)?,
        };
        Ok(Algorithm::from_checked(moves, cube.size()))
    }

    /// A random position, and moves that lead from [`Cube::solved`] to exactly that cube.
    ///
    /// It is uniform among the positions that are far enough from solved, where a cube that is only
    /// held another way is the same position. That is what WCA regulation 4b3 asks up to size 4,
    /// but this is not an official scrambler. For larger sizes competitions use random moves, which
    /// [`Algorithm::scramble`] gives.
    ///
    /// `numbers` should give uniform 64-bit values. If it keeps giving positions that are too near
    /// to solved, a fixed one that is far enough takes their place.
    #[must_use]
    pub fn scramble(&self, mut numbers: impl FnMut() -> u64) -> (Cube, Algorithm) {
        self.scramble_from(&mut numbers)
    }

    /// Not generic, so that it is compiled once, and optimized with this crate.
    fn scramble_from(&self, numbers: &mut dyn FnMut() -> u64) -> (Cube, Algorithm) {
        let moves = if let Method::Three(solver) = &self.method {
            solver.scramble(numbers).1.into()
        } else {
            let (cube, solution) = until_fair(numbers, |numbers| {
                let cube = drawn(self.size, numbers);
                self.solve_if_fair(&cube).map(|solution| (cube, solution))
            });
            let moves = undoing(&solution, &after(cube, &solution)).collect();
            Algorithm::from_checked(moves, self.size)
        };
        (after(Cube::solved(self.size).expect("it has a cube's size"), &moves), moves)
    }

    fn solve_if_fair(&self, cube: &Cube) -> Option<Vec<Move>> {
        match &self.method {
            Method::Two(solver) => solver.solve_at_length(cube, 4),
            // A cube that is one move from solved gets that move.
            _ => self.solve(cube).ok().filter(|way| way.len() >= 2).map(Vec::from),
        }
    }
}

debug_fields!(NxnSolver: size);

/// A search that has not run yet, from [`NxnSolver::search`].
///
/// It takes any closure and so is not `Send`: share the solver, and search on each thread.
#[must_use = "a search does nothing until it is run"]
pub struct NxnSearch<'a> {
    solver: &'a NxnSolver,
    cube: &'a Cube,
    stops: LocalStops<'a>,
}

impl<'a> NxnSearch<'a> {
    stop_options! {
        /// It is first asked once the cube is known to be possible, and then at least every few
        /// milliseconds, whatever the size.
        stops: 'a
    }

    /// Finds moves that solve the cube.
    ///
    /// # Errors
    ///
    /// [`SearchError::InvalidCube`] with the error of [`NxnSolver::solve`], [`SearchError::Stopped`]
    /// if it is stopped first, and [`SearchError::OutOfMemory`] if its stack cannot be had.
    pub fn run(mut self) -> Result<Algorithm, SearchError> {
        self.solver.check(self.cube).map_err(SearchError::InvalidCube)?;
        self.solver.solve_checked(self.cube, &mut self.stops)
    }
}

debug_fields!(NxnSearch<'_>: solver);

/// The inverse of `solution`, which ended at `solved`, for a cube that starts in standard
/// orientation. Without that renaming the colors would change, and with them the distribution.
fn undoing(solution: &[Move], solved: &Cube) -> impl Iterator<Item = Move> {
    let (up, front) = (solved.stickers(Face::Up)[0], solved.stickers(Face::Front)[0]);
    let mut renaming = Symmetry::rotation_to_neighbors(up, front);
    solution.iter().rev().map(move |mv| {
        let mv = renaming.layer_move(mv.inverse().0);
        let is_half = mv.first == 1 && mv.last == mv.size - mv.last;
        if mv.face.leads_axis() || !is_half {
            return Move(mv);
        }
        // Scrambles turn half of a cube from R, U and F only, which leaves it held another way.
        let face = mv.face.opposite();
        renaming = renaming.compose(Symmetry::rotation(face, mv.turn));
        Move(LayerMove { face, ..mv })
    })
}
