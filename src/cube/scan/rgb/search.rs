//! The search for the cheapest readings of some stickers, and for their nearest rivals.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use super::assignment::cheapest;
use super::matrix::{Vector, dot, minus};
use super::model::{Costs, Model, nats};
use super::pieces::{self, PieceSet, Scheme};
use super::point::{Point, means};
use crate::cube::geometry::orbit::Orbit;
use crate::cube::permutation;
use crate::cube::scan::listing::Listing;
use crate::cube::sort::sort_few_by_key;

/// The most orbits in a batch.
pub(super) const ORBITS: usize = 20;

/// A reading must beat each rival by so much.
pub(super) const CLEAR: i32 = nats(4.0);

/// The cost of a reading being loose, since the pieces of nearly every cube exist.
pub(super) const LOOSE: i32 = nats(14.0);

/// Each start of the clustering: a sticker, each on another corner, and how much brightness counts
/// against hue. Shadows call for little, and a gray beside a white for much.
const STARTS: [(usize, f32); 3] = [(0, 0.15), (7, 0.02), (14, 0.6)];

/// Clustering and fitting nearly always settle sooner.
const MOST_ROUNDS: usize = 5;

/// A model favors the reading that it was fitted to, so rivals that are as near get their own.
const NEAR: i32 = nats(20.0);
const MOST_RIVALS: usize = 4;

/// A color for each sticker of a [`Batch`], with the model that fits those colors.
pub(super) struct Reading {
    pub(super) labels: Vec<u8>,
    pub(super) model: Model,
    /// That of its pieces, or `None` if it is loose.
    pub(super) scheme: Option<Scheme>,
    pub(super) cost: i32,
}

/// One batch drawn evenly from all orbits, its best reading, and then the rivals.
pub(super) fn readings(size: usize, colors: &[[u8; 3]]) -> (Batch, Vec<Reading>) {
    let step = Orbit::all(size).count().div_ceil(ORBITS);
    let batch = |listing| Batch::new(colors, listing, &mut Orbit::all(size).step_by(step));
    let mut sample = batch(Listing::FACELETS);
    let mut readings = sample.readings();
    let loose = readings.iter().find(|it| it.scheme.is_none()).expect("each start gives one");
    if readings[0].scheme.is_none() || is_new(&loose.labels, &readings[..1]) {
        // The stickers do not look like pieces, but they may if they were listed in another way.
        let (mut least, mut likeliest) = (i32::MAX, Listing::FACELETS);
        for listing in Listing::all() {
            let rim = Batch::new(colors, listing, &mut Orbit::all(size).take(2));
            if rim.best_scheme(&loose.model.costs(&rim.points), &mut least).is_some() {
                likeliest = listing;
            }
        }
        let relisted = batch(likeliest);
        let others = if likeliest == sample.listing { vec![] } else { relisted.readings() };
        let is_better =
            |it: &Reading| it.cost < readings[0].cost && is_new(&it.labels, &readings[..1]);
        if others.first().is_some_and(is_better) {
            (sample, readings) = (relisted, others);
        }
    }
    sample.add_rivals(&mut readings);
    (sample, readings)
}

/// The stickers of some orbits, place by place.
pub(super) struct Batch {
    pub(super) listing: Listing,
    pub(super) points: Vec<Point>,
    orbits: Vec<(PieceSet, Range<usize>)>,
}

impl Batch {
    pub(super) fn new(
        colors: &[[u8; 3]],
        listing: Listing,
        orbits: &mut dyn Iterator<Item = Orbit>,
    ) -> Self {
        let mut batch = Self { listing, points: vec![], orbits: vec![] };
        for orbit in orbits {
            let first = batch.points.len();
            for index in (0..orbit.places()).flat_map(|place| orbit.stickers(place)) {
                let index = listing.position(orbit.size, index);
                batch.points.push(Point::new(orbit.size, index, colors[index]));
            }
            batch.orbits.push((PieceSet::of(orbit), first..batch.points.len()));
        }
        batch
    }

    /// A loose reading from each start and a whole one from each of those, the cheapest first.
    fn readings(&self) -> Vec<Reading> {
        let mut readings = Vec::new();
        for (first, brightness) in STARTS {
            let costs = self.clustered(first, brightness);
            if is_new(&self.labels(&costs, None, None), &readings) {
                let loose = self.refined(costs, None, None);
                if is_new(&loose.labels, &readings) {
                    let costs = loose.model.costs(&self.points);
                    let scheme = self.best_scheme(&costs, &mut { i32::MAX });
                    readings.push(self.refined(costs, scheme, None));
                }
                readings.push(loose);
            }
        }
        sort_few_by_key(&mut readings, |reading| reading.cost);
        readings
    }

