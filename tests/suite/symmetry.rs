use std::collections::HashSet;

use turnwise::cube::{Axis, Corner, Cube, Edge, Face, Mask, MaskError, Move, Symmetry, Turn};

use crate::masks::{cube_near, random_mask};
use crate::model::Random;
use crate::{SUPERFLIP, cube};

fn images_of_faces(symmetry: Symmetry) -> [Face; 6] {
    Face::ALL.map(|face| symmetry.face(face))
}

#[test]
fn the_symmetries_are_a_group_of_48_with_the_rotations_first() {
    assert_eq!(HashSet::from(Symmetry::ALL.map(images_of_faces)).len(), 48);
    assert_eq!([Symmetry::ALL[0], Symmetry::default()].map(images_of_faces), [Face::ALL; 2]);
    for (index, first) in Symmetry::ALL.into_iter().enumerate() {
        assert_eq!(first.is_reflection(), index >= 24);
        assert_eq!(first.compose(first.inverse()), Symmetry::IDENTITY);
        for next in Symmetry::ALL {
            let expected = images_of_faces(first).map(|face| next.face(face));
            assert_eq!(images_of_faces(first.compose(next)), expected);
            assert_eq!(images_of_faces(first * next), expected);
        }
    }
    assert_eq!(format!("{:?}", Symmetry::mirror(Axis::X)), "Symmetry(ULFDRB)");
}

#[test]
fn a_symmetry_prints_and_parses_as_the_images_of_the_faces() {
    for symmetry in Symmetry::ALL {
        let text = images_of_faces(symmetry).map(|face| face.to_string()).concat();
        assert_eq!(format!("{symmetry:>7}"), format!(" {text}"));
        assert_eq!([text.parse(), text.to_lowercase().parse()], [Ok(symmetry), Ok(symmetry)]);
    }
    for text in ["", "URFDL", "URFDLBU", "URDFLB", "UUUUUU", "y"] {
        let error = text.parse::<Symmetry>().unwrap_err().to_string();
        assert!(error.starts_with(&format!("`{text}` is not a symmetry")), "{error}");
    }
}

#[test]
fn rotations_and_mirrors_take_the_faces_where_their_names_say() {
    for (face, turn) in Face::ALL.into_iter().flat_map(|face| Turn::ALL.map(|turn| (face, turn))) {
        let (rotation, held) = (Symmetry::rotation(face, turn), Move::rotation(face, turn));
        let held = Cube::SOLVED.apply(held);
        assert_eq!(images_of_faces(rotation), Face::ALL.map(|center| held.find_center(center)));
        assert_eq!(cube("R U M").transformed(rotation), held.inverse() * cube("R U M") * held);
    }
    for axis in Axis::ALL {
        let expected =
            Face::ALL.map(|face| if face.axis() == axis { face.opposite() } else { face });
        assert_eq!(images_of_faces(Symmetry::mirror(axis)), expected);
    }
}

#[test]
fn classes_by_depth_are_the_published_counts() {
    let (mut seen, mut frontier) = (HashSet::from([Cube::SOLVED]), vec![Cube::SOLVED]);
    for count in [2, 9, 75, 934, 12_077] {
        let children = frontier.iter().flat_map(|cube| Move::FACE_TURNS.map(|mv| cube.apply(mv)));
        frontier = children.map(Cube::canonical).filter(|&child| seen.insert(child)).collect();
        assert_eq!(frontier.len(), count);
    }
    assert_eq!(cube(SUPERFLIP).canonical(), cube(SUPERFLIP));
}

#[test]
fn the_image_of_a_cube_meets_the_image_of_a_mask() {
    let (mut random, mut with_oriented_pieces) = (Random(1), 0);
    for _ in 0..300 {
        let mask = random_mask(&mut random) | random_mask(&mut random);
        let only_places = mask.oriented_corners().count() + mask.oriented_edges().count() == 0;
        let cubes = [(); 8].map(|()| cube_near(mask, &mut random));
        for symmetry in Symmetry::ALL {
            let Ok(image) = mask.transformed(symmetry) else {
                assert!(!only_places, "{mask:?}");
                continue;
            };
            assert_eq!(image.transformed(symmetry.inverse()), Ok(mask));
            let met = cubes.map(|cube| cube.transformed(symmetry).meets(image));
            assert_eq!(met, cubes.map(|cube| cube.meets(mask)), "{mask:?} under {symmetry:?}");
            with_oriented_pieces += usize::from(!only_places);
        }
    }
    assert!(with_oriented_pieces > 1_000, "{with_oriented_pieces}");
}

#[test]
fn oriented_pieces_keep_their_axis_or_the_mask_is_refused() {
    let centers = Mask::EMPTY.with_centers(&Face::ALL);
    let rows = [
        (centers.with_oriented_corners(&Corner::ALL), Face::Up),
        (centers.with_oriented_edges(&Edge::ALL), Face::Front),
        (Mask::EO_LINE, Face::Front),
        (Mask::LAST_LAYER_ORIENTED, Face::Up),
        (Mask::DOMINO, Face::Up),
    ];
    for (mask, face) in rows {
        for given in Symmetry::ALL {
            match mask.transformed(given) {
                Ok(_) => assert_eq!(given.face(face).axis(), face.axis()),
                Err(error) => {
                    assert_ne!(given.face(face).axis(), face.axis());
                    assert!(
                        matches!(error, MaskError::MovedAxis { symmetry, .. } if symmetry == given)
                    );
                }
            }
        }
    }
}
