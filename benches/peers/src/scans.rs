//! Reading scans against kewb, repairing them, and reading a camera's colors.

use std::hint::black_box;

use kewb::{CubieCube, FaceCube};
use turnwise::cube::{Cube, Scan, nxn};

use crate::model::Random;
use crate::timing::{heading, quantile, race, timed, unit};

/// Too many for a branch predictor to learn.
const CUBES: usize = 5_000;

const REPAIRS: usize = 2_000;

pub fn run() {
    let mut random = Random(5);
    let cubes: Vec<_> = (0..CUBES).map(|_| Cube::random(|| random.number())).collect();
    let facelets: Vec<_> = cubes.iter().map(Cube::to_string).collect();
    let colors: Vec<_> = facelets.iter().map(|text| in_colors(text)).collect();
    let spaced: Vec<_> = facelets.iter().map(|text| by_face(text)).collect();

    heading("kewb", "ns");
    let by_kewb = |text: &String| {
        let stickers = FaceCube::try_from(text.as_str()).expect("a facelet string");
        CubieCube::try_from(&stickers).expect("a possible cube")
    };
    let parsed: fn(&String) -> Cube = |text| text.parse().expect("a possible cube");
    let scanned: fn(&String) -> Cube =
        |text| Cube::try_from(&text.parse::<Scan>().expect("54 symbols")).expect("a possible cube");
    for (work, texts, read) in [
        ("Read a facelet string", &facelets, parsed),
        ("The same in color letters, which kewb cannot read", &colors, parsed),
        ("The same with spaces between the faces", &spaced, parsed),
        ("The same through `Scan`", &facelets, scanned),
    ] {
        let (ours, theirs): (Vec<_>, Vec<_>) = race(
            work,
            CUBES,
            || black_box(texts).iter().map(read).collect(),
            || black_box(&facelets).iter().map(by_kewb).collect(),
        );
        let printed = theirs.iter().map(|cube| FaceCube::try_from(cube).expect("a possible cube"));
        assert!(ours == cubes && printed.map(|it| it.to_string()).eq(facelets.iter().cloned()));
    }

    println!("\n| Work | Median, µs | 99th percentile, µs |\n|---|---|---|");
    for (name, texts) in [("face letters", &facelets), ("color letters", &colors)] {
        for misread in [1, 2] {
            let repair = |(text, cube): (&String, &Cube)| {
                let mut stickers = text.clone().into_bytes();
                for _ in 0..misread {
                    stickers[random.below(54) as usize] = random.pick(text.as_bytes());
                }
                let scan: Scan = String::from_utf8_lossy(&stickers).parse().expect("54 symbols");
                let (repairs, seconds) = timed(|| scan.repairs());
                // Two misreads can lie nearer another cube, or look like a rotated face.
                assert!(repairs.contains(cube) || (misread == 2 && repairs.len() <= 1));
                seconds
            };
            let times: Vec<_> = texts.iter().zip(&cubes).take(REPAIRS).map(repair).collect();
            spread(&format!("`repairs`, {misread} misread, {name}"), &times);
        }
    }
    for size in [4, 17, 255] {
        let prove = |_| {
            let cube = nxn::Cube::random(size, || random.number()).expect("a supported size");
            let text = cube.to_string();
            let (read, seconds) = timed(|| nxn::Cube::try_from(&text.parse::<Scan>()?));
            assert!(read == Ok(cube));
            seconds
        };
        let times: Vec<_> = (0..3_000 / size).map(prove).collect();
        spread(&format!("Read and prove a scan of size {size}"), &times);
    }
    colors_from_a_camera(&mut random);
}

fn colors_from_a_camera(random: &mut Random) {
    let unit = unit();
    println!(
        "\n| `Scan::from_rgb` | Mean, ms | Units | Cubes | Refused | Misread, impossible | Misread, possible |"
    );
    println!("|---|---|---|---|---|---|---|");
    let rows = [(3, 4), (3, 16), (3, 24), (3, 32), (4, 4), (17, 4), (64, 4), (255, 4)];
    for (size, noise) in rows {
        let (count, mut total) = (3 + 27_000 / (size * size), 0.0);
        let (mut refused, mut impossible, mut possible) = (0, 0, 0);
        for _ in 0..count {
            let cube = nxn::Cube::random(size, || random.number()).expect("a supported size");
            let colors = photographed(&cube, noise, random);
            let (scan, seconds) = timed(|| Scan::from_rgb(&colors));
            match &scan {
                Err(_) => refused += 1,
                Ok(_) if scan == Scan::from_values(cube.facelets()) => {}
                Ok(scan) if nxn::Cube::try_from(scan).is_err() => impossible += 1,
                Ok(_) => possible += 1,
            }
            total += seconds;
        }
        assert!(noise >= 24 || impossible + possible == 0, "a clear picture was misread");
        let mean = total / count as f64;
        println!(
            "| Size {size}, noise of ±{noise} levels | {:.2} | {:.2} | {count} | {refused} | {impossible} | {possible} |",
            mean * 1e3,
            mean / unit,
        );
    }
}

/// With each face in its own light.
fn photographed(cube: &nxn::Cube, noise: u32, random: &mut Random) -> Vec<[u8; 3]> {
    const PAINT: [[u32; 3]; 6] = [
        [215, 220, 225],
        [165, 30, 35],
        [25, 140, 70],
        [205, 195, 45],
        [215, 85, 30],
        [25, 60, 165],
    ];
    let mut colors = Vec::new();
    for face in cube.facelets().chunks(cube.size().pow(2)) {
        let light = 65 + random.below(36);
        let mut seen = |level: u32| {
            (level * light / 100 + random.below(2 * noise + 1)).saturating_sub(noise).min(255) as u8
        };
        colors.extend(face.iter().map(|&color| PAINT[color as usize].map(&mut seen)));
    }
    colors
}

fn spread(work: &str, seconds: &[f64]) {
    let [median, high] = [0.5, 0.99].map(|part| quantile(seconds, part) * 1e6);
    println!("| {work} | {median:.1} | {high:.1} |");
}

fn in_colors(facelets: &str) -> String {
    facelets.chars().filter_map(|face| "wrgyob".chars().nth("URFDLB".find(face)?)).collect()
}

fn by_face(facelets: &str) -> String {
    (0..6).map(|face| &facelets[9 * face..][..9]).collect::<Vec<_>>().join(" ")
}
