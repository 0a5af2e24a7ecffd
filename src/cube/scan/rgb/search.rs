//! The search for the cheapest readings of some stickers, and for their nearest rivals.

use alloc::vec::Vec;
use core::ops::Range;

use super::assignment::cheapest;
use super::model::{self, Costs, Model, Point, nats};
use super::pieces::{self, Matching, Pieces, Scheme};
use crate::cube::geometry::orbit::Orbit;
use crate::cube::permutation;
use crate::cube::sort::sort_few_by_key;

/// How much brightness counts against hue in each start. Shadows call for little, and a gray beside
/// a white for much.
const BRIGHTNESSES: [f32; 3] = [0.15, 0.02, 0.6];

/// Clustering and fitting nearly always settle sooner.
const MOST_ROUNDS: usize = 5;

/// A model favors the reading that it was fitted to. Rivals within so many nats get their own.
const NEAR: f32 = 20.0;
const MOST_RIVALS: usize = 4;

/// A color for each of some [`Stickers`], with the model that fits those colors.
pub(super) struct Reading {
    pub(super) labels: Vec<u8>,
    pub(super) model: Model,
    /// That of its pieces, or `None` if it is loose.
    pub(super) scheme: Option<Scheme>,
    pub(super) cost: i64,
}

/// Some orbits' stickers, place by place.
pub(super) struct Stickers {
    /// Where each is in facelet order.
    pub(super) indexes: Vec<usize>,
    pub(super) points: Vec<Point>,
    orbits: Vec<(Pieces, Range<usize>)>,
}

impl Stickers {
    /// Takes one orbit in every `step`, starting with the corners.
    pub(super) fn new(size: usize, colors: &[[u8; 3]], step: usize) -> Self {
        let (mut indexes, mut orbits) = (Vec::new(), Vec::new());
        for orbit in Orbit::all(size).step_by(step) {
            let first = indexes.len();
            indexes.extend((0..orbit.places()).flat_map(|place| orbit.stickers(place)));
            orbits.push((Pieces::of(orbit), first..indexes.len()));
        }
        let points = indexes.iter().map(|&index| Point::new(size, index, colors[index])).collect();
        Self { indexes, points, orbits }
    }

    /// Loose readings and whole ones, each with the cheapest first.
    pub(super) fn readings(&self) -> (Vec<Reading>, Vec<Reading>) {
        let (mut loose, mut whole) = (Vec::new(), Vec::new());
        for (start, brightness) in BRIGHTNESSES.into_iter().enumerate() {
            let labels = self.clustered(7 * start, brightness);
            if is_new(&labels, &loose) {
                loose.push(self.refined(labels, None, None));
            }
        }
        for (at, reading) in loose.iter().enumerate() {
            if is_new(&reading.labels, &loose[..at]) {
                let costs = self.costs(&reading.model);
                let scheme = pieces::schemes().min_by_key(|&scheme| self.bound(&costs, scheme));
                whole.push(self.refined(self.labels(&costs, scheme), scheme, None));
            }
        }
        self.add_rivals(&mut whole);
        if is_new(&whole[0].labels, &loose) {
            loose.push(self.refined(whole[0].labels.clone(), None, None));
        }
        sort_few_by_key(&mut loose, |reading| reading.cost);
        if is_new(&loose[0].labels, &whole[..1]) {
            self.add_rivals(&mut loose);
        }
        (loose, whole)
    }

    /// Six equal clusters by k-means. Its middles start at sticker `first`, and then each as far as
    /// can be from the earlier ones.
    fn clustered(&self, first: usize, brightness: f32) -> Vec<u8> {
        let distance = |a: &Point, b: &Point| (1e4 * a.distance(b, brightness)) as i32;
        let mut middles = [self.points[first]; 6];
        for count in 1..6 {
            let gap = |point: &&Point| middles[..count].iter().map(|it| distance(it, point)).min();
            middles[count] = *self.points.iter().max_by_key(gap).expect("a cube has stickers");
        }
        let mut labels = Vec::new();
        for _ in 0..MOST_ROUNDS {
            let costs = self.points.iter().map(|point| middles.map(|it| distance(&it, point)));
            let next = self.labels(&costs.collect::<Vec<_>>(), None);
            if next == labels {
                break;
            }
            labels = next;
            middles = model::middles(&self.points, &labels);
        }
        labels
    }

