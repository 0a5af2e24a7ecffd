//! A camera's or a sensor's colors, from the text that `--rgb` takes.

use turnwise::cube::{Face, Scan, ScanError};

use crate::common::Outcome;

pub fn scan(text: &str, order: [Face; 6]) -> Outcome<Scan> {
    // Comments and Markdown's fences become empty lines, so that messages keep the numbers.
    let is_remark = |line: &str| ["# ", "//", "```"].iter().any(|mark| line.starts_with(mark));
    let text = text.replace("\r\n", "\n");
    let lines = text.split(['\n', '\r']).map(|line| if is_remark(line) { "" } else { line });
    // Python prints a color as a tuple.
    let text = lines.collect::<Vec<_>>().join("\n").replace('(', "[").replace(')', "]");
    let is_list = text.split_whitespace().flat_map(str::chars).take(2).eq(['[', '[']);
    let colors = scaled(&if is_list { from_list(&text)? } else { from_lines(&text)? });

    // Close colors are told apart by the pieces that they make, so the faces are sorted first.
    let mut faces: Vec<_> = colors.chunks(colors.len().div_ceil(6).max(1)).zip(order).collect();
    faces.sort_by_key(|&(_, face)| face as usize);
    let colors: Vec<_> = faces.into_iter().flat_map(|(colors, _)| colors).copied().collect();
    Scan::from_rgb(&colors).map_err(|error| match error {
        ScanError::Length { found, .. } => {
            format!("wrong length: {found} colors, where a cube has 6 × size², such as 54").into()
        }
        error => error.into(),
    })
}

fn from_list(json: &str) -> Outcome<Vec<[f64; 3]>> {
    let colors: Vec<[f64; 3]> = serde_json::from_str(json)
        .map_err(|error| format!("this is no JSON list of [red, green, blue]: {error}"))?;
    match colors.iter().position(|color| color.iter().any(|&value| value < 0.0)) {
        Some(at) => Err(format!("color {} has a number below 0", at + 1).into()),
        None => Ok(colors),
    }
}

/// A line without digits, such as a header, is skipped.
fn from_lines(text: &str) -> Outcome<Vec<[f64; 3]>> {
    let lines = text.lines().zip(1..);
    let rows = lines.filter(|(line, _)| line.contains(|c: char| c.is_ascii_digit()));
    rows.map(|(line, number)| Ok(color(line).map_err(|cause| format!("line {number}: {cause}"))?))
        .collect()
}

fn color(line: &str) -> Result<[f64; 3], String> {
    // Between semicolons or tabs, a comma within a number is its decimal point.
    let comma = if line.trim().contains([';', '\t']) && !line.contains(",\t") { "." } else { " " };
    let line = line.replace(',', comma);
    let words = line.split(|c: char| c.is_whitespace() || ";[]\"".contains(c));
    let values = words.filter(|word| !word.is_empty()).map(|word| {
        let value = word.parse().ok().filter(|value| (0.0..f64::INFINITY).contains(value));
        value.ok_or_else(|| format!("\"{word:.20}\" is no number from 0 up"))
    });
    let values: Vec<f64> = values.collect::<Result<_, _>>()?;
    let count = values.len();
    values.try_into().map_err(|_| format!("{count} numbers, where red, green and blue are 3"))
}

/// The largest value becomes 255 if it is above that, or so small that rounding would lose much.
#[expect(clippy::cast_sign_loss, reason = "no value is negative")]
fn scaled(colors: &[[f64; 3]]) -> Vec<[u8; 3]> {
    let largest = colors.as_flattened().iter().copied().fold(0.0, f64::max);
    let full = if (32.0..=255.0).contains(&largest) { 255.0 } else { largest };
    colors.iter().map(|color| color.map(|value| (value / full * 255.0).round() as u8)).collect()
}
