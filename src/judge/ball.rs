//! Ball movement (Programmers 87391): how many starts end on the target.
//!
//! A case is `n m x y queries`: the rows, the columns, the target's row and column, and a list of
//! `[command, dx]`. Any number of cases may follow one another: plainly, as rows of a table, after
//! a label, or as the arguments of a call. Fields that have names, as in JSON or under a table's
//! header, may come in any order.
//!
//! ```
//! let pasted = "Input: 2 2 0 0 []\n\
//!               Output: 1\n\
//!               print(solution(3, 4, 0, 3, [[1, 2], [2, 1]]))  # 6";
//! assert_eq!(turnwise::judge::ball::answer(pasted)?, "1\n6\n");
//! # Ok::<(), turnwise::judge::InputError>(())
//! ```

use alloc::collections::TryReserveError;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::Write;
use core::ops::RangeInclusive;

use super::error::InputError;
use super::error::InputErrorKind::{Bracket, OutOfRange, Unexpected, WrongCount};
use super::paste::ball::for_each_case;
use super::paste::decode;
use super::quick_queries::{Sample, Spelling, read_alike};
use super::scanner::Scanner;
use crate::grid::{Cell, Direction, Grid, Query};

/// One case of the problem.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Case {
    /// The grid of `n` rows and `m` columns.
    pub grid: Grid,
    /// Row `x`, column `y`. The reader has checked that it is on the grid.
    pub target: Cell,
    /// The queries. A `dx` of 2³² or more is read as 2³²−1, which reaches the wall as well.
    pub queries: Vec<Query>,
}

/// The judge's output: one count a line. The queries are folded as they are read, and not kept.
///
/// # Errors
///
/// As for [`read`].
#[expect(clippy::missing_panics_doc, reason = "each case has one grid and a checked target")]
pub fn answer(input: impl AsRef<[u8]>) -> Result<String, InputError> {
    const LONGEST_LINE: usize = "18446744073709551615\n".len();

    let (mut block, mut output) = (EMPTY_BLOCK, String::new());
    for_each_case(&decode(input.as_ref())?, &mut |[numbers @ .., list]| {
        let (grid, target) = read_grid_and_target(numbers)?;
        let mut route = grid.route(&[]);
        read_queries(list, &mut block, &mut |queries| {
            route = route.then(&grid.route(queries)).expect("both lie on one grid");
            Ok(())
        })?;
        let count = route.count_starts(target).expect("the reader checks the target");
        output.try_reserve(LONGEST_LINE).map_err(|_| list.out_of_memory())?;
        // Writing to a `String` cannot fail.
        let _ = writeln!(output, "{count}");
        Ok(())
    })?;
    Ok(output)
}

/// The cases, in their order.
///
/// ```
/// use turnwise::grid::Cell;
///
/// let cases = turnwise::judge::ball::read("n = 2, m = 5, x = 0, y = 1, queries = [(3, 1_000)]")?;
/// assert_eq!((cases[0].target, cases[0].queries[0].distance()), (Cell::new(0, 1), 1_000));
/// # Ok::<(), turnwise::judge::InputError>(())
/// ```
///
/// # Errors
///
/// An [`InputError`] for an empty input, a side of 0 or above 2³²−1, a target off the grid, a
/// command above 3, a negative or fractional number, a query without two numbers, a name that is
/// missing or repeated, unmatched brackets, a list that belongs to no case, or a result that memory
/// cannot hold.
pub fn read(input: impl AsRef<[u8]>) -> Result<Vec<Case>, InputError> {
    let (mut block, mut cases) = (EMPTY_BLOCK, Vec::new());
    for_each_case(&decode(input.as_ref())?, &mut |[numbers @ .., list]| {
        let (grid, target) = read_grid_and_target(numbers)?;
        let mut queries = Vec::new();
        read_queries(list, &mut block, &mut |more| {
            queries.try_reserve(more.len()).map(|()| queries.extend_from_slice(more))
        })?;
        cases.try_reserve(1).map_err(|_| list.out_of_memory())?;
        cases.push(Case { grid, target, queries });
        Ok(())
    })?;
    Ok(cases)
}

