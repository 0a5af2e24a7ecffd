//! The cubes that fit a scan of a 3×3 in which some stickers are unread or wrong.
//!
//! ```text
//! for each way to name the symbols and to hold the cube that the centers allow:
//!     for each place, corners first: try every piece that is left, in every spin,
//!         and pay one for each sticker that the scan shows otherwise
//!     keep the cube if its twists, flips and swaps add up
//! ```
//!
//! What can follow depends only on the pieces used, those three sums and the changes left. A state
//! that led to no cube is not entered again, so even a blank scan costs only some thousand steps
//! for each cube found.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::ControlFlow;

use crate::cube::facelets::colors::{Colors, Legend};
use crate::cube::facelets::error::UNREAD;
use crate::cube::facelets::proof::{Law, Sums};
use crate::cube::geometry::face::Face;
use crate::cube::geometry::place::{
    self, CENTERS, CORNERS, Content, Contents, EDGES, FACES, STICKERS,
};
use crate::cube::geometry::symmetry::Symmetry;
use crate::cube::permutation;
use crate::cube::position::cube::Cube;
use crate::cube::sort::sort_few_by_key;

pub(super) const MOST_CHANGES: u8 = 2;

/// The corners and the edges.
const PIECES: usize = EDGES.end;

/// Sets of corners are numbered by their bits, and sets of edges likewise from here on.
const NO_EDGES: usize = 1 << CORNERS.end;

/// What may stand in a place, each with the changes that it takes.
type Choices = Vec<(Content, u8)>;

/// Takes each position found, and says whether to go on.
type Visitor<'a> = &'a mut dyn FnMut(&Contents) -> ControlFlow<()>;

/// A scan, with each way to take its centers that changes few enough of them.
pub(super) struct Fitting<'a> {
    symbols: &'a [char],
    views: Vec<View>,
}

struct View {
    legend: Legend,
    centers: [Face; 6],
    changes: u8,
}

impl<'a> Fitting<'a> {
    /// Takes a scan of size 3.
    pub(super) fn new(colors: &Colors<'a>) -> Self {
        let (symbols, mut views) = (colors.symbols, Vec::new());
        let mut consider = |legend: Legend, held: Symmetry| {
            let centers = *held.images();
            let seen = CENTERS.map(|place| symbols[STICKERS[place][0]]);
            let changes = seen.zip(centers).map(|(seen, color)| cost(&legend, seen, color)).sum();
            views.extend((changes <= MOST_CHANGES).then_some(View { legend, centers, changes }));
        };
        if colors.is_named {
            Symmetry::rotations().for_each(|held| consider(colors.palette, held));
        } else {
            colors.palette.arrangements().for_each(|legend| consider(legend, Symmetry::IDENTITY));
        }
        Self { symbols, views }
    }

