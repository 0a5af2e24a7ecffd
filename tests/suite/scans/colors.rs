//! Scans from a made-up camera, whose true stickers are known, and from other values.

use turnwise::cube::{Cube, Face, Scan, ScanError, nxn};

use super::{cycled, indexes, read, recolored, reordered, scan, scrambled};
use crate::model::{Random, facelets_after};

/// The colors of U, R, F, D, L and B.
type Paint = [[u8; 3]; 6];

const USUAL: Paint =
    [[215, 220, 225], [165, 30, 35], [25, 140, 70], [205, 195, 45], [215, 85, 30], [25, 60, 165]];
const ON_SCREEN: Paint =
    [[255, 255, 255], [255, 0, 0], [0, 255, 0], [255, 255, 0], [255, 165, 0], [0, 0, 255]];
/// Three of them differ only in brightness, and red is next to pink.
const ODD: Paint =
    [[15, 15, 15], [190, 30, 30], [230, 110, 150], [235, 235, 235], [100, 100, 100], [90, 40, 150]];

/// From `-most` to `most`.
fn around(random: &mut Random, most: u32) -> i64 {
    i64::from(random.below(2 * most + 1)) - i64::from(most)
}

/// With a cast on the whole, each face in its own light, and up to `noise` levels on each channel.
fn photographed(facelets: &str, paint: Paint, noise: u32, random: &mut Random) -> Vec<[u8; 3]> {
    let cast = [(); 3].map(|()| 90 + around(random, 10));
    let mut colors = Vec::new();
    for face in facelets.as_bytes().chunks(facelets.len() / 6) {
        let shade = 85 + around(random, 20);
        let light = cast.map(|cast| cast * (shade + around(random, 3)));
        colors.extend(exactly(str::from_utf8(face).unwrap(), paint).into_iter().map(|color| {
            let level =
                |at: usize| i64::from(color[at]) * light[at] / 10_000 + around(random, noise);
            [0, 1, 2].map(level).map(|level| u8::try_from(level.clamp(0, 255)).unwrap())
        }));
    }
    colors
}

fn exactly(facelets: &str, paint: Paint) -> Vec<[u8; 3]> {
    facelets.chars().map(|letter| paint["URFDLB".find(letter).unwrap()]).collect()
}

/// The scan of `facelets`, with its letters numbered as they first appear.
fn numbered(facelets: &str) -> Scan {
    let first = |letter| facelets.find(letter);
    let number = |letter| "URFDLB".chars().filter(|&other| first(other) <= first(letter)).count();
    scan(&recolored(
        facelets,
        &"URFDLB".chars().map(|it| number(it).to_string()).collect::<String>(),
    ))
}

fn doubts(colors: &[[u8; 3]]) -> Vec<usize> {
    let error = Scan::from_rgb(colors).unwrap_err();
    assert!(matches!(error, ScanError::UnclearColors { .. }), "{error}");
    indexes(error.stickers())
}

#[test]
fn any_six_colors_are_read_in_uneven_light() {
    let mut random = Random(1);
    for (seed, size) in (0..).zip([2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 5, 6, 7, 12, 21]) {
        let facelets = scrambled(size, seed, "x");
        for paint in [USUAL, ON_SCREEN, ODD] {
            for colors in
                [exactly(&facelets, paint), photographed(&facelets, paint, 4, &mut random)]
            {
                assert_eq!(Scan::from_rgb(&colors), Ok(numbered(&facelets)), "{colors:?}");
            }
        }
    }
}

/// Few stickers of such cubes tell a face's light from its color.
#[test]
fn solved_cubes_and_patterns_are_read() {
    let mut random = Random(2);
    let mut cubes = ["", "R", "U2", "R2 L2 U2 D2 F2 B2", "M E M' E'"].map(facelets_after).to_vec();
    for size in [2, 4] {
        cubes.push(nxn::Cube::solved(size).unwrap().to_string());
    }
    // Two centers of U and two of D have changed places.
    cubes.push(cycled(&cubes[6], &[&[5, 53], &[10, 58]]));
    for facelets in cubes.iter().cycle().take(40) {
        let colors = photographed(facelets, USUAL, 4, &mut random);
        assert_eq!(Scan::from_rgb(&colors), Ok(numbered(facelets)), "{colors:?}");
    }
}

