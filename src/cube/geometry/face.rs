//! The six faces and how they lie to one another.

use alloc::string::String;
use core::fmt;

/// A side of the cube, fixed in space. As a sticker, it is the side where that sticker belongs.
///
/// It prints as its letter. It parses from its letter or its name in any case, as `U`, `u` or `up`.
/// `face as usize` is its index in [`Face::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[doc(alias = "side")]
pub enum Face {
    /// `U`
    Up,
    /// `R`
    Right,
    /// `F`
    Front,
    /// `D`
    Down,
    /// `L`
    Left,
    /// `B`
    Back,
}

/// A line through two opposite faces, named as the rotation about it is: it prints as `x`, `y`
/// or `z`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Axis {
    /// Through `R` and `L`.
    X,
    /// Through `U` and `D`.
    Y,
    /// Through `F` and `B`.
    Z,
}

impl Axis {
    /// The three axes.
    pub const ALL: [Self; 3] = [Self::X, Self::Y, Self::Z];

    /// The face that the axis's rotation turns with.
    pub(crate) const fn face(self) -> Face {
        [Face::Right, Face::Up, Face::Front][self as usize]
    }

    pub(crate) const fn name(self) -> &'static str {
        ["x", "y", "z"][self as usize]
    }
}

impl Face {
    /// The faces in the order of a facelet string: U, R, F, D, L, B.
    pub const ALL: [Self; 6] =
        [Self::Up, Self::Right, Self::Front, Self::Down, Self::Left, Self::Back];

    /// The face across the cube.
    #[must_use]
    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 3) % 6]
    }

    /// The axis through this face.
    #[must_use]
    pub const fn axis(self) -> Axis {
        match self {
            Self::Right | Self::Left => Axis::X,
            Self::Up | Self::Down => Axis::Y,
            Self::Front | Self::Back => Axis::Z,
        }
    }

    /// The unit vector that points out of this face. x points right, y up and z at the viewer.
    #[must_use]
    #[doc(alias = "vector")]
    pub const fn normal(self) -> [i32; 3] {
        let mut normal = [0; 3];
        normal[self.axis() as usize] = if self.leads_axis() { 1 } else { -1 };
        normal
    }

    /// Whether this is `R`, `U` or `F`, which `x`, `y` and `z` turn with.
    pub(crate) const fn leads_axis(self) -> bool {
        matches!(self, Self::Up | Self::Right | Self::Front)
    }

    pub(crate) const fn letter(self) -> char {
        b"URFDLB"[self as usize] as char
    }

    pub(crate) const fn from_letter(letter: char) -> Option<Self> {
        match letter {
            'U' => Some(Self::Up),
            'R' => Some(Self::Right),
            'F' => Some(Self::Front),
            'D' => Some(Self::Down),
            'L' => Some(Self::Left),
            'B' => Some(Self::Back),
            _ => None,
        }
    }

    /// The four faces around this one, clockwise from the one above it on the net.
    ///
    /// Every move, sticker index and picture is derived from these six cycles.
    pub(crate) const fn neighbors(self) -> [Self; 4] {
        use Face::{Back, Down, Front, Left, Right, Up};
        match self {
            Up => [Back, Right, Front, Left],
            Right => [Up, Back, Down, Front],
            Front => [Up, Right, Down, Left],
            Down => [Front, Right, Back, Left],
            Left => [Up, Front, Down, Back],
            Back => [Up, Left, Down, Right],
        }
    }

    /// The index of `neighbor` in [`Face::neighbors`].
    pub(crate) const fn side_toward(self, neighbor: Self) -> Option<usize> {
        const SIDES: [[Option<usize>; 6]; 6] = {
            let mut sides = [[None; 6]; 6];
            const_for!(face in 0..6 => const_for!(side in 0..4 => {
                sides[face][Face::ALL[face].neighbors()[side] as usize] = Some(side);
            }));
            sides
        };
        SIDES[self as usize][neighbor as usize]
    }

    pub(crate) const fn index_in(self, faces: &[Self]) -> Option<usize> {
        const_for!(index in 0..faces.len() => if faces[index] as u8 == self as u8 {
            return Some(index);
        });
        None
    }

    /// Where this face goes when the cube turns clockwise about `about`.
    pub(crate) const fn carried(self, about: Self, quarters: u8) -> Self {
        match about.side_toward(self) {
            Some(side) => about.neighbors()[(side + quarters as usize) % 4],
            None => self,
        }
    }
}

pub(crate) fn letters(faces: &[Face]) -> String {
    faces.iter().map(|face| face.letter()).collect()
}

impl fmt::Display for Axis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}
