//! The kinds of orbit, and the insertions for each.
//!
//! All orbits of a kind move alike, so insertions are worked out once, on a *model*: a 7×7, whose
//! layers 1 and 2 stand for any two inner layers of any size. Layers count from 0 here.

use alloc::vec;
use alloc::vec::Vec;

use super::skeleton::{LayerTurn, inverse};
use crate::cube::geometry::face::Axis;
use crate::cube::geometry::orbit::{Orbit, PieceKind, QUADRANTS};
use crate::cube::geometry::sticker::Sticker;
use crate::cube::nxn::cube::Cube;
use crate::cube::permutation::{identity, is_odd};
use crate::cube::solver::engine::tabulate::tabulate;

/// The size of the model.
const MODEL: u8 = 7;

/// A stage has 24 places for its orbit. Any after those hold a second orbit, or show a parity.
pub(super) const PLACES: usize = 64;

/// A piece for each place. A piece is named for the first place that has its colors when solved.
pub(super) type Places = [u8; PLACES];

/// No insertion moves more places.
const MOST_MOVED: usize = 12;

/// The length of a commutator that cycles three pieces and disturbs nothing.
const THREE_CYCLE: usize = 8;

/// The two inner layers that an orbit lies in, or its one layer twice.
pub(super) type OrbitLayers = [u8; 2];

/// What a stage solves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// The middle edges and fixed centers of an odd size.
    Middle,
    Wings,
    XCenters,
    TCenters,
    /// One orbit of obliques. With its layers exchanged, it is the mirror image.
    Obliques,
    /// Both of those at once, since the shortest commutators move both.
    ObliquePair,
}

impl Kind {
    pub(super) const ALL: [Self; 6] = [
        Self::Middle,
        Self::Wings,
        Self::XCenters,
        Self::TCenters,
        Self::Obliques,
        Self::ObliquePair,
    ];

    fn orbits(self, layers: OrbitLayers) -> Vec<PieceKind> {
        let (layer, other) = (usize::from(layers[0]) + 1, usize::from(layers[1]) + 1);
        let oblique = |row, col| PieceKind::Oblique { row, col };
        match self {
            Self::Middle => vec![PieceKind::MiddleEdge, PieceKind::FixedCenter],
            Self::Wings => vec![PieceKind::Wing { layer }],
            Self::XCenters => vec![PieceKind::XCenter { layer }],
            Self::TCenters => vec![PieceKind::TCenter { layer }],
            Self::Obliques => vec![oblique(layer, other)],
            Self::ObliquePair => vec![oblique(layer, other), oblique(other, layer)],
        }
    }

    /// Whether `orbit` is sure to be solved later. Edges go first.
    const fn may_disturb(self, orbit: PieceKind) -> bool {
        use PieceKind::{Oblique, TCenter, XCenter};
        matches!(self, Self::Middle | Self::Wings)
            && matches!(orbit, XCenter { .. } | TCenter { .. } | Oblique { .. })
    }

