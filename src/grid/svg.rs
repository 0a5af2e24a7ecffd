//! The reverse walk as a picture: a page of panels, one for each step.

use alloc::format;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use core::fmt::{self, Write};

use super::geometry::{Cell, Grid, Region};
use super::reverse::ReverseWalk;

const COLUMNS: u32 = 4;
const MARGIN: f64 = 20.0;
const LINE_HEIGHT: f64 = 18.0;

/// Each panel has two lines of text above it, and so has the page.
const CAPTION: f64 = 2.0 * LINE_HEIGHT + 8.0;

const LEGEND: &str = "Filled: the cells that reach the target. Dashed: where the query must take \
    them. Orange: one ball's path, with that query in bold.";

impl ReverseWalk<'_> {
    /// Draws the steps that are still to come, as a whole SVG document with an accessible name
    /// and no scripts, styles or links.
    ///
    /// The first panel shows the target. Each later one shows the rectangle after an undone query,
    /// and the path of one ball from there to the target.
    ///
    /// ```
    /// use turnwise::grid::{Cell, Direction, Grid, Query};
    ///
    /// let queries = [Query::new(Direction::Down, 1), Query::new(Direction::Left, 2)];
    /// let svg = Grid::new(3, 5)?.reverse_walk(Cell::new(2, 0), &queries)?.svg();
    /// assert!(svg.contains("<title>Reverse walk on a 3 by 5 grid: 6 starts reach the target"));
    /// # Ok::<(), turnwise::grid::GridError>(())
    /// ```
    ///
    /// Any grid is drawn to scale, except that nothing gets too thin to see. A walk of more than
    /// 19 queries shows 19 that are evenly spaced, and a path of more than 100 is thinned, so the
    /// document stays under 100 kB. Takes time linear in the queries, and constant memory.
    #[must_use]
    pub fn svg(&self) -> String {
        let mut svg = String::new();
        // Writing to a `String` cannot fail.
        let _ = self.write_svg(&mut svg);
        svg
    }

    fn write_svg(&self, svg: &mut String) -> fmt::Result {
        let length = self.clone().count();
        let (steps, way) = self.sample(length);
        let shown = steps.len() - 1;
        let panel = Panel::new(self.grid);
        let pitch = (LONGEST_SIDE + MARGIN, CAPTION + panel.down.pixels + MARGIN);
        let corner = |index: u32| {
            let (col, row) = (f64::from(index % COLUMNS), f64::from(index / COLUMNS));
            (MARGIN + pitch.0 * col, CAPTION + MARGIN + CAPTION + pitch.1 * row)
        };
        let width = MARGIN + pitch.0 * f64::from(COLUMNS);
        let height = corner(shown as u32).1 + panel.down.pixels + MARGIN;

        let starts = steps[shown].starts;
        let mut title = format!("Reverse walk on a {} grid: {}", self.grid, outcome(starts));
        if shown < length {
            write!(title, " ({shown} of {length} steps shown)")?;
        }
        write!(svg, r#"<svg xmlns="http://www.w3.org/2000/svg" role="img" "#)?;
        write!(svg, r#"width="{width:.0}" height="{height:.0}" "#)?;
        write!(svg, r#"viewBox="0 0 {width:.0} {height:.0}" "#)?;
        writeln!(svg, r#"font-family="sans-serif" font-size="11" fill="{INK}">"#)?;
        writeln!(svg, "<title>{title}</title>")?;
        writeln!(svg, r#"<rect width="100%" height="100%" fill="white"/>"#)?;
        open_group(svg, (MARGIN, CAPTION + MARGIN / 2.0), [&title, LEGEND])?;
        writeln!(svg, "</g>")?;

        for (index, Step { undone, ends, starts }) in (0..).zip(steps) {
            let earlier = self.queries.len() - undone;
            let heading = match self.queries.get(earlier) {
                Some(query) => format!("Undo {}: {query}", earlier + 1),
                None => "Target".into(),
            };
            open_group(svg, corner(index), [&heading, &size(starts)])?;
            panel.write_regions(svg, starts, ends)?;
            if starts.is_some() {
                let passed = way.partition_point(|&(left, _)| left > undone);
                panel.write_path(svg, &way[passed..])?;
            }
            writeln!(svg, "</g>")?;
        }
        writeln!(svg, "</svg>")
    }
}

/// Moves the origin to `(x, y)`, and writes two lines above it.
fn open_group(svg: &mut String, (x, y): (f64, f64), [bold, plain]: [&str; 2]) -> fmt::Result {
    let (first, second) = (LINE_HEIGHT - CAPTION, 2.0 * LINE_HEIGHT - CAPTION);
    writeln!(svg, r#"<g transform="translate({x:.0} {y:.0})">"#)?;
    writeln!(svg, r#"<text y="{first}" font-weight="bold">{bold}</text>"#)?;
    writeln!(svg, r#"<text y="{second}">{plain}</text>"#)
}

fn size(region: Option<Region>) -> String {
    region.map_or("no cell".into(), |region| format!("{} by {}", region.height(), region.width()))
}

fn outcome(starts: Option<Region>) -> String {
    match starts.map(Region::area) {
        None => "no start reaches the target".into(),
        Some(1) => "1 start reaches the target".into(),
        Some(count) => format!("{count} starts reach the target"),
    }
}

/// The most undone queries that get a panel. With the target's, they fill five rows of four.
const MOST_STEPS: usize = 19;

/// Besides its ends and its places in the panels, a path keeps at most this many cells.
const MOST_STOPS: usize = 100;

/// The walk at one panel.
struct Step {
    /// How many queries are undone.
    undone: usize,
    /// The cells that the last of them must take a ball to,
    ends: Option<Region>,
    /// and those from which it does.
    starts: Option<Region>,
}

/// A cell on a ball's way to the target, after the number of queries that are left to make there.
type Stop = (usize, Cell);

impl ReverseWalk<'_> {
    /// The target and evenly spaced steps up to the last of all `length`, and one ball's stops,
    /// which include the cells before and after each of those steps.
    fn sample(&self, length: usize) -> (Vec<Step>, Vec<Stop>) {
        let mut steps = vec![Step { undone: 0, ends: None, starts: self.region }];
        let Some(target) = self.region else { return (steps, Vec::new()) };
        let shown = length.min(MOST_STEPS) as u64;
        // The last step that leaves any start.
        let (mut reach, mut region) = (0, target);
        for (undone, starts) in (1..).zip(self.clone()) {
            if undone as u64 == steps.len() as u64 * length as u64 / shown {
                steps.push(Step { undone, ends: Some(region), starts });
            }
            if let Some(starts) = starts {
                (reach, region) = (undone, starts);
            }
        }

        let start = farthest_corner(region, target.top_left());
        let path = self.grid.path(start, &self.queries[self.queries.len() - reach..]);
        let cells = [start].into_iter().chain(path.into_iter().flatten());
        let stride = reach.div_ceil(MOST_STOPS).max(1);
        let is_kept = |left: usize| {
            left.is_multiple_of(stride)
                || steps.iter().any(|step| step.undone == left || step.undone == left + 1)
        };
        let way = (0..=reach).rev().zip(cells).filter(|&(left, _)| is_kept(left)).collect();
        (steps, way)
    }
}

/// The ball that has the farthest to go is the one that shows the walls at work.
fn farthest_corner(region: Region, from: Cell) -> Cell {
    let (near, far) = (region.top_left(), region.bottom_right());
    let farther =
        |a: u32, b: u32, from: u32| if a.abs_diff(from) > b.abs_diff(from) { a } else { b };
    Cell::new(farther(near.row, far.row, from.row), farther(near.col, far.col, from.col))
}

const INK: &str = "#1c1e22";
const FLOOR: &str = "#f3f4f6";
const LINES: &str = "#c9cdd4";
const STARTS: &str = "#7db7f0";
const ENDS: &str = "#14549c";
const BALL: &str = "#c2410c";

/// The longer side of a large grid.
const LONGEST_SIDE: f64 = 200.0;

/// A grid's side is stretched to this, however thin the grid is,
const SHORTEST_SIDE: f64 = 12.0;

/// and a region's side to this.
const SHORTEST_MARK: f64 = 2.0;

const LARGEST_CELL: f64 = 40.0;

/// Smaller cells get no lines between them.
const SMALLEST_LINED_CELL: f64 = 5.0;

/// One drawing of the grid, in pixels from its top left corner.
struct Panel {
    across: Scale,
    down: Scale,
}

/// One side of the grid.
#[derive(Clone, Copy)]
struct Scale {
    cells: u32,
    pixels: f64,
}

impl Scale {
    fn at(self, position: f64) -> f64 {
        position / f64::from(self.cells) * self.pixels
    }

    /// Where the `count` cells from `first` on begin, and their length.
    fn span(self, first: u32, count: u32) -> (f64, f64) {
        let length = self.at(count.into()).max(SHORTEST_MARK);
        let middle = self.at(f64::from(first) + f64::from(count) / 2.0);
        ((middle - length / 2.0).min(self.pixels - length).max(0.0), length)
    }
}

impl Panel {
    fn new(grid: Grid) -> Self {
        let cell = (LONGEST_SIDE / f64::from(grid.rows.max(grid.cols))).min(LARGEST_CELL);
        let scale = |cells| Scale { cells, pixels: (cell * f64::from(cells)).max(SHORTEST_SIDE) };
        Self { across: scale(grid.cols), down: scale(grid.rows) }
    }

    /// The grid with `starts` filled and `ends` outlined.
    fn write_regions(
        &self,
        svg: &mut String,
        starts: Option<Region>,
        ends: Option<Region>,
    ) -> fmt::Result {
        let (width, height) = (self.across.pixels, self.down.pixels);
        // The walls lie outside the cells, so that no region covers them.
        writeln!(
            svg,
            r#"<path d="M0 0H{width:.1}V{height:.1}H0Z" stroke="{INK}" stroke-width="4"/>"#
        )?;
        writeln!(svg, r#"<rect width="{width:.1}" height="{height:.1}" fill="{FLOOR}"/>"#)?;
        if let Some(starts) = starts {
            // A pale speck would not be seen.
            let (across, down) =
                (self.across.at(starts.width().into()), self.down.at(starts.height().into()));
            let fill = if across.min(down) < SMALLEST_LINED_CELL { ENDS } else { STARTS };
            self.write_region(svg, starts, format_args!(r#"fill="{fill}""#))?;
        }
        if self.across.at(1.0).min(self.down.at(1.0)) >= SMALLEST_LINED_CELL {
            write!(svg, r#"<path stroke="{LINES}" d="M0 0"#)?;
            let borders = |side: Scale| (1..side.cells).map(move |border| side.at(border.into()));
            borders(self.across).try_for_each(|x| write!(svg, "M{x:.1} 0V{height:.1}"))?;
            borders(self.down).try_for_each(|y| write!(svg, "M0 {y:.1}H{width:.1}"))?;
            writeln!(svg, r#""/>"#)?;
        }
        ends.map_or(Ok(()), |ends| {
            let dashes = r#"stroke-width="2" stroke-dasharray="5 3""#;
            self.write_region(svg, ends, format_args!(r#"fill="none" stroke="{ENDS}" {dashes}"#))
        })
    }

    /// The ball on the first cell, its next roll in bold, and the rest of its way.
    fn write_path(&self, svg: &mut String, stops: &[Stop]) -> fmt::Result {
        let points = stops.iter().map(|&(_, Cell { row, col })| {
            (self.across.at(f64::from(col) + 0.5), self.down.at(f64::from(row) + 0.5))
        });
        for (count, width) in [(usize::MAX, 1), (2, 4)] {
            write!(svg, r#"<polyline fill="none" stroke="{BALL}" stroke-width="{width}" "#)?;
            write!(svg, r#"stroke-linejoin="round" points=""#)?;
            points.clone().take(count).try_for_each(|(x, y)| write!(svg, " {x:.1},{y:.1}"))?;
            writeln!(svg, r#""/>"#)?;
        }
        // The ball leaves the smallest cells in sight by being a ring there.
        let fill = if self.across.at(1.0) >= SHORTEST_SIDE { BALL } else { "none" };
        points.take(1).try_for_each(|(x, y)| {
            write!(svg, r#"<circle cx="{x:.1}" cy="{y:.1}" r="5" "#)?;
            writeln!(svg, r#"fill="{fill}" stroke="{BALL}" stroke-width="2"/>"#)
        })
    }

    fn write_region(&self, svg: &mut String, region: Region, paint: fmt::Arguments) -> fmt::Result {
        let (x, width) = self.across.span(region.cols.low, region.width());
        let (y, height) = self.down.span(region.rows.low, region.height());
        write!(svg, r#"<rect x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}" "#)?;
        writeln!(svg, "{paint}><title>{region}</title></rect>")
    }
}