    /// The least that the first two orbits cost under `scheme`.
    fn bound(&self, costs: &[Costs], scheme: Scheme) -> i32 {
        let orbits = self.orbits.iter().take(2);
        orbits.map(|(pieces, at)| pieces.bound(&costs[at.clone()], scheme)).sum()
    }

    /// Adds the best readings that differ from the cheapest in its least certain stickers, and
    /// sorts them all.
    fn add_rivals(&self, readings: &mut Vec<Reading>) {
        sort_few_by_key(readings, |reading| reading.cost);
        let (costs, scheme) = (self.costs(&readings[0].model), readings[0].scheme);
        let (labels, mut margins) = self.labels_and_margins(&costs, scheme);
        for _ in 0..MOST_RIVALS {
            let weakest = cheapest(&margins);
            if margins[weakest] >= nats(NEAR) {
                break;
            }
            let ban = Some((weakest, labels[weakest]));
            let start = self.labels(&banned(costs.clone(), ban), scheme);
            for at in (0..labels.len()).filter(|&at| labels[at] != start[at]) {
                margins[at] = i32::MAX;
            }
            readings.push(self.refined(start, scheme, ban));
        }
        sort_few_by_key(readings, |reading| reading.cost);
    }

    /// Fits a model to the labels and labels to the model until they agree.
    fn refined(&self, mut labels: Vec<u8>, scheme: Option<Scheme>, ban: Option<Ban>) -> Reading {
        let mut rounds = 0;
        loop {
            let model = Model::fit(&self.points, &labels);
            let costs = banned(self.costs(&model), ban);
            let next = self.labels(&costs, scheme);
            rounds += 1;
            if next == labels || rounds == MOST_ROUNDS {
                let cost = total(&costs, &next) + i64::from(model.cost());
                return Reading { labels: next, model, scheme, cost };
            }
            labels = next;
        }
    }

    pub(super) fn costs(&self, model: &Model) -> Vec<Costs> {
        self.points.iter().map(|point| model.costs(point)).collect()
    }

    /// The cheapest reading: whole if there is a scheme, and else loose.
    pub(super) fn labels(&self, costs: &[Costs], scheme: Option<Scheme>) -> Vec<u8> {
        let mut labels = Vec::with_capacity(costs.len());
        self.each_matching(costs, scheme, &mut |matching| matching.add_labels(&mut labels));
        labels
    }

    /// The same, and for each sticker how much more the cheapest costs that colors it otherwise.
    pub(super) fn labels_and_margins(
        &self,
        costs: &[Costs],
        scheme: Option<Scheme>,
    ) -> (Vec<u8>, Vec<i32>) {
        let (mut labels, mut margins) = (Vec::new(), Vec::new());
        self.each_matching(costs, scheme, &mut |matching| {
            matching.add_labels(&mut labels);
            matching.add_margins(&mut margins);
        });
        (labels, margins)
    }

    fn each_matching(
        &self,
        costs: &[Costs],
        scheme: Option<Scheme>,
        visit: &mut dyn FnMut(&Matching<'_>),
    ) {
        let Some(scheme) = scheme else {
            return visit(&Pieces::loose().matched(costs, permutation::identity()));
        };
        for (pieces, at) in &self.orbits {
            visit(&pieces.matched(&costs[at.clone()], scheme));
        }
    }
}

/// A sticker, and a color that it may not have.
type Ban = (usize, u8);

fn banned(mut costs: Vec<Costs>, ban: Option<Ban>) -> Vec<Costs> {
    if let Some((at, label)) = ban {
        costs[at][usize::from(label)] += nats(1_000.0);
    }
    costs
}

pub(super) fn total(costs: &[Costs], labels: &[u8]) -> i64 {
    costs.iter().zip(labels).map(|(costs, &label)| i64::from(costs[usize::from(label)])).sum()
}

fn is_new(labels: &[u8], readings: &[Reading]) -> bool {
    readings.iter().all(|reading| !differences(&reading.labels, labels).is_empty())
}

/// Where two readings differ, whatever numbers they give the colors.
pub(super) fn differences(one: &[u8], other: &[u8]) -> Vec<usize> {
    let mut shared = [[0; 6]; 6];
    for (&one, &other) in one.iter().zip(other) {
        shared[usize::from(one)][usize::from(other)] -= 1;
    }
    let names = shared.map(|row| cheapest(&row));
    (0..one.len()).filter(|&at| names[usize::from(one[at])] != usize::from(other[at])).collect()
}