#[test]
fn an_impossible_cube_is_read_as_it_is() {
    let mut random = Random(3);
    for (seed, size) in (0..).zip([2, 2, 3, 3, 3, 4, 5, 15]) {
        let (facelets, area) = (scrambled(size, seed, ""), size * size);
        let corner = [area - 1, area, 2 * area + size - 1];
        let edge = [area - size + size / 2, 2 * area + size / 2];
        let mut broken = vec![cycled(&facelets, &[&corner]), cycled(&facelets, &[&corner[1..]])];
        if size > 2 {
            broken.extend([cycled(&facelets, &[&edge]), reordered(&facelets, "ULFRBD")]);
        }
        for facelets in broken {
            let scan = Scan::from_rgb(&photographed(&facelets, USUAL, 3, &mut random));
            assert_eq!(scan, Ok(numbered(&facelets)));
            assert!(read(&scan.unwrap()).is_err());
        }
    }
}

/// Each of the two looks a little more like the other's color, so equal counts cannot tell.
#[test]
fn pieces_settle_a_red_and_an_orange_that_look_alike() {
    let (facelets, mut random) = (facelets_after("R U F' D2 L B"), Random(4));
    let on_corner = |letter| {
        let is_corner = |at: &usize| [0, 2, 6, 8].contains(&(at % 9));
        facelets.match_indices(letter).map(|(at, _)| at).find(is_corner).unwrap()
    };
    let mut colors = exactly(&facelets, USUAL);
    for level in colors.as_flattened_mut() {
        *level = *level - 6 + random.below(13) as u8;
    }
    (colors[on_corner('R')], colors[on_corner('L')]) = ([191, 55, 32], [188, 52, 33]);
    assert_eq!(Scan::from_rgb(&colors), Ok(numbered(&facelets)));
}

#[test]
fn one_spoiled_sticker_is_known_from_the_others() {
    let (facelets, mut random) = (scrambled(3, 5, ""), Random(5));
    for at in 0..54 {
        let mut colors = photographed(&facelets, USUAL, 3, &mut random);
        colors[at] = [150, 20, 200];
        assert_eq!(Scan::from_rgb(&colors), Ok(numbered(&facelets)), "{at}");
    }
}

#[test]
fn stickers_that_nothing_tells_apart_are_named() {
    let facelets = nxn::Cube::solved(4).unwrap().to_string();
    let mut colors = exactly(&facelets, USUAL);
    (colors[21], colors[70]) = ([150, 20, 200], [150, 20, 200]);
    assert_eq!(
        Scan::from_rgb(&colors).unwrap_err().to_string(),
        "the colors do not form six clear groups; look at R row 2 column 2 and L row 2 column 3"
    );

    // The corners would tell red from orange by the sequence of their colors, but no edge does.
    let (facelets, mut five) = (scrambled(3, 6, ""), USUAL);
    five[4] = five[1];
    let doubts = doubts(&exactly(&facelets, five));
    let is_red = |at: usize| matches!(facelets.as_bytes()[at], b'R' | b'L');
    assert!(doubts.iter().all(|&at| is_red(at)));
    assert!((0..54).filter(|&at| is_red(at) && at % 9 % 2 == 1).all(|at| doubts.contains(&at)));
}

/// Light adds up as the square of the levels.
fn in_glare(color: [u8; 3], glare: u32) -> [u8; 3] {
    color.map(|level| (u32::from(level).pow(2) + glare * glare).isqrt().min(255) as u8)
}

/// With up to three quarters of it covered by black, red or blue ink.
fn with_logo(color: [u8; 3], random: &mut Random) -> [u8; 3] {
    // In hundredths of the light that white reflects.
    let ink: [u32; 3] = random.pick(&[[1, 1, 1], [60, 2, 2], [2, 10, 60]]);
    let share = 25 + random.below(50);
    let left = |at: usize| 100 * (100 - share) + ink[at] * share;
    [0, 1, 2].map(|at| (u32::from(color[at]).pow(2) * left(at) / 10_000).isqrt() as u8)
}

