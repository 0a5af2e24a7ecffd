use turnwise::cube::render::{Layout, Picture, View};
use turnwise::cube::{Color, ColorScheme, Corner, Cube, Face, Mask, SchemeError, nxn};

use crate::model::facelets_after;
use crate::{T_PERM, cube, hash_of};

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
fn the_terminal_net_is_the_plain_one_with_each_letter_on_its_color() {
    let colors = |letter| match letter {
        'w' => "255;255;255;38;2;0;0;0",
        'y' => "255;221;0;38;2;0;0;0",
        'o' => "255;140;26;38;2;0;0;0",
        'g' => "18;176;80;38;2;0;0;0",
        'r' => "224;36;44;38;2;255;255;255",
        'b' => "32;108;240;38;2;255;255;255",
        _ => "128;132;138;38;2;0;0;0",
    };
    let paint = |letter| match letter {
        ' ' => "  ".to_string(),
        '\n' => "\n".to_string(),
        _ => format!("\x1b[48;2;{}m{letter} \x1b[0m", colors(letter)),
    };
    let picture = Picture::masked(cube(SCRAMBLE), Mask::LAST_LAYER_ORIENTED);
    for layout in [Layout::Cross, Layout::AroundTop] {
        assert_eq!(
            picture.ansi(layout),
            picture.text(layout).chars().map(paint).collect::<String>()
        );
    }
}

#[test]
fn perspective_shows_three_faces_of_a_scrambled_cube_as_they_lie() {
    // On the solved cube a sticker's color tells its face, and its point tells its row and column.
    let solved = stickers(&Picture::new(Cube::SOLVED).svg(View::Perspective));
    let face = |color: char, [rows, cols]: [[f64; 2]; 2]| {
        let along = |way: [f64; 2]| {
            move |a: &[f64; 2], b: &[f64; 2]| {
                (a[0] * way[0] + a[1] * way[1]).total_cmp(&(b[0] * way[0] + b[1] * way[1]))
            }
        };
        let mut points: Vec<_> = solved.iter().filter(|s| s.0 == color).map(|s| s.1).collect();
        points.sort_by(along(rows));
        points.chunks_mut(3).for_each(|row| row.sort_by(along(cols)));
        points
    };
    let up = face('w', [[-0.3, 1.0], [1.0, 0.0]]);
    let right = face('r', [[0.7, 1.0], [1.0, 0.0]]);
    let front = face('g', [[-0.4, 1.0], [1.0, 0.0]]);
    assert!(up[4][1] < front[4][1].min(right[4][1]));
    assert!(front[4][0] < up[4][0] && up[4][0] < right[4][0]);

    let drawn = stickers(&Picture::new(cube(SCRAMBLE)).svg(View::Perspective));
    let at = |point: [f64; 2]| drawn.iter().find(|s| distance(s.1, point) < 0.1).unwrap().0;
    let expected = facelets_after(SCRAMBLE).into_bytes().into_iter().take(27);
    let expected = expected.map(|face| b"wrgyob"["URFDLB".find(char::from(face)).unwrap()] as char);
    assert!(drawn.len() == 27 && [up, right, front].concat().into_iter().map(at).eq(expected));
}

fn distance(a: [f64; 2], b: [f64; 2]) -> f64 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}

/// Each arrow as `3>5`, or `3=5` if it has two heads, by the top stickers that its ends lie on.
fn arrows(picture: Picture, size: u8) -> String {
    let svg = picture.arrows().svg(View::LastLayer);
    let sticker = |[x, y]: [f64; 2]| {
        let line = |pixels: f64| ((pixels - 28.0) / 144.0 * f64::from(size)).floor();
        line(y) * f64::from(size) + line(x)
    };
    let outlines =
        svg.lines().filter_map(|line| line.split_once(" d=\"M")?.1.strip_suffix("Z\"/>"));
    let arrows = outlines.map(|outline| {
        let numbers: Vec<f64> = outline.split([' ', ',']).map(|n| n.parse().unwrap()).collect();
        let points = numbers.as_chunks::<2>().0;
        let (tip, start) = (points[2], points[3 + points.len() / 2]);
        // The head is wider than the shaft, and lies between the two ends.
        assert!(distance(points[1], points[4]) > 2.0 * distance(points[0], points[5]));
        assert!(distance(points[0], start) < distance(tip, start));
        let (from, to) = (sticker(start), sticker(tip));
        match points.len() {
            8 => format!("{from}>{to}"),
            _ => format!("{}={}", from.min(to), from.max(to)),
        }
    });
    let mut arrows: Vec<_> = arrows.collect();
    arrows.sort();
    arrows.join(" ")
}

