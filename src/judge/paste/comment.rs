//! Tells a comment from a `#` or `//` that is part of the text, and may have a case after it.

use crate::text;

/// Cells of a table: a spreadsheet's errors, and the title of a column that numbers the rows.
const CELLS: [&str; 10] =
    ["#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!", "#,", "#;", "#|", "# |"];

/// How many characters before a mark its string may open. The limit keeps reading linear.
const LONGEST_STRING: usize = 200;

/// Where the comment at `offset` ends, or `None` if the mark there starts no comment.
pub(in crate::judge) fn end_of_comment(text: &str, offset: usize) -> Option<usize> {
    let (before, rest) = text.split_at(offset);
    let is_cell = CELLS.iter().any(|cell| rest.starts_with(cell));
    let is_link = before.ends_with(':') && rest.starts_with("//");
    if is_cell || is_link || is_number_sign(before, rest) || is_in_string(before, rest) {
        return None;
    }
    Some(offset + rest.find(text::ends_line).unwrap_or(rest.len()))
}

/// As in `Case #1:`, `| #1 |` and `C#:`.
fn is_number_sign(before: &str, rest: &str) -> bool {
    matches!(rest.as_bytes(), [b'#', b'0'..=b'9' | b':', ..])
        && before.trim_end_matches(' ').ends_with(|c: char| c.is_alphabetic() || c == '|')
}

/// As in `print("#1", …)`: the last quote before the mark opens a string, which closes after it.
fn is_in_string(before: &str, rest: &str) -> bool {
    let mut backward =
        before.chars().rev().take(LONGEST_STRING).take_while(|&c| !text::ends_line(c));
    let Some(quote) = backward.find(|c| matches!(c, '"' | '\'' | '`')) else { return false };
    // Python has an `f` before a string with values in it.
    let opens =
        backward.find(|c| !matches!(c, ' ' | 'f')).is_none_or(|c| "([{,;:=+<\t".contains(c));
    opens && rest.chars().take_while(|&c| !text::ends_line(c)).any(|c| c == quote)
}