    /// The layers of the model that hold its pieces.
    pub(super) const fn layers(self) -> &'static [u8] {
        match self {
            Self::Middle => &[0, 3, 6],
            Self::Wings | Self::XCenters => &[0, 1, 5, 6],
            Self::TCenters => &[0, 1, 3, 5, 6],
            Self::Obliques | Self::ObliquePair => &[0, 1, 2, 4, 5, 6],
        }
    }

    /// The turns of those layers.
    pub(super) fn turns(self) -> Vec<LayerTurn> {
        let mut turns = Vec::new();
        for axis in Axis::ALL {
            for &layer in self.layers() {
                turns.extend((1..4).map(|quarters| LayerTurn { axis, layer, quarters }));
            }
        }
        turns
    }

    /// What is tried as an insertion: a slice, `[slice, turn]` and `[slice, face turn face']`.
    fn candidates(self) -> Vec<Vec<LayerTurn>> {
        let (turns, mut all) = (self.turns(), Vec::new());
        let across =
            |from: LayerTurn| turns.iter().copied().filter(move |turn| turn.axis != from.axis);
        for &slice in turns.iter().filter(|&&turn| is_slice(turn)) {
            let commutator = |other: &[LayerTurn]| {
                [&[slice], other, &[slice.inverse()], &inverse(other)].concat()
            };
            all.push(vec![slice]);
            for first in across(slice) {
                all.push(commutator(&[first]));
                if !is_slice(first) {
                    let conjugates = across(first).map(|turn| [first, turn, first.inverse()]);
                    all.extend(conjugates.map(|other| commutator(&other)));
                }
            }
        }
        all
    }

    /// The two stickers of each place, or a center's one twice. A middle edge can lie either way
    /// round, so each is two places.
    fn stickers(self, size: usize, layers: OrbitLayers) -> Vec<[Sticker; 2]> {
        let mut places = Vec::with_capacity(PLACES);
        for kind in self.orbits(layers) {
            let orbit = Orbit { size, kind };
            for place in 0..orbit.places() {
                let sticker = |side| Sticker::at(size, orbit.sticker(place, side));
                let (first, last) = (sticker(0), sticker(orbit.sides() - 1));
                places.push([first, last]);
                if kind == PieceKind::MiddleEdge {
                    places.push([last, first]);
                }
            }
        }
        places
    }
}

pub(super) const fn is_slice(turn: LayerTurn) -> bool {
    0 < turn.layer && turn.layer < MODEL - 1
}

/// Which of an orbit's [`OrbitLayers`] a turn of the model is in, on either side of the cube.
pub(super) fn model_layer(turn: LayerTurn) -> Option<usize> {
    [1, 2].iter().position(|&layer| layer == turn.layer.min(MODEL - 1 - turn.layer))
}

/// The layer of a real cube that each layer of the model stands for.
pub(super) struct Mapping([u8; MODEL as usize]);

impl Mapping {
    pub(super) const fn new(size: u8, [layer, other]: OrbitLayers) -> Self {
        let last = size - 1;
        Self([0, layer, other, size / 2, last - other, last - layer, last])
    }

    pub(super) const fn layer(&self, layer: u8) -> u8 {
        self.0[layer as usize]
    }

    pub(super) const fn real(&self, turn: LayerTurn) -> LayerTurn {
        LayerTurn { layer: self.layer(turn.layer), ..turn }
    }
}

/// Where each turn of the model takes each sticker, by the turn's [`number`].
pub(super) struct Model(Vec<Vec<usize>>);

impl Model {
    pub(super) fn new() -> Self {
        let (size, mut all) = (usize::from(MODEL), vec![Vec::new(); TURNS]);
        for turn in [Kind::Middle.turns(), Kind::Obliques.turns()].concat() {
            let face = turn.axis.face();
            let destination = |index| match Sticker::at(size, index) {
                from if from.depth(face) == turn.layer => from.carried(face, turn.quarters).index(),
                _ => index,
            };
            all[number(turn)] = (0..6 * size * size).map(destination).collect();
        }
        Self(all)
    }

    fn destination(&self, sticker: usize, turns: &[LayerTurn]) -> usize {
        turns.iter().fold(sticker, |at, &turn| self.0[number(turn)][at])
    }
}

/// Pairs of a place and where its piece goes.
type Motion = Vec<[u8; 2]>;

/// Turns that may go anywhere in a skeleton, and harm nothing that earlier stages have solved.
#[derive(Clone, Copy)]
pub(super) struct Insertion {
    pub(super) turns: [LayerTurn; THREE_CYCLE],
    pub(super) motion: [[u8; 2]; MOST_MOVED],
}

/// The insertions that have `length` turns and move `moved` places.
#[derive(Clone)]
pub(super) struct Family {
    pub(super) length: usize,
    pub(super) moved: usize,
    pub(super) trie: Trie,
}

/// Insertions by their last turn, then the one before it, and so on. That is the order in which
/// they cancel against the moves that follow them.
#[derive(Clone)]
pub(super) struct Trie {
    pub(super) branches: Vec<Branch>,
    /// The index in `branches` for each turn's [`number`].
    indexes: [u8; TURNS],
}

