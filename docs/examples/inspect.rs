//! Shows what an algorithm does.

mod common;

use std::io::Write;
use std::process::ExitCode;

use common::{Arguments, Outcome};
use turnwise::cube::nxn::{self, Dialect, NxnError};
use turnwise::cube::render::{Layout, Picture, View};
use turnwise::cube::{ColorScheme, Cube, Mask, Metric};

const USAGE: &str = "usage: inspect [OPTIONS] MOVES

Prints the net after MOVES, their counts, and for a 3x3 their order and cycles.

  --size N       the cube's size, from 2 to 255 (3)
  --classic      read r, M and m as blindfold sheets do, on sizes from 4 up
  --scheme NAME  wca, yellow-top or cubing (wca)
  --layout NAME  cross or around-top (cross)
  --mask NAME    on a 3x3, gray all but: cross, f2l, oll or roux
  --svg FILE     write an SVG instead; - is standard output
  --view NAME    what the SVG shows: net, last-layer or perspective (net)";

const SCHEMES: [(&str, ColorScheme); 3] = [
    ("wca", ColorScheme::WCA),
    ("yellow-top", ColorScheme::YELLOW_TOP),
    ("cubing", ColorScheme::CUBING),
];
const LAYOUTS: [(&str, Layout); 2] = [("cross", Layout::Cross), ("around-top", Layout::AroundTop)];
const MASKS: [(&str, Mask); 4] = [
    ("cross", Mask::CROSS),
    ("f2l", Mask::FIRST_TWO_LAYERS),
    ("oll", Mask::LAST_LAYER_ORIENTED),
    ("roux", Mask::ROUX_BLOCKS),
];

fn main() -> ExitCode {
    common::run(USAGE, inspect)
}

fn inspect(mut arguments: Arguments, out: &mut dyn Write) -> Outcome {
    let size = arguments.value("--size")?.unwrap_or(3);
    let dialect = if arguments.flag("--classic") { Dialect::Classic } else { Dialect::Sign };
    let scheme = arguments.choice("--scheme", &SCHEMES)?.unwrap_or_default();
    let layout = arguments.choice("--layout", &LAYOUTS)?.unwrap_or_default();
    let mask = arguments.choice("--mask", &MASKS)?;
    let svg_path: Option<String> = arguments.value("--svg")?;
    let views = [
        ("net", View::Net(layout)),
        ("last-layer", View::LastLayer),
        ("perspective", View::Perspective),
    ];
    let view = arguments.choice("--view", &views)?;
    let text = arguments.last()?.ok_or("give some moves, as in \"R U R' U'\", or see --help")?;

    let algorithm =
        nxn::Algorithm::parse_in(dialect, &text, size).map_err(|error| match error {
            NxnError::Notation(error) => common::point_at(&text, &error),
            other => other.into(),
        })?;
    let mut cube = nxn::Cube::solved(size)?;
    cube.apply_in_place(&algorithm)?;
    let small = Cube::try_from(&cube).ok();
    let picture = match mask {
        Some(mask) => Picture::masked(small.ok_or("--mask needs size 3")?, mask),
        None => Picture::new(&cube),
    };
    let picture = picture.scheme(scheme).title(text);

    if let Some(path) = svg_path {
        let svg = picture.svg(view.unwrap_or(View::Net(layout)));
        if path == "-" {
            return Ok(write!(out, "{svg}")?);
        }
        return Ok(std::fs::write(&path, svg)
            .map_err(|error| format!("cannot write {path:?}: {error}"))?);
    }
    if view.is_some() {
        return Err("--view needs --svg".into());
    }

    let [htm, qtm, stm, etm] =
        [Metric::Htm, Metric::Qtm, Metric::Stm, Metric::Etm].map(|metric| algorithm.count(metric));
    writeln!(out, "{}", common::net(&picture, layout))?;
    writeln!(out, "moves:    {algorithm}")?;
    writeln!(out, "counts:   {htm} HTM, {qtm} QTM, {stm} STM, {etm} ETM")?;
    writeln!(out, "solved:   {}", if cube.is_solved() { "yes" } else { "no" })?;
    if let Some(cube) = small {
        writeln!(out, "order:    {}", cube.order())?;
        writeln!(out, "cycles:   {}", cube.cycles())?;
        writeln!(out, "facelets: {cube}")?;
    }
    Ok(())
}
