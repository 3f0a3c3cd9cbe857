//! Checks an answer from its columns alone, trusting nothing that the search kept.

use super::bits::Bits;

pub(super) struct Verifier {
    /// The columns, diagonals and anti-diagonals of the rows checked so far.
    seen: [Bits; 3],
    pub(super) rows: u32,
}

impl Verifier {
    pub(super) fn new(n: u32) -> Self {
        Self { seen: [n, 2 * n, 2 * n].map(Bits::new), rows: 0 }
    }

    /// Checks up to `rows` more rows. False as soon as a queen is off the board or shares a line with one above.
    pub(super) fn check(&mut self, columns: &[u32], rows: u32) -> bool {
        let n = columns.len() as u32;
        for row in self.rows..n.min(self.rows + rows) {
            let col = columns[row as usize];
            if col >= n {
                return false;
            }
            for (seen, line) in self.seen.iter_mut().zip([col, row + n - col, row + col]) {
                if seen.get(line) {
                    return false;
                }
                seen.flip(line);
            }
            self.rows = row + 1;
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn passes_exactly_the_ten_solutions_among_all_vectors_of_five() {
        // The digits run to 5, which is off the board.
        let vectors = (0..6u32.pow(5)).map(|code| [0, 1, 2, 3, 4].map(|row| code / 6u32.pow(row) % 6));
        let passed = vectors.filter(|columns| {
            let mut verifier = Verifier::new(5);
            verifier.check(columns, 2) && verifier.check(columns, 9)
        });
        assert_eq!(passed.count(), 10);
    }
}
