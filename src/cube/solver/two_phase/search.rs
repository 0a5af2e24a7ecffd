//! The two phases put together.
//!
//! Any solution is a phase 1, which ends with its last move that phase 2 lacks, and a phase 2.
//! Trying every phase 1 by cost, each with all that is left for phase 2, is therefore complete.
//!
//! ```text
//! for each round, which spends a quarter turn more outside phase 2 than the last:
//!     for each way to share that between premoves and phase 1, and for each view of the cube:
//!         for each sequence of premoves, and each phase 1 from the start that it gives:
//!             while a phase 2 fits within the limit:
//!                 keep that solution, and set the limit below its cost
//! ```
//!
//! This is not the engine's `Ida`, whose roots are fixed. Here premoves make a round's roots, more in
//! each round, and they cost too much to keep.

use alloc::vec::Vec;
use core::mem;
use core::ops::Range;

use super::endgame::{self, Endgame};
use super::move_set::{MoveSet, NO_MOVE, turns};
use super::node::Node;
use super::phase::{Coordinates, Phase};
use super::phase1::{Phase1, Phase1Tree};
use super::phase2::{Phase2, Phase2Tree};
use super::robot::{MISSING, Robot};
use crate::cube::bit_set::bits;
use crate::cube::geometry::face::Axis;
use crate::cube::geometry::symmetry::Symmetry;
use crate::cube::geometry::turn::Turn;
use crate::cube::moves::algorithm::Algorithm;
use crate::cube::position::cube::Cube;
use crate::cube::solver::engine::control::{LocalStops, SearchError};
use crate::cube::solver::engine::ida::{Branch, Children, Tree, Walk};

/// A robot's search opens with the quickest way to any solution. That has at most this many turns.
const LONGEST: usize = 32;

/// Its phase 2 may take this many face turns. With fewer, too many ways through phase 1 fail, and
/// with more, each takes too long.
const FIRST_PHASE_2: usize = 13;

/// A long phase 2 takes more time than trying another phase 1. So the first rounds hold it to this
/// many face turns, the fewer the more ways through phase 1 a round has. Those that were cut short
/// are then made again in full.
const QUICK_PHASE_2: [usize; 11] = [15, 14, 14, 14, 14, 13, 12, 12, 11, 11, 11];

/// The starts whose phase 1 is searched together.
const STARTS: usize = 32;

/// All that a solver keeps.
#[derive(Clone)]
pub(super) struct Tables {
    pub(super) robot: Robot,
    pub(super) phase_1: Phase<Phase1>,
    pub(super) phase_2: Phase<Phase2>,
    endgame: Endgame,
    /// [`QUICK_PHASE_2`] in this robot's costs: for each quick round, the most that phase 2 may cost.
    quick_rounds: Vec<usize>,
    /// [`FIRST_PHASE_2`] in this robot's costs. `None` for `Solver`, whose limit is its aim.
    first_phase_2: Option<usize>,
}

impl Tables {
    /// Each pruning table is as deep as stays within its budget, counted in sequences of moves up to
    /// symmetry. Only `Solver` defers filters, since a robot's first search is timed like any other.
    pub(super) fn new(robot: Robot, budgets: [u64; 2], is_for_robot: bool) -> Self {
        let (moves_1, moves_2) = (MoveSet::phase_1(robot), MoveSet::phase_2(robot));
        let counts = [moves_1.sequence_counts(), moves_2.sequence_counts()];
        let symmetries = if robot.missing.is_some() { 4 } else { 16 };
        let depth = |phase: usize| depth(&counts[phase], symmetries * budgets[phase]);

        // A round is as large as one of face turns if it has about as many sequences.
        let plain_1 = MoveSet::phase_1(Robot::FACE_TURN).sequence_counts();
        let plain_2 = MoveSet::phase_2(Robot::FACE_TURN).sequence_counts();
        let most_within =
            |counts: &[u64], count: u64| counts.partition_point(|&it| it <= count) - 1;
        let quick_rounds = counts[0].iter().step_by(robot.quarter.into()).map_while(|&count| {
            let turns = QUICK_PHASE_2.get(most_within(&plain_1, count))?;
            Some(most_within(&counts[1], plain_2[*turns]))
        });
        Self {
            robot,
            quick_rounds: quick_rounds.collect(),
            first_phase_2: is_for_robot.then(|| most_within(&counts[1], plain_2[FIRST_PHASE_2])),
            phase_2: Phase::new(Phase2::new(robot, &moves_2), moves_2, depth(1), !is_for_robot),
            phase_1: Phase::new(Phase1::new(robot, &moves_1), moves_1, depth(0), !is_for_robot),
            endgame: Endgame::new(robot),
        }
    }

