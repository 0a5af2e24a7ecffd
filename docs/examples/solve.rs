//! Solves a scramble or a scan, or prints fair scrambles.

mod common;

use std::hash::{BuildHasher, DefaultHasher, Hasher, RandomState};
use std::io::Write;
use std::process::ExitCode;
use std::time::Duration;

use common::{Arguments, Outcome};
use turnwise::cube::solver::Solver;
use turnwise::cube::{Algorithm, Cube};

const USAGE: &str = "usage: solve [OPTIONS] SCRAMBLE_OR_FACELETS
       solve --scrambles N [--seed S]

Prints face turns that solve the cube, or N random-state scrambles.
Text of 45 or more letters with hardly a prime or a 2, or of as many digits, is taken for facelets.

  --moves, --facelets  say which the text is
  --max-moves N        accept no longer solution (21); below 20 this can take hours
  --timeout SECONDS    give up after this long
  --shorten            look for shorter solutions until the timeout (1 second)
  --seed S             a number; one build gives the same scrambles for it";

fn main() -> ExitCode {
    common::run(USAGE, |mut arguments, out| match arguments.value("--scrambles")? {
        Some(count) => scramble(count, arguments, out),
        None => solve(arguments, out),
    })
}

fn scramble(count: u64, mut arguments: Arguments, out: &mut dyn Write) -> Outcome {
    let seed: Option<u64> = arguments.value("--seed")?;
    if arguments.last()?.is_some() {
        return Err("--scrambles takes no cube".into());
    }
    // The examples use only `std`, and a keyed hash of a growing text is a sound generator.
    let mut hasher =
        seed.map_or_else(|| RandomState::new().build_hasher(), |_| DefaultHasher::new());
    let mut numbers = || {
        hasher.write_u64(seed.unwrap_or(0));
        hasher.finish()
    };
    let solver = Solver::new();
    (0..count).try_for_each(|_| Ok(writeln!(out, "{}", solver.scramble(&mut numbers).1)?))
}

fn solve(mut arguments: Arguments, out: &mut dyn Write) -> Outcome {
    let (says_moves, says_facelets) = (arguments.flag("--moves"), arguments.flag("--facelets"));
    let max_moves = arguments.value("--max-moves")?.unwrap_or(21);
    let shortens = arguments.flag("--shorten");
    let seconds = arguments.value("--timeout")?.or(shortens.then_some(1.0));
    let timeout = seconds.map_or(Ok(Duration::MAX), Duration::try_from_secs_f64);
    let timeout = timeout.map_err(|error| format!("--timeout: {error}"))?;
    let text = arguments.last()?.ok_or("give a scramble or a facelet string, or see --help")?;

    let cube = match (says_moves, says_facelets) {
        (true, true) => return Err("give only one of --moves and --facelets".into()),
        (_, true) => text.parse()?,
        (false, _) if looks_like_facelets(&text) => {
            text.parse().map_err(|error| format!("{error} (if these are moves, add --moves)"))?
        }
        _ => Cube::SOLVED
            .apply(text.parse::<Algorithm>().map_err(|error| common::point_at(&text, &error))?),
    };
    let solver = Solver::new();
    let search = solver.search(cube).max_moves(max_moves).timeout(timeout);
    let solution = if shortens { search.keep_shortening().run() } else { search.run() }?;
    Ok(writeln!(out, "{solution}")?)
}

/// Face letters are moves too, so a faulty scan must not be tried as a scramble. A scramble that
/// long has primes or half turns in it.
fn looks_like_facelets(text: &str) -> bool {
    let count = |kind: fn(char) -> bool| text.chars().filter(|&c| kind(c)).count();
    let (letters, digits) = (count(char::is_alphabetic), count(char::is_numeric));
    let amounts = count(|c| "2'’+".contains(c));
    text.parse::<Cube>().is_ok()
        || (letters >= 45 && amounts <= 2)
        || (digits >= 45 && letters <= 2)
}
