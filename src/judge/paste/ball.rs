//! Finds the ball problem's cases on a page: with their fields in order, by name, or in a table.

use core::iter;

use super::header::{FIELDS, Header, QUERIES, are_in_order, field_named};
use super::outline::{Outline, end_of_list};
use crate::judge::error::InputError;
use crate::judge::error::InputErrorKind::{Bracket, Unexpected};
use crate::judge::scanner::Scanner;

/// Reads a case, given a scanner at each of `n m x y queries`, and moves each past its value.
pub(in crate::judge) type ReadCase<'a, 'r> =
    &'r mut dyn FnMut(&mut [Scanner<'a>; 5]) -> Result<(), InputError>;

/// Calls `read` for each case in `text`, and skips the titles, notes and code around them.
pub(in crate::judge) fn for_each_case<'a>(
    text: &'a str,
    read: ReadCase<'a, '_>,
) -> Result<(), InputError> {
    let scanner = Scanner::at(text, 0).after_separators();
    let mut page = Page { scanner, read, cases: 0, header: None, named: [None; 5] };
    while !page.scanner.at_end() {
        page.step()?;
        page.scanner.skip_separators();
    }
    page.refuse_unfinished()?;
    if page.cases > 0 { Ok(()) } else { Err(scanner.no_data()) }
}

struct Page<'a, 'r> {
    scanner: Scanner<'a>,
    read: ReadCase<'a, 'r>,
    cases: usize,
    /// The last one so far.
    header: Option<Header>,
    /// The values of a case that has come by name only in part.
    named: [Option<Scanner<'a>>; 5],
}

impl<'a> Page<'a, '_> {
    /// Takes a case, one field with its name, or a line that has neither.
    fn step(&mut self) -> Result<(), InputError> {
        let (first, is_plain) = (self.scanner, |c| matches!(c, '0'..='9' | ' ' | ','));
        // Only for speed: most lines have nothing but numbers before their list.
        let rest = first.text[first.next.offset..].trim_start_matches(is_plain);
        if self.header.is_none() && first.next.is_numeral() && rest.starts_with("[[") {
            return self.case_in_order(first);
        }
        let outline = Outline::of(first);
        let line = &first.text[first.next.offset..outline.end.taken.max(first.next.offset)];
        let starts_line = first.starts_line();
        let is_limit = line.contains(['≤', '<']);
        if let Some((field, name)) = outline.named
            && (outline.has_list || !starts_line || (lists_fields(line, name) && !is_limit))
        {
            return self.named_field(field, name);
        }
        let may_start = (starts_line || first.next.opens()) && !is_limit;
        let is_data = outline.has_list || (may_start && starts_with_numbers(first));
        let has_label = outline.start.next.offset != first.next.offset;
        if let Some(header) = self.header.filter(|_| starts_line && !outline.is_call()) {
            let has_cells = header.splits(line);
            let is_row = !header.is_usual() || (has_cells && !has_label);
            if is_row && (is_data || (may_start && has_cells && outline.has_numbers)) {
                return self.row(&header);
            }
        }
        // A signature lists the names in brackets, and `n, m, x, y, queries = …` before its case.
        let skipped = usize::from(!(is_data && has_label));
        let is_in_order = line.split('(').skip(skipped).find_map(are_in_order);
        if is_in_order == Some(false) {
            let cause = "these names have another order than n, m, x, y, queries";
            return Err(first.error(Unexpected, first.next.offset, cause));
        } else if is_data {
            return self.case_in_order(if outline.has_list { outline.start } else { first });
        } else if is_in_order.is_none() && starts_line {
            let line = &first.text[first.line_start()..outline.end.taken];
            self.header = Header::of(line).or(self.header);
        }
        self.scanner = outline.end;
        Ok(())
    }