#[derive(Clone)]
pub(super) struct Branch {
    pub(super) turn: LayerTurn,
    pub(super) insertions: Vec<Insertion>,
    pub(super) rest: Trie,
}

const TURNS: usize = 3 * MODEL as usize * 4;

/// Numbers the turns of the model, from 0 to below [`TURNS`].
const fn number(turn: LayerTurn) -> usize {
    (turn.axis as usize * MODEL as usize + turn.layer as usize) * 4 + turn.quarters as usize
}

impl Trie {
    const EMPTY: Self = Self { branches: Vec::new(), indexes: [u8::MAX; TURNS] };

    pub(super) fn branch(&self, turn: LayerTurn) -> Option<&Branch> {
        self.branches.get(usize::from(self.indexes[number(turn)]))
    }

    fn add(&mut self, ending: &[LayerTurn], insertion: &Insertion) {
        let [earlier @ .., turn] = ending else { return };
        if self.branch(*turn).is_none() {
            self.indexes[number(*turn)] = self.branches.len() as u8;
            self.branches.push(Branch { turn: *turn, insertions: Vec::new(), rest: Self::EMPTY });
        }
        let branch = &mut self.branches[usize::from(self.indexes[number(*turn)])];
        if branch.insertions.iter().all(|known| known.turns != insertion.turns) {
            branch.insertions.push(*insertion);
            branch.rest.add(earlier, insertion);
        }
    }
}

/// The tables for one kind of orbit.
#[derive(Clone)]
pub(super) struct Stage {
    pub(super) kind: Kind,
    pub(super) solved: Places,
    /// The piece with each pair of colors. A center has its one color twice.
    pieces: [[u8; 6]; 6],
    /// How wrong each piece is in the place of each other.
    pub(super) penalties: [Places; PLACES],
    /// By each turn's [`number`].
    motions: Vec<Motion>,
    pub(super) families: Vec<Family>,
}

/// For wings, two more places, whose pieces swap whenever the wings change parity.
const PARITY: [u8; 2] = [QUADRANTS as u8, QUADRANTS as u8 + 1];

impl Stage {
    pub(super) fn new(kind: Kind, model: &Model) -> Self {
        let places = kind.stickers(MODEL.into(), [1, 2]);
        let (mut pieces, mut solved) = ([[u8::MAX; 6]; 6], identity());
        for (name, [one, other]) in solved.iter_mut().zip(&places) {
            let piece = &mut pieces[one.face() as usize][other.face() as usize];
            *piece = (*name).min(*piece);
            *name = *piece;
        }
        let mut motions = vec![Motion::new(); TURNS];
        for turn in kind.turns() {
            let mut ends: Places = identity();
            for (end, [start, _]) in ends.iter_mut().zip(&places) {
                let sticker = model.destination(start.index(), &[turn]);
                let place = places.iter().position(|place| place[0].index() == sticker);
                *end = place.expect("a sticker stays in its orbit") as u8;
            }
            motions[number(turn)] = moved(&with_parity(kind, ends));
        }
        let penalties = penalties(kind);
        let mut stage = Self { kind, solved, pieces, penalties, motions, families: Vec::new() };
        stage.add_insertions(model);
        stage
    }

    fn add_insertions(&mut self, model: &Model) {
        let (kind, own) = (self.kind, self.kind.orbits([1, 2]));
        let mut staying = Vec::new();
        for orbit in Orbit::all(MODEL.into()) {
            if !own.contains(&orbit.kind) && !kind.may_disturb(orbit.kind) {
                staying.extend((0..orbit.places()).map(|place| orbit.sticker(place, 0)));
            }
        }
        let three_pieces = if kind == Kind::Middle { 6 } else { 3 };
        for mut turns in kind.candidates() {
            let most = if turns.len() == THREE_CYCLE { three_pieces } else { MOST_MOVED };
            let stays = |&sticker: &usize| model.destination(sticker, &turns) == sticker;
            if (1..=most).contains(&self.motion_of(&turns).len()) && staying.iter().all(stays) {
                // It may start at any of its turns. From halfway on, it is another candidate.
                for _ in 0..turns.len().div_ceil(2) {
                    self.add(&turns);
                    turns.rotate_left(1);
                }
            }
        }
    }

