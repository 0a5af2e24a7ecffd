#[cfg(feature = "render")]
mod pictures;
#[cfg(feature = "serde")]
mod stored;

use turnwise::grid::{Cell, Direction, Grid, GridError, Query, Region};

use crate::model::{Random, roll_ball};

fn queries(steps: &[(u32, u32)]) -> Vec<Query> {
    steps.iter().map(|&(c, d)| Query::new(Direction::ALL[c as usize], d)).collect()
}

fn roll(grid: Grid, start: Cell, steps: &[(u32, u32)]) -> Cell {
    let [row, col] = roll_ball([grid.rows(), grid.cols()], [start.row, start.col], steps);
    Cell::new(row, col)
}

fn cells(grid: Grid) -> impl Iterator<Item = Cell> {
    (0..grid.rows()).flat_map(move |row| (0..grid.cols()).map(move |col| Cell::new(row, col)))
}

#[test]
fn routes_are_equal_exactly_when_they_move_every_ball_alike() {
    let (grid, mut random) = (Grid::new(2, 4).unwrap(), Random(3));
    let routes: Vec<_> = (0..200)
        .map(|index| {
            let steps = random.steps(index % 6, 5);
            let ends: Vec<_> = cells(grid).map(|start| roll(grid, start, &steps)).collect();
            (grid.route(&queries(&steps)), ends)
        })
        .collect();
    for (a, b) in routes.iter().flat_map(|a| routes.iter().map(move |b| (a, b))) {
        assert_eq!(a.0 == b.0, a.1 == b.1);
    }
}

#[test]
fn regions_have_exact_edges_at_every_length_and_on_the_largest_grids() {
    let mut random = Random(4);
    for length in (0..320).chain([655, 656, 657, 5_000]) {
        for (side, reach) in
            [(40, 4), (1 << 31, 1 << 27), (u32::MAX, 1 << 29), (u32::MAX, u32::MAX)]
        {
            let grid = Grid::new(side, side - 1).unwrap();
            let steps = random.steps(length, reach);
            let queries = queries(&steps);
            let start = Cell::new(random.below(side), random.below(side - 1));
            let target = roll(grid, start, &steps);
            assert_eq!(grid.simulate(start, &queries), Ok(target));
            assert_eq!(grid.route(&queries).end(start), Ok(target));

            let region = grid.starts(target, &queries).unwrap().unwrap();
            let (near, far) = (region.top_left(), region.bottom_right());
            for row in [near.row.wrapping_sub(1), near.row, far.row, far.row + 1] {
                for col in [near.col.wrapping_sub(1), near.col, far.col, far.col + 1] {
                    let cell = Cell::new(row, col);
                    let arrives = grid.contains(cell) && roll(grid, cell, &steps) == target;
                    assert_eq!(region.contains(cell), arrives);
                }
            }
            let walked = grid.reverse_walk(start, &queries).unwrap().last();
            assert_eq!(grid.starts(start, &queries).unwrap(), walked.unwrap_or(Some(start.into())));
        }
    }
}

#[test]
fn an_empty_interval_does_not_revive() {
    let (grid, queries) = (Grid::new(1, 2).unwrap(), queries(&[(1, 1), (0, 1)]));
    assert_eq!(grid.count_starts(Cell::new(0, 1), &queries), Ok(0));
}

#[test]
fn the_largest_count_fits() {
    let grid = Grid::new(u32::MAX, u32::MAX).unwrap();
    let queries = queries(&[(0, u32::MAX), (2, u32::MAX)]);
    assert_eq!(grid.count_starts(Cell::default(), &queries), Ok(u64::from(u32::MAX).pow(2)));
}

#[test]
fn bad_arguments_are_refused_with_their_cause() {
    let grid = Grid::new(2, 3).unwrap();
    let route = grid.route(&[]);
    assert_eq!(route.grid(), grid);
    for cell in [Cell::new(2, 0), Cell::new(0, 3)] {
        let errors = [
            grid.count_starts(cell, &[]).err(),
            grid.simulate(cell, &[]).err(),
            grid.simulate(cell, &queries(&[(0, 1); 100])).err(),
            grid.reverse_walk(cell, &[]).err(),
            route.end(cell).err(),
            route.starts(Region::new(Cell::default(), cell).unwrap()).err(),
        ];
        for error in errors {
            assert!(matches!(error, Some(GridError::OutsideGrid { cell: c, .. }) if c == cell));
        }
    }
    assert!(Grid::new(0, 1).is_err() && Grid::new(1, 0).is_err());
    assert!(matches!(Query::from_command(4, 0), Err(GridError::UnknownCommand { command: 4, .. })));
    let other = Grid::new(3, 2).unwrap().route(&[]);
    assert!(matches!(route.then(&other), Err(GridError::DifferentGrids { .. })));
    for (near, far) in [((1, 0), (0, 0)), ((0, 1), (0, 0)), ((0, 0), (0, u32::MAX))] {
        assert!(Region::new(Cell::new(near.0, near.1), Cell::new(far.0, far.1)).is_err());
    }
}

#[test]
fn values_describe_themselves() {
    let query = Query::from_command(2, 7).unwrap();
    assert_eq!((query.direction(), query.distance()), (Direction::Up, 7));
    assert_eq!(format!("{query:6}|{query:?}"), "up 7  |Query(Up, 7)");
    let region = Region::new(Cell::new(1, 2), Cell::new(3, 4)).unwrap();
    assert_eq!(region.to_string(), "rows 1..=3, columns 2..=4");
    let error = Grid::new(2, 3).unwrap().simulate(Cell::new(5, 6), &[]).unwrap_err();
    assert!(error.to_string().starts_with("row 5, column 6 is outside the 2 by 3 grid"));
}

#[test]
fn a_direction_parses_in_any_case() {
    let parsed = ["left", "RIGHT", "Up", "dOwN"].map(str::parse);
    assert_eq!(parsed, Direction::ALL.map(Ok));
    assert!(["", "l", "0", "upward", "up "].iter().all(|text| text.parse::<Direction>().is_err()));
    let error = "\u{1b}[2J".parse::<Direction>().unwrap_err();
    assert_eq!(error.to_string(), r"`\u{1b}[2J` is not a direction: left, right, up or down");
}

/// It compiles only while `GridError` has nothing to drop.
#[test]
fn a_grid_can_be_a_constant() {
    const GRID: Grid = match Grid::new(2, 5) {
        Ok(grid) => grid,
        Err(_) => panic!("no side is 0"),
    };
    assert_eq!((GRID.rows(), GRID.cols()), (2, 5));
}
