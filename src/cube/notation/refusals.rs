//! The faults that take some looking around to find or to explain.

use alloc::format;

use super::cursor::{Cursor, is_in_word, is_sign};
use super::error::{ParseError, ParseErrorKind};
use crate::cube::geometry::face::Face;
use crate::cube::geometry::layer_move::LayerMove;
use crate::cube::geometry::turn::Turn;
use crate::text;

/// The error for finding no move's letter, after any digits from `start` on.
#[cold]
pub(super) fn no_move(cursor: &Cursor<'_>, start: usize) -> ParseError {
    const TOUCH: &str = "an amount follows its move or bracket at once, with one prime at most";
    if start != cursor.offset {
        return cursor.error_since(ParseErrorKind::StrayAmount, start).with_help(TOUCH);
    }
    let (before, rest) = cursor.text.split_at(start);
    let is_face = |letter: char| Face::from_letter(letter).is_some();
    let is_superset_name = rest.strip_prefix(['T', 'C']).is_some_and(|it| it.starts_with(is_face))
        || (rest.starts_with('a') && before.ends_with(is_face));
    let is_in_word = before.ends_with(char::is_alphabetic)
        || rest.chars().nth(1).is_some_and(char::is_alphabetic);
    let help = match cursor.peek() {
        Some(sign) if is_sign(sign) && sign != 'i' => {
            return cursor.error_here(ParseErrorKind::StrayAmount).with_help(TOUCH);
        }
        Some('w' | 'W') => "a wide move is a capital face letter and a small `w`, as in `Rw`",
        Some('"' | '”' | '″') => "write a half turn as `R2`",
        Some('−' | '–' | 'ʼ') => "write a prime as `'`, and a space between moves",
        Some('*' | '×') => "a repeat stands between a bracket and a number, as in `(R U)*3`",
        Some('^') => "write a power as `(R U)^3`, and moves on the inverse as `^(R U)`",
        Some('{' | '}' | '<' | '>') => "group moves with `(` and `)`",
        Some('/' | '#' | ';') => "start a comment with `//`",
        Some(_) if is_superset_name => {
            "only the superset dialect has names such as `TR`, `CR` and `Ra`"
        }
        Some(letter) if letter.is_alphabetic() && is_in_word => "put labels and remarks after `//`",
        _ => return cursor.error_here(ParseErrorKind::UnexpectedCharacter),
    };
    cursor.error_here(ParseErrorKind::UnexpectedCharacter).with_help(help)
}

/// Refuses the words that cubers write as labels, and that consist of moves by chance.
#[inline]
pub(super) fn if_label(start: &Cursor<'_>) -> Result<(), ParseError> {
    // Most moves show at a glance that they start none of them.
    match start.text.as_bytes().get(start.offset + 2) {
        Some(b'L' | b'l' | b'E' | b'e' | b'X' | b'x' | 0x80..) => {}
        _ => return Ok(()),
    }
    let mut end = *start;
    if end.take_word("sexy") {
        // People give this one an amount, and nobody means its last `y` by that.
        end.skip_while(|next| next.is_ascii_digit() || (is_sign(next) && next != '-'));
    } else if end.take_word("f2l") {
        // Its pairs are numbered, as in `F2L-1`.
        let mut pair = end;
        if pair.take('-') && pair.digits().is_some() && !pair.peek().is_some_and(is_in_word) {
            end = pair;
        }
    } else if !end.take_word("lse") {
        return Ok(());
    }
    let joins = |c| is_in_word(c) && (c != '-' || start.hyphens_separate != Some(true));
    let goes_on = end.peek().is_some_and(is_in_word) && !end.at_separator()?;
    if goes_on || start.previous().is_some_and(joins) {
        return Ok(());
    }
    let help = "put a label after `//`, or spaces between its letters if they are moves";
    Err(end.error_since(ParseErrorKind::Ambiguous, start.offset).with_help(help))
}

/// `error`, which arose inside the group at `opening`, with better help if that is like a length.
#[cold]
pub(super) fn in_group(error: ParseError, opening: Cursor<'_>) -> ParseError {
    if opening.after_length_form().is_some() && opening.wide_move_layers().is_none() {
        return error.with_help("a length is skipped only where it is the last thing on its line");
    }
    error
}

