//! Positions that one algorithm solves, given a turn of the top layer before and after.

mod auf;
#[cfg(feature = "serde")]
mod serde_form;

use alloc::string::String;
use core::fmt;

use super::cube::Cube;
use super::mask::{Mask, SLICES, slice_of};
use crate::cube::bit_set::{all_of, bits};
use crate::cube::geometry::place::{CENTERS, CORNERS, Content, EDGES, FACES, Placement};
use crate::cube::geometry::symmetry::Symmetry;
use crate::cube::moves::r#move::Move;

/// What a [`Mask`] sees of a cube, up to `U` turns before and after.
///
/// A mask sees where each piece that it wants solved is, and how it is twisted or flipped. Pieces
/// that need only be oriented look alike to it, and so do edges that need only be in one slice.
///
/// ```
/// use turnwise::cube::{Algorithm, Case, Cube, Mask};
///
/// let sune: Algorithm = "R U R' U R U2 R'".parse()?;
/// let case = Case::solved_by(&sune, Mask::LAST_LAYER_ORIENTED);
/// assert_eq!(case.to_string(), "OLL 27");
///
/// let from_behind = Cube::from(&"L U2 L' U' L U' L'".parse::<Algorithm>()?);
/// assert_eq!(Case::new(from_behind, Mask::LAST_LAYER_ORIENTED), case);
/// # Ok::<(), turnwise::cube::ParseError>(())
/// ```
///
/// The turn before is made on the solved cube, ahead of the moves that lead to the case. It has
/// top pieces stand in for one another, so it counts only if the mask asks the same of them.
/// With just one top edge in the mask, a case is about that edge alone.
#[doc(alias("OLL", "PLL", "ZBLL"))]
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Case([Sight; EDGES.end]);

/// The first of the four corners and of the four edges on top. `U` takes each to the next.
const TOPS: [usize; 2] = [CORNERS.start, EDGES.start];

/// What a mask sees in one place.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Sight {
    /// The piece, if the mask tells it from all others. Otherwise [`Sight::ANY_PIECE`], or
    /// [`Sight::ANY_OF_SLICE`] plus the index of its slice.
    piece: u8,
    /// Its spin, or [`Sight::ANY_SPIN`].
    spin: u8,
}

impl Sight {
    const ANY_OF_SLICE: u8 = 32;
    const ANY_PIECE: u8 = u8::MAX;
    const ANY_SPIN: u8 = 3;

    fn of(Content { piece, spin }: Content, mask: Mask) -> Self {
        if mask.solves(piece) {
            return Self { piece: piece as u8, spin };
        }
        let slice = mask.only_slices(piece).then(|| Self::ANY_OF_SLICE + slice_of(piece) as u8);
        let spin = if mask.only_orients(piece) { spin } else { Self::ANY_SPIN };
        Self { piece: slice.unwrap_or(Self::ANY_PIECE), spin }
    }

    /// The places where the piece is right, one bit a place.
    const fn homes(self) -> u32 {
        match self.piece {
            ..Self::ANY_OF_SLICE => 1 << self.piece,
            Self::ANY_PIECE => u32::MAX,
            slice => SLICES[(slice - Self::ANY_OF_SLICE) as usize],
        }
    }

    const fn is_right_in(self, place: usize) -> bool {
        self.homes() >> place & 1 == 1 && matches!(self.spin, 0 | Self::ANY_SPIN)
    }
}

impl Case {
    /// The case of `cube`, however it is held. For a solve on another color than that of `D`, see
    /// [`Cube::recolored`]. Takes constant time and allocates nothing.
    ///
    /// The centers say which way is up, unless the mask leaves them free to turn, as
    /// [`Mask::ROUX_BLOCKS`] does. Then the cube is held so as to have right as many as it can of
    /// the pieces that the mask wants solved below the top layer.
    #[must_use]
    pub fn new(cube: Cube, mask: Mask) -> Self {
        Self::best_held(cube.to_standard_orientation(), mask, Cube::compose)
    }

    /// The case that `moves` solve. They may end with the cube held another way.
    #[must_use]
    pub fn solved_by(moves: &[Move], mask: Mask) -> Self {
        // The moves solve each cube that undoing them makes of a solved one, held in any way.
        let standard = Cube::SOLVED.apply(moves).to_standard_orientation().inverse();
        Self::best_held(standard, mask, |cube, rotation| rotation * cube)
    }

    /// Whether it needs no algorithm, but at most a turn of the top layer: a *skip*.
    #[must_use]
    pub fn is_solved(self) -> bool {
        let is_right = |case: Self| (0..EDGES.end).all(|place| case.0[place].is_right_in(place));
        (0..4).any(|quarters| is_right(self.turned(quarters)))
    }

