//! The cube to solve, from moves or from a scan.

use std::io::{self, Write};
use std::ops::Range;

use encoding_rs_io::DecodeReaderBytesBuilder;
use pico_args::Arguments;
use turnwise::cube::nxn::{self, NxnError};
use turnwise::cube::{ColorScheme, Cube, Dialect, Face, Scan};

use crate::common::{self, Outcome, flag, value, value_with};
use crate::rgb;

struct Options {
    size: Option<usize>,
    dialect: Option<Dialect>,
    scheme: Option<ColorScheme>,
    order: Option<[Face; 6]>,
    is_rgb: bool,
    repairs: bool,
}

/// Takes its options, and then the text, which must be all that is left. Gives the cube and its target.
pub fn read(mut arguments: Arguments) -> Outcome<(nxn::Cube, Option<nxn::Cube>)> {
    let target: Option<String> = value(&mut arguments, "--target")?;
    let options = Options {
        size: value(&mut arguments, "--size")?,
        dialect: value(&mut arguments, "--dialect")?,
        scheme: value_with(&mut arguments, "--scheme", common::scheme)?,
        order: value_with(&mut arguments, "--order", faces)?,
        is_rgb: flag(&mut arguments, "--rgb"),
        repairs: flag(&mut arguments, "--repair"),
    };
    let says_moves = flag(&mut arguments, "--moves") || options.dialect.is_some();
    let says_letters = flag(&mut arguments, "--facelets") || options.scheme.is_some();
    let says_scan = says_letters || options.is_rgb || options.order.is_some() || options.repairs;
    if says_moves && says_scan {
        return Err("give the options for moves or those for a scan, not both".into());
    }
    if says_letters && options.is_rgb {
        return Err("--facelets and --scheme are for letters, and do not go with --rgb".into());
    }

    let text = common::operand(arguments)?.ok_or("give a scramble or a scan, or see --help")?;
    if text == "-" && target.as_deref() == Some("-") {
        return Err("the cube and its target cannot both be standard input".into());
    }
    let given = |text: String| if text == "-" { standard_input() } else { Ok(text) };
    let (text, dialect) = (given(text)?, options.dialect.unwrap_or_default());
    let as_moves = |text: &str, size| turned(&common::parse_moves(dialect, text, size)?);
    let cube = match (says_moves, says_scan) {
        (true, _) => as_moves(&text, options.size.unwrap_or(3))?,
        (_, true) => scanned(&text, &options)?,
        _ => scan_or_moves(&text, &options)?,
    };
    let size = options.size.unwrap_or(cube.size());
    let cube = of_size(cube, size)?;

    // A target may be a scan though the cube is moves, or the other way round.
    let options = Options { size: Some(size), ..options };
    let read_target = |text| {
        let text = given(text)?;
        if says_moves {
            of_size(scanned(&text, &options).or_else(|_| as_moves(&text, size))?, size)
        } else {
            of_size(scan_or_moves(&text, &options)?, size)
        }
    };
    let target = target.map(read_target).transpose();
    Ok((cube, target.map_err(|error| format!("--target: {error}"))?))
}

fn of_size(cube: nxn::Cube, size: usize) -> Outcome<nxn::Cube> {
    if cube.size() != size {
        return Err(format!("the scan is of size {}, not {size}", cube.size()).into());
    }
    Ok(cube)
}

fn standard_input() -> Outcome<String> {
    let decoded =
        DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(io::stdin());
    let text = String::from_utf8(common::read_within_limit(decoded)?).ok();
    let cause = "the input is not text in UTF-8, nor in UTF-16 with a byte-order mark";
    Ok(text.filter(|text| !text.contains('\0')).ok_or(cause)?)
}

/// Follows the rule in `--help`.
fn scan_or_moves(text: &str, options: &Options) -> Outcome<nxn::Cube> {
    const ASK: &str = "add --moves or --facelets to say which it is";
    let fault = match scanned(text, options) {
        Ok(cube) => return Ok(cube),
        Err(fault) => fault,
    };
    match nxn::Algorithm::parse_with_spans(Dialect::Sign, text, options.size.unwrap_or(3)) {
        Ok((moves, spans)) => {
            if resembles_a_scan(text, spans) {
                return Err(format!("this resembles a scan, but is not one; {ASK}\n{fault}").into());
            }
            turned(&moves)
        }
        Err(error @ NxnError::Notation(_)) => {
            let error = common::point_at(text, error);
            let both = format!("as moves: {error}\nas a scan: {fault}");
            Err(format!("this is neither moves nor a possible scan; {ASK}\n{both}").into())
        }
        Err(error) => Err(error.into()),
    }
}

/// Sticker letters are moves too, so a damaged scan often reads as a scramble. But in a scramble,
/// about two moves in three have a prime or a number.
fn resembles_a_scan(text: &str, mut spans: Vec<Range<usize>>) -> bool {
    // Brackets repeat a move, which is written only once.
    spans.sort_unstable_by_key(|span| span.start);
    spans.dedup();
    let is_bare = |span: &&Range<usize>| {
        // A hyphen between letters is read as a prime, but may only separate two rows.
        let touches_next = text[span.end..].starts_with(char::is_alphabetic);
        let written = &text[span.start..span.end];
        let letters = if touches_next { written.trim_end_matches(['-', '+']) } else { written };
        letters.chars().count() == 1
    };
    let bare = spans.iter().filter(is_bare).count();
    bare >= 8 + 3 * (spans.len() - bare)
}

fn turned(moves: &nxn::Algorithm) -> Outcome<nxn::Cube> {
    if moves.is_empty() {
        return Err("the input has no moves and no stickers".into());
    }
    let mut cube = nxn::Cube::solved(moves.size())?;
    cube.apply_in_place(moves)?;
    Ok(cube)
}

fn scanned(text: &str, options: &Options) -> Outcome<nxn::Cube> {
    let order = options.order.unwrap_or(Face::ALL);
    let mut scan = if options.is_rgb {
        rgb::scan(text, order)?
    } else {
        text.parse::<Scan>()?.in_order(order)?
    };
    if let Some(scheme) = options.scheme {
        scan = scan.with_scheme(scheme);
    }
    let error = match nxn::Cube::try_from(&scan) {
        Ok(cube) => return Ok(cube),
        Err(error) => error,
    };
    let advice = match scan.repairs()[..] {
        [] => return Err(error.into()),
        [cube] if options.repairs => {
            let _ = writeln!(io::stderr(), "{}", repair(&scan, cube));
            return Ok(cube.into());
        }
        [cube] => format!("{}; add --repair to solve that", repair(&scan, cube)),
        ref nearest => format!("{} cubes are equally near, so scan it again", nearest.len()),
    };
    Err(format!("{error}\n{advice}").into())
}

fn faces(letters: &str) -> Result<[Face; 6], &'static str> {
    let faces: Option<Vec<Face>> = letters.chars().map(|c| c.to_string().parse().ok()).collect();
    let order = faces.and_then(|faces| <[Face; 6]>::try_from(faces).ok());
    (order.filter(|order| Face::ALL.iter().all(|face| order.contains(face))))
        .ok_or("expected each face once, as in ULFRBD")
}

fn repair(scan: &Scan, cube: Cube) -> String {
    let changes: Vec<_> = scan.corrections(cube).iter().map(ToString::to_string).collect();
    format!("changing {} gives {cube}", changes.join(" and "))
}
