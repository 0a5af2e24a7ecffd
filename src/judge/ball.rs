//! Ball movement (Programmers 87391): how many starts end on the target.
//!
//! A case is `n m x y queries`: the rows, the columns, the target's row and column, and a list of
//! `[command, dx]`. Any number of cases may follow one another, plainly, as rows of a table, or
//! as arguments in code.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::InputError;
use super::InputErrorKind::{Bracket, OutOfRange, Unexpected, WrongCount};
use super::decode::decode;
use super::scanner::{FIELDS, Scanner, Token};
use crate::grid::{Cell, Grid, Query};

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

/// The judge's output: one count a line.
///
/// # Errors
///
/// As for [`read`].
#[expect(clippy::missing_panics_doc, reason = "it cannot panic")]
pub fn answer(input: impl AsRef<[u8]>) -> Result<String, InputError> {
    let mut output = String::new();
    for_each_case(input.as_ref(), |Case { grid, target, queries }| {
        let count = grid.count_starts(target, &queries).expect("the reader checks the target");
        output += &count.to_string();
        output.push('\n');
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
/// command above 3, a negative or fractional number, a query without two numbers, names out of
/// order or unmatched brackets.
pub fn read(input: impl AsRef<[u8]>) -> Result<Vec<Case>, InputError> {
    let mut cases = Vec::new();
    for_each_case(input.as_ref(), |case| cases.push(case))?;
    Ok(cases)
}

fn for_each_case(input: &[u8], mut visit: impl FnMut(Case)) -> Result<(), InputError> {
    let text = decode(input)?;
    let mut scanner = Scanner::new(&text)?;
    scanner.skip_separators();
    loop {
        visit(scanner.case()?);
        if scanner.at_end() {
            return Ok(());
        }
    }
}

/// An opening bracket that has been read, and its partner.
#[derive(Clone, Copy)]
struct Open<'a>(Token<'a>, &'static str);

impl<'a> Scanner<'a> {
    /// One case and the separators after it.
    fn case(&mut self) -> Result<Case, InputError> {
        let wrapper = self.open();
        let rows = self.field("n", "the number of rows", 1, u32::MAX)?;
        let cols = self.field("m", "the number of columns", 1, u32::MAX)?;
        let row = self.field("x", "the target's row", 0, rows - 1)?;
        let col = self.field("y", "the target's column; x is the row", 0, cols - 1)?;
        self.name("queries")?;
        let queries = self.queries()?;

        let has_result = self.result_column()?;
        if let Some(wrapper) = wrapper {
            if !self.close(wrapper)? {
                return Err(
                    self.expected(Bracket, format_args!("`{}` after the queries", wrapper.1))
                );
            }
            if has_result {
                self.skip_separators();
            } else {
                self.result_column()?;
            }
        }
        let grid = Grid::new(rows, cols).expect("both sides are at least 1");
        Ok(Case { grid, target: Cell::new(row, col), queries })
    }

    /// A number from `least` to `most`, with its name before it or not, and one separator.
    fn field(
        &mut self,
        name: &str,
        meaning: &str,
        least: u32,
        most: u32,
    ) -> Result<u32, InputError> {
        self.name(name)?;
        let before = *self;
        let number = self.number(format_args!("{name} ({meaning})"))?;
        let _ = self.take_if(",") || self.take_if("|");
        u32::try_from(number).ok().filter(|number| (least..=most).contains(number)).ok_or_else(
            || {
                before.expected(
                    OutOfRange,
                    format_args!("{name} ({meaning}) to be from {least} to {most}"),
                )
            },
        )
    }

    /// Takes `name =` if it is there, and refuses any other name.
    fn name(&mut self, name: &str) -> Result<(), InputError> {
        let mut ahead = *self;
        let word = ahead.take().text;
        if ahead.take_if("=") {
            if !word.eq_ignore_ascii_case(name) {
                let order = FIELDS[..5].join(", ");
                return Err(self.expected(
                    Unexpected,
                    format_args!("the name `{name}` (the order is {order})"),
                ));
            }
            *self = ahead;
        }
        Ok(())
    }

    fn queries(&mut self) -> Result<Vec<Query>, InputError> {
        if self.take_if("new")
            && !["int", "[", "]", "[", "]"].into_iter().all(|word| self.take_if(word))
        {
            return Err(self.expected(Unexpected, "`new int[][]`"));
        }
        let list =
            self.open().ok_or_else(|| self.expected(Bracket, "a list of queries in brackets"))?;
        let mut queries = Vec::new();
        while !self.close(list)? {
            queries.push(self.query()?);
            self.take_if(",");
        }
        Ok(queries)
    }

    fn query(&mut self) -> Result<Query, InputError> {
        let pair = self.open().ok_or_else(|| self.expected(Bracket, "a query, as in `[0, 1]`"))?;
        let miscounted = |scanner: &Self| {
            scanner.error(WrongCount, pair.0, "a query has two numbers: a command and dx")
        };
        let mut number = |what: &str| {
            if self.close(pair)? {
                return Err(miscounted(self));
            }
            let (token, number) = (self.next, self.number(what)?);
            self.take_if(",");
            Ok((token, u32::try_from(number).unwrap_or(u32::MAX)))
        };
        let ((token, command), (_, distance)) = (number("a command")?, number("dx")?);
        if !self.close(pair)? {
            return Err(match self.next.number() {
                Some(_) => miscounted(self),
                None => self.expected(Bracket, format_args!("`{}` after dx", pair.1)),
            });
        }
        Query::from_command(command, distance).map_err(|_| {
            self.error(OutOfRange, token, "a command is 0 (left), 1 (right), 2 (up) or 3 (down)")
        })
    }

    /// Skips separators, and the site's result if this line has one, which must end the case.
    fn result_column(&mut self) -> Result<bool, InputError> {
        let line = self.taken;
        let goes_on =
            |scanner: &Self| scanner.on_line_of(line) && !")]}".contains(scanner.next.text);
        self.skip_separators();
        if !goes_on(self) {
            return Ok(false);
        }
        if self.next.text.eq_ignore_ascii_case("result") {
            self.name("result")?;
        } else if "([{".contains(self.next.text) || self.next.text.eq_ignore_ascii_case("n") {
            return Ok(false);
        }
        self.number("the end of the line or a result")?;
        self.skip_separators();
        if goes_on(self) {
            return Err(self.expected(Unexpected, "the end of the line after the result"));
        }
        Ok(true)
    }

    fn skip_separators(&mut self) {
        while self.take_if(",") || self.take_if("|") {}
    }

    fn open(&mut self) -> Option<Open<'a>> {
        let partner = match self.next.text {
            "[" => "]",
            "{" => "}",
            "(" => ")",
            _ => return None,
        };
        Some(Open(self.take(), partner))
    }

    /// Takes the partner of `open` if it is next. Fails if the input ends or another kind closes.
    fn close(&mut self, Open(bracket, partner): Open<'_>) -> Result<bool, InputError> {
        match self.next.text {
            "" => Err(self.error(
                Bracket,
                bracket,
                format!("this `{}` is never closed", bracket.text),
            )),
            ")" | "]" | "}" if self.next.text != partner => {
                Err(self.expected(Bracket, format_args!("`{partner}`")))
            }
            _ => Ok(self.take_if(partner)),
        }
    }
}
