//! Solving one orbit by inserting into a skeleton, where the insertions cancel enough of it.

use alloc::rc::Rc;
use alloc::vec;
use alloc::vec::Vec;

use super::Effort;
use super::arrangement::Arrangement;
use super::beam::{Beam, BeamSearch, Candidate};
use super::skeleton::{LayerTurn, Run, Skeleton, inverse};
use super::stage::{Family, Insertion, Mapping, Places, Stage, is_slice};
use crate::cube::bit_set::bits;
use crate::cube::geometry::face::Axis;
use crate::cube::solver::engine::control::{LocalStops, Stopped};

/// What a run is to one orbit, in the layers of the model.
#[derive(Clone, Copy)]
struct View {
    axis: Axis,
    /// The turns that move the orbit's pieces, a bit for each.
    turns: u32,
    /// The run's turn, if it has just one and the orbit's insertions can cancel it.
    only: Option<LayerTurn>,
    /// By axis, two bits for each turn: the moves that it saves by joining the run.
    savings: [u64; 3],
    best_saving: i32,
}

impl View {
    /// What lies beyond the ends of a skeleton.
    const NOTHING: Self =
        Self { axis: Axis::X, turns: 0, only: None, savings: [0; 3], best_saving: 0 };

    const fn saving(&self, turn: LayerTurn) -> i32 {
        (self.savings[turn.axis as usize] >> (2 * (4 * turn.layer + turn.quarters)) & 3) as i32
    }
}

/// A skeleton, and a view of each of its runs.
pub(super) struct Viewed {
    skeleton: Skeleton,
    views: Vec<View>,
}

/// The search for the orbit that lies in the layers of `mapping`, and whose pieces are at `start`.
pub(super) struct Finder<'a> {
    pub(super) stage: &'a Stage,
    pub(super) mapping: Mapping,
    pub(super) start: Places,
    pub(super) effort: Effort,
}

impl<'a> BeamSearch for Finder<'a> {
    type Moves = Rc<Viewed>;
    /// Earlier moves, the number of the run to insert before, and the turns to insert.
    type Recipe = (Rc<Viewed>, usize, &'a [LayerTurn]);

    fn make(&self, (earlier, gap, turns): Self::Recipe) -> Rc<Viewed> {
        let turns = turns.iter().map(|&turn| self.mapping.real(turn));
        let (skeleton, changed) = earlier.skeleton.with_insertion(gap, turns);
        let kept_after = skeleton.runs.len() - changed.end;
        let mut views = Vec::with_capacity(skeleton.runs.len());
        views.extend_from_slice(&earlier.views[..changed.start]);
        views.extend(skeleton.runs[changed].iter().map(|run| self.view(run)));
        views.extend_from_slice(&earlier.views[earlier.views.len() - kept_after..]);
        Rc::new(Viewed { skeleton, views })
    }

    fn width(&self, _retry: usize) -> usize {
        self.effort.width
    }

    /// Each retry lets in insertions that cost one move more.
    fn expand(
        &self,
        candidate: &Candidate<Rc<Viewed>>,
        retry: usize,
        beam: &mut Beam<Self::Recipe>,
    ) {
        let views = &candidate.moves.views;
        let mut pieces = Arrangement::new(self.stage, &self.start, &candidate.targets);
        for gap in 0..=views.len() {
            let before = views[..gap].last().unwrap_or(&View::NOTHING);
            self.pass(&mut pieces, before);
            for family in &self.stage.families {
                let &Family { length, moved, .. } = family;
                let cheap = i32::from((length.div_ceil(2) + self.effort.slack + retry) as u8);
                let useful =
                    beam.limit(candidate.penalty.saturating_sub(moved)) - 1 - candidate.cost;
                each_within(cheap.min(useful), family, before, &views[gap..], |insertion, cost| {
                    let recipe = || (Rc::clone(&candidate.moves), gap, &insertion.turns[..length]);
                    beam.offer(candidate, &pieces, &insertion.motion[..moved], cost, recipe);
                });
            }
        }
    }
}

impl<'a> Finder<'a> {
    /// Inserts into `skeleton` until it solves the orbit.
    pub(super) fn solve(
        &self,
        skeleton: &mut Skeleton,
        stops: &mut LocalStops<'_>,
    ) -> Result<(), Stopped> {
        let views: Vec<_> = skeleton.runs.iter().map(|run| self.view(run)).collect();
        let targets = self.at_end(&views).final_targets();
        let penalty = Arrangement::new(self.stage, &self.start, &targets).penalty();
        let moves = Rc::new(Viewed { skeleton: skeleton.clone(), views });

        let best = self.best(Candidate { penalty, cost: 0, targets, moves }, stops)?;
        skeleton.clone_from(&best.moves.skeleton);
        if best.penalty > 0 {
            for turn in finish(self.stage, self.at_end(&best.moves.views), stops)? {
                skeleton.push(self.mapping.real(turn));
            }
        }
        Ok(())
    }

