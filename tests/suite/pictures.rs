use turnwise::cube::render::{Layout, Picture, View};
use turnwise::cube::{Color, ColorScheme, Cube, Face, Mask, SchemeError, nxn};

use crate::model::facelets_after;
use crate::{T_PERM, cube};

const SCRAMBLE: &str = "R U2 F' L D B2 M E' S R' U";

/// Each sticker of an SVG as its WCA letter and its middle point.
fn stickers(svg: &str) -> Vec<(char, [f64; 2])> {
    let polygons = svg.lines().filter_map(|line| line.strip_prefix("<polygon fill=\"#"));
    let stickers = polygons.filter_map(|polygon| {
        let [_, rgb @ ..] = u32::from_str_radix(&polygon[..6], 16).unwrap().to_be_bytes();
        let color = Face::ALL
            .map(|face| ColorScheme::WCA.color(face))
            .into_iter()
            .find(|color| color.rgb == rgb)?;
        let numbers: Vec<f64> = polygon
            .split('"')
            .nth(2)
            .unwrap()
            .split([' ', ','])
            .map(|n| n.parse().unwrap())
            .collect();
        Some((
            color.letter,
            [0, 1].map(|axis| numbers.iter().skip(axis).step_by(2).sum::<f64>() / 4.0),
        ))
    });
    stickers.collect()
}

fn in_reading_order(svg: &str) -> String {
    let mut stickers = stickers(svg);
    stickers.sort_by(|(_, a), (_, b)| {
        a[1].round().total_cmp(&b[1].round()).then(a[0].total_cmp(&b[0]))
    });
    stickers.into_iter().map(|(letter, _)| letter).collect()
}

#[test]
fn the_cubing_problems_nets() {
    let net = |text| Picture::new(cube(text)).scheme(ColorScheme::CUBING).text(Layout::AroundTop);
    assert_eq!(
        net("R+"),
        ["   oow\n", "gggwwrbbboyy\n", "   rry\n"].map(|row| row.repeat(3)).concat()
    );
    let middle = "gggwwwbbbyyy\ngggwwwbbbyyy\nyyygggwwwbbb\n";
    assert_eq!(net("F+"), format!("{}{middle}{}", "   ooo\n".repeat(3), "   rrr\n".repeat(3)));
}

#[test]
fn the_cross_is_the_facelet_string_laid_out() {
    let scheme =
        ColorScheme::new(['U', 'R', 'F', 'D', 'L', 'B'].map(|letter| Color::new(letter, [0; 3])))
            .unwrap();
    let facelets = facelets_after(SCRAMBLE);
    let band = |indent: &str, faces: &[usize]| -> String {
        let line = |row: usize| {
            faces.iter().map(|face| &facelets[9 * face + 3 * row..][..3]).collect::<String>()
        };
        [0, 1, 2].map(|row| format!("{indent}{}\n", line(row))).concat()
    };
    let expected = band("   ", &[0]) + &band("", &[4, 2, 1, 5]) + &band("   ", &[3]);
    assert_eq!(Picture::new(cube(SCRAMBLE)).scheme(scheme).text(Layout::Cross), expected);
}

#[test]
fn every_kind_of_net_shows_the_same_stickers() {
    let mut big = nxn::Cube::solved(4).unwrap();
    big.apply_in_place(nxn::Algorithm::parse(SCRAMBLE, 4).unwrap()).unwrap();
    for picture in [Picture::new(cube(SCRAMBLE)), Picture::new(&big)] {
        for layout in [Layout::Cross, Layout::AroundTop] {
            let letters = picture.text(layout).replace([' ', '\n'], "");
            assert_eq!(in_reading_order(&picture.svg(View::Net(layout))), letters);
            let ansi = picture.ansi(layout);
            let visible: String = ansi
                .split('\x1b')
                .map(|part| part.split_once('m').map_or(part, |(_, text)| text))
                .collect();
            assert_eq!(visible.replace([' ', '\n'], ""), letters);
            assert!(ansi.lines().all(|line| line.ends_with("\x1b[0m")));
        }
    }
}

#[test]
fn the_last_layer_is_seen_from_above() {
    // A T permutation has headlights on the left, and swaps the two corners on the right.
    let svg = Picture::new(cube(T_PERM)).svg(View::LastLayer);
    assert_eq!(in_reading_order(&svg), ["bbr", "owwwg", "rwwwo", "owwwb", "ggr"].concat());
}

#[test]
fn perspective_has_up_above_and_front_left_of_right() {
    let all = stickers(&Picture::new(Cube::SOLVED).svg(View::Perspective));
    let [up, front, right] =
        ['w', 'g', 'r'].map(|color| all.iter().filter(|s| s.0 == color).nth(4).unwrap().1);
    assert!(
        all.len() == 27 && up[1] < front[1].min(right[1]) && front[0] < up[0] && up[0] < right[0]
    );
}

#[test]
fn a_mask_grays_all_but_its_pieces() {
    let net =
        |text, mask| Picture::masked(cube(text), mask).text(Layout::Cross).replace([' ', '\n'], "");
    assert_eq!(
        net("F2", Mask::CROSS),
        ["....w..y.", "....g.......", ".o..g..r..b.", ".o.....r..b.", "...yyy.y."].concat()
    );
    assert!(net("", Mask::LAST_LAYER_ORIENTED).starts_with("wwwwwwwww............ooogggrrrbbb"));
}

#[test]
fn a_title_stays_text() {
    let svg =
        Picture::new(Cube::SOLVED).title("</title><script>&\n\u{1b}\u{ffff}").svg(View::LastLayer);
    assert!(svg.contains("<title>&lt;/title&gt;&lt;script&gt;&amp; \u{fffd}\u{fffd}</title>"));
}

#[test]
fn schemes_need_six_harmless_letters() {
    let scheme =
        |letters: [char; 6]| ColorScheme::new(letters.map(|letter| Color::new(letter, [0; 3])));
    assert!(matches!(
        scheme(['a', '\u{1b}', 'c', 'd', 'e', 'f']),
        Err(SchemeError::UnfitLetter { face: Face::Right, .. })
    ));
    let repeated = scheme(['a', 'b', 'c', 'A', 'e', 'f']);
    assert!(matches!(
        repeated,
        Err(SchemeError::RepeatedLetter { faces: [Face::Up, Face::Down], .. })
    ));
    assert_eq!(
        (ColorScheme::default().face('G'), ColorScheme::WCA.face('?')),
        (Some(Face::Front), None)
    );
}
