//! The names of a ball case's fields, and the tables and signatures that list them.

use alloc::format;

use crate::judge::error::InputError;
use crate::judge::error::InputErrorKind::{NotANumber, Unexpected};
use crate::judge::scanner::Scanner;
use crate::text;

pub(super) const FIELDS: [&str; 5] = ["n", "m", "x", "y", "queries"];

pub(super) const QUERIES: usize = 4;

/// The index of the field that `word` names, whatever quotes or other marks are around it.
pub(super) fn field_named(word: &str) -> Option<usize> {
    let word = word.trim_matches(|c: char| !c.is_alphanumeric() && c != '_');
    FIELDS.iter().position(|name| word.eq_ignore_ascii_case(name))
}

/// Whether the fields are in the problem's order, if `text` lists them with commas up to a `)`.
pub(super) fn are_in_order(text: &str) -> Option<bool> {
    let field_in = |item: &str| item.split(|c: char| !c.is_alphanumeric()).find_map(field_named);
    let fields = text.split(')').next()?.split(',').filter_map(field_in);
    (fields.clone().count() >= 4).then(|| fields.is_sorted())
}

/// The first row of a table.
#[derive(Clone, Copy)]
pub(super) struct Header {
    /// A space stands for any white space.
    delimiter: char,
    width: usize,
    /// The column of each field, and how many have its name.
    columns: [usize; 5],
    counts: [usize; 5],
}

impl Header {
    /// Takes `line` for a header if it names `queries` and two more fields, or the other four.
    pub(super) fn of(line: &str) -> Option<Self> {
        ['|', '\t', ';', ',', ' '].into_iter().find_map(|delimiter| {
            let mut header = Self { delimiter, width: 0, columns: [0; 5], counts: [0; 5] };
            let mut rest = Some(header.without_border(line));
            while let Some(cells) = rest {
                let cell;
                (cell, rest) = header.split_cell(cells, false);
                // A label may come before a name and a remark after it: `Input: n (rows)`.
                let name = cell.split(['(', '[']).next()?.rsplit(':').next()?;
                if let Some(field) = field_named(name) {
                    header.columns[field] = header.width;
                    header.counts[field] += 1;
                }
                header.width += usize::from(delimiter != ' ' || !name.is_empty());
            }
            let named = header.counts.iter().filter(|&&count| count > 0).count();
            let is_prose = line.ends_with('.') || (delimiter == ' ' && header.width > named + 3);
            (named + header.counts[QUERIES].min(1) >= 4 && !is_prose).then_some(header)
        })
    }

    /// Whether a row means the same with this header as without it.
    pub(super) fn is_usual(&self) -> bool {
        self.columns == [0, 1, 2, 3, 4] && self.counts == [1; 5]
    }

    pub(super) fn splits(&self, line: &str) -> bool {
        line.contains(self.delimiter)
    }

    /// A scanner for each field's cell in the row that starts at `start`, and where that row ends.
    pub(super) fn cells<'a>(
        &self,
        text: &'a str,
        start: usize,
    ) -> Result<([Scanner<'a>; 5], usize), InputError> {
        let refusal = |kind, at, cause| Err(InputError::new(kind, text, at, cause));
        if let Some(field) = self.counts.iter().position(|&count| count != 1) {
            let (count, name) = (self.counts[field], FIELDS[field]);
            let cause = format!("the header above must name `{name}` once, not {count} times");
            return refusal(Unexpected, start, cause);
        }
        let mut cells = [Scanner::at("", 0); 5];
        let (mut rest, mut end) = (Some(self.without_border(&text[start..])), start);
        for column in 0..self.width {
            let field = self.columns.iter().position(|&it| it == column);
            let mut begin = end;
            if let Some(row) = rest {
                let cell;
                (cell, rest) = self.split_cell(row, field == Some(QUERIES));
                begin = text.len() - row.len();
                end = begin + cell.len();
            } else if self.columns.iter().all(|&it| it < column) {
                break;
            }
            let Some(field) = field else { continue };
            cells[field] = Scanner::at(&text[..end], begin);
            let is_crowded = field != QUERIES && !cells[field].ahead().after_separators().at_end();
            if cells[field].at_end() || is_crowded {
                let (name, found) = (FIELDS[field], text::excerpt(text[begin..end].trim()));
                let cause = format!("expected one value for `{name}`, but its cell has `{found}`");
                return refusal(NotANumber, begin, cause);
            }
        }
        Ok((cells, end))
    }

    fn without_border<'a>(&self, row: &'a str) -> &'a str {
        let row = if matches!(self.delimiter, '|' | ' ') { row.trim_start() } else { row };
        row.strip_prefix('|').unwrap_or(row)
    }

    /// The first cell of `row`, and what follows its delimiter if it has one. Quotes and brackets
    /// hold a cell together, and a list even over several lines.
    fn split_cell<'a>(&self, row: &'a str, is_list: bool) -> (&'a str, Option<&'a str>) {
        let (mut depth, mut is_quoted) = (0_usize, false);
        for (at, c) in row.char_indices() {
            match c {
                '"' => is_quoted = !is_quoted,
                '[' | '{' | '(' if !is_quoted => depth += 1,
                ']' | '}' | ')' if !is_quoted => depth = depth.saturating_sub(1),
                _ if text::ends_line(c) && !is_list => return (&row[..at], None),
                _ if is_quoted || depth > 0 => {}
                _ if text::ends_line(c) => return (&row[..at], None),
                _ if self.delimiter == ' ' && c.is_whitespace() => {
                    let rest = row[at..]
                        .trim_start_matches(|c: char| c.is_whitespace() && !text::ends_line(c));
                    return (&row[..at], Some(rest));
                }
                _ if c == self.delimiter => return (&row[..at], Some(&row[at + 1..])),
                _ => {}
            }
        }
        (row, None)
    }
}
