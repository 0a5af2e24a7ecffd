//! What an algorithm does on any size, as a group element and as cycles of pieces.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};
use core::ops::Deref;
use core::{array, fmt, slice};

use super::algorithm::Algorithm;
use super::error::{NxnError, checked_size, same_size};
use super::r#move::Move;
use super::supercube::Supercube;
use super::tiles::{Cell, fold, half};
use crate::cube::bit_set::bits;
use crate::cube::geometry::face::Face;
use crate::cube::geometry::layer_move::LayerMove;
use crate::cube::geometry::orbit::{Orbit, PieceKind, QUADRANTS};
use crate::cube::geometry::piece::{Corner, Edge, Flip, Twist};
use crate::cube::geometry::sticker::Sticker;
use crate::cube::permutation;

/// Where an algorithm takes each sticker of a cube of one size.
///
/// Unlike a [`Cube`](super::Cube) it tells every sticker from every other, so an algorithm that
/// only exchanges centers of one color is not the identity. How a fixed center is turned in its
/// place does not count; a [`Supercube`] knows that too.
///
/// It takes about a byte a sticker. Each operation takes time linear in the stickers, and so does
/// [`apply_in_place`](super::Cube::apply_in_place), however long the algorithm was.
///
/// ```
/// use turnwise::cube::nxn::{Algorithm, Cube, Permutation};
///
/// let permutation = Permutation::from(&Algorithm::parse("R U", 4)?);
/// assert_eq!(permutation.order(), 420);
///
/// // A quarter of the way round, only centers of the same color have changed places.
/// let mut cube = Cube::solved(4)?;
/// cube.apply_in_place(permutation.pow(105))?;
/// assert!(cube.is_solved());
/// assert_eq!(
///     permutation.pow(105).cycles().to_string(),
///     "X-centers of layer 2: (Ubl Urb Ufr Ulf) (Ruf Rbu Rdb Rfd)"
/// );
/// # Ok::<(), turnwise::cube::nxn::NxnError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Permutation {
    size: usize,
    /// For each cell, row by row, the quadrant that the sticker in each quadrant has come from.
    pub(super) sources: Box<[Cell]>,
}

impl Permutation {
    /// The permutation that moves nothing on a cube of `size`.
    ///
    /// # Errors
    ///
    /// [`NxnError::UnsupportedSize`] unless `size` is from 2 to 255.
    pub fn identity(size: usize) -> Result<Self, NxnError> {
        checked_size(size)?;
        Ok(Self { size, sources: vec![permutation::identity(); half(size).pow(2)].into() })
    }

    /// The size of the cubes that it is for.
    #[must_use]
    pub const fn size(&self) -> usize {
        self.size
    }

    /// Where it takes `sticker`. Takes constant time.
    ///
    /// # Errors
    ///
    /// [`NxnError::SizeMismatch`] for a sticker of another size.
    pub fn destination(&self, sticker: Sticker) -> Result<Sticker, NxnError> {
        same_size(self.size, sticker.size())?;
        let (side, row, col) = fold(self.size, sticker.row(), sticker.col());
        let targets = inverted(&self.sources[row * half(self.size) + col]);
        let target = usize::from(targets[4 * sticker.face() as usize + usize::from(side)]);
        Ok(Sticker::on_face(self.size, Face::ALL[target / 4], target % 4, row, col))
    }

    /// This permutation and then `next`.
    ///
    /// # Errors
    ///
    /// [`NxnError::SizeMismatch`] if `next` is for another size.
    #[doc(alias("multiply", "product"))]
    pub fn compose(&self, next: &Self) -> Result<Self, NxnError> {
        same_size(self.size, next.size)?;
        let both = self.sources.iter().zip(&next.sources);
        let sources = both.map(|(first, next)| next.map(|source| first[usize::from(source)]));
        Ok(Self { size: self.size, sources: sources.collect() })
    }

    /// The permutation that undoes this one.
    #[must_use = "this returns the new permutation and leaves the old one as it is"]
    pub fn inverse(&self) -> Self {
        Self { size: self.size, sources: self.sources.iter().map(inverted).collect() }
    }

    /// This permutation `exponent` times over, or its inverse that often if `exponent` is negative.
    /// The time does not depend on `exponent`.
    #[must_use = "this returns the new permutation and leaves the old one as it is"]
    #[doc(alias = "repeat")]
    pub fn pow(&self, exponent: i64) -> Self {
        let mut steps = [0; QUADRANTS + 1];
        for length in 1..=QUADRANTS as u8 {
            steps[usize::from(length)] = exponent.rem_euclid(length.into()) as u8;
        }
        let raise = |sources: &Cell| {
            let mut power = [0; QUADRANTS];
            each_cycle(sources, |cycle| {
                let (passed, ahead) = cycle.split_at(steps[cycle.len()].into());
                for (&quadrant, &source) in cycle.iter().zip(ahead.iter().chain(passed)) {
                    power[usize::from(quadrant)] = source;
                }
            });
            power
        };
        Self { size: self.size, sources: self.sources.iter().map(raise).collect() }
    }