/// How many of 200 pictures are read, with a logo on a white one of the `centers` and a glare on
/// one of another color. None may be read as anything else than it is.
fn read_with_logo_and_glare(facelets: &str, centers: &[usize]) -> usize {
    let (mut random, mut count) = (Random(11), 0);
    let (white, others): (Vec<usize>, Vec<usize>) =
        centers.iter().partition(|&&at| facelets.as_bytes()[at] == b'U');
    for _ in 0..200 {
        let mut colors = photographed(facelets, USUAL, 3, &mut random);
        let (logo, glare) = (random.pick(&white), random.pick(&others));
        colors[logo] = with_logo(colors[logo], &mut random);
        colors[glare] = in_glare(colors[glare], 100 + random.below(150));
        if let Ok(scan) = Scan::from_rgb(&colors) {
            assert_eq!(scan, numbered(facelets), "{colors:?}");
            count += 1;
        }
    }
    count
}

#[test]
fn a_logo_and_a_glare_do_not_change_places() {
    let centers: Vec<_> = (0..96).filter(|at| [5, 6, 9, 10].contains(&(at % 16))).collect();
    assert!(read_with_logo_and_glare(&scrambled(4, 12, ""), &centers) > 120);
}

#[test]
fn exchanged_center_caps_are_not_mended() {
    let facelets = cycled(&scrambled(3, 13, ""), &[&[4, 13]]);
    assert!(read_with_logo_and_glare(&facelets, &[4, 13]) > 120);
}

/// Such a camera levels off below 255, and leaves a few levels of blue between white and yellow.
#[test]
#[expect(clippy::cast_sign_loss, reason = "no level is negative")]
fn colors_that_saturate_softly_are_told_apart() {
    let (facelets, mut random) = (scrambled(4, 14, ""), Random(14));
    let mut paint = USUAL;
    paint[3] = [205, 205, 125];
    let mut colors = photographed(&facelets, paint, 4, &mut random);
    for level in colors.as_flattened_mut() {
        let light = 2.5 * f64::from(*level);
        *level = light.min(251.0 - 51.0 * ((200.0 - light) / 51.0).exp().min(1.0)) as u8;
    }
    assert_eq!(Scan::from_rgb(&colors), Ok(numbered(&facelets)));
}

#[test]
fn a_mistake_of_layout_gets_its_hint_even_in_a_noisy_picture() {
    let (mut random, mut count) = (Random(15), 0);
    for seed in 0..40 {
        let facelets = scrambled(3, seed, "");
        let colors = photographed(&facelets, USUAL, 18, &mut random);
        let in_net_order: fn(usize) -> usize = |at| [0, 4, 2, 1, 5, 3][at / 9] * 9 + at % 9;
        let upside_down = |at| if at / 9 == 2 { 44 - at } else { at };
        for mistake in [in_net_order, upside_down] {
            let text: String = (0..54).map(mistake).map(|at| &facelets[at..=at]).collect();
            let listed: Vec<_> = (0..54).map(|at| colors[mistake(at)]).collect();
            if let Ok(scan) = Scan::from_rgb(&listed) {
                assert_eq!(scan, numbered(&text));
                assert!(read(&scan).unwrap_err().has_hint());
                count += 1;
            }
        }
    }
    assert!(count > 70, "{count}");
}

#[test]
fn stickers_exchanged_far_apart_on_a_large_cube_are_not_mended() {
    let (facelets, mut random) = (scrambled(45, 16, ""), Random(16));
    // A corner's sticker, and one of the innermost wings.
    let other = (0..6).map(|face| face * 2025 + 21).find(|&at| facelets[at..=at] != facelets[..1]);
    let facelets = cycled(&facelets, &[&[0, other.unwrap()]]);
    let scan = Scan::from_rgb(&photographed(&facelets, USUAL, 3, &mut random));
    assert!(scan.and_then(|scan| read(&scan)).is_err());
}

#[test]
fn the_largest_cube_takes_a_few_megabytes() {
    let facelets = scrambled(255, 17, "");
    let (colors, mut scan) = (exactly(&facelets, USUAL), None);
    let peak = allocation_counter::measure(|| scan = Scan::from_rgb(&colors).ok()).bytes_max;
    assert!(scan == Some(numbered(&facelets)) && peak < 5 << 20, "{peak}");
}

#[test]
fn a_ramp_of_color_is_no_solved_cube() {
    for count in [24, 54, 96, 150] {
        // Each channel rises, falls or stays.
        for ways in 0..27 {
            let color = |at: usize| {
                let ramp = (at * 255 / count) as u8;
                [1, 3, 9].map(|digit| [ramp, 255 - ramp, 90][ways / digit % 3])
            };
            assert_eq!(doubts(&(0..count).map(color).collect::<Vec<_>>()).len(), count);
        }
    }
}

