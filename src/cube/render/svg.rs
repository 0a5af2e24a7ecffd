//! SVG pictures.

use alloc::string::String;
use core::fmt::{self, Write};
use core::ops::Range;

use super::{Layout, Panel, Picture};
use crate::cube::geometry::face::Face;

/// What an SVG shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum View {
    /// All six faces, unfolded.
    Net(Layout),
    /// The top face with the sides of its layer around it, as algorithm sheets draw it.
    LastLayer,
    /// The up, front and right faces in perspective.
    Perspective,
}

/// A point in pixels, or on a face from (0, 0) at its top left to (1, 1).
type Point = (f64, f64);

const PLASTIC: [u8; 3] = [0x1c, 0x1e, 0x22];

/// The plastic that shows on each side of a sticker, as a part of the sticker's square.
const RIM: f64 = 0.05;

impl Picture {
    /// A whole SVG document with no scripts, styles or links, so it can be inlined in a page.
    #[must_use]
    pub fn svg(&self, view: View) -> String {
        let mut svg = String::new();
        // Writing to a `String` cannot fail.
        let _ = self.write_svg(&mut svg, view);
        svg
    }

    fn write_svg(&self, svg: &mut String, view: View) -> fmt::Result {
        let (width, height) = if matches!(view, View::Net(_)) { (404, 304) } else { (200, 200) };
        write!(svg, r#"<svg xmlns="http://www.w3.org/2000/svg" role="img" "#)?;
        writeln!(svg, r#"width="{width}" height="{height}" viewBox="0 0 {width} {height}">"#)?;
        self.write_title(svg, view)?;
        match view {
            View::Net(layout) => self.write_net(svg, layout),
            View::LastLayer => self.write_last_layer(svg),
            View::Perspective => self.write_perspective(svg),
        }?;
        writeln!(svg, "</svg>")
    }

    fn write_title(&self, svg: &mut String, view: View) -> fmt::Result {
        if let Some(title) = self.title.as_deref().filter(|title| !title.trim().is_empty()) {
            return writeln!(svg, "<title>{}</title>", Escaped(title));
        }
        let seen = match view {
            View::Net(_) => "unfolded",
            View::LastLayer => "its top layer from above",
            View::Perspective => "in perspective",
        };
        writeln!(svg, "<title>A {0}x{0} cube, {seen}</title>", self.size)
    }

    fn write_net(&self, svg: &mut String, layout: Layout) -> fmt::Result {
        layout.panels().into_iter().try_for_each(|Panel { face, above, row, col }| {
            let corner = |panels: usize| 4.0 + 100.0 * real(panels);
            let place = |(x, y): Point| (corner(col) + 96.0 * x, corner(row) + 96.0 * y);
            self.write_rows(svg, face, above, self.size, &place)
        })
    }

    fn write_last_layer(&self, svg: &mut String) -> fmt::Result {
        let place = |(x, y): Point| (28.0 + 144.0 * x, 28.0 + 144.0 * y);
        self.write_rows(svg, Face::Up, Face::Back, self.size, &place)?;
        // What belongs to a side is laid out at the top, then carried clockwise to that side.
        let carried = |point, side| place((0..side).fold(point, |(x, y), _| (1.0 - y, x)));
        let size = real(self.size);
        for (side, face) in SIDES.into_iter().enumerate() {
            let beside = |(x, y): Point| carried((1.0 - x, -0.015 - 0.15 * y * size), side);
            self.write_rows(svg, face, Face::Up, 1, &beside)?;
        }
        if !self.has_arrows {
            return Ok(());
        }
        let last = self.size - 1;
        let middle = |spot| carried(((real(spot % last) + 0.5) / size, 0.5 / size), spot / last);
        for from in 0..4 * last {
            let Some(to) = self.home(from).filter(|&to| to != from) else { continue };
            // Two pieces that swap share one arrow with two heads.
            let is_swap = self.home(to) == Some(from);
            if !is_swap || from < to {
                write_arrow(svg, [middle(from), middle(to)], is_swap, 144.0 / size.max(3.0))?;
            }
        }
        Ok(())
    }

    fn write_perspective(&self, svg: &mut String) -> fmt::Result {
        self.write_rows(svg, Face::Up, Face::Back, self.size, &|(x, y)| project(x, 1.0, y))?;
        self.write_rows(svg, Face::Front, Face::Up, self.size, &|(x, y)| project(x, 1.0 - y, 1.0))?;
        self.write_rows(svg, Face::Right, Face::Up, self.size, &|(x, y)| {
            project(1.0, 1.0 - y, 1.0 - x)
        })
    }

    /// Draws the first `rows` rows of a face on their plastic.
    fn write_rows(
        &self,
        svg: &mut String,
        face: Face,
        above: Face,
        rows: usize,
        place: &dyn Fn(Point) -> Point,
    ) -> fmt::Result {
        let size = real(self.size);
        let mut patch = |rows: Range<usize>, cols: Range<usize>, inset: f64, rgb: [u8; 3]| {
            let edges = |span: Range<usize>| (real(span.start) + inset, real(span.end) - inset);
            let ((top, bottom), (left, right)) = (edges(rows), edges(cols));
            let corners = [(left, top), (right, top), (right, bottom), (left, bottom)];
            let [red, green, blue] = rgb;
            write!(svg, r##"<polygon fill="#{red:02x}{green:02x}{blue:02x}" points=""##)?;
            write_points(svg, &mut corners.iter().map(|(x, y)| place((x / size, y / size))))?;
            writeln!(svg, r#""/>"#)
        };
        patch(0..rows, 0..self.size, -RIM / 2.0, PLASTIC)?;
        for index in 0..rows * self.size {
            let (row, col) = (index / self.size, index % self.size);
            patch(row..row + 1, col..col + 1, RIM, self.color(face, above, row, col).rgb)?;
        }
        Ok(())
    }
}

fn real(count: usize) -> f64 {
    f64::from(count as u32)
}

/// Where a point of the unit cube (x right, y up, z front) appears from above its front right.
fn project(x: f64, y: f64, z: f64) -> Point {
    const CAMERA_DISTANCE: f64 = 4.0;
    // The cosines and sines of right triangles: 37° round to the right, then 28° up.
    let turn = |a: f64, b: f64, (cos, sin): (f64, f64)| (a * cos - b * sin, a * sin + b * cos);
    let (x, z) = turn(x - 0.5, z - 0.5, (4.0 / 5.0, 3.0 / 5.0));
    let (y, z) = turn(y - 0.5, z, (15.0 / 17.0, 8.0 / 17.0));
    let scale = 118.0 * CAMERA_DISTANCE / (CAMERA_DISTANCE - z);
    (100.0 + scale * x, 93.0 - scale * y)
}

/// Half an arrow's head as steps back from its aim and sideways, in widths of a sticker.
const HEAD: [Point; 3] = [(0.08, 0.0), (0.38, 0.16), (0.38, SHAFT)];

/// Half the width of an arrow's shaft.
const SHAFT: f64 = 0.05;

/// Half the end that has no head. It stops short, to leave room for the head of another.
const TAIL: [Point; 1] = [(0.12, SHAFT)];

/// A dark arrow with a light outline, which shows on any color. It is one shape, since a marker
/// needs an id, and ids clash when pictures are inlined in a page.
fn write_arrow(
    svg: &mut String,
    [from, to]: [Point; 2],
    has_two_heads: bool,
    sticker: f64,
) -> fmt::Result {
    let (across, down) = (to.0 - from.0, to.1 - from.1);
    let scale = sticker / square_root(across * across + down * down);
    // The outline of one end, from its left side to its right, seen along the arrow toward it.
    let end = |aim: Point, scale: f64, half: &'static [Point]| {
        let left = half.iter().rev().map(|&(back, aside)| (back, -aside));
        left.chain(half.iter().copied()).map(move |(back, aside)| {
            let (x, y) = (across * back + down * aside, down * back - across * aside);
            (aim.0 - scale * x, aim.1 - scale * y)
        })
    };
    let start = if has_two_heads { &HEAD[..] } else { &TAIL };
    write!(svg, r##"<path fill="#1c1e22" stroke="#ffffff" stroke-linejoin="round" "##)?;
    write!(svg, r#"stroke-width="{:.2}" d="M"#, sticker / 48.0)?;
    write_points(svg, &mut end(to, scale, &HEAD).chain(end(from, -scale, start)))?;
    writeln!(svg, r#"Z"/>"#)
}

fn write_points(svg: &mut String, points: &mut dyn Iterator<Item = Point>) -> fmt::Result {
    points.enumerate().try_for_each(|(index, (x, y))| {
        write!(svg, "{}{x:.2},{y:.2}", if index == 0 { "" } else { " " })
    })
}

/// By Heron's method, as `core` has no `sqrt`. Exact enough for the distances in a picture.
fn square_root(square: f64) -> f64 {
    (0..16).fold(16.0, |root, _| f64::midpoint(root, square / root))
}

/// Text as XML character data, with U+FFFD for what XML forbids or a terminal would act on.
struct Escaped<'a>(&'a str);

impl fmt::Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|c| match c {
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            '&' => f.write_str("&amp;"),
            '\t' | '\n' | '\r' => f.write_char(' '),
            _ if c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}') => f.write_char('\u{fffd}'),
            _ => f.write_char(c),
        })
    }
}

const SIDES: [Face; 4] = Face::Up.neighbors();

impl Picture {
    /// Where the piece at `spot` belongs, unless it is all gray or has no place on top. Spots count
    /// clockwise round the top layer's rim, from the corner where the first of the [`SIDES`] starts.
    fn home(&self, spot: usize) -> Option<usize> {
        let (last, previous) = (self.size - 1, |side: usize| (side + 3) % 4);
        let (side, steps) = (spot / last, spot % last);
        let stickers = [
            self.sticker(Face::Up, SIDES[side], 0, steps),
            self.sticker(SIDES[side], Face::Up, 0, last - steps),
            self.sticker(SIDES[previous(side)], Face::Up, 0, 0),
        ];
        let stickers = &stickers[..if steps == 0 { 3 } else { 2 }];
        let has = |color: Face| stickers.iter().any(|sticker| sticker.face == color);

        // A face's color is that of its middle, which on a 2×2 lies in the bottom layer.
        let color = |face: Face| self.sticker(face, Face::Up, self.size / 2, self.size / 2).face;
        let top = color(Face::Down).opposite();
        if !has(top) || !stickers.iter().any(|sticker| sticker.is_shown) {
            return None;
        }
        let is_home = |&side: &usize| {
            has(color(SIDES[side])) && (steps > 0 || has(color(SIDES[previous(side)])))
        };
        // A wing shows its colors the other way round at the other end of an edge.
        let is_flipped = steps > 0 && stickers[0].face != top;
        Some((0..4).find(is_home)? * last + if is_flipped { last - steps } else { steps })
    }
}
