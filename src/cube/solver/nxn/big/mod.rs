//! Sizes from 5 up, by *skeleton and insertions*.
//!
//! The pieces of a cube fall into *orbits*: sets, mostly of 24, that turns move among themselves.
//! A *skeleton* is a sequence of moves that solves some orbits. To solve one more, we insert short
//! sequences that move a few of its pieces and none of the solved ones. Most are *commutators*,
//! `a b a' b'`. An insertion may go between any two moves. It meets other pieces at each such gap,
//! and cancels with other moves, so among the thousands of choices some cost only a move or two.
//!
//! 1. The 4×4's solver gives the first skeleton. It solves the corners, and the innermost orbits
//!    of wings and of X-centers.
//! 2. The other edges follow. Their insertions may disturb centers, and so can be very short.
//! 3. The centers follow, layer by layer. Where a layer has many orbits, they share commutators.
//!
//! Insertions are how people solve the 3×3 in Fewest Moves competitions, and Baiqiang Dong's
//! Insertion Finder searches for them there. Solving every size by the same few commutators is
//! folklore. That orbits can share moves is from Demaine, Demaine, Eisenstat, Lubiw and Winslow,
//! "Algorithms for Solving Rubik's Cubes" (2011). What differs here is that insertions solve whole
//! orbits and not the last few pieces, and that a beam search chooses them. Nothing is reduced to a
//! 3×3, and there is no list of algorithms: the commutators are worked out on a model.
//!
//! `insertion` solves one orbit and `sharing` a layer of them, both by the search in `beam`. If no
//! insertion helps, setup moves bring three pieces to a commutator, so every cube is solved.

mod arrangement;
mod beam;
mod insertion;
mod sharing;
mod skeleton;
mod stage;

use alloc::vec::Vec;

use super::four_by_four::FourByFour;
use super::sizes::{after, enlarged, shrunk};
use crate::cube::geometry::face::{Axis, Face};
use crate::cube::geometry::layer_move::LayerMove;
use crate::cube::geometry::sticker::Sticker;
use crate::cube::nxn::cube::Cube;
use crate::cube::nxn::r#move::Move;
use crate::cube::position::cube as small;
use crate::cube::solver::engine::control::{LocalStops, SearchError, Stopped};
use insertion::Finder;
use sharing::Sharing;
use skeleton::{LayerTurn, Skeleton};
use stage::{Kind, Mapping, Model, OrbitLayers, Stage};

/// How much work goes into a short solution. It is counted and not timed, so answers repeat.
#[derive(Clone, Copy)]
struct Effort {
    /// The width of the beam.
    width: usize,
    /// An insertion is tried if it costs at most this much more than half its length.
    slack: usize,
    /// Insertions go among this many of the skeleton's last runs.
    window: usize,
}

impl Effort {
    /// The beam's width times the stickers of a face, which the orbits grow with. It holds small
    /// sizes to a few tenths of a second: the width is 24 on a 5×5, and 1 from size 18.
    const WIDTH_TIMES_AREA: usize = 600;

    /// The window times the size. An orbit's time grows with the window, and this holds sizes from
    /// 30 to 100 to about a second.
    const WINDOW_TIMES_SIZE: usize = 14_000;

    /// The more orbits there are, the less each gets.
    fn for_size(size: usize) -> Self {
        Self {
            width: (Self::WIDTH_TIMES_AREA / size.pow(2)).max(1),
            slack: usize::from(size <= 12),
            window: (Self::WINDOW_TIMES_SIZE / size).max(70),
        }
    }
}

/// In a layer with this many pairs of oblique orbits, they share commutators. With fewer, that is
/// still much quicker than inserting but takes many more moves.
const FEWEST_SHARING: usize = 20;

/// The tables, which are the same for every size.
#[derive(Clone)]
pub(super) struct BigCubes {
    four_by_four: FourByFour,
    /// One for each of [`Kind::ALL`].
    stages: Vec<Stage>,
    sharing: Sharing,
}

