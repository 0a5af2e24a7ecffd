use std::collections::{BTreeMap, BTreeSet};

use turnwise::cube::nxn::{Algorithm, Cube, Cycle, NxnError, Permutation, PieceKind};
use turnwise::cube::{self, Face};

use crate::hash_of;
use crate::model::Random;
use crate::nxn::random_moves;

fn of(text: &str, size: usize) -> Permutation {
    Permutation::from(&Algorithm::parse(text, size).unwrap())
}

/// Stickers in no order at all, so that nearly any misplaced one shows.
fn confetti(random: &mut Random, size: usize) -> Cube {
    let mut stickers = Cube::solved(size).unwrap().to_string().into_bytes();
    for last in 1..stickers.len() {
        stickers.swap(last, random.below(last as u32 + 1) as usize);
    }
    String::from_utf8(stickers).unwrap().parse().unwrap()
}

fn then(cube: &Cube, moves: impl turnwise::cube::nxn::Moves) -> Cube {
    cube.clone().apply(moves).unwrap()
}

#[test]
fn a_permutation_does_what_its_moves_do() {
    let mut random = Random(20);
    for size in (2..=19).chain([64, 255]) {
        // A few moves leave many layers together, and many leave none.
        for length in if size < 20 { &[0, 1, 2, 3, 5, 40][..] } else { &[30] } {
            let start = then(&confetti(&mut random, size), (Face::Up, cube::Turn::Clockwise));
            let moves = random_moves(&mut random, size, &Face::ALL, *length);
            let permutation = Permutation::from(&moves);
            assert!(then(&start, &permutation) == then(&start, &moves), "{moves:?}");
            assert_eq!(permutation.size(), size);
        }
    }
}

#[test]
fn permutations_obey_the_laws_of_a_group() {
    let mut random = Random(21);
    for size in (2..=11).flat_map(|size| [size; 4]) {
        let [a, b] = [(); 2].map(|()| random_moves(&mut random, size, &Face::ALL, 12));
        let (first, identity) = (Permutation::from(&a), Permutation::identity(size).unwrap());
        let both = of(&format!("{a} {b}"), size);
        assert_eq!(first.compose(&Permutation::from(&b)).as_ref(), Ok(&both));
        assert_eq!(hash_of(first.inverse()), hash_of(Permutation::from(&a.inverse())));
        for exponent in [0, 1, 2, 25] {
            assert_eq!(first.pow(exponent), of(&format!("({a}){exponent}"), size));
            assert_eq!(first.pow(-exponent), first.inverse().pow(exponent));
        }
        assert_eq!(first.pow(i64::MIN).compose(&first.pow(i64::MAX)), Ok(first.inverse()));

        let order = i64::try_from(first.order()).unwrap();
        assert_eq!(first.pow(order), identity);
        let mut primes = [2, 3, 5, 7, 11, 13, 17, 19, 23].into_iter().filter(|it| order % it == 0);
        assert!(primes.all(|prime| first.pow(order / prime) != identity));
    }
    assert!(matches!(of("R", 4).compose(&of("R", 5)), Err(NxnError::SizeMismatch { .. })));
    let mut cube = Cube::solved(3).unwrap();
    assert!(cube.apply_in_place(of("R", 4)).is_err() && cube.is_solved());
}

#[test]
fn centers_of_one_color_are_told_apart_but_a_fixed_one_has_no_turn() {
    assert_eq!([2, 3, 4, 5].map(|size| of("R U", size).order()), [15, 105, 420, 420]);
    assert_eq!(of("(R U)105", 3), of("", 3));
    assert_ne!(of("(R U)105", 4), of("", 4));
    assert!(then(&Cube::solved(4).unwrap(), of("(R U)105", 4)).is_solved());
}

#[test]
fn the_largest_order_is_the_least_common_multiple_of_1_to_24() {
    let moves = Algorithm::scramble(101, {
        let mut random = Random(22);
        move || random.number()
    });
    assert_eq!(Permutation::from(&moves.unwrap()).order(), 16 * 9 * 5 * 7 * 11 * 13 * 17 * 19 * 23);
}

#[test]
fn each_piece_goes_to_the_next_place_of_its_cycle() {
    let mut random = Random(23);
    for size in 2..=9 {
        let (moves, start) =
            (random_moves(&mut random, size, &Face::ALL, 9), confetti(&mut random, size));
        let [before, after] = [&start, &then(&start, &moves)].map(|it| it.to_string().into_bytes());
        let (mut still, mut names) = ((0..before.len()).collect::<BTreeSet<_>>(), BTreeSet::new());
        for cycle in &Permutation::from(&moves).cycles() {
            let places = cycle.places();
            for (from, to) in places.iter().zip(places.iter().cycle().skip(1)) {
                let left: Vec<_> = from.facelets().iter().map(|&at| before[at]).collect();
                let arrived =
                    to.facelets().iter().map(|&at| after[at]).collect::<Vec<_>>().repeat(2);
                assert!(arrived.windows(left.len()).any(|spun| spun == left), "{moves:?}: {cycle}");
                assert!(from.facelets().iter().all(|at| still.remove(at)));
                assert!(names.insert(from.to_string()));
            }
        }
        assert!(still.into_iter().all(|at| before[at] == after[at]));
    }
}

#[test]
fn cycles_print_by_kind_with_the_names_of_blindfold_solvers() {
    assert_eq!(format!("{:?}", of("R R'", 4)), "Permutation(() on size 4)");
    assert_eq!(
        of("2R", 4).cycles().to_string(),
        "wings of layer 2: (UFr BUr DBr FDr)\n\
         X-centers of layer 2: (Urb Brd Drf Fru) (Ufr Bur Dbr Fdr)"
    );
    let cycles = of("3R", 7).cycles();
    let firsts =
        cycles.by_kind().map(|(kind, cycles)| format!("{kind}: {:?}", cycles[0].places()[0]));
    assert_eq!(
        firsts.collect::<Vec<_>>(),
        [
            "wings of layer 3: UF3r",
            "X-centers of layer 3: U3r3b",
            "T-centers of layer 3: U3r",
            "obliques of layers 2 and 3: Uf3r",
            "obliques of layers 3 and 2: U3rb",
        ]
    );
    let cycles = of("x", 5).cycles();
    assert_eq!(cycles.to_string().lines().last(), Some("fixed centers: (U B D F)"));
    assert!(
        cycles
            .to_string()
            .starts_with("corners: (URF UBR DRB DFR) (UFL ULB DBL DLF)\nmiddle edges: (UR")
    );
    assert_eq!(
        cycles.by_kind().nth(2).map(|(kind, all)| (kind, all.len())),
        Some((PieceKind::Wing { layer: 2 }, 6))
    );
}

#[test]
fn a_cycle_shows_each_kind_of_piece_by_its_stickers() {
    let cycles = of("x y", 6).cycles();
    let places = cycles.iter().flat_map(Cycle::places);
    let facelets: BTreeMap<_, _> = places.map(|it| (it.to_string(), it.facelets())).collect();
    assert_eq!(facelets["UFr"], [34, 76]);
    assert_eq!(facelets["FU3l"], [74, 32]);
    assert_eq!(
        (&facelets["Ufr"], &facelets["Uf3r"], &facelets["U3rb"]),
        (&vec![28], &vec![27], &vec![9])
    );
}
