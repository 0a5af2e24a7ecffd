//! Input, output and errors, as all the examples handle them.
#![allow(dead_code, reason = "each example uses a part")]

use std::error::Error;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::process::ExitCode;
use std::str::FromStr;

use pico_args::Arguments;
use turnwise::cube::nxn::{self, NxnError};
use turnwise::cube::render::{Layout, Picture};
use turnwise::cube::{ColorScheme, Dialect, Mask};
use turnwise::judge::MAX_INPUT_BYTES;
use unicode_width::UnicodeWidthStr;

pub type Outcome<T = ()> = Result<T, Box<dyn Error>>;

/// Runs `example`, or prints `usage` for `--help`. An error goes to standard error with exit
/// status 1, except for a closed pipe, which only means that the reader has seen enough.
pub fn run(usage: &str, example: impl FnOnce(Arguments, &mut dyn Write) -> Outcome) -> ExitCode {
    let mut out = BufWriter::new(io::stdout().lock());
    let mut arguments = Arguments::from_env();
    let outcome = if flag(&mut arguments, "--help") {
        writeln!(out, "{usage}").map_err(Into::into)
    } else {
        example(arguments, &mut out)
    };
    let is_closed_pipe = |error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe;
    match outcome.and_then(|()| Ok(out.flush()?)) {
        Err(error) if !error.downcast_ref().is_some_and(is_closed_pipe) => {
            let _ = writeln!(io::stderr(), "error: {}", printable(&error.to_string()));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// Whether the switch `name` is given, however often.
pub fn flag(arguments: &mut Arguments, name: &'static str) -> bool {
    let is_given = arguments.contains(name);
    while arguments.contains(name) {}
    is_given
}

/// The value of the option `name`, if it is given.
pub fn value<T: FromStr<Err: Display>>(
    arguments: &mut Arguments,
    name: &'static str,
) -> Outcome<Option<T>> {
    value_with(arguments, name, str::parse)
}

/// As [`value`], but read by `parse`. Unlike those of `pico_args`, its errors name the option.
pub fn value_with<T, E: Display>(
    arguments: &mut Arguments,
    name: &'static str,
    parse: fn(&str) -> Result<T, E>,
) -> Outcome<Option<T>> {
    Ok(arguments.opt_value_from_fn(name, parse).map_err(|error| format!("{name}: {error}"))?)
}

/// The one argument that is left once the options are taken, if there is one.
pub fn operand(mut arguments: Arguments) -> Outcome<Option<String>> {
    let mut words: Vec<String> = Vec::new();
    while let Some(word) = arguments.opt_free_from_str()? {
        words.push(word);
    }
    if let Some(option) = words.iter().find(|word| word.starts_with("--")) {
        return Err(format!("{option} is unknown, repeated or of no use here; see --help").into());
    }
    if words.len() > 1 {
        return Err("too many arguments; put moves in quotes, or see --help".into());
    }
    Ok(words.pop())
}

/// A file's name, and not the option that follows where the name was forgotten.
pub fn file(word: &str) -> Result<String, &'static str> {
    if word.is_empty() || word.starts_with("--") {
        Err("expected a file's name")
    } else {
        Ok(word.into())
    }
}

pub fn scheme(word: &str) -> Result<ColorScheme, &'static str> {
    match word {
        "wca" => Ok(ColorScheme::WCA),
        "yellow-top" => Ok(ColorScheme::YELLOW_TOP),
        "cubing" => Ok(ColorScheme::CUBING),
        _ => Err("a scheme is wca, yellow-top or cubing"),
    }
}

/// A step by its name, or by its pieces.
pub fn mask(word: &str) -> Result<Mask, String> {
    const STEPS: [(&str, Mask); 12] = [
        ("cross", Mask::CROSS),
        ("x-cross", Mask::X_CROSS),
        ("eo", Mask::EO),
        ("eo-line", Mask::EO_LINE),
        ("eo-cross", Mask::EO_CROSS),
        ("domino", Mask::DOMINO),
        ("2x2x2", Mask::BLOCK_2X2X2),
        ("roux-left", Mask::ROUX_LEFT_BLOCK),
        ("roux", Mask::ROUX_BLOCKS),
        ("f2l", Mask::FIRST_TWO_LAYERS),
        ("oll", Mask::LAST_LAYER_ORIENTED),
        ("solved", Mask::SOLVED),
    ];
    if let Some(step) = STEPS.iter().find(|step| step.0.eq_ignore_ascii_case(word)) {
        return Ok(step.1);
    }
    let names = STEPS.map(|step| step.0).join(", ");
    word.parse().map_err(|error| format!("a step is one of {names}, or pieces: {error}"))
}

/// The bytes of the file, or of standard input.
pub fn read_input(path: Option<String>) -> Outcome<Vec<u8>> {
    match path.filter(|path| path != "-") {
        None => Ok(read_within_limit(io::stdin())?),
        Some(path) => Ok(File::open(&path)
            .and_then(read_within_limit)
            .map_err(|error| format!("cannot read {path:?}: {error}"))?),
    }
}

pub fn read_within_limit(source: impl Read) -> io::Result<Vec<u8>> {
    let (mut source, mut bytes) = (source.take(MAX_INPUT_BYTES as u64 + 1), Vec::new());
    let read = source.read_to_end(&mut bytes);
    if read.as_ref().is_err_and(|error| error.kind() == io::ErrorKind::OutOfMemory) {
        // More memory is no cure if the input is over the limit, so find out.
        io::copy(&mut source, &mut io::sink())?;
    }
    if source.limit() == 0 {
        let limit = MAX_INPUT_BYTES >> 20;
        return Err(io::Error::other(format!("the input is longer than {limit} MiB, the limit")));
    }
    read.map(|_| bytes)
}

/// The net, in color if it goes to a terminal that takes colors.
pub fn net(picture: &Picture, layout: Layout) -> String {
    match anstream::AutoStream::choice(&io::stdout()) {
        anstream::ColorChoice::Never => picture.text(layout),
        _ => picture.ansi(layout),
    }
}

pub fn parse_moves(dialect: Dialect, text: &str, size: usize) -> Outcome<nxn::Algorithm> {
    Ok(nxn::Algorithm::parse_in(dialect, text, size).map_err(|error| point_at(text, error))?)
}

/// The error, the line of `text` that it is about, and carets under the place.
pub fn point_at(text: &str, error: NxnError) -> String {
    const CONTEXT: usize = 40;
    let NxnError::Notation(error) = error else { return error.to_string() };
    let (before, rest) = text.split_at(error.span().start);
    let before = before.char_indices().rev().take((error.column() - 1).min(CONTEXT)).last();
    let before = printable(before.map_or("", |(start, _)| &text[start..error.span().start]));
    let rest = rest.chars().take_while(|c| !"\r\n".contains(*c)).take(CONTEXT);
    let fault: String = rest.clone().take(text[error.span()].chars().count()).collect();
    let indent = " ".repeat(before.width());
    let carets = "^".repeat(printable(&fault).width().max(1));
    format!("{error}\n  {before}{}\n  {indent}{carets}", rest.collect::<String>())
}

/// `text` without the characters that a terminal would obey or hide.
fn printable(text: &str) -> String {
    let shown = |c: char| match c {
        _ if c == '\n' || c.is_ascii_graphic() || c.escape_debug().len() == 1 => c,
        _ if c.is_whitespace() => ' ',
        _ => char::REPLACEMENT_CHARACTER,
    };
    text.chars().map(shown).collect()
}