    /// Reads `n m x y queries`, with any brackets around them and the site's result after them.
    fn case_in_order(&mut self, mut scanner: Scanner<'a>) -> Result<(), InputError> {
        let around = iter::from_fn(|| scanner.open()).last();
        let (mut fields, mut separators) = ([scanner; 5], [false; 2]);
        for field in &mut fields[1..] {
            scanner.take();
            // Between semicolons a comma is a decimal mark.
            separators[0] |= scanner.next.text == ",";
            separators[1] |= scanner.next.text == ";";
            if separators == [true; 2] {
                return Err(scanner.expected(Unexpected, "only commas or only semicolons"));
            } else if scanner.next.is_separator() {
                scanner.take();
            }
            *field = scanner;
        }
        fields[QUERIES] = after_name(scanner);
        self.read(&mut fields)?;

        let (list_end, scanner) = (fields[QUERIES].taken, &mut self.scanner);
        *scanner = fields[QUERIES].after_separators();
        if scanner.on_line_of(list_end) && after_name(*scanner).next.is_numeral() {
            *scanner = after_name(*scanner).ahead().after_separators();
        }
        match around {
            Some(open) if !scanner.close(open)? => Err(scanner.expected(Bracket, "the case's end")),
            None if scanner.on_line_of(list_end) => Err(scanner.expected(Unexpected, "a new line")),
            _ => Ok(()),
        }
    }

    fn row(&mut self, header: &Header) -> Result<(), InputError> {
        let (mut cells, end) = header.cells(self.scanner.text, self.scanner.line_start())?;
        self.read(&mut cells)?;
        let rest = cells[QUERIES].after_separators();
        if !rest.at_end() {
            return Err(rest.expected(Unexpected, "the end of the cell for `queries`"));
        }
        self.scanner = Scanner::at(self.scanner.text, end);
        Ok(())
    }

    /// Notes the field's value, and reads the case once it has all five.
    fn named_field(&mut self, field: usize, name: Scanner<'a>) -> Result<(), InputError> {
        self.scanner = name;
        if self.named[field].is_some() {
            self.refuse_unfinished()?;
        }
        let value = name.ahead().ahead();
        self.named[field] = Some(value);
        self.scanner = if let [Some(n), Some(m), Some(x), Some(y), Some(queries)] = self.named {
            let mut fields = [n, m, x, y, queries];
            self.named = [None; 5];
            self.read(&mut fields)?;
            fields[field]
        } else if field == QUERIES {
            let damaged = || value.error(Bracket, value.next.offset, "this is no list of pairs");
            end_of_list(value).ok_or_else(damaged)?.ahead()
        } else {
            value.ahead()
        };

        // The value may be only a part of `1,000` or `10 ** 9`, or of JSON that is cut short.
        let after = self.scanner.after_separators();
        let is_whole = match after.next {
            _ if after.at_end() => !name.is_quoted(),
            _ if !after.on_line_of(self.scanner.taken) => true,
            next if next.is_numeral() => field == QUERIES,
            next => next.is_word() || next.closes() || self.scanner.next.is_separator(),
        };
        if is_whole { Ok(()) } else { Err(after.expected(Unexpected, "a name or the case's end")) }
    }

    fn read(&mut self, fields: &mut [Scanner<'a>; 5]) -> Result<(), InputError> {
        self.refuse_unfinished()?;
        self.cases += 1;
        (self.read)(fields)
    }

    fn refuse_unfinished(&self) -> Result<(), InputError> {
        match self.named.iter().position(Option::is_none) {
            Some(missing) if self.named.iter().any(Option::is_some) => {
                let what = format_args!("`{}`, as a case has each name once", FIELDS[missing]);
                Err(self.scanner.expected(Unexpected, what))
            }
            _ => Ok(()),
        }
    }
}

/// Whether a `line` with no list is data, given the first `name` that has a value there. Prose and
/// code have `x = 0` too, but after other words.
fn lists_fields(line: &str, name: Scanner<'_>) -> bool {
    let first_word = line.split(|c: char| !c.is_alphabetic()).find(|word| !word.is_empty());
    first_word.and_then(field_named).is_some() || name.is_quoted() || line.contains("solution(")
}

/// Whether `line` starts with two numbers, or has just one, as a case over several lines does.
fn starts_with_numbers(line: Scanner<'_>) -> bool {
    let first = line.inside_brackets();
    let second = first.ahead().after_separators();
    first.next.is_numeral() && (second.next.is_numeral() || !second.on_line_of(first.next.offset))
}

/// Goes past `result =`, `Output:` or the like, if that is next.
fn after_name(scanner: Scanner<'_>) -> Scanner<'_> {
    let is_name = scanner.next.is_word() && scanner.ahead().next.ends_name();
    if is_name { scanner.ahead().ahead() } else { scanner }
}
