//! A plain search for steps, with no tables and no group theory.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap};

use turnwise::cube::solver::SearchError;
use turnwise::cube::{Axis, Corner, Cube, Edge, Face, Mask, Move};

/// The least cost of each thing that a run on one axis can do, cheapest first.
fn runs_on(axis: Axis, costs: &[(Move, u32)]) -> Vec<(u64, Cube)> {
    let mut runs = BTreeMap::from([(Cube::SOLVED, 0)]);
    loop {
        let before = runs.clone();
        for (run, total) in &before {
            for &(mv, cost) in costs.iter().filter(|(mv, _)| mv.face().axis() == axis) {
                let known = runs.entry(run.apply(mv)).or_insert(u64::MAX);
                *known = (total + u64::from(cost)).min(*known);
            }
        }
        if runs == before {
            let sorted: BTreeSet<_> = runs.into_iter().map(|(run, cost)| (cost, run)).collect();
            return sorted.into_iter().skip(1).collect();
        }
    }
}

/// A solution: its cost, and what each of its runs does.
pub type Runs = (u64, Vec<Cube>);

pub struct Plain {
    goal: Mask,
    /// A solution may be followed by any one of these.
    last_turns: Vec<Cube>,
    runs: [Vec<(u64, Cube)>; 3],
}

impl Plain {
    pub fn new(goal: Mask, costs: &[(Move, u32)]) -> Self {
        Self {
            goal,
            last_turns: vec![Cube::SOLVED],
            runs: Axis::ALL.map(|axis| runs_on(axis, costs)),
        }
    }

    pub fn with_last_turns(self, last_turns: &[Cube]) -> Self {
        Self { last_turns: last_turns.into(), ..self }
    }

    /// Whether a cheapest spelling of `run` has one of `moves`.
    pub fn can_be_spelled_with(&self, run: Cube, moves: &[Move], costs: &[(Move, u32)]) -> bool {
        let all = self.runs.iter().flatten().chain(&[(0, Cube::SOLVED)]);
        let cost = |run| all.clone().find(|it| it.1 == run).map(|it| it.0);
        costs.iter().filter(|(mv, _)| moves.contains(mv)).any(|&(mv, price)| {
            cost(run.apply(mv.inverse())).map(|rest| rest + u64::from(price)) == cost(run)
        })
    }

    /// Every solution within `max_cost`, sorted; or `None` if that takes more than `nodes`.
    pub fn all(&self, cube: Cube, max_cost: u64, nodes: usize) -> Option<Vec<Runs>> {
        let (mut found, mut path) = (Vec::new(), Vec::new());
        // A cube, its cost, its number of runs, and the last of them with its axis.
        let mut open = vec![(cube, 0, 0, (Cube::SOLVED, 3))];
        for _ in 0..nodes {
            let Some((cube, total, depth, (last, last_axis))) = open.pop() else {
                found.sort();
                return Some(found);
            };
            path.truncate(depth);
            path.push(last);
            if self.last_turns.iter().any(|&turn| (cube * turn).meets(self.goal)) {
                found.push((total, path[1..].to_vec()));
                continue;
            }
            for axis in (0..3).filter(|&axis| axis != last_axis) {
                for &(cost, run) in self.runs[axis].iter().take_while(|it| total + it.0 <= max_cost)
                {
                    open.push((cube * run, total + cost, depth + 1, (run, axis)));
                }
            }
        }
        None
    }
}

/// A goal, with the pieces that it looks at.
#[derive(Debug, Default)]
pub struct Goal {
    /// Those to place, and those only to orient.
    pub corners: [Vec<Corner>; 2],
    pub edges: [Vec<Edge>; 2],
    pub centers: Vec<Face>,
    pub sliced: Vec<Edge>,
}

impl Goal {
    pub fn mask(&self) -> Mask {
        Mask::EMPTY
            .with_corners(&self.corners[0])
            .with_oriented_corners(&self.corners[1])
            .with_edges(&self.edges[0])
            .with_oriented_edges(&self.edges[1])
            .with_centers(&self.centers)
            .with_edges_in_slice(&self.sliced)
    }

    /// Equal for cubes that the goal cannot tell apart, whatever moves follow.
    fn key(&self, cube: Cube) -> (u128, u64, BTreeSet<(Edge, [Axis; 2])>) {
        let corner = |&it| 3 * cube.find_corner(it).0 as u8 + cube.find_corner(it).1 as u8;
        let edge = |&it| 2 * cube.find_edge(it).0 as u8 + cube.find_edge(it).1 as u8;
        let center = |&face| cube.find_center(face) as u8;
        let placed = self.corners[0].iter().map(corner).chain(self.edges[0].iter().map(edge));
        let has_anchor = self.corners[0].len() + self.edges[0].len() > 0;
        let centers = if has_anchor { &self.centers[..] } else { &Face::ALL };
        let placed = placed.chain(centers.iter().map(center));
        let sliced =
            self.sliced.iter().map(|&it| (cube.find_edge(it).0, it.faces().map(Face::axis)));
        let loose = self.corners[1].iter().map(corner).map(|sticker| 24 + sticker);
        let loose = loose.chain(self.edges[1].iter().map(edge));
        (
            placed.fold(0, |key, at| 24 * key + u128::from(at)),
            loose.map(|at| 1 << at).sum(),
            sliced.collect(),
        )
    }

    /// The least cost to meet it, by Dijkstra's method; `None` if that takes over `most` positions.
    pub fn least_cost(&self, cube: Cube, costs: &[(Move, u32)], most: usize) -> Option<Verdict> {
        let (mask, mut seen) = (self.mask(), BTreeSet::new());
        let mut open = BinaryHeap::from([(Reverse(0), cube)]);
        while let Some((Reverse(total), cube)) = open.pop() {
            if seen.insert(self.key(cube)) {
                if cube.meets(mask) || seen.len() > most {
                    return cube.meets(mask).then_some(Ok(total));
                }
                open.extend(
                    costs.iter().map(|it| (Reverse(total + u64::from(it.1)), cube.apply(it.0))),
                );
            }
        }
        Some(Err(SearchError::Unreachable))
    }
}

pub type Verdict = Result<u64, SearchError>;