    fn add(&mut self, turns: &[LayerTurn]) {
        let motion = self.motion_of(turns);
        let (length, moved) = (turns.len(), motion.len());
        let mut insertion =
            Insertion { turns: [turns[0]; THREE_CYCLE], motion: [[0; 2]; MOST_MOVED] };
        insertion.turns[..length].copy_from_slice(turns);
        insertion.motion[..moved].copy_from_slice(&motion);
        let known = self.families.iter().position(|it| (it.length, it.moved) == (length, moved));
        let index = known.unwrap_or_else(|| {
            self.families.push(Family { length, moved, trie: Trie::EMPTY });
            self.families.len() - 1
        });
        // An insertion that cancels by more than half would shorten the skeleton, which is rare.
        self.families[index].trie.add(&turns[(length - 1) / 2..], &insertion);
    }

    pub(super) fn motion(&self, turn: LayerTurn) -> &[[u8; 2]] {
        &self.motions[number(turn)]
    }

    pub(super) fn motion_of(&self, turns: &[LayerTurn]) -> Motion {
        let mut ends: Places = identity();
        for &turn in turns.iter().rev() {
            let later = ends;
            for &[from, to] in self.motion(turn) {
                ends[usize::from(from)] = later[usize::from(to)];
            }
        }
        moved(&ends)
    }

    /// The turns of the 3-cycle whose motion leaves the least `penalty`, and that penalty.
    pub(super) fn best_three_cycle(
        &self,
        penalty: &dyn Fn(&[[u8; 2]]) -> usize,
    ) -> (&[LayerTurn], usize) {
        let mut best: (&[LayerTurn], _) = (&[], usize::MAX);
        for family in self.families.iter().filter(|family| family.length == THREE_CYCLE) {
            for branch in &family.trie.branches {
                for Insertion { turns, motion } in &branch.insertions {
                    let left = penalty(&motion[..family.moved]);
                    if left < best.1 {
                        best = (turns, left);
                    }
                }
            }
        }
        best
    }

    /// Whether 3-cycles can solve these pieces. They can solve the middle edges once the corners
    /// and fixed centers are solved, and any other centers always, since some look alike.
    pub(super) fn has_no_parity(&self, pieces: &Places) -> bool {
        self.kind == Kind::ObliquePair || pieces[QUADRANTS..] == self.solved[QUADRANTS..]
    }

    /// The pieces of the orbit in `layers`.
    pub(super) fn read(&self, cube: &Cube, layers: OrbitLayers) -> Places {
        let color = |at| cube.sticker(at).expect("the sizes are the same") as usize;
        let mut pieces = self.solved;
        for (piece, [one, other]) in pieces.iter_mut().zip(self.kind.stickers(cube.size(), layers))
        {
            *piece = self.pieces[color(one)][color(other)];
        }
        with_parity(self.kind, pieces)
    }
}

fn with_parity(kind: Kind, mut pieces: Places) -> Places {
    if kind == Kind::Wings && is_odd(&pieces[..QUADRANTS]) {
        pieces.swap(PARITY[0].into(), PARITY[1].into());
    }
    pieces
}

/// Takes where the piece in each place ends.
fn moved(ends: &Places) -> Motion {
    (0..).zip(ends).map(|(from, &to)| [from, to]).filter(|[from, to]| from != to).collect()
}

/// A wrong piece counts 1, but for two cases in which the way on would then seem a step back.
fn penalties(kind: Kind) -> [Places; PLACES] {
    let penalty = |piece: usize, target: usize| match kind {
        _ if piece == target => 0,
        // Two flipped edges are mended by way of three wrong ones.
        Kind::Middle if piece < QUADRANTS && piece ^ 1 == target => 2,
        // The slice that mends the parity may disturb four wings.
        Kind::Wings if piece >= QUADRANTS => 3,
        _ => 1,
    };
    tabulate(&|piece| tabulate(&|target| penalty(piece, target)))
}