fn read_grid_and_target([n, m, x, y]: &mut [Scanner<'_>; 4]) -> Result<(Grid, Cell), InputError> {
    let rows = read_field(n, "n (the number of rows)", 1..=u32::MAX)?;
    let cols = read_field(m, "m (the number of columns)", 1..=u32::MAX)?;
    let row = read_field(x, "x (the target's row)", 0..=rows - 1)?;
    let col = read_field(y, "y (the target's column; x is the row)", 0..=cols - 1)?;
    Ok((Grid::new(rows, cols).expect("both sides are at least 1"), Cell::new(row, col)))
}

fn read_field(
    scanner: &mut Scanner<'_>,
    name: &str,
    range: RangeInclusive<u32>,
) -> Result<u32, InputError> {
    let before = *scanner;
    let number = u32::try_from(scanner.number(name)?).ok();
    number.filter(|number| range.contains(number)).ok_or_else(|| {
        let (least, most) = range.into_inner();
        before.expected(OutOfRange, format_args!("{name} to be from {least} to {most}"))
    })
}

/// What the cases of one input share.
struct Block {
    /// Those that are handed on at once. They stay in the nearest cache, and the grid's kernel
    /// takes them in whole strides.
    queries: [Query; 1040],
    /// That of the last run of queries.
    spelling: Option<Spelling>,
}

const EMPTY_BLOCK: Block = Block { queries: [Query::new(Direction::Left, 0); _], spelling: None };

/// Reads `[[command, dx], …]`, and hands the queries to `sink` a block at a time.
fn read_queries(
    scanner: &mut Scanner<'_>,
    Block { queries, spelling }: &mut Block,
    sink: &mut dyn FnMut(&[Query]) -> Result<(), TryReserveError>,
) -> Result<(), InputError> {
    // Java has `new int[][]` before a list, and C# `new int[,]`.
    let mut take = |text| scanner.take_if(text);
    if take("new")
        && !(take("int") && take("[") && (take(",") || (take("]") && take("["))) && take("]"))
    {
        return Err(scanner.expected(Unexpected, "`new int[][]`"));
    }
    let Some(list) = scanner.open() else {
        return Err(scanner.expected(Bracket, "a list of queries in brackets"));
    };
    let mut filled = 0;
    while !scanner.close(list)? {
        if filled == queries.len() {
            sink(queries).map_err(|_| scanner.out_of_memory())?;
            filled = 0;
        }
        let (query, sample) = read_query(scanner)?;
        queries[filled] = query;
        filled += 1;
        // Only for speed: the loop would read the same queries one by one.
        filled += read_alike(scanner, spelling, &sample, &mut queries[filled..]);
    }
    sink(&queries[..filled]).map_err(|_| scanner.out_of_memory())
}

/// Reads `[command, dx]` and the comma after it. Also gives where its parts stand.
fn read_query(scanner: &mut Scanner<'_>) -> Result<(Query, Sample), InputError> {
    let pair =
        scanner.open().ok_or_else(|| scanner.expected(Bracket, "a query, as in `[0, 1]`"))?;
    let miscounted = |scanner: &Scanner<'_>| {
        scanner.error(WrongCount, pair.offset, "a query has two numbers: a command and dx")
    };
    let mut number = |what: &str| {
        if scanner.close(pair)? {
            return Err(miscounted(scanner));
        }
        let (token, number) = (scanner.next, scanner.number(what)?);
        scanner.take_if(",");
        Ok((token, u32::try_from(number).unwrap_or(u32::MAX)))
    };
    let ((first, command), (second, distance)) = (number("a command")?, number("dx")?);
    if !scanner.close(pair)? {
        return Err(match scanner.next.number() {
            Some(_) => miscounted(scanner),
            None => scanner.expected(Bracket, format_args!("`{}` after dx", pair.partner)),
        });
    }
    let query = Query::from_command(command, distance).map_err(|_| {
        let cause = "a command is 0 (left), 1 (right), 2 (up) or 3 (down)";
        scanner.error(OutOfRange, first.offset, cause)
    })?;
    let end = scanner.taken;
    scanner.take_if(",");
    let (command, distance) = (first.offset..first.end(), second.offset..second.end());
    let (start, next) = (pair.offset, scanner.next.offset);
    Ok((query, Sample { start, command, distance, end, next }))
}