    /// How many times it must be repeated to bring every sticker back.
    ///
    /// A sticker has at most 24 places, so on every size the order divides 5,354,228,880, the least
    /// common multiple of 1 to 24. A cube can look solved sooner.
    #[must_use]
    #[doc(alias = "period")]
    pub fn order(&self) -> u64 {
        let mut lengths = 0_u32;
        for sources in &self.sources {
            each_cycle(sources, |cycle| lengths |= 1 << cycle.len());
        }
        let lengths = bits(lengths).map(|length| length as u64);
        lengths.fold(1, permutation::least_common_multiple)
    }

    /// How it moves the pieces round, kind by kind.
    #[must_use]
    pub fn cycles(&self) -> Cycles {
        Cycles::new(self.size, &self.inverse().sources)
    }
}

/// Takes about as long as making the moves on two cubes, and less where they leave neighboring
/// layers together.
impl From<&Algorithm> for Permutation {
    fn from(algorithm: &Algorithm) -> Self {
        let size = algorithm.size();
        let merged = merged_layers(algorithm);
        let small = merged[size];

        let mut cube = Supercube::solved(small.into()).expect("the two halves never merge");
        for mv in algorithm {
            let (first, last) = (usize::from(mv.0.first), usize::from(mv.0.last));
            let (first, last) = (merged[first - 1] + 1, merged[last]);
            cube.turn(Move(LayerMove { size: small, first, last, ..mv.0 }));
        }

        let mut sources: Vec<Cell> = Vec::with_capacity(half(size).pow(2));
        for &row in &merged[..half(size)] {
            for &col in &merged[..half(size)] {
                sources.push(cube.sources(row.into(), col.into()));
            }
        }
        // The last cell of an odd size holds four copies of each fixed center. Forget its turn.
        if let Some(centers) = sources.last_mut().filter(|_| size % 2 == 1) {
            *centers = array::from_fn(|quadrant| centers[quadrant] / 4 * 4 + quadrant as u8 % 4);
        }
        Self { size, sources: sources.into() }
    }
}

impl fmt::Debug for Permutation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Permutation({} on size {})", self.cycles(), self.size)
    }
}

fn inverted(sources: &Cell) -> Cell {
    let mut targets = [0; QUADRANTS];
    for (target, &source) in sources.iter().enumerate() {
        targets[usize::from(source)] = target as u8;
    }
    targets
}

/// Layers that no move parts, from whichever face, act as one layer of a smaller cube. This gives,
/// for each depth from 0 to the size, how many layers of that cube lie wholly before it, in the
/// near half, and the mirror image of that in the far half.
fn merged_layers(algorithm: &Algorithm) -> [u8; 256] {
    let size = algorithm.size();
    let mut is_cut = [false; 256];
    for mv in algorithm {
        is_cut[usize::from(mv.0.first) - 1] = true;
        is_cut[usize::from(mv.0.last)] = true;
    }
    is_cut[size / 2] = true;

    let mut merged = [0; 256];
    for depth in 1..=size / 2 {
        merged[depth] = merged[depth - 1] + u8::from(is_cut[depth] || is_cut[size - depth]);
    }
    let small = 2 * merged[size / 2] + size as u8 % 2;
    for depth in 0..=size / 2 {
        merged[size - depth] = small - merged[depth];
    }
    merged
}

/// The place of one piece on a cube of any size.
///
/// It prints as blindfold solvers name it: the faces that it has stickers on, and then in lower
/// case the inner layers that it lies in, each with its number unless that is 2.
///
/// | Kind | Names |
/// |---|---|
/// | Corner, middle edge, fixed center | `URF`, `UF`, `U` |
/// | Wing | `UFr`, `FUl`, `UF3r` |
/// | X-center, T-center, oblique | `Ufr`, `Uf`, `Uf3r` |
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Place {
    orbit: Orbit,
    index: usize,
}

impl Place {
    /// The indexes in a facelet string of its stickers, in the order of its name.
    #[must_use]
    pub fn facelets(self) -> Vec<usize> {
        self.orbit.stickers(self.index).collect()
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let face = self.orbit.face(self.index, 0);
        let (top, left) =
            (face.neighbors()[self.index % 4], face.neighbors()[(self.index + 3) % 4]);
        let inner = |layer: usize, letter: char| match (layer, letter.to_ascii_lowercase()) {
            (2, letter) => String::from(letter),
            (_, letter) => format!("{layer}{letter}"),
        };
        let (above, beside) = (|at| inner(at, top.letter()), |at| inner(at, left.letter()));
        f.pad(&match self.orbit.kind {
            PieceKind::Corner => return Corner::ALL[self.index].fmt(f),
            PieceKind::MiddleEdge => return Edge::ALL[self.index].fmt(f),
            PieceKind::FixedCenter => return face.fmt(f),
            PieceKind::Wing { layer } => format!("{face}{top}{}", beside(layer)),
            PieceKind::XCenter { layer } => format!("{face}{}{}", above(layer), beside(layer)),
            PieceKind::TCenter { layer } => format!("{face}{}", above(layer)),
            PieceKind::Oblique { row, col } => format!("{face}{}{}", above(row), beside(col)),
        })
    }
}