    /// Looks for ever cheaper solutions of a cube whose centers are home, and shows each to `found`,
    /// which says whether to go on. Gives the last, and whether it is proved that none is cheaper.
    /// `None` means that none is within `max_cost`.
    pub(super) fn shorten(
        &self,
        cube: Cube,
        max_cost: usize,
        stops: &mut LocalStops<'_>,
        found: &mut dyn FnMut(&Algorithm) -> bool,
    ) -> Result<Option<(Algorithm, bool)>, SearchError> {
        let (robot, views) = (self.robot, View::all(cube, self.robot));
        let (offset, stride) = robot.possible_costs(cube);
        let limit = max_cost.min(LONGEST * usize::from(robot.half));
        let Some(above) = limit.checked_sub(offset) else { return Ok(None) };
        let mut rounds = Rounds {
            tables: self,
            stops,
            found,
            phase_1: Phase1Tree::new(&self.phase_1, robot),
            floor: robot.least_cost(endgame::MOST_TURNS + 1),
            ceiling: offset + above / stride * stride + stride,
            stride,
            best: None,
            wants_any: self.first_phase_2.is_some(),
            most_phase_2: self.first_phase_2.unwrap_or(0),
            walks: [Walk::new(), Walk::new()],
        };

        let most = (0..=endgame::MOST_TURNS).rfind(|&turns| robot.least_cost(turns) <= limit);
        let cubes: Vec<_> = views.iter().map(|view| view.cube).collect();
        let near = self.endgame.solve(&self.phase_1, &cubes, most.unwrap_or(0));
        let goes_on = near.is_none_or(|(view, path)| {
            rounds.floor = robot.least_cost(path.len());
            rounds.offer(views[view].translate(&path))
        });
        let outcome = if goes_on { rounds.run(&views) } else { Err(SearchError::Stopped) };
        let is_proved = outcome.is_ok() || rounds.ceiling <= rounds.floor;
        rounds.best.map_or(outcome.map(|()| None), |best| Ok(Some((best, is_proved))))
    }
}

/// The greatest depth of a pruning table whose filters hold at most `budget` sequences in all.
fn depth(counts: &[u64], budget: u64) -> usize {
    let mut total = 0;
    let fitting = counts.windows(2).take_while(|pair| {
        total += if pair[1] > pair[0] { pair[1] } else { 0 };
        total <= budget
    });
    fitting.count()
}

/// The cube or its inverse, with one of its axes upright. All cost the same to solve, but one often
/// splits into phases far better than the others.
pub(super) struct View {
    pub(super) cube: Cube,
    rotation: Symmetry,
    is_inverse: bool,
}

impl View {
    /// The views that differ: six at most, and four without a face, whose axis is never upright.
    pub(super) fn all(cube: Cube, robot: Robot) -> Vec<Self> {
        let mut views: Vec<Self> = Vec::with_capacity(6);
        for (cube, is_inverse) in [(cube, false), (cube.inverse(), true)] {
            for upright in Axis::ALL {
                let alike = Symmetry::rotations()
                    .filter(|rotation| rotation.face(upright.face()).axis() == Axis::Y)
                    .filter(|rotation| {
                        robot.missing.is_none_or(|face| rotation.face(face) == MISSING)
                    })
                    .map(|rotation| (cube.transformed(rotation), rotation));
                if let Some((cube, rotation)) = alike.min()
                    && views.iter().all(|view| view.cube != cube)
                {
                    views.push(Self { cube, rotation, is_inverse });
                }
            }
        }
        views
    }

    /// The solution of the original cube that a solution of this view amounts to.
    pub(super) fn translate(&self, path: &[u8]) -> Algorithm {
        let mut moves = Algorithm::new();
        for &mv in path {
            moves.extend(turns(mv).iter().map(|turn| turn.transformed(self.rotation.inverse())));
        }
        if self.is_inverse { moves.inverse() } else { moves }
    }
}

/// Guesses at how a solution ends, which spend all but less than a quarter turn of what is left.
///
/// If `phase 1, phase 2, premoves` solves a cube, then the two phases solve the premoves followed by
/// that cube. So each guess gives phase 1 another start. A path has the premoves from the last one.
pub(super) struct Premoves<'a> {
    pub(super) moves: &'a MoveSet,
}