impl BigCubes {
    pub(super) fn new() -> Self {
        let model = Model::new();
        let stages: Vec<_> = Kind::ALL.iter().map(|&kind| Stage::new(kind, &model)).collect();
        let sharing = Sharing::new(&stages[Kind::Obliques as usize]);
        Self { four_by_four: FourByFour::new(), stages, sharing }
    }

    /// Takes a possible cube of size 5 or more.
    pub(super) fn solve(
        &self,
        cube: &Cube,
        stops: &mut LocalStops<'_>,
    ) -> Result<Vec<Move>, SearchError> {
        let (size, solves) = (cube.size(), |moves: &[Move]| after(cube.clone(), moves).is_solved());
        for lined_up in Axis::ALL.into_iter().filter_map(|axis| lining_up(cube, axis)) {
            let moves = lined_up.to_moves(stops)?;
            if solves(&moves) {
                return Ok(moves);
            }
        }
        // This is the 3×3 that the cube would be if only its outer layers had turned.
        if let Ok(outer) = small::Cube::try_from(&shrunk(cube, &[0, size / 2, size - 1])) {
            let turns = self.four_by_four.finisher.search_under(outer, stops).run()?;
            let moves = enlarged(&turns, size as u8);
            if solves(&moves) {
                return Ok(moves);
            }
        }
        self.by_insertions(cube, Effort::for_size(size), stops)
    }

    fn by_insertions(
        &self,
        cube: &Cube,
        effort: Effort,
        stops: &mut LocalStops<'_>,
    ) -> Result<Vec<Move>, SearchError> {
        let (size, mut draft) = (cube.size(), self.first_draft(cube, stops)?);
        let (innermost, is_odd) = (size as u8 / 2 - 1, size % 2 == 1);
        let insert = |draft: &mut Draft, kind: Kind, layers, stops: &mut LocalStops<'_>| {
            draft.settle(effort.window, stops)?;
            let stage = &self.stages[kind as usize];
            let start = stage.read(&draft.cube, layers);
            let mapping = Mapping::new(size as u8, layers);
            Finder { stage, mapping, start, effort }.solve(&mut draft.window, stops)
        };

        if is_odd {
            insert(&mut draft, Kind::Middle, [innermost; 2], stops)?;
        }
        for layer in 1..innermost {
            insert(&mut draft, Kind::Wings, [layer; 2], stops)?;
        }
        for layer in 1..=innermost {
            let others = layer + 1..innermost + 1;
            let obliques: Vec<(Kind, OrbitLayers)> = if others.len() >= FEWEST_SHARING {
                draft.settle(0, stops)?;
                let stage = &self.stages[Kind::Obliques as usize];
                let (moves, left) = self.sharing.solve(stage, &draft.cube, layer, others, stops)?;
                draft.window = moves;
                left.into_iter().map(|layers| (Kind::Obliques, layers)).collect()
            } else {
                others.map(|other| (Kind::ObliquePair, [layer, other])).collect()
            };
            if layer < innermost {
                insert(&mut draft, Kind::XCenters, [layer; 2], stops)?;
            }
            if is_odd {
                insert(&mut draft, Kind::TCenters, [layer; 2], stops)?;
            }
            for (kind, layers) in obliques {
                insert(&mut draft, kind, layers, stops)?;
            }
        }
        draft.settled.append(&draft.window.runs);
        Ok(draft.settled.to_moves(stops)?)
    }

    /// Solves the 4×4 of the outermost and innermost layers. The layers between go along with the
    /// inner ones.
    fn first_draft(&self, cube: &Cube, stops: &mut LocalStops<'_>) -> Result<Draft, SearchError> {
        let (size, half) = (cube.size(), cube.size() / 2);
        let four = shrunk(cube, &[0, half - 1, size - half, size - 1]);
        let solution = self.four_by_four.solve(&four, stops)?;
        let mut window = Skeleton::new(size as u8);
        for &Move(block) in &solution {
            let last = if block.last == 1 { 1 } else { half as u8 };
            window.push_move(LayerMove { size: size as u8, last, ..block });
        }

        // That decides how the cube ends up held. Each color is renamed for the face it ends on.
        let (solved, mut names) = (after(four, &solution), Face::ALL);
        for face in Face::ALL {
            names[solved.stickers(face)[0] as usize] = face;
        }
        let mut stickers = cube.facelets();
        stops.ask()?;
        for color in &mut stickers {
            *color = names[*color as usize];
        }
        let cube = Cube::from_checked(size, &stickers);
        // Growing it would copy so much at once that the largest sizes were slow to stop.
        let settled = Skeleton { size: size as u8, runs: Vec::with_capacity(5 * size * size) };
        Ok(Draft { settled, cube, window })
    }
}