#[test]
fn what_is_no_cube_is_refused() {
    let mut random = Random(7);
    for size in [2, 2, 2, 3, 3, 3, 4, 9] {
        let count = 6 * size * size;
        let noise: Vec<_> = (0..count).map(|_| [(); 3].map(|()| random.below(256) as u8)).collect();
        for colors in [noise, vec![[0; 3]; count], vec![[255; 3]; count]] {
            assert!(doubts(&colors).len() > count / 4);
        }
    }
    for found in [0, 6, 53, 55] {
        let error = Scan::from_rgb(&vec![[90; 3]; found]).unwrap_err();
        assert!(matches!(error, ScanError::Length { found: it, .. } if it == found));
    }
}

#[test]
fn a_plain_box_with_a_different_light_on_each_side_is_no_solved_cube() {
    let mut random = Random(10);
    for size in 2..=4 {
        let facelets = nxn::Cube::solved(size).unwrap().to_string();
        for color in [[200, 150, 90], [200; 3], [220, 20, 10]] {
            let lights = [100, 87, 75, 64, 54, 45];
            let paint = lights.map(|light| color.map(|level: u32| (level * light / 100) as u8));
            for colors in
                [exactly(&facelets, paint), photographed(&facelets, paint, 2, &mut random)]
            {
                assert_eq!(doubts(&colors).len(), facelets.len());
            }
        }
    }
}

#[test]
fn rising_noise_turns_readings_into_refusals_and_never_into_other_cubes() {
    let (mut random, mut counts) = (Random(8), [0; 2]);
    for round in 0..300 {
        let facelets = scrambled(2 + round as usize % 3, round.into(), "");
        let twist = [facelets.len() / 6 - 1, facelets.len() / 6, facelets.len() / 3 + 1];
        let is_twisted = round % 6 == 0;
        let facelets = if is_twisted { cycled(&facelets, &[&twist]) } else { facelets };
        let colors = photographed(&facelets, USUAL, round / 6, &mut random);
        let cube = Scan::from_rgb(&colors).and_then(|scan| read(&scan));
        assert!(cube.is_err() || cube == read(&numbered(&facelets)), "{colors:?}");
        counts[usize::from(cube.is_ok())] += usize::from(!is_twisted);
    }
    assert!(counts.iter().all(|&count| count > 50), "{counts:?}");
}

#[test]
fn any_six_values_are_numbered_as_they_first_appear() {
    for size in [2, 3, 6] {
        let facelets = scrambled(size, 9, "");
        let words = facelets.chars().map(|letter| format!("color {letter}"));
        assert_eq!(Scan::from_values(words), Ok(numbered(&facelets)));
    }
    // A question mark is a value like any other.
    let marks = recolored(&Cube::SOLVED.to_string(), "?aAb ,");
    assert_eq!(Cube::try_from(&Scan::from_values(marks.chars()).unwrap()), Ok(Cube::SOLVED));

    let mut faces = Cube::SOLVED.facelets();
    faces[1] = Face::Right;
    let scan = Scan::from_values(faces).unwrap();
    assert_eq!(scan.repairs(), [Cube::SOLVED]);
    assert_eq!(scan.corrections(Cube::SOLVED)[0].to_string(), "U2 from '2' to '1'");
}

#[test]
fn values_of_a_wrong_number_or_a_seventh_kind_are_refused() {
    let message = |error: ScanError| error.to_string();
    assert!(message(Scan::from_values([0; 53]).unwrap_err()).contains("53 symbols"));
    for endless in [Scan::from_values(0..), Scan::from_values(std::iter::repeat(()))] {
        assert!(message(endless.unwrap_err()).contains("390151 or more symbols"));
    }
    let mut values: Vec<_> = (0..54).map(|at| at / 9).collect();
    values[12] = 7;
    assert_eq!(indexes(Scan::from_values(values).unwrap_err().stickers()), [12]);
    let all_different = message(Scan::from_values(0..54).unwrap_err());
    assert_eq!(all_different.matches(" of '").count(), all_different.matches(" 1 of '").count());
    assert!(all_different.starts_with("wrong count: 1 of '1'"), "{all_different}");
}