impl Tree for Premoves<'_> {
    type Node = (Cube, u16);
    const BATCH: usize = 1;

    fn branching(&self) -> usize {
        self.moves.numbers.len()
    }

    fn is_leaf(&self, &(_, left): &Self::Node, _: usize) -> bool {
        left < self.moves.quarter
    }

    fn expand(
        &mut self,
        parents: &[Branch<Self::Node>],
        _: usize,
        children: &mut Children<'_, Self::Node>,
    ) {
        let moves = self.moves;
        for (parent, &Branch { node: (cube, left), mv: next, .. }) in parents.iter().enumerate() {
            for mv in bits(moves.followers(NO_MOVE) & moves.within(left)) {
                // The first premove is one that phase 2 lacks. Those that differ from a clockwise
                // one by half turns have the same phase 1, and need no start of their own.
                let left = left - moves.cost(mv);
                let can_open = || {
                    moves.entering >> mv & 1 == 1
                        && turns(mv as u8).iter().all(|it| it.turn() == Turn::Clockwise)
                };
                if (left >= moves.quarter || can_open())
                    && (next == NO_MOVE || moves.followers(mv as u8) >> next & 1 == 1)
                {
                    children.push(parent, mv, (moves.cubes[mv] * cube, left));
                }
            }
        }
    }
}

/// Where phase 1 starts after some premoves.
struct Start {
    cube: Cube,
    /// What the premoves left unspent.
    left: u16,
    /// Where its premoves are in a list of all of them.
    premoves: Range<usize>,
}

struct Rounds<'a, 'stops> {
    tables: &'a Tables,
    stops: &'a mut LocalStops<'stops>,
    found: &'a mut dyn FnMut(&Algorithm) -> bool,
    best: Option<Algorithm>,
    phase_1: Phase1Tree<'a>,
    /// No solution costs less.
    floor: usize,
    /// A new solution must cost less than this, and so at least `stride` less.
    ceiling: usize,
    stride: usize,
    /// There is no solution yet, and the limit has not been in the way of one.
    wants_any: bool,
    most_phase_2: usize,
    /// One for each phase, kept for their memory.
    walks: [Walk<Node>; 2],
}

impl Rounds<'_, '_> {
    fn run(&mut self, views: &[View]) -> Result<(), SearchError> {
        for round in 0.. {
            self.wants_any &= self.spare(self.least_outside(round)) >= Some(self.most_phase_2);
            if !self.wants_any {
                break;
            }
            self.round(views, round)?;
        }
        let quick_rounds = &self.tables.quick_rounds;
        for (round, &most) in quick_rounds.iter().enumerate() {
            self.most_phase_2 = most;
            self.round(views, round)?;
        }
        self.most_phase_2 = usize::MAX;
        for round in 0.. {
            let Some(spare) = self.spare(self.least_outside(round)) else { break };
            if quick_rounds.get(round).is_none_or(|&most| most < spare) {
                self.round(views, round)?;
            }
        }
        Ok(())
    }

    /// The least that `round` spends outside phase 2.
    fn least_outside(&self, round: usize) -> usize {
        round.checked_sub(1).map_or(0, |last| last * usize::from(self.tables.robot.quarter) + 1)
    }

    /// What a new solution has to spare once it has `spent` so much.
    fn spare(&self, spent: usize) -> Option<usize> {
        self.ceiling.checked_sub(self.stride + spent).filter(|_| self.floor < self.ceiling)
    }

    fn round(&mut self, views: &[View], round: usize) -> Result<(), SearchError> {
        let quarter = usize::from(self.tables.robot.quarter);
        // A phase 1 within the pruning table's depth would not repay working out its start.
        for premoves in
            0..round.saturating_sub(self.tables.phase_1.pruning.depth() / quarter).max(1)
        {
            for (index, view) in views.iter().enumerate() {
                // The first view with no premoves is complete alone, so only it goes without a phase 2.
                let least_phase_2 = if index + premoves > 0 { quarter } else { 0 };
                if self.spare(self.least_outside(round) + least_phase_2).is_none() {
                    return Ok(());
                }
                self.try_premoves(view, (premoves * quarter) as u16, (round * quarter) as u16)?;
            }
        }
        Ok(())
    }