    /// The name that algorithm sheets give it, if it has one.
    ///
    /// | Mask | The cube meets | Names |
    /// |---|---|---|
    /// | [`Mask::LAST_LAYER_ORIENTED`] | [`Mask::FIRST_TWO_LAYERS`] | `OLL 1` to `OLL 57` |
    /// | [`Mask::SOLVED`] | [`Mask::LAST_LAYER_ORIENTED`] | `Aa Ab E F Ga Gb Gc Gd H Ja Jb Na Nb Ra Rb T Ua Ub V Y Z` |
    ///
    /// A case is named after the algorithms that solve it. One that [needs none](Case::is_solved)
    /// has no name, and nor has one outside this table.
    #[must_use]
    pub fn name(self) -> Option<&'static str> {
        let is_solved = |place: usize| self.0[place] == Sight { piece: place as u8, spin: 0 };
        if !(0..EDGES.end).all(|place| is_on_top(place) || is_solved(place)) {
            return None;
        }
        let sights = top().map(|place| self.0[place]);
        let find = |cases: &[(&'static str, u32)], digit: fn(Sight) -> u8| {
            let digits = sights.clone().fold(0, |all, sight| all << 4 | u32::from(digit(sight)));
            cases.iter().find(|&&(_, known)| known == digits).map(|&(name, _)| name)
        };
        if sights.clone().all(|sight| sight.piece == Sight::ANY_PIECE) {
            find(&OLL, |sight| sight.spin)
        } else if sights.clone().all(|sight| sight.spin == 0 && is_on_top(sight.piece.into())) {
            find(&PLL, |sight| sight.piece % 4)
        } else {
            None
        }
    }

    /// The case of `standard`, or of what `rotate` makes of it with the rotation that suits `mask`.
    fn best_held(standard: Cube, mask: Mask, rotate: fn(Cube, Cube) -> Cube) -> Self {
        let solved = mask.pieces(Mask::solves);
        let centers = solved & all_of(&CENTERS);
        let below = top().fold(solved & !centers, |set, piece| set & !(1 << piece));
        if mask.has_neighboring_centers() || below == 0 {
            return Self::as_held(standard, mask);
        }
        let wrong = |cube: Cube, pieces: u32| {
            bits(pieces).filter(|&piece| cube.0.find(piece) != Placement::home(piece)).count()
        };
        let all = Symmetry::rotations().map(|rotation| rotate(standard, Cube::held(rotation)));
        let allowed = all.filter(|&cube| wrong(cube, centers) == 0);
        let fewest = allowed.clone().map(|cube| wrong(cube, below)).min();
        let best = allowed.filter(|&cube| Some(wrong(cube, below)) == fewest);
        best.map(|cube| Self::as_held(cube, mask)).min().expect("`standard` has its centers right")
    }

    /// The least of the descriptions that turns of `U` give `cube`.
    fn as_held(cube: Cube, mask: Mask) -> Self {
        let contents = cube.contents();
        let seen = Self(core::array::from_fn(|place| Sight::of(contents[place], mask)));
        let look = |piece| (!mask.solves(piece)).then(|| Sight::of(Content::solved(piece), mask));
        let mut least = seen;
        for before in 0..4 {
            if top().all(|piece| look(piece) == look(carried(piece, before))) {
                let renamed = seen.renamed(before);
                least = (0..4).map(|after| renamed.turned(after)).fold(least, Self::min);
            }
        }
        least
    }

    /// With `quarters` turns of `U` before it: each top piece takes the name of another.
    fn renamed(self, quarters: usize) -> Self {
        let rename = |piece: u8| carried(piece.into(), quarters) as u8;
        Self(self.0.map(|sight| Sight { piece: rename(sight.piece), ..sight }))
    }

    /// With `quarters` turns of `U` after it.
    fn turned(self, quarters: usize) -> Self {
        let mut turned = self;
        for place in top() {
            turned.0[carried(place, quarters)] = self.0[place];
        }
        turned
    }
}

/// Prints its [name](Case::name), or `solved`, or else what is in each place of `Corner::ALL` and
/// then `Edge::ALL`. That is a piece's name, or `M`, `E` or `S` for any edge of that slice, or `*`
/// for any piece. Each `+` is a flip or a clockwise twist, and `?` says that those do not count.
impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(name) = self.name().or_else(|| self.is_solved().then_some("solved")) {
            return f.pad(name);
        }
        let mut text = String::new();
        for Sight { piece, spin } in self.0 {
            match piece.checked_sub(Sight::ANY_OF_SLICE) {
                None => text.extend(FACES[usize::from(piece)].iter().map(|face| face.letter())),
                Some(slice) => text.push(*['M', 'E', 'S'].get(usize::from(slice)).unwrap_or(&'*')),
            }
            text.push_str([" ", "+ ", "++ ", "? "][usize::from(spin)]);
        }
        f.pad(text.trim_end())
    }
}

