//! Solves a scramble or a scan, or prints fair scrambles.

#[path = "../common/mod.rs"]
mod common;
mod optimal;
mod position;
mod rgb;
mod robot;
mod step;
mod target;

use std::io::Write;
use std::process::ExitCode;
use std::time::Duration;

use common::{Outcome, flag, value, value_with};
use pico_args::Arguments;
use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};
use turnwise::cube::solver::{NxnSolver, RobotSolver, SearchError, Solver};
use turnwise::cube::{Algorithm, Cube};

const USAGE: &str = "usage: solve [OPTIONS] SCRAMBLE_OR_SCAN
       solve --scrambles N [--size N] [--seed S]

Prints moves that solve the cube, or N random-state scrambles. A - reads standard input.

A scan of a possible cube is a scan, and any other text is moves. But if those moves resemble a
scan, you must say which they are. They do if at least 8 are a bare letter, and 3 more for each one
that is not, such as R' or R2.

  --size N          from 2 to 255 (3, or the size of the scan)
  --target TEXT     lead to this position, given as moves or as a scan, and not to solved; with
                    --goal, only the goal's places must come to look like it
  --timeout SECONDS give up after searching this long
  --seed S          a number; one build gives the same scrambles for it

Each of these says that the text is moves:
  --moves
  --dialect NAME    sign, classic, niss, prefix or superset (sign)

Each of these says that it is a scan:
  --facelets        one character a sticker
  --rgb             red, green and blue from 0 up: a JSON list of [r, g, b], or a sticker a line
  --scheme NAME     of the letters' colors: wca, yellow-top or cubing
  --order FACES     in which the faces come (URFDLB)
  --repair          solve the nearest cube to a faulty scan, if just one is nearest

On a 3x3:
  --max-moves N     accept no longer solution (21); below 20, see --optimal
  --shorten         look for shorter or cheaper solutions until the timeout (1 second)

  --without FACE    for a robot that cannot turn this face
  --costs Q,H       for a robot whose quarter and half turns cost this much, as in 5,8 (1,1)
  --together        for a robot that turns opposite faces at once

  --optimal         find a shortest solution, which can take minutes; --timeout includes its table
  --memory SIZE     for that table, in MB or as in 2GB (256)
  --tables FILE     load the table from there, or save it there if there is no such file

  --goal GOAL       find a shortest way to a step: cross, x-cross, eo, eo-line, eo-cross, domino,
                    2x2x2, roux-left, roux, f2l, oll, solved, or pieces as in \"D DF DB\"
  --with MOVES      and use only these: R allows R, R2 and R', while R2 or R' allows just that
  --all             list every shortest solution; for a step, all within --max-moves if given";

/// What every search of a 3×3 takes.
struct Limits {
    max_moves: Option<usize>,
    timeout: Duration,
}

fn main() -> ExitCode {
    common::run(USAGE, |mut arguments, out| match value(&mut arguments, "--scrambles")? {
        Some(count) => scramble(count, arguments, out),
        None => solve(arguments, out),
    })
}

fn scramble(count: u64, mut arguments: Arguments, out: &mut dyn Write) -> Outcome {
    let size = value(&mut arguments, "--size")?.unwrap_or(3);
    let seed: Option<u64> = value(&mut arguments, "--seed")?;
    if common::operand(arguments)?.is_some() {
        return Err("--scrambles takes no cube".into());
    }
    let mut rng = StdRng::seed_from_u64(seed.unwrap_or_else(rand::random));
    let solver = NxnSolver::new(size)?;
    (0..count).try_for_each(|_| Ok(writeln!(out, "{}", solver.scramble(|| rng.next_u64()).1)?))
}

fn solve(mut arguments: Arguments, out: &mut dyn Write) -> Outcome {
    let max_moves = value(&mut arguments, "--max-moves")?;
    let timeout = value_with(&mut arguments, "--timeout", seconds)?;
    let optimal = optimal::options(&mut arguments)?;
    let step = step::options(&mut arguments)?;
    let robot = robot::options(&mut arguments)?;
    let (shortens, lists_all) = (flag(&mut arguments, "--shorten"), flag(&mut arguments, "--all"));

    // Each option, and whether it is given.
    let for_robot = ("a robot's --without, --costs or --together", robot.is_some());
    let for_step = ("a step's --goal or --with", step.is_some());
    let (for_optimal, shorten) = (("--optimal", optimal.is_some()), ("--shorten", shortens));
    let limit = ("--max-moves", max_moves.is_some());
    at_most_one(&[for_optimal, for_step, for_robot])?;
    at_most_one(&[for_optimal, for_step, shorten])?;
    at_most_one(&[for_robot, limit])?;
    if lists_all && optimal.is_none() && step.is_none() {
        return Err("--all needs --optimal, --goal or --with".into());
    }

    let (cube, target) = position::read(arguments)?;
    let timeout = timeout.unwrap_or(if shortens { Duration::from_secs(1) } else { Duration::MAX });
    if cube.size() != 3 {
        let all = [for_optimal, for_step, for_robot, shorten, limit];
        if let Some((name, _)) = all.iter().find(|(_, is_given)| *is_given) {
            return Err(format!("{name} needs size 3, not {}", cube.size()).into());
        }
        return Ok(writeln!(out, "{}", target::way(&cube, target.as_ref(), timeout)?)?);
    }

    let target = target.map_or(Ok(Cube::SOLVED), Cube::try_from)?;
    let cube = target::difference(cube.try_into()?, target);
    let limits = Limits { max_moves, timeout };
    let solution = if let Some(options) = optimal {
        return optimal::solve(cube, &options, &limits, lists_all, out);
    } else if let Some(options) = step {
        return step::solve(cube, &options, &limits, lists_all, out);
    } else if let Some(robot) = robot {
        let solver = RobotSolver::new(robot);
        let search = solver.search(cube).timeout(timeout);
        if shortens { search.keep_shortening().run() } else { search.run() }
    } else {
        let solver = Solver::new();
        let search = solver.search(cube).max_moves(max_moves.unwrap_or(21)).timeout(timeout);
        if shortens { search.keep_shortening().run() } else { search.run() }
    };
    Ok(writeln!(out, "{}", solution?)?)
}

fn seconds(text: &str) -> Outcome<Duration> {
    Ok(Duration::try_from_secs_f64(text.parse()?)?)
}

fn at_most_one(options: &[(&str, bool)]) -> Outcome {
    let mut given = options.iter().filter(|(_, is_given)| *is_given).map(|(name, _)| name);
    match (given.next(), given.next()) {
        (Some(one), Some(other)) => Err(format!("{one} does not go with {other}").into()),
        _ => Ok(()),
    }
}

/// Prints each solution as soon as it is found.
fn list(
    solutions: impl Iterator<Item = Result<Algorithm, SearchError>>,
    out: &mut dyn Write,
) -> Outcome {
    let mut outcome = Err("no solution is within the limit".into());
    for solution in solutions {
        writeln!(out, "{}", solution?)?;
        outcome = Ok(out.flush()?);
    }
    outcome
}