    /// Of the `bound` on premoves and phase 1 together, the premoves may spend `cost`.
    fn try_premoves(&mut self, view: &View, cost: u16, bound: u16) -> Result<(), SearchError> {
        let mut tree = Premoves { moves: &self.tables.phase_1.moves };
        let (mut walk, mut starts, mut premoves) = (Walk::new(), Vec::new(), Vec::new());
        walk.start(0, [((view.cube, cost), NO_MOVE)]);
        loop {
            while starts.len() < STARTS
                && let Some((cube, left)) = walk.next_leaf(&mut tree, self.stops)?
            {
                let (left, first) = (left + bound - cost, premoves.len());
                walk.trace(&mut premoves);
                starts.push(Start { cube, left, premoves: first..premoves.len() });
            }
            if starts.is_empty() {
                return Ok(());
            }
            self.try_phase_1(view, &starts, &premoves, bound)?;
            starts.clear();
            premoves.clear();
        }
    }

    fn try_phase_1(
        &mut self,
        view: &View,
        starts: &[Start],
        premoves: &[u8],
        bound: u16,
    ) -> Result<(), SearchError> {
        let Phase { coordinates, moves, .. } = &self.tables.phase_1;
        let (mut walk, mut tree) = (mem::replace(&mut self.walks[0], Walk::new()), self.phase_1);
        let root = |start: &Start| {
            (Node { state: coordinates.state(start.cube), left: start.left }, NO_MOVE)
        };
        walk.start(0, starts.iter().map(root));
        let (mut before, mut after) = (Vec::new(), Vec::new());
        while let Some(leaf) = walk.next_leaf(&mut tree, self.stops)? {
            if !coordinates.is_goal(leaf.state) {
                continue;
            }
            before.clear();
            let start = &starts[walk.trace(&mut before)];
            after.clear();
            after.extend(premoves[start.premoves.clone()].iter().rev());
            let cube = start.cube.apply_iter(before.iter().flat_map(|&mv| turns(mv)));
            let spent = usize::from(bound - leaf.left);

            let Some(first) = after.first().map(|&mv| usize::from(mv)) else {
                self.try_phase_2(view, cube, spent, [&before, &[]])?;
                continue;
            };
            let (undo, spent) =
                (moves.cubes[first].inverse(), spent - usize::from(moves.cost(first)));
            for mv in bits(moves.alike[first]) {
                after[0] = mv as u8;
                let cube = if mv == first { cube } else { moves.cubes[mv] * undo * cube };
                let spent = spent + usize::from(moves.cost(mv));
                self.try_phase_2(view, cube, spent, [&before, &after])?;
            }
        }
        self.walks[0] = walk;
        Ok(())
    }

    /// Looks for the cheapest phase 2 of `cube` that makes a new solution with the moves around it.
    fn try_phase_2(
        &mut self,
        view: &View,
        cube: Cube,
        spent: usize,
        [before, after]: [&[u8]; 2],
    ) -> Result<(), SearchError> {
        let mut tree = Phase2Tree { phase: &self.tables.phase_2, is_exact: false };
        let node = Node { state: tree.phase.coordinates.state(cube), left: 0 };
        let (last, mut goes_on) = (before.last().copied().unwrap_or(NO_MOVE), true);
        let mut most = Some(usize::MAX);
        while let Some((spare, within)) = self.spare(spent).zip(most) {
            // Whole strides are cut, since a bound between two possible costs would prune less.
            let cut =
                spare.saturating_sub(within.min(self.most_phase_2)).next_multiple_of(self.stride);
            let Some(root) = spare.checked_sub(cut).and_then(|left| tree.root(node, left)) else {
                break;
            };
            self.walks[1].start(0, [(root, last)]);
            let Some(leaf) = self.walks[1].next_leaf(&mut tree, self.stops)? else { break };
            most = usize::from(root.left - leaf.left).checked_sub(1);

            let mut path = before.to_vec();
            self.walks[1].trace(&mut path);
            path.extend(after);
            goes_on = self.offer(view.translate(&path).simplified());
        }
        if goes_on { Ok(()) } else { Err(SearchError::Stopped) }
    }

    /// Hands `solution` over if it is a new one. Gives `false` if the caller wants no more.
    fn offer(&mut self, solution: Algorithm) -> bool {
        let cost = self.tables.robot.total_cost(&solution) as usize;
        if cost >= self.ceiling || self.wants_any && solution.len() > LONGEST {
            return true;
        }
        self.ceiling = cost;
        if mem::take(&mut self.wants_any) {
            // The quick rounds will find a shorter phase 2 sooner.
            self.most_phase_2 = 0;
        }
        (self.found)(self.best.insert(solution))
    }
}
