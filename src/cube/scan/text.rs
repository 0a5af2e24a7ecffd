//! What a scan's text may be beyond a facelet string: a list, Reid's names, or a file with a heading.

use alloc::vec;
use alloc::vec::Vec;

use super::error::ScanError;
use crate::cube::facelets::error::UNREAD;
use crate::cube::facelets::text::{LARGEST, Symbols, in_facelets, lines, net_width, size_with};
use crate::cube::geometry::face::Face;
use crate::cube::geometry::place::{self, CENTERS, FACES, STICKERS};
use crate::text;

/// The places in Michael Reid's order. Each letter of a name is the sticker on that face.
const REID_PLACES: &str = "UF UR UB UL DF DR DB DL FR FL BR BL UFR URB UBL ULF DRF DFL DLB DBR";

/// Whether `c` is a symbol in a scan, which may be punctuated as a list.
pub(super) fn in_scan(c: char) -> bool {
    let c = text::narrow(c);
    let is_quote = matches!(c, '"' | '\'' | '`' | '‘'..='‟' | '«' | '»' | '「' | '」');
    let is_bracket = matches!(c, '(' | ')' | '[' | ']' | '{' | '}');
    in_facelets(c) && !(matches!(c, ',' | ';' | '、') || is_quote || is_bracket)
}

/// The symbols of a 3×3 in facelet order, if the words are as long as Reid's 20 names.
pub(super) fn from_reid(symbols: Symbols<'_>, found: usize) -> Option<Vec<char>> {
    let words = symbols.text.split(|c| !(symbols.is_symbol)(c)).filter(|word| !word.is_empty());
    if found != 48
        || !words.map(|word| word.chars().count()).eq(REID_PLACES.split(' ').map(str::len))
    {
        return None;
    }
    let mut stickers = vec![' '; 54];
    for center in CENTERS {
        stickers[STICKERS[center][0]] = FACES[center][0].letter();
    }
    let mut written = symbols.iter();
    for name in REID_PLACES.split(' ') {
        let faces: Vec<_> = name.chars().filter_map(Face::from_letter).collect();
        let place = place::with_faces(&faces)?;
        for face in faces {
            stickers[STICKERS[place][face.index_in(FACES[place])?]] = written.next()?;
        }
    }
    Some(stickers)
}

/// The scan within a file that has Markdown's fences around it, or a line above it such as a title.
/// It is `None` unless the text looks like a cube without those lines and not with them.
pub(super) fn without_heading(file: Symbols<'_>, found: usize) -> Option<Symbols<'_>> {
    // This only saves searching a bare facelet string for the end of its line.
    if found == file.text.trim_ascii().len() {
        return None;
    }
    let fenced = inside_fences(file.text);
    // A line that is a scan itself is no title, or the first of two scans would be lost.
    let after_title = |text| {
        let (title, rest) = first_line_and_rest(text)?;
        (!looks_like_cube(Symbols { text: title, ..file })).then_some(rest)
    };
    let titled = after_title(file.text);
    let inner = [fenced, fenced.and_then(after_title), titled.and_then(inside_fences), titled];
    let mut inner = inner.into_iter().flatten().map(|text| Symbols { text, ..file });
    inner.find(|&scan| looks_like_cube(scan)).filter(|_| !looks_like_cube(file))
}

fn first_line_and_rest(text: &str) -> Option<(&str, &str)> {
    text.trim_matches(text::is_blank).split_once(text::ends_line)
}

fn inside_fences(text: &str) -> Option<&str> {
    let text = text.trim_start_matches(text::is_blank);
    let mark = ['`', '~'].into_iter().find(|&mark| text.starts_with(mark))?;
    Some(first_line_and_rest(text)?.1.trim_end_matches(mark))
}

/// Whether there are as many symbols as some size has stickers, of six kinds at most.
fn looks_like_cube(symbols: Symbols<'_>) -> bool {
    let mut kinds = Vec::new();
    let is_few = |symbol: char| {
        kinds.extend((symbol != UNREAD && !kinds.contains(&symbol)).then_some(symbol));
        kinds.len() <= 6
    };
    size_with(symbols.count()).is_some() && symbols.iter().all(is_few)
}

/// The error for `found` symbols, which are those of no size.
pub(super) fn wrong_length(symbols: Symbols<'_>, found: usize) -> ScanError {
    // No layout has more lines than one for each row of each face.
    let lines: Vec<_> = lines(symbols).take(6 * LARGEST).collect();
    let [(_, first), (_, second), (_, third), ..] = lines[..] else {
        return ScanError::Length { found };
    };
    let (size, usual) = (lines.len() / 3, if first == second { first } else { third });
    let layouts: [&dyn Fn(usize) -> usize; 2] = [&|line| net_width(size, line), &|_| usual];
    let blame = |width: &dyn Fn(usize) -> usize| {
        let mut odd = (0..lines.len()).filter(|&line| lines[line].1 != width(line));
        let line = odd.next().filter(|_| odd.next().is_none())?;
        let ((offset, count), expected) = (lines[line], width(line));
        size_with(found - count + expected)?;
        let line = text::line_and_column(symbols.text, offset).0;
        Some(ScanError::LineLength { line, found: count, expected })
    };
    layouts.into_iter().find_map(blame).unwrap_or(ScanError::Length { found })
}