impl fmt::Debug for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Places whose pieces go round: each to the next place, and the last to the first.
///
/// A piece that is only twisted or flipped is a cycle of one place. It prints as the 3×3's
/// [`Cycle`](crate::cube::Cycle) does.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Cycle {
    places: Vec<Place>,
    spin: u8,
}

impl Cycle {
    /// The kind of its pieces.
    #[must_use]
    pub fn kind(&self) -> PieceKind {
        self.places[0].orbit.kind
    }

    /// The places, at least one.
    #[must_use]
    pub fn places(&self) -> &[Place] {
        &self.places
    }

    /// The twist that a corner has after going round once. No other piece has any.
    #[must_use]
    pub fn twist(&self) -> Twist {
        if self.kind() == PieceKind::Corner {
            Twist::ALL[usize::from(self.spin)]
        } else {
            Twist::None
        }
    }

    /// The flip that a middle edge has after going round once. No other piece has any.
    #[must_use]
    pub fn flip(&self) -> Flip {
        if self.kind() == PieceKind::Corner {
            Flip::None
        } else {
            Flip::ALL[usize::from(self.spin)]
        }
    }
}

impl fmt::Display for Cycle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}", self.places[0])?;
        self.places[1..].iter().try_for_each(|place| write!(f, " {place}"))?;
        write!(f, "){}", ["", "+", "-"][usize::from(self.spin)])
    }
}

/// The cycles of a [`Permutation`], in the order of their kinds. It derefs to
/// `[Cycle]`. Pieces that stay as they are do not appear.
///
/// It prints a line for each kind that moves, as `corners: (URF UBR)`, or `()` if none does.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Cycles(Vec<Cycle>);

impl Cycles {
    /// Each kind of piece that moves, with its cycles.
    pub fn by_kind(&self) -> impl Iterator<Item = (PieceKind, &[Cycle])> {
        self.chunk_by(|a, b| a.kind() == b.kind()).map(|cycles| (cycles[0].kind(), cycles))
    }

    /// Takes, for each cell, the quadrant that the sticker in each quadrant goes to.
    fn new(size: usize, targets: &[Cell]) -> Self {
        let mut cycles = Vec::new();
        for orbit in Orbit::all(size) {
            // The second sticker of a wing lies in another cell, and adds nothing to the first.
            let sides = orbit.sides().min(QUADRANTS / orbit.places());
            let mut owners = [(0, 0); QUADRANTS];
            for place in 0..orbit.places() {
                for side in 0..sides {
                    owners[orbit.quadrant(place, side)] = (place, side);
                }
            }
            let (row, col) = orbit.cell();
            let targets = &targets[row * half(size) + col];
            let next = |place| owners[usize::from(targets[orbit.quadrant(place, 0)])];

            let onward: Vec<u8> = (0..orbit.places()).map(|place| next(place).0 as u8).collect();
            each_cycle(&onward, |places| {
                let places = places.iter().map(|&place| usize::from(place));
                let spin = places.clone().map(|place| next(place).1).sum::<usize>() % sides;
                if places.len() > 1 || spin != 0 {
                    let places = places.map(|index| Place { orbit, index }).collect();
                    cycles.push(Cycle { places, spin: spin as u8 });
                }
            });
        }
        Self(cycles)
    }
}

impl Deref for Cycles {
    type Target = [Cycle];

    fn deref(&self) -> &[Cycle] {
        &self.0
    }
}

impl<'a> IntoIterator for &'a Cycles {
    type Item = &'a Cycle;
    type IntoIter = slice::Iter<'a, Cycle>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl fmt::Display for Cycles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_empty() {
            return f.write_str("()");
        }
        for (line, (kind, cycles)) in self.by_kind().enumerate() {
            write!(f, "{}{kind}:", if line == 0 { "" } else { "\n" })?;
            cycles.iter().try_for_each(|cycle| write!(f, " {cycle}"))?;
        }
        Ok(())
    }
}

/// Visits each cycle of up to 24 members from its least one, fixed points included.
fn each_cycle(next: &[u8], mut visit: impl FnMut(&[u8])) {
    let (mut unseen, mut cycle) = ((1_u32 << next.len()) - 1, [0; QUADRANTS]);
    while unseen != 0 {
        let (mut member, mut length) = (unseen.trailing_zeros() as u8, 0);
        while unseen & (1 << member) != 0 {
            unseen -= 1 << member;
            cycle[length] = member;
            (member, length) = (next[usize::from(member)], length + 1);
        }
        visit(&cycle[..length]);
    }
}
