//! Which attacks to draw. Lines between neighbours show them all, and never lie over one another.

use queens_core::{Cell, Line};

/// Each queen with the next one on each of her lines. They must come row by row, or column by column.
pub fn neighbours(queens: &[Cell]) -> Vec<(Cell, Cell, Line)> {
    let mut pairs = Vec::new();
    for (index, &queen) in queens.iter().enumerate() {
        let mut is_joined = [false; Line::ALL.len()];
        for &other in &queens[index + 1..] {
            let line = queen.line_to(other).filter(|&line| !std::mem::replace(&mut is_joined[line as usize], true));
            pairs.extend(line.map(|line| (queen, other, line)));
        }
    }
    pairs
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_queens_on_a_line_make_two_pairs() {
        let [a, b, c, d] = [(0, 0), (1, 1), (3, 0), (3, 3)].map(|(row, col)| Cell::new(row, col));
        let expected = [(a, b, Line::Diagonal), (a, c, Line::Column), (b, d, Line::Diagonal), (c, d, Line::Row)];
        assert_eq!(neighbours(&[a, b, c, d]), expected);
    }
}
