//! Turns a cube and counts balls.

use turnwise::cube::{Cube, Face, Move, Turn};
use turnwise::grid::{Cell, Direction, Grid, GridError, Query};

fn main() -> Result<(), GridError> {
    let cube = Cube::SOLVED.apply([(Face::Right, Turn::Clockwise), (Face::Up, Turn::Half)]);
    println!("{cube}");
    assert!(cube.apply([Move::U2, Move::R_PRIME]).is_solved());

    let queries = [Query::new(Direction::Left, 2)];
    let starts = Grid::new(4, 4)?.count_starts(Cell::new(0, 0), &queries)?;
    println!("{starts} balls end in the top left corner");
    Ok(())
}