    /// The cubes that differ from the scan in at most `changes` of the stickers that were read, in
    /// order and each once. The search ends once it has `most`.
    pub(super) fn cubes(&self, changes: u8, most: usize) -> Vec<Cube> {
        let mut cubes = Vec::new();
        let _ = self.search(changes, Some(Law::Parity), &mut |contents| {
            let cube = Cube::from_contents(contents);
            if let Err(at) = cubes.binary_search(&cube) {
                cubes.insert(at, cube);
            }
            if cubes.len() < most { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        cubes
    }

    /// Whether some position has each piece once, shows all the stickers that were read, and obeys
    /// the laws up to `last_law`.
    pub(super) fn allows(&self, last_law: Option<Law>) -> bool {
        self.search(0, last_law, &mut |_| ControlFlow::Break(())).is_break()
    }

    fn search(&self, changes: u8, last_law: Option<Law>, visit: Visitor<'_>) -> ControlFlow<()> {
        // With the best known places first, a contradiction shows before the search branches.
        let mut sequence = permutation::identity::<PIECES>();
        let unread = |&place: &u8| self.seen(place.into()).filter(|&seen| seen == UNREAD).count();
        sort_few_by_key(&mut sequence[CORNERS], unread);
        sort_few_by_key(&mut sequence[EDGES], unread);

        for view in &self.views {
            let Some(changes) = changes.checked_sub(view.changes) else { continue };
            let Some(choices) = self.all_choices(sequence, &view.legend, changes) else { continue };
            let mut contents = [Content::solved(0); place::COUNT];
            for (place, center) in CENTERS.zip(view.centers) {
                contents[place] = Content::solved(center.place());
            }
            let dead = vec![0; NO_EDGES + (1 << EDGES.len())];
            let is_odd = permutation::is_odd(&sequence)
                != permutation::is_odd(&view.centers.map(|center| center as u8));
            let mut filling = Filling { sequence, choices, last_law, contents, dead, visit };
            filling.fill(0, Sums::starting(is_odd), changes)?;
        }
        ControlFlow::Continue(())
    }

    /// The choices for each place, unless even the cheapest take more than `changes` together.
    fn all_choices(
        &self,
        sequence: [u8; PIECES],
        legend: &Legend,
        changes: u8,
    ) -> Option<[Choices; PIECES]> {
        let (mut all, mut spare) = ([const { Vec::new() }; PIECES], changes);
        for (choices, place) in all.iter_mut().zip(sequence) {
            *choices = self.choices(place.into(), legend, spare);
            spare -= choices.iter().map(|&(_, cost)| cost).min()?;
        }
        Some(all)
    }

    /// Each piece and spin that `place` shows after at most `changes`.
    fn choices(&self, place: usize, legend: &Legend, changes: u8) -> Choices {
        let (pieces, sides) = if CORNERS.contains(&place) { (CORNERS, 3) } else { (EDGES, 2) };
        let mut choices = Vec::new();
        for piece in pieces {
            for spin in 0..sides {
                let colors = (0..sides).map(|at| FACES[piece][(at + sides - spin) % sides]);
                let cost =
                    self.seen(place).zip(colors).map(|(seen, it)| cost(legend, seen, it)).sum();
                if cost <= changes {
                    choices.push((Content { piece, spin: spin as u8 }, cost));
                }
            }
        }
        choices
    }

    fn seen(&self, place: usize) -> impl Iterator<Item = char> {
        STICKERS[place][..FACES[place].len()].iter().map(|&index| self.symbols[index])
    }
}

/// The changes that it takes for a sticker to be of `color`.
fn cost(legend: &Legend, seen: char, color: Face) -> u8 {
    u8::from(seen != UNREAD && legend.0[color as usize] != Some(seen))
}

/// A bit of its own for each state with the same pieces used.
fn state_bit(changes: u8, spin: u32, is_odd: bool) -> u32 {
    1 << ((u32::from(changes) * 3 + spin) * 2 + u32::from(is_odd))
}

struct Filling<'a> {
    /// The places in the sequence in which they are filled, and the choices for each.
    sequence: [u8; PIECES],
    choices: [Choices; PIECES],
    last_law: Option<Law>,
    contents: Contents,
    /// For each set of corners and then of edges, the states with that set that led nowhere.
    dead: Vec<u32>,
    visit: Visitor<'a>,
}

impl Filling<'_> {
    /// Fills the places from number `depth` on in every way, and tells whether there was any.
    fn fill(&mut self, depth: usize, sums: Sums, changes: u8) -> ControlFlow<(), bool> {
        let breach = || sums.broken().filter(|&law| Some(law) <= self.last_law);
        if depth == CORNERS.end && breach() == Some(Law::Twist) {
            return ControlFlow::Continue(false);
        } else if depth == PIECES {
            let is_lawful = breach().is_none();
            if is_lawful {
                (self.visit)(&self.contents)?;
            }
            return ControlFlow::Continue(is_lawful);
        }

        let (set, sides) = if depth < CORNERS.end {
            (sums.pieces as usize, 3)
        } else {
            (NO_EDGES + (sums.pieces >> EDGES.start) as usize, 2)
        };
        let state = state_bit(changes, sums.spin(sides), sums.is_odd());
        // No way of placing the corners helps edges that have failed with either parity.
        let edges_fail = |is_odd| self.dead[NO_EDGES] & state_bit(changes, 0, is_odd) != 0;
        if self.dead[set] & state != 0
            || (depth < CORNERS.end && edges_fail(false) && edges_fail(true))
        {
            return ControlFlow::Continue(false);
        }
        let mut is_alive = false;
        for choice in 0..self.choices[depth].len() {
            let (content, cost) = self.choices[depth][choice];
            if sums.pieces & 1 << content.piece == 0 && cost <= changes {
                self.contents[usize::from(self.sequence[depth])] = content;
                is_alive |= self.fill(depth + 1, sums.with(content, sides), changes - cost)?;
            }
        }
        if !is_alive {
            self.dead[set] += state;
        }
        ControlFlow::Continue(is_alive)
    }
}
