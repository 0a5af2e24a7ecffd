//! Shows what an algorithm does.

mod animation;
#[path = "../common/mod.rs"]
mod common;

use std::io::Write;
use std::process::ExitCode;

use common::{Outcome, flag, value, value_with};
use pico_args::Arguments;
use turnwise::cube::render::{Layout, Picture, View};
use turnwise::cube::{Cube, Metric, nxn};

const USAGE: &str = "usage: inspect [OPTIONS] MOVES

Prints the net after MOVES, their counts, their order and their cycles.

  --size N        the cube's size, from 2 to 255 (3)
  --dialect NAME  sign, classic, niss, prefix or superset (sign)
  --scheme NAME   wca, yellow-top or cubing (wca)
  --layout NAME   cross or around-top (cross)
  --mask STEP     on a 3x3, gray all but: cross, x-cross, eo, eo-line, eo-cross, 2x2x2, roux-left,
                  roux, domino, f2l, oll, or pieces as in \"D DF DB\"
  --svg FILE      write an SVG instead; - is standard output
  --view NAME     what the SVG shows: net, last-layer or perspective (net)
  --arrows        in the last-layer view, show where each piece has to go
  --animate       write an SVG that plays MOVES, to --svg FILE or else to standard output; for
                  sizes up to 7 and up to 300 moves";

fn main() -> ExitCode {
    common::run(USAGE, inspect)
}

fn inspect(mut arguments: Arguments, out: &mut dyn Write) -> Outcome {
    let svg_path = value_with(&mut arguments, "--svg", common::file)?;
    let size = value(&mut arguments, "--size")?.unwrap_or(3);
    let dialect = value(&mut arguments, "--dialect")?.unwrap_or_default();
    let scheme = value_with(&mut arguments, "--scheme", common::scheme)?.unwrap_or_default();
    let layout = value_with(&mut arguments, "--layout", layout)?;
    let mask = value_with(&mut arguments, "--mask", common::mask)?;
    let view = value_with(&mut arguments, "--view", view)?;
    let has_arrows = flag(&mut arguments, "--arrows");
    let is_animated = flag(&mut arguments, "--animate");
    let text =
        common::operand(arguments)?.ok_or("give some moves, as in \"R U R' U'\", or see --help")?;

    let algorithm = common::parse_moves(dialect, &text, size)?;
    if is_animated {
        if layout.is_some() || mask.is_some() || view.is_some() || has_arrows {
            return Err("--animate takes none of --layout, --mask, --view and --arrows".into());
        }
        return save(&animation::svg(&algorithm, scheme)?, svg_path.as_deref().unwrap_or("-"), out);
    }

    let layout = layout.unwrap_or_default();
    let cube = nxn::Cube::solved(size)?.apply(&algorithm)?;
    let small = Cube::try_from(&cube).ok();
    let mut picture = match mask {
        Some(mask) => Picture::masked(small.ok_or("--mask needs size 3")?, mask),
        None => small.map_or_else(|| Picture::new(&cube), Picture::new),
    };
    if has_arrows {
        if view != Some(View::LastLayer) {
            return Err("--arrows needs --view last-layer".into());
        }
        picture = picture.arrows();
    }
    let picture = picture.scheme(scheme).title(text);

    if let Some(path) = svg_path {
        let view = view.filter(|view| !matches!(view, View::Net(_)));
        return save(&picture.svg(view.unwrap_or(View::Net(layout))), &path, out);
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
    } else {
        let permutation = nxn::Permutation::from(&algorithm);
        writeln!(out, "order:    {}", permutation.order())?;
        writeln!(
            out,
            "cycles:   {}",
            permutation.cycles().to_string().replace('\n', "\n          ")
        )?;
    }
    Ok(())
}

fn save(svg: &str, path: &str, out: &mut dyn Write) -> Outcome {
    if path == "-" {
        return Ok(write!(out, "{svg}")?);
    }
    Ok(std::fs::write(path, svg).map_err(|error| format!("cannot write {path:?}: {error}"))?)
}

fn layout(word: &str) -> Result<Layout, &'static str> {
    match word {
        "cross" => Ok(Layout::Cross),
        "around-top" => Ok(Layout::AroundTop),
        _ => Err("a layout is cross or around-top"),
    }
}

fn view(word: &str) -> Result<View, &'static str> {
    match word {
        "net" => Ok(View::Net(Layout::Cross)),
        "last-layer" => Ok(View::LastLayer),
        "perspective" => Ok(View::Perspective),
        _ => Err("a view is net, last-layer or perspective"),
    }
}