    fn view(&self, run: &Run) -> View {
        let mut view = View { axis: run.axis, ..View::NOTHING };
        for &layer in self.stage.kind.layers() {
            let real = self.mapping.layer(layer);
            let turned = run.quarters(real);
            if turned != 0 {
                view.turns |= 1 << (4 * layer + turned);
                let turn = LayerTurn { axis: run.axis, layer, quarters: turned };
                view.only = (run.layers == 1).then_some(turn);
            }
            // A turn that cancels the whole run is left to `each_within`, which then looks beyond it.
            for quarters in (1..4).filter(|quarters| run.layers > 1 || turned + quarters != 4) {
                let saving = run.saving(real, quarters);
                view.savings[run.axis as usize] |=
                    u64::from(saving) << (2 * (4 * layer + quarters));
                view.best_saving = view.best_saving.max(saving.into());
            }
        }
        view
    }

    fn at_end(&self, views: &[View]) -> Arrangement<'a> {
        let mut pieces = Arrangement::new(self.stage, &self.start, &self.stage.solved);
        for view in views {
            self.pass(&mut pieces, view);
        }
        pieces
    }

    fn pass(&self, pieces: &mut Arrangement<'_>, view: &View) {
        for bit in bits(view.turns) {
            let turn = LayerTurn { axis: view.axis, layer: bit as u8 / 4, quarters: bit as u8 % 4 };
            pieces.apply(self.stage.motion(turn));
        }
    }
}

/// Visits each insertion that costs at most `allowed` between these runs, with its cost.
///
/// Only cancellations with the runs that follow are traced. One with the runs before is found at an
/// earlier gap, as the same commutator started at another turn.
fn each_within<'a>(
    allowed: i32,
    family: &'a Family,
    before: &View,
    following: &[View],
    mut visit: impl FnMut(&'a Insertion, i32),
) {
    let mut trie = &family.trie;
    for canceled in 0..=family.length / 2 {
        let after = following.get(canceled).unwrap_or(&View::NOTHING);
        let cost = i32::from((family.length - 2 * canceled) as u8);
        let has_hope = cost - before.best_saving - after.best_saving <= allowed;
        for branch in if has_hope { &trie.branches[..] } else { &[] } {
            let cost = cost - after.saving(branch.turn);
            if cost - before.best_saving > allowed {
                continue;
            }
            for insertion in &branch.insertions {
                let cost = cost - before.saving(insertion.turns[0]);
                if cost <= allowed {
                    visit(insertion, cost);
                }
            }
        }
        match after.only.and_then(|turn| trie.branch(turn.inverse())) {
            Some(branch) => trie = &branch.rest,
            None => return,
        }
    }
}

/// Solves what no insertion helps with, after the skeleton: parity by slices, and the rest by
/// 3-cycles after setup moves. That always works, since setup moves reach any three places.
fn finish<'a>(
    stage: &'a Stage,
    mut pieces: Arrangement<'a>,
    stops: &mut LocalStops<'_>,
) -> Result<Vec<LayerTurn>, Stopped> {
    let (all, mut slices) = (stage.kind.turns(), stage.kind.turns());
    slices.retain(|&turn| is_slice(turn));
    let mut turns = after_shortest_setup(&slices, stops, &|setup| {
        stage.has_no_parity(&after(stage, pieces, setup).names()).then(|| setup.to_vec())
    })?;
    pieces = Arrangement::new(stage, &after(stage, pieces, &turns).names(), &stage.solved);

    while let penalty @ 1.. = pieces.penalty() {
        let cycle = after_shortest_setup(&all, stops, &|setup| {
            let pieces = after(stage, pieces, setup);
            let (cycle, left) =
                stage.best_three_cycle(&|motion| pieces.penalty_with(motion, penalty));
            (left < penalty).then(|| [setup, cycle, &inverse(setup)].concat())
        })?;
        pieces = Arrangement::new(stage, &after(stage, pieces, &cycle).names(), &stage.solved);
        turns.extend_from_slice(&cycle);
    }
    Ok(turns)
}

fn after<'a>(stage: &Stage, mut pieces: Arrangement<'a>, turns: &[LayerTurn]) -> Arrangement<'a> {
    pieces.apply(&stage.motion_of(turns));
    pieces
}

/// Tries all sequences of `turns` as the setup, the shortest first, until `complete` makes use of one.
fn after_shortest_setup(
    turns: &[LayerTurn],
    stops: &mut LocalStops<'_>,
    complete: &dyn Fn(&[LayerTurn]) -> Option<Vec<LayerTurn>>,
) -> Result<Vec<LayerTurn>, Stopped> {
    let (mut setups, mut next) = (vec![Vec::new()], 0);
    loop {
        stops.poll()?;
        if let Some(whole) = complete(&setups[next]) {
            return Ok(whole);
        }
        for &turn in turns {
            setups.push([&setups[next][..], &[turn]].concat());
        }
        next += 1;
    }
}