impl fmt::Debug for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Case({self})")
    }
}

/// The corners and then the edges of the top layer.
fn top() -> impl Iterator<Item = usize> + Clone {
    (0..8).map(|index| TOPS[index / 4] + index % 4)
}

fn is_on_top(place: usize) -> bool {
    TOPS.contains(&(place / 4 * 4))
}

/// Where `quarters` turns of `U` take `place`. They change no spin.
fn carried(place: usize, quarters: usize) -> usize {
    if is_on_top(place) { place / 4 * 4 + (place + quarters) % 4 } else { place }
}

// The named cases, with one hex digit for each of the places `URF UFL ULB UBR` and `UR UF UL UB`.
// Of the descriptions that turns of `U` give a case, the least stands here, as a `Case` keeps it.

/// Each digit is the twist or flip in that place.
#[rustfmt::skip]
static OLL: [(&str, u32); 57] = [
    ("OLL 1", 0x1212_1111), ("OLL 2", 0x1122_1111), ("OLL 3", 0x0222_1111),
    ("OLL 4", 0x0111_1111), ("OLL 5", 0x0222_0011), ("OLL 6", 0x0111_0011),
    ("OLL 7", 0x0222_1001), ("OLL 8", 0x0111_0110), ("OLL 9", 0x0111_1100),
    ("OLL 10", 0x0222_1100), ("OLL 11", 0x0222_0110), ("OLL 12", 0x0111_1001),
    ("OLL 13", 0x0222_1010), ("OLL 14", 0x0111_0101), ("OLL 15", 0x0222_0101),
    ("OLL 16", 0x0111_1010), ("OLL 17", 0x0102_1111), ("OLL 18", 0x0021_1111),
    ("OLL 19", 0x0012_1111), ("OLL 20", 0x0000_1111), ("OLL 21", 0x1212_0000),
    ("OLL 22", 0x1122_0000), ("OLL 23", 0x0021_0000), ("OLL 24", 0x0012_0000),
    ("OLL 25", 0x0102_0000), ("OLL 26", 0x0111_0000), ("OLL 27", 0x0222_0000),
    ("OLL 28", 0x0000_0011), ("OLL 29", 0x0012_0110), ("OLL 30", 0x0012_1100),
    ("OLL 31", 0x0012_0011), ("OLL 32", 0x0012_1001), ("OLL 33", 0x0012_1010),
    ("OLL 34", 0x0012_0101), ("OLL 35", 0x0102_0011), ("OLL 36", 0x0102_1001),
    ("OLL 37", 0x0102_1100), ("OLL 38", 0x0102_0110), ("OLL 39", 0x0102_1010),
    ("OLL 40", 0x0102_0101), ("OLL 41", 0x0021_1100), ("OLL 42", 0x0021_0110),
    ("OLL 43", 0x0021_0011), ("OLL 44", 0x0021_1001), ("OLL 45", 0x0021_1010),
    ("OLL 46", 0x0021_0101), ("OLL 47", 0x1122_0110), ("OLL 48", 0x1122_0011),
    ("OLL 49", 0x1122_1001), ("OLL 50", 0x1122_1100), ("OLL 51", 0x1122_0101),
    ("OLL 52", 0x1122_1010), ("OLL 53", 0x1212_0011), ("OLL 54", 0x1212_0110),
    ("OLL 55", 0x1212_1010), ("OLL 56", 0x1212_0101), ("OLL 57", 0x0000_0101),
];

/// Each digit says which of the four corners or edges is in that place.
#[rustfmt::skip]
static PLL: [(&str, u32); 21] = [
    ("Aa", 0x0132_3012), ("Ab", 0x0132_1230), ("E", 0x0321_1230), ("F", 0x0132_2103),
    ("Ga", 0x0132_3201), ("Gb", 0x0132_2310), ("Gc", 0x0132_2031), ("Gd", 0x0132_1302),
    ("H", 0x0123_2301), ("Ja", 0x0132_0132), ("Jb", 0x0132_3120), ("Na", 0x0321_2103),
    ("Nb", 0x0321_0321), ("Ra", 0x0132_0213), ("Rb", 0x0132_1023), ("T", 0x0132_0321),
    ("Ua", 0x0123_0312), ("Ub", 0x0123_0231), ("V", 0x0321_0132), ("Y", 0x0321_0213),
    ("Z", 0x0123_1032),
];