/// The skeleton so far. Only its end is open to insertions, so that an orbit takes as long on a
/// huge cube as on a small one.
struct Draft {
    settled: Skeleton,
    /// The cube after the settled moves.
    cube: Cube,
    window: Skeleton,
}

impl Draft {
    /// Leaves at most `open` runs in the window.
    fn settle(&mut self, open: usize, stops: &mut LocalStops<'_>) -> Result<(), Stopped> {
        let count = self.window.runs.len().saturating_sub(open);
        let front = Skeleton { runs: self.window.runs.drain(..count).collect(), ..self.window };
        self.settled.append(&front.runs);
        // This many turns take about a millisecond on the largest size.
        for moves in front.to_layer_moves().chunks(1_000) {
            stops.ask()?;
            self.cube.apply_in_place(moves).expect("the sizes are the same");
        }
        Ok(())
    }
}

/// The turns that line all layers on `axis` up, judging each by one sticker.
fn lining_up(cube: &Cube, axis: Axis) -> Option<Skeleton> {
    let (size, face) = (cube.size(), axis.face());
    let neighbor = face.neighbors()[0];
    let top = neighbor.side_toward(face)?;
    let color_after = |layer: u8, quarters: u8| {
        let place = Sticker::on_face(size, neighbor, top, layer.into(), 0);
        cube.sticker(place.carried(face.opposite(), quarters))
    };
    let mut moves = Skeleton::new(size as u8);
    for layer in 1..size as u8 {
        let quarters =
            (0..4).find(|&quarters| color_after(layer, quarters) == color_after(0, 0))?;
        moves.push(LayerTurn { axis, layer, quarters });
    }
    Some(moves)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::nxn::algorithm::Algorithm;
    use crate::testing::model::Random;

    /// The public solver builds the same tables anew for each size, so the sizes are tried here.
    #[test]
    fn every_kind_of_size_is_solved() {
        let (solver, mut random) = (BigCubes::new(), Random(23));
        let length = |cube: &Cube| {
            let effort = Effort { width: 1, slack: 0, window: 40 };
            let moves = solver.by_insertions(cube, effort, &mut LocalStops::new()).unwrap();
            let moves = Algorithm::from_checked(moves, cube.size());
            assert!(after(cube.clone(), &moves).is_solved(), "{cube}");
            assert_eq!(moves.simplified().len(), moves.len(), "{cube}");
            moves.len()
        };
        // From size 44 up, some layers share commutators.
        for size in [8, 9, 45] {
            let length = length(&Cube::random(size, || random.number()).unwrap());
            assert!(length < 11 * size * size, "size {size}: {length}");
        }
        // These leave the 4×4 nothing to do, so there is no skeleton to insert into.
        let parity = "2R2 B2 U2 2L U2 2R' U2 2R U2 F2 2R F2 2L' B2 2R2";
        let flips = "(5R U)4 (5R U')4";
        let dots = "[5R, 5U]";
        for moves in
            [parity, flips, dots, "[2R, U 3R U']", "[2R, U 2L U']", "[F D 2B2: [2R, U R U']]"]
        {
            let cube = after(Cube::solved(9).unwrap(), &Algorithm::parse(moves, 9).unwrap());
            assert!(length(&cube) > 0, "{moves}");
        }
    }
}
