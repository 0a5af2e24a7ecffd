use turnwise::grid::{Cell, Grid, Region};

use super::{cells, queries, roll};
use crate::model::Random;

fn picture(grid: Grid, target: impl Into<Region>, steps: &[(u32, u32)]) -> String {
    grid.reverse_walk(target, &queries(steps)).unwrap().svg()
}

/// The lines of each panel, the target's first.
fn panels(svg: &str) -> Vec<Vec<&str>> {
    svg.split("<g ").skip(2).map(|panel| panel.lines().collect()).collect()
}

fn attribute<'a>(element: &'a str, name: &str) -> &'a str {
    element.split_once(&format!(" {name}=\"")).unwrap().1.split('"').next().unwrap()
}

fn numbers(text: &str) -> Vec<f64> {
    text.split([' ', ',']).filter_map(|word| word.parse().ok()).collect()
}

/// The `x y width height` of the filled or the dashed region.
fn rectangle(panel: &[&str], is_dashed: bool) -> Option<String> {
    let is_it = |line: &&&str| line.starts_with("<rect x") && line.contains("dash") == is_dashed;
    let line = panel.iter().find(is_it)?;
    Some(["x", "y", "width", "height"].map(|name| attribute(line, name)).join(" "))
}

/// The points of the whole path and of its bold part.
fn paths(panel: &[&str]) -> Vec<Vec<f64>> {
    let lines = panel.iter().filter(|line| line.starts_with("<polyline"));
    lines.map(|line| numbers(attribute(line, "points"))).collect()
}

#[cfg(feature = "judge")]
#[test]
fn the_picture_in_the_manual_is_current() {
    let case = &turnwise::judge::ball::read(
        include_str!("../../../docs/grid.md")
            .split('\'')
            .find(|part| part.starts_with("5 8 "))
            .unwrap(),
    )
    .unwrap()[0];
    let svg = case.grid.reverse_walk(case.target, &case.queries).unwrap().svg();
    assert_eq!(svg, include_str!("../../../docs/reverse-walk.svg").replace("\r\n", "\n"));
}

#[test]
#[expect(clippy::cast_sign_loss, reason = "points are on the grid")]
fn each_panel_shows_the_models_starts_and_a_ball_that_arrives() {
    // Cells are 20 pixels wide here.
    let (grid, mut random) = (Grid::new(6, 10).unwrap(), Random(1));
    for length in (0..20).cycle().take(60) {
        let (steps, target) =
            (random.steps(length, 3), Cell::new(random.below(6), random.below(10)));
        let starts = |undone: usize| {
            let arrives = |&cell: &Cell| roll(grid, cell, &steps[length - undone..]) == target;
            let (near, far) = (cells(grid).find(arrives)?, cells(grid).filter(arrives).last()?);
            let sides = [near.col, near.row, far.col + 1 - near.col, far.row + 1 - near.row];
            Some(sides.map(|cells| format!("{}.0", 20 * cells)).join(" "))
        };
        let svg = picture(grid, target, &steps);
        let panels = panels(&svg);
        let last = (0..length).find(|&undone| starts(undone).is_none()).unwrap_or(length);
        assert_eq!(panels.len(), 1 + last);
        assert!(!svg.contains("steps shown"));
        for (undone, panel) in panels.iter().enumerate() {
            assert_eq!(rectangle(panel, false), starts(undone));
            assert_eq!(rectangle(panel, true), undone.checked_sub(1).and_then(starts));
            let [whole, bold] = &paths(panel)[..] else {
                assert!(starts(undone).is_none());
                continue;
            };
            let (ball, left) =
                (Cell::new(whole[1] as u32 / 20, whole[0] as u32 / 20), &steps[length - undone..]);
            let way = (0..=undone).map(|done| roll(grid, ball, &left[..done]));
            let points =
                way.flat_map(|cell| [cell.col, cell.row].map(|at| f64::from(20 * at + 10)));
            assert_eq!((whole, &bold[..]), (&points.collect(), &whole[..whole.len().min(4)]));
            assert_eq!(roll(grid, ball, left), target);
            let undoing = |query| format!("Undo {}: {query}<", length - undone + 1);
            assert!(panel[1].contains(&queries(left).first().map_or("Target".into(), undoing)));
        }
    }
}

