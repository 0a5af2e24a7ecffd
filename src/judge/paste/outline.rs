//! One look along a line: whether it holds a list of queries, and where that list's case starts.

use super::header::{QUERIES, field_named};
use crate::judge::scanner::Scanner;

/// What a line holds up to its first list, or up to its end.
pub(super) struct Outline<'a> {
    /// At the list, or before the next line.
    pub(super) end: Scanner<'a>,
    pub(super) has_list: bool,
    /// At the last bracket if it is still open, or else after the last label or at the line's start.
    pub(super) start: Scanner<'a>,
    /// The first field that is given by name, and the place of that name.
    pub(super) named: Option<(usize, Scanner<'a>)>,
    /// Whether three numbers stand in a row.
    pub(super) has_numbers: bool,
}

impl<'a> Outline<'a> {
    pub(super) fn of(mut scanner: Scanner<'a>) -> Self {
        let (mut start, mut after_label, mut named) = (scanner, scanner, None);
        let (mut numbers, mut numbers_in_a_row, mut has_numbers) = (0, 0, false);
        let has_list = loop {
            if let Some(field) = field_with_value(scanner) {
                named = named.or(Some((field, scanner)));
                if field == QUERIES {
                    break true;
                }
            }
            // JSON may have a list under any other key.
            if scanner.next.text == "["
                && scanner.before().trim_end().ends_with("\":")
                && let Some(end) = end_of_list(scanner)
            {
                scanner = end;
            } else if starts_list(scanner, numbers, numbers_in_a_row) {
                break true;
            } else if scanner.next.opens() {
                start = scanner;
                if opens_case(scanner) {
                    break true;
                }
            }

            let token = scanner.take();
            if token.ends_name() {
                // The end of a bold label in Markdown.
                scanner.take_if("**");
                (start, after_label) = (scanner, scanner);
            } else if token.closes() {
                start = after_label;
            }
            if token.is_numeral() {
                (numbers, numbers_in_a_row) = (numbers + 1, numbers_in_a_row + 1);
                has_numbers |= numbers_in_a_row >= 3;
            } else if !token.is_separator() {
                numbers_in_a_row = 0;
            }
            if !scanner.line_goes_on() {
                break false;
            }
        };
        Self { end: scanner, has_list, start, named, has_numbers }
    }

    /// Whether the case is the arguments of a function.
    pub(super) fn is_call(&self) -> bool {
        self.start.next.text == "(" && self.start.before().ends_with(char::is_alphanumeric)
    }
}

/// The field, if `n = 2`, `"queries": [[…` or the like is next. Neither `n: int` nor
/// `queries: [[command, dx]]` gives a value.
fn field_with_value(mut scanner: Scanner<'_>) -> Option<usize> {
    let field = field_named(scanner.next.text)?;
    let is_json = scanner.is_quoted();
    scanner.take();
    if !scanner.take().ends_name() {
        return None;
    }
    let is_value = match field {
        QUERIES if scanner.next.text == "new" => true,
        QUERIES => scanner.next.opens() && !scanner.inside_brackets().next.is_word(),
        _ => scanner.next.is_numeral() || is_json,
    };
    is_value.then_some(field)
}

/// The last bracket of the list that is next, unless that is damaged or holds a case or an object.
pub(super) fn end_of_list(mut scanner: Scanner<'_>) -> Option<Scanner<'_>> {
    let mut depth = 0_usize;
    loop {
        depth += usize::from(scanner.next.opens());
        depth = depth.checked_sub(scanner.next.closes().into())?;
        if depth == 0 {
            return Some(scanner);
        }
        let token = scanner.take();
        scanner.skip_separators();
        if scanner.at_end() || token.ends_name() || (token.is_numeral() && scanner.next.opens()) {
            return None;
        }
    }
}

/// Whether a list of queries is next, however damaged it or its case is.
fn starts_list(scanner: Scanner<'_>, numbers: usize, numbers_in_a_row: usize) -> bool {
    if !scanner.next.opens() {
        let word = scanner.next.text;
        return numbers_in_a_row >= 3 && (word == "new" || word.starts_with('［'));
    }
    let inside = scanner.ahead();
    let is_nested = inside.line_goes_on() && inside.next.opens();
    // Prose has round brackets after numbers too, and code has `f()` and `int[][]`.
    let is_remark =
        inside.next.is_word() || (scanner.next.text == "(" && !is_nested && !inside.next.closes());
    let follows_name = scanner.before().ends_with(|c: char| c.is_alphabetic() || c == ']');
    (is_nested && inside.ahead().next.is_numeral())
        || (numbers_in_a_row >= 3 && !is_remark)
        || (numbers >= 2 && inside.next.closes() && !follows_name)
}

/// Whether the bracket that is next holds four numbers and then something else. For the problem's
/// own function, a number and a comma will do. Only a call's arguments may start on the next line.
fn opens_case(mut scanner: Scanner<'_>) -> bool {
    let is_solution = ["solution", "Solution"].iter().any(|name| scanner.before().ends_with(name));
    if scanner.take().text != "(" && !scanner.line_goes_on() {
        return false;
    } else if is_solution && scanner.next.is_numeral() && scanner.ahead().next.text == "," {
        return true;
    }
    let has_fields = (0..QUERIES).all(|_| {
        let is_number = scanner.take().is_numeral();
        scanner.skip_separators();
        is_number
    });
    has_fields && !scanner.next.closes() && !scanner.next.is_numeral()
}
