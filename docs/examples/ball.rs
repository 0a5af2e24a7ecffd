//! Answers the ball movement problem, and shows the reverse walk on request.

mod common;

use std::io::Write;
use std::process::ExitCode;

use common::Outcome;
use turnwise::grid::{Cell, Region};
use turnwise::judge::ball::{self, Case};

const USAGE: &str = "usage: ball [--explain] [FILE]

Reads cases of the ball problem from FILE or standard input, and prints one count a line.

  --explain   show the reverse walk query by query, with a drawing of each small grid";

fn main() -> ExitCode {
    common::run(USAGE, |mut arguments, out| {
        let explains = arguments.flag("--explain");
        let input = common::read_input(arguments.last()?)?;
        if !explains {
            return Ok(write!(out, "{}", ball::answer(input)?)?);
        }
        (1..).zip(ball::read(input)?).try_for_each(|(number, case)| explain(number, &case, out))
    })
}

fn explain(number: usize, case: &Case, out: &mut dyn Write) -> Outcome {
    let Case { grid, target, queries, .. } = case;
    writeln!(
        out,
        "Case {number}: a {grid} grid. Each step gives the cells (#) that still reach the target."
    )?;
    writeln!(out, "\nThe target: {target}")?;
    draw(case, Region::from(*target), out)?;

    let undone = queries.iter().enumerate().rev();
    for ((index, query), region) in undone.zip(grid.reverse_walk(*target, queries)?) {
        write!(out, "Undo query {}, {query}: ", index + 1)?;
        if let Some(region) = region {
            writeln!(out, "{region}, area {}", region.area())?;
            draw(case, region, out)?;
        } else {
            writeln!(out, "no cell leads there, so the earlier queries do not matter")?;
        }
    }
    Ok(writeln!(out, "Answer: {}\n", grid.count_starts(*target, queries)?)?)
}

fn draw(Case { grid, .. }: &Case, region: Region, out: &mut dyn Write) -> Outcome {
    if grid.rows() <= 20 && grid.cols() <= 36 {
        for row in 0..grid.rows() {
            let mark = |col| if region.contains(Cell::new(row, col)) { " #" } else { " ." };
            writeln!(out, "  {}", (0..grid.cols()).map(mark).collect::<String>())?;
        }
    }
    Ok(())
}