    /// Each sticker's distances from the middles of six equal clusters, by k-means. The middles start
    /// at sticker `first`, and then each as far as can be from the earlier ones.
    fn clustered(&self, first: usize, brightness: f32) -> Vec<Costs> {
        let distance = |middle: &Vector, point: &Point| {
            let step = minus(*middle, point.logs);
            let sum = dot(step, [1.0; 3]);
            (1e4 * (dot(step, step) - (1.0 - brightness) * sum * sum / 3.0)) as i32
        };
        let mut middles = [self.points[first].logs; 6];
        for count in 1..6 {
            let gap = |point: &&Point| middles[..count].iter().map(|it| distance(it, point)).min();
            middles[count] = self.points.iter().max_by_key(gap).expect("a cube has stickers").logs;
        }
        let mut costs = vec![[0; 6]; self.points.len()];
        for _ in 0..MOST_ROUNDS {
            for (costs, point) in costs.iter_mut().zip(&self.points) {
                *costs = middles.map(|middle| distance(&middle, point));
            }
            let next = means(&self.labels(&costs, None, None), &|at| self.points[at].logs);
            if next == core::mem::replace(&mut middles, next) {
                break;
            }
        }
        costs
    }

    /// The scheme that the first two orbits fit best, if that lowers the `least` misfit so far.
    fn best_scheme(&self, costs: &[Costs], least: &mut i32) -> Option<Scheme> {
        let mut best = None;
        for scheme in pieces::schemes() {
            let mut misfit = 0;
            for (pieces, at) in self.orbits.iter().take(2) {
                misfit += pieces.misfit(&costs[at.clone()], scheme, *least - misfit);
            }
            if misfit < *least {
                (best, *least) = (Some(scheme), misfit);
            }
        }
        best
    }

    /// Adds the best readings that differ from the first in its least certain stickers.
    fn add_rivals(&self, readings: &mut Vec<Reading>) {
        let (costs, scheme) = (readings[0].model.costs(&self.points), readings[0].scheme);
        let mut margins = Vec::new();
        let labels = self.labels(&costs, scheme, Some(&mut margins));
        for _ in 0..MOST_RIVALS {
            let weakest = cheapest(&margins);
            if margins[weakest] >= NEAR {
                break;
            }
            let rival = self.refined(costs.clone(), scheme, Some((weakest, labels[weakest])));
            for at in (0..labels.len()).filter(|&at| labels[at] != rival.labels[at]) {
                margins[at] = i32::MAX;
            }
            // One that regroups more than a pair may be cheaper only because it fits the noise.
            let is_pair = differences(&labels, &rival.labels).len() == 2;
            let is_best = is_pair && rival.cost < readings[0].cost;
            readings.insert(if is_best { 0 } else { readings.len() }, rival);
        }
    }

    /// Starting from `costs`, fits labels to the costs and a model to the labels until they agree.
    /// A `ban` is a sticker and a color that it may not have.
    fn refined(
        &self,
        mut costs: Vec<Costs>,
        scheme: Option<Scheme>,
        ban: Option<(usize, u8)>,
    ) -> Reading {
        let (mut model, mut fitted, mut rounds) = (Model::default(), Vec::new(), 0);
        loop {
            if let Some((at, label)) = ban {
                costs[at][usize::from(label)] += nats(1_000.0);
            }
            let labels = self.labels(&costs, scheme, None);
            if labels == fitted || rounds == MOST_ROUNDS {
                let cost = total(&costs, &labels, scheme) + model.cost();
                return Reading { labels, model, scheme, cost };
            }
            model = Model::fit(&self.points, &labels);
            (costs, fitted, rounds) = (model.costs(&self.points), labels, rounds + 1);
        }
    }

    /// The cheapest reading: whole if there is a scheme, and else loose. A sticker's margin is how
    /// much more the cheapest costs that colors it otherwise.
    pub(super) fn labels(
        &self,
        costs: &[Costs],
        scheme: Option<Scheme>,
        mut margins: Option<&mut Vec<i32>>,
    ) -> Vec<u8> {
        let mut labels = Vec::with_capacity(costs.len());
        let Some(scheme) = scheme else {
            PieceSet::loose().label(costs, permutation::identity(), &mut labels, margins);
            return labels;
        };
        for (pieces, at) in &self.orbits {
            pieces.label(&costs[at.clone()], scheme, &mut labels, margins.as_deref_mut());
        }
        labels
    }
}

pub(super) fn total(costs: &[Costs], labels: &[u8], scheme: Option<Scheme>) -> i32 {
    let each = costs.iter().zip(labels).map(|(costs, &label)| costs[usize::from(label)]);
    each.sum::<i32>() + if scheme.is_some() { 0 } else { LOOSE }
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
