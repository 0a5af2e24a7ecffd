//! The group that some cubes generate, as a stabilizer chain.
//!
//! The chain is built by the Schreier–Sims algorithm, in the form of Donald Knuth, "Efficient
//! representation of perm groups", 1991. Nothing in it is random, so the order is exact.
//!
//! Each level of the chain has one cubie, and the subgroup that leaves the cubies of the earlier
//! levels at home. The level knows everywhere that this subgroup can take its cubie (the *orbit*),
//! and one member that brings it home from each (the *transversal*). To *sift* a cube is to bring its
//! cubies home level by level, which succeeds just for the group's members.
//!
//! What differs is that members are [`Cube`]s, so a product is a byte shuffle, and that a cubie is
//! followed by its reference sticker alone, so 26 levels do for 54 stickers.

use alloc::vec;
use alloc::vec::Vec;
use core::{array, fmt};

use super::cube::Cube;
use super::rank::fair_draw;
use crate::cube::geometry::place::{self, FACES, Placement};

/// All the cubes that some given cubes, the *generators*, lead to when they are applied in any
/// sequence and any number of times.
///
/// It takes a few kilobytes, however many members it has. Cubes are compared exactly, so a rotation
/// of the whole cube is a member only if the generators can make it.
///
/// ```
/// use rand::Rng; // rand 0.10
/// use turnwise::cube::{Cube, Group, Move};
///
/// let two_faces = Group::generated_by([Move::R, Move::U].map(|mv| Cube::SOLVED.apply(mv)));
/// assert_eq!(two_faces.order(), 73_483_200);
/// assert!(two_faces.contains(Cube::SOLVED.apply([Move::R2, Move::U_PRIME])));
/// assert!(!two_faces.contains(Cube::SOLVED.apply(Move::F2)));
///
/// let mut rng = rand::rng();
/// assert!(two_faces.contains(two_faces.random(|| rng.next_u64())));
/// ```
///
/// So a trainer for `R` and `U` alone can draw fair positions to practice. To get the moves that
/// lead to one, give the same moves to a [`StepSolver`](crate::cube::solver::StepSolver).
#[derive(Clone)]
#[doc(alias = "subgroup", alias = "Schreier-Sims", alias = "stabilizer chain")]
pub struct Group {
    pub(crate) levels: Vec<Level>,
}

impl Group {
    /// The group of `generators`. With none, its one member is [`Cube::SOLVED`].
    ///
    /// A generator that earlier ones can make costs one [`contains`](Group::contains) and is not
    /// kept, so there may be any number of them.
    #[must_use]
    pub fn generated_by(generators: impl IntoIterator<Item = Cube>) -> Self {
        Self::with_base(&array::from_fn(|cubie| cubie), &mut generators.into_iter())
    }

    /// `base` has the cubie of each level, and every cubie once.
    pub(crate) fn with_base(
        base: &[usize; place::COUNT],
        generators: &mut dyn Iterator<Item = Cube>,
    ) -> Self {
        let mut levels: Vec<_> = base.iter().copied().map(Level::trivial).collect();
        for generator in generators {
            include(&mut levels, generator);
        }
        for level in &mut levels {
            level.transversal.shrink_to_fit();
        }
        Self { levels }
    }

    /// How many members it has. With rotations, that can be 24 times [`Cube::POSITIONS`].
    #[must_use]
    #[doc(alias = "size", alias = "len")]
    pub fn order(&self) -> u128 {
        self.levels.iter().map(|level| level.transversal.len() as u128).product()
    }

    /// Whether the generators can make `cube`, and so also undo it. It takes at most 26 products.
    #[must_use]
    pub fn contains(&self, cube: Cube) -> bool {
        sift(&self.levels, cube).is_some()
    }