/// Takes the text from `start` on for a list of three or more single moves, such as `R, U, R'`,
/// or else refuses the `comma`, which stands outside square brackets.
pub(super) fn unless_list(start: Cursor<'_>, comma: Cursor<'_>) -> Result<(), ParseError> {
    let (mut cursor, mut items) = (start, 0_usize);
    while cursor.lone_move()?.is_some() {
        items += 1;
        let after_move = cursor;
        let has_comma = cursor.take(',');
        cursor.skip_filler()?;
        match (has_comma, cursor.peek().is_none() && items >= 3) {
            (false, true) => return Ok(()),
            (false, false) => break,
            (true, true) => {
                let error = after_move.error_here(ParseErrorKind::MisplacedComma);
                return Err(error.with_help("drop it"));
            }
            (true, false) => {}
        }
    }
    Err(bare_comma(start, comma))
}

/// The error for a comma outside square brackets, in a level that began at `start`.
#[cold]
pub(super) fn bare_comma(start: Cursor<'_>, comma: Cursor<'_>) -> ParseError {
    let rest = start.text[start.offset..].trim();
    let is_plain = rest.matches(',').count() == 1
        && !rest.contains(['(', ')', '/'])
        && text::excerpt(rest) == rest;
    let parts = if is_plain { rest } else { "A, B" };
    let help = format!("write a commutator as `[{parts}]`, or drop the comma");
    comma.error_here(ParseErrorKind::MisplacedComma).with_help(help)
}

/// The error for what stands at `cursor` in a list of strings, or for the text's end there.
#[cold]
pub(super) fn in_quoted_list(cursor: &Cursor<'_>) -> ParseError {
    let error = match cursor.peek() {
        Some(_) => cursor.error_here(ParseErrorKind::UnexpectedCharacter),
        None => cursor.error_since(ParseErrorKind::UnmatchedBracket, 0),
    };
    error.with_help(r#"a list is the whole text, with one move in each string: `["R", "U'"]`"#)
}

/// Refuses the `slash` of `[A/B]` unless all from `start` up to it is one quarter turn.
pub(super) fn unless_quarter_turn(
    mut start: Cursor<'_>,
    slash: Cursor<'_>,
) -> Result<(), ParseError> {
    start.skip_filler()?;
    if start.offset < slash.offset
        && let Some([Some(mv), None]) = start.lone_move()?
        && mv.turn != Turn::Half
        && start.offset == slash.offset
    {
        return Ok(());
    }
    let help = "`[A/B]` needs one quarter turn for A";
    Err(slash.error_here(ParseErrorKind::MisplacedSlash).with_help(help))
}

/// Refuses `[r]`, which old sheets write for `x`. `inside` stands just after the bracket.
pub(super) fn if_old_rotation(mut inside: Cursor<'_>, opening: usize) -> Result<(), ParseError> {
    inside.skip_filler()?;
    let letter = inside.take_if(|next| next.is_ascii_lowercase());
    let Some(face) = letter.and_then(|letter| Face::from_letter(letter.to_ascii_uppercase()))
    else {
        return Ok(());
    };
    let turn = inside.amount()?.turn();
    inside.skip_filler()?;
    if !inside.take(']') {
        return Ok(());
    }
    let error = inside.error_since(ParseErrorKind::Ambiguous, opening);
    let Some(turn) = turn else { return Err(error) };
    let rotation = LayerMove::new(inside.size, face, 1, inside.size, turn);
    let letter = face.letter().to_ascii_lowercase();
    Err(error
        .with_help(format!("write `{rotation}` to rotate, or `{letter}{turn}` to turn layers")))
}

/// Refuses the `x` at `letter`, the first move after a group, if it may be meant as a repeat:
/// nobody rotates by `x3`, right at `bracket_end` any number is in doubt, and `2x` is "two times".
pub(super) fn if_like_a_repeat(letter: &Cursor<'_>, bracket_end: usize) -> Result<(), ParseError> {
    let (start, mut ahead) = (letter.offset, *letter);
    ahead.take_any();
    let (sign, times) = (ahead.take_if(is_sign), ahead.times()?);
    let touches_number = letter.previous().is_some_and(|c| matches!(c, '0'..='9' | '²'));
    if touches_number && sign.is_none() && times.is_none() {
        let help = "repeat a group as in `(A)2`, or repeat it and then rotate as in `(A)2 x`";
        return Err(letter.error_here(ParseErrorKind::Ambiguous).with_help(help));
    }
    let Some(times) = times.filter(|&times| times >= 3 || start == bracket_end) else {
        return Ok(());
    };
    ahead.take_if(is_sign);
    let written = text::excerpt(&ahead.text[start..ahead.offset]);
    let help =
        format!("repeat a group as in `(A){times}` or `(A){times}'`, or rotate with `({written})`");
    Err(ahead.error_since(ParseErrorKind::Ambiguous, start).with_help(help))
}