#[test]
fn huge_and_thin_grids_are_to_scale_and_nothing_vanishes() {
    let grid = Grid::new(2_000_000_000, 4_000_000_000).unwrap();
    let svg = picture(grid, Cell::new(0, 3_999_999_999), &[(2, 500_000_000), (1, 1_000_000_000)]);
    let drawn: Vec<_> = panels(&svg).iter().map(|panel| rectangle(panel, false).unwrap()).collect();
    assert_eq!(drawn, ["198.0 0.0 2.0 2.0", "150.0 0.0 50.0 2.0", "150.0 0.0 50.0 25.0"]);
    assert!(svg.contains(r#"<rect width="200.0" height="100.0""#) && !svg.contains("<path stroke"));
    assert!(svg.contains(r#"<circle cx="150.0" cy="25.0" r="5" fill="none""#));

    let fills = panels(&svg).into_iter().map(|panel| attribute(panel[5], "fill"));
    assert!(fills.eq(["#14549c", "#14549c", "#7db7f0"]), "a thin region is dark");

    let thin = picture(Grid::new(1, u32::MAX).unwrap(), Cell::new(0, 1 << 31), &[]);
    assert_eq!(rectangle(&panels(&thin)[0], false).unwrap(), "99.0 0.0 2.0 12.0");
    let tiny = picture(Grid::new(1, 2).unwrap(), Cell::new(0, 1), &[]);
    assert_eq!(rectangle(&panels(&tiny)[0], false).unwrap(), "40.0 0.0 40.0 40.0");
}

#[test]
fn a_long_walk_is_sampled_evenly_into_a_small_document() {
    for (side, length) in [(40, 200_000), (u32::MAX, 200_000), (40, 20), (40, 101), (40, 200)] {
        let (grid, steps) = (Grid::new(side, side).unwrap(), Random(2).steps(length, side / 9));
        let svg = picture(grid, roll(grid, Cell::default(), &steps), &steps);
        assert!(svg.len() < 100_000 && svg.contains(&format!("(19 of {length} steps shown)")));
        let panels = panels(&svg);
        assert_eq!(panels.len(), 20);
        for (nth, panel) in panels.iter().enumerate().skip(1) {
            let first = length - nth * length / 19;
            assert!(panel[1].contains(&format!("Undo {}:", first + 1)), "{}", panel[1]);
            // The bold part is one roll, so it keeps its row or its column.
            let [x, y, next_x, next_y] =
                paths(panel)[1].iter().map(|at| at.to_bits()).collect::<Vec<_>>()[..]
            else {
                panic!("{panel:?}")
            };
            assert!(if steps[first].0 < 2 { y == next_y } else { x == next_x });
        }
        let points = paths(&panels[19])[0].len() / 2;
        assert!((length.min(50)..=140).contains(&points), "{points}");
    }
}

#[test]
fn the_name_gives_the_answer() {
    let (grid, left) = (Grid::new(1, 3).unwrap(), queries(&[(0, 1)]));
    let mut ended = grid.reverse_walk(Cell::new(0, 2), &left).unwrap();
    assert_eq!(ended.next(), Some(None));
    for (svg, outcome) in [
        (picture(grid, Cell::new(0, 0), &[(0, 1)]), "2 starts reach"),
        (picture(grid, Cell::new(0, 1), &[(0, 1)]), "1 start reaches"),
        (picture(grid, Cell::new(0, 2), &[(0, 1)]), "no start reaches"),
        (ended.svg(), "no start reaches"),
    ] {
        let lines: Vec<_> = svg.lines().collect();
        assert_eq!(attribute(lines[0], "role"), "img");
        assert_eq!(
            lines[1],
            format!("<title>Reverse walk on a 1 by 3 grid: {outcome} the target</title>")
        );
    }
}