    /// A member, each as likely as any other if `numbers` gives uniform random numbers.
    ///
    /// It asks for eight numbers at most, so even a constant source returns. A later release may
    /// give another member for the same numbers.
    #[must_use]
    pub fn random(&self, numbers: impl FnMut() -> u64) -> Cube {
        self.member(fair_draw(self.order(), numbers))
    }

    /// Each member is just one product of an element of each transversal. The digits of `number`
    /// pick those.
    fn member(&self, mut number: u128) -> Cube {
        let mut member = Cube::SOLVED;
        for Level { transversal, .. } in &self.levels {
            let radix = transversal.len() as u128;
            member *= transversal[(number % radix) as usize];
            number /= radix;
        }
        member
    }
}

impl fmt::Debug for Group {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Group").field("order", &self.order()).finish_non_exhaustive()
    }
}

/// The stickers are numbered place by place. This is the first of each: its reference sticker.
pub(crate) const REFERENCE: [usize; place::COUNT] = {
    let mut first = [0; place::COUNT];
    const_for!(place in 1..place::COUNT => first[place] = first[place - 1] + FACES[place - 1].len());
    first
};

/// The number of the sticker where the reference sticker of `cubie` lies.
#[inline]
pub(crate) fn locate(position: &Cube, cubie: usize) -> usize {
    let Placement { place, spin } = position.0.find(cubie);
    REFERENCE[place] + usize::from(spin)
}

/// The corners, like the edges, have this many stickers, so the remainder tells them apart.
const LARGEST_ORBIT: usize = 24;

#[derive(Clone)]
pub(crate) struct Level {
    pub(crate) cubie: usize,
    /// The set of the stickers where the level's subgroup can put the cubie's reference sticker.
    pub(crate) orbit: u64,
    pub(crate) generators: Vec<Cube>,
    pub(crate) transversal: Vec<Cube>,
    /// For each sticker of the orbit, its index in the transversal.
    indexes: [u8; LARGEST_ORBIT],
}

impl Level {
    fn trivial(cubie: usize) -> Self {
        Self {
            cubie,
            orbit: 1 << REFERENCE[cubie],
            generators: Vec::new(),
            transversal: vec![Cube::SOLVED],
            indexes: [0; LARGEST_ORBIT],
        }
    }

    /// The member that brings the cubie home from `sticker`, if that is in the orbit.
    #[inline]
    pub(crate) fn home_from(&self, sticker: usize) -> Option<Cube> {
        let index = usize::from(self.indexes[sticker % LARGEST_ORBIT]);
        (self.orbit >> sticker & 1 == 1).then(|| self.transversal[index])
    }
}

/// `cube` once the group has brought home the cubies of `levels`, if it can.
pub(crate) fn sift(levels: &[Level], cube: Cube) -> Option<Cube> {
    levels.iter().try_fold(cube, |cube, level| match locate(&cube, level.cubie) {
        sticker if sticker == REFERENCE[level.cubie] => Some(cube),
        sticker => Some(cube * level.home_from(sticker)?),
    })
}

/// Makes `member` one of the first level's subgroup.
fn include(levels: &mut [Level], member: Cube) {
    if sift(levels, member).is_none() {
        levels[0].generators.push(member);
        for index in 0..levels[0].transversal.len() {
            extend_orbit(levels, levels[0].transversal[index].inverse() * member);
        }
    }
}

/// Notes where `member` takes the first level's cubie. If a way home from there is known, the two
/// together leave the cubie at home: they are a *Schreier generator* of the next level.
fn extend_orbit(levels: &mut [Level], member: Cube) {
    let level = &mut levels[0];
    let sticker = locate(&member, level.cubie);
    if let Some(home) = level.home_from(sticker) {
        return include(&mut levels[1..], member * home);
    }
    level.orbit |= 1 << sticker;
    level.indexes[sticker % LARGEST_ORBIT] = level.transversal.len() as u8;
    level.transversal.push(member.inverse());
    for index in 0..level.generators.len() {
        extend_orbit(levels, member * levels[0].generators[index]);
    }
}
