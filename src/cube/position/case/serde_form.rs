//! The serde form of a case: a cube and a mask that give it. Both are checked on the way in, and
//! any two make a case.

use serde::{Deserialize, Deserializer, Serialize, Serializer, ser};

use super::{Case, Sight};
use crate::cube::bit_set::{all_of, bits};
use crate::cube::geometry::place::{CENTERS, CORNERS, Content, Contents, EDGES, FACES};
use crate::cube::geometry::symmetry::Symmetry;
use crate::cube::permutation;
use crate::cube::position::cube::Cube;
use crate::cube::position::mask::Mask;
use crate::cube::sort::sort_few_by_key;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Case", expecting = "struct Case", deny_unknown_fields)]
struct StoredCase {
    cube: Cube,
    mask: Mask,
}

impl Serialize for Case {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // Parity may take a swap of two unnamed pieces. If there are none to swap, the centers must
        // be turned, and a turn of `U` may be needed for the mask to hold the cube as it did.
        for case in (0..4).map(|quarters| self.turned(quarters)) {
            for rotation in Symmetry::rotations() {
                let contents = case.filled_in(Cube::held(rotation).contents());
                let mut forms = swaps().filter_map(|swap| case.form(contents, swap));
                if let Some(form) = forms.find(|form| Self::new(form.cube, form.mask) == *self) {
                    return form.serialize(serializer);
                }
            }
        }
        Err(ser::Error::custom("no cube shows this case"))
    }
}

impl<'de> Deserialize<'de> for Case {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        StoredCase::deserialize(deserializer).map(|form| Self::new(form.cube, form.mask))
    }
}

/// Each two places of one kind. A place with itself comes first, for no swap.
fn swaps() -> impl Iterator<Item = (usize, usize)> {
    let pairs = (0..EDGES.end).flat_map(|a| (0..=a).map(move |b| (a, b)));
    pairs.filter(|&(a, b)| FACES[a].len() == FACES[b].len())
}

impl Case {
    /// `contents` with corners and edges that show this case. The parity may be wrong.
    fn filled_in(self, mut contents: Contents) -> Contents {
        // The places that ask the most choose their pieces first.
        let mut places = permutation::identity::<{ EDGES.end }>();
        sort_few_by_key(&mut places, |&place| self.0[usize::from(place)]);
        for kind in [CORNERS, EDGES] {
            // Of two opposite top pieces, one is taken first and the other last. The mask then asks
            // the same of both only if it has to, and so allows no turn before that is new.
            let (mut left, last) = (all_of(&kind), 0b1100 << kind.start);
            let (mut sum, mut unseen) = (0, None);
            for place in places.into_iter().map(usize::from).filter(|place| kind.contains(place)) {
                let sight = self.0[place];
                let fitting = left & sight.homes();
                let piece = bits(fitting & !last).chain(bits(fitting)).next().unwrap_or(place);
                left &= !(1 << piece);
                contents[place] = Content { piece, spin: sight.spin % Sight::ANY_SPIN };
                sum += contents[place].spin;
                unseen = unseen.or((sight.spin == Sight::ANY_SPIN).then_some(place));
            }
            if let Some(place) = unseen {
                let sides = FACES[place].len() as u8;
                contents[place].spin = (sides - sum % sides) % sides;
            }
        }
        contents
    }

    /// The cube with the pieces in `a` and `b` swapped, if turns can reach it, and a mask that sees
    /// as much of each place as this case does.
    fn form(self, mut contents: Contents, (a, b): (usize, usize)) -> Option<StoredCase> {
        (contents[a].piece, contents[b].piece) = (contents[b].piece, contents[a].piece);
        if permutation::is_odd(&contents.map(|content| content.piece as u8)) {
            return None;
        }
        let home = CENTERS.filter(|&center| contents[center].piece == center);
        let mut mask = home.fold(Mask::EMPTY, Mask::with_solved);
        for (sight, Content { piece, .. }) in self.0.into_iter().zip(contents) {
            mask = match sight.piece {
                ..Sight::ANY_OF_SLICE => mask.with_solved(piece),
                Sight::ANY_PIECE => mask,
                _ => mask.with_sliced(piece),
            };
            if sight.spin != Sight::ANY_SPIN {
                mask = mask.with_oriented(piece);
            }
        }
        Some(StoredCase { cube: Cube::from_contents(&contents), mask })
    }
}