#[test]
fn arrows_take_the_top_pieces_home() {
    let rows = [
        ("", ""),
        (T_PERM, "2=8 3=5"),
        (&format!("z2 y {T_PERM}"), "2=8 3=5"),
        ("U", "0>6 1>3 2>0 3>7 5>1 6>8 7>5 8>2"),
        // The inverse of Ua, which carries its edges counterclockwise.
        ("M2 U' M U2 M' U' M2", "3>7 5>3 7>5"),
        // Twisted and flipped pieces have a home too, but those of other layers have none.
        ("F R U R' U' F'", "0=2 1>5 5>7 6=8 7>1"),
        ("R", "2>8"),
    ];
    for (text, expected) in rows {
        assert_eq!(arrows(Picture::new(cube(text)), 3), expected, "{text}");
    }
    let corners = Mask::EMPTY.with_corners(&Corner::ALL);
    assert_eq!(arrows(Picture::masked(cube(T_PERM), corners), 3), "2=8");
    assert_eq!(arrows(Picture::masked(cube(T_PERM), Mask::LAST_LAYER_ORIENTED), 3), "2=8 3=5");

    let picture = Picture::new(cube(T_PERM));
    assert!(!picture.svg(View::LastLayer).contains("<path"));
    assert_eq!(picture.clone().arrows().svg(View::Perspective), picture.svg(View::Perspective));
}

#[test]
fn arrows_follow_the_pieces_of_other_sizes() {
    let flipped_pair = "2R2 B2 U2 2L U2 2R' U2 2R U2 F2 2R F2 2L' B2 2R2";
    let rows = [(2, T_PERM, "1=3"), (4, T_PERM, "3=15 4=11 7=8"), (4, flipped_pair, "13=14")];
    for (size, text, expected) in rows {
        let mut cube = nxn::Cube::solved(size.into()).unwrap();
        cube.apply_in_place(nxn::Algorithm::parse(text, size.into()).unwrap()).unwrap();
        assert_eq!(arrows(Picture::new(cube), size), expected);
    }
}

#[test]
fn pictures_that_differ_only_under_the_gray_are_equal() {
    let [solved, turned] = ["", "U"].map(|text| Picture::masked(cube(text), Mask::CROSS));
    assert_eq!((&solved, hash_of(&solved)), (&turned, hash_of(&turned)));
    let others = [
        solved.clone().arrows(),
        solved.clone().title("Cross"),
        solved.clone().scheme(ColorScheme::CUBING),
        Picture::masked(cube("F"), Mask::CROSS),
    ];
    assert!(others.iter().all(|other| *other != solved && hash_of(other) != hash_of(&solved)));
    let [solved, turned] =
        ["", "U"].map(|text| Picture::masked(cube(text), Mask::LAST_LAYER_ORIENTED));
    assert_ne!(solved.arrows(), turned.arrows());
}

#[test]
fn every_svg_has_a_name() {
    let picture = Picture::new(nxn::Cube::solved(5).unwrap());
    for view in [View::Net(Layout::Cross), View::LastLayer, View::Perspective] {
        for picture in [picture.clone(), picture.clone().title(" ")] {
            assert!(picture.svg(view).lines().nth(1).unwrap().starts_with("<title>A 5x5 cube, "));
        }
    }
    assert_eq!(picture.title("Mine").svg(View::LastLayer).matches("<title>").count(), 1);
}

#[test]
fn a_mask_grays_all_but_its_pieces() {
    let net =
        |text, mask| Picture::masked(cube(text), mask).text(Layout::Cross).replace([' ', '\n'], "");
    assert_eq!(
        net("F2", Mask::CROSS),
        ["....w..y.", "....g.......", ".o..g..r..b.", ".o.....r..b.", "...yyy.y."].concat()
    );
    assert_eq!(net("R", "slice: FR".parse().unwrap()).replace('.', ""), "gr");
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

#[test]
fn every_view_lies_within_its_document() {
    for view in [View::Net(Layout::Cross), View::LastLayer, View::Perspective] {
        let svg = Picture::new(cube(crate::T_PERM)).svg(view);
        assert!(svg.starts_with(r#"<svg xmlns="http://www.w3.org/2000/svg" role="img" "#));
        let numbers = |after: &str| -> Vec<f64> {
            let values = svg.split(after).skip(1).map(|rest| rest.split('"').next().unwrap());
            values.flat_map(|value| value.split([' ', ','])).flat_map(str::parse).collect()
        };
        let ([left, top, width, height], points) =
            (numbers("viewBox=\"").try_into().unwrap(), numbers("points=\""));
        assert!(points.len() > 100);
        for &[x, y] in points.as_chunks().0 {
            assert!((left..=left + width).contains(&x) && (top..=top + height).contains(&y));
        }
    }
}
