//! The dual simplex method, for small dense programs: minimise the sum of x, subject to inequalities and x ≥ 0.
//!
//! Every cost is 1, so x = 0 is optimal but for the constraints it breaks. That is exactly where the dual method
//! starts: each pivot repairs one broken constraint and keeps the point optimal. Only `+ − × ÷` are used, in a fixed
//! order, so every platform reaches the same vertex.

const TOLERANCE: f64 = 1e-7;

/// Each row gives one basic variable as a constant plus multiples of the non-basic variables, which are 0.
pub struct Tableau {
    variables: usize,
    /// Rows of `variables + 1` numbers with the constant last. Row 0 is the objective.
    numbers: Vec<f64>,
    /// The variable of each constraint row. Numbers from `variables` up are slacks.
    basic: Vec<usize>,
    non_basic: Vec<usize>,
}

impl Tableau {
    pub fn new(variables: usize) -> Self {
        // Equal costs tie at nearly every pivot, and the method then wanders. Tiny unequal additions break the ties,
        // and move the optimum by far less than the tolerance with which bounds are rounded.
        let mut numbers: Vec<f64> = (0..variables).map(|x| 1.0 + (x * 37 % 101) as f64 * 1e-10).collect();
        numbers.push(0.0);
        Self { variables, numbers, basic: Vec::new(), non_basic: (0..variables).collect() }
    }

    /// Adds the constraint `coefficients · x + constant ≥ 0`.
    pub fn require(&mut self, coefficients: &[f64], constant: f64) {
        self.numbers.extend_from_slice(coefficients);
        self.numbers.push(constant);
        self.basic.push(self.variables + self.basic.len());
    }

    /// An optimal x, or `None` if the constraints contradict each other.
    pub fn solve(mut self) -> Option<Vec<f64>> {
        // Bland's rule is slow but cannot cycle, so it takes over if the quick rule has not finished by then.
        let patience = 10 * (self.variables + self.basic.len());
        let mut pivots = 0;
        while let Some(row) = self.broken_row(pivots > patience) {
            let column = self.entering(row, pivots > patience)?;
            self.pivot(row, column);
            pivots += 1;
        }
        let mut x = vec![0.0; self.variables];
        for (row, &variable) in self.basic.iter().enumerate() {
            if variable < self.variables {
                x[variable] = self.row(row)[self.variables].max(0.0);
            }
        }
        Some(x)
    }

    fn row(&self, row: usize) -> &[f64] {
        &self.numbers[(row + 1) * (self.variables + 1)..][..=self.variables]
    }

    /// A row whose variable is negative: the one that is most so for its length.
    fn broken_row(&self, bland: bool) -> Option<usize> {
        let (mut best, mut most) = (None, f64::NEG_INFINITY);
        for index in 0..self.basic.len() {
            let (row, value) = (&self.row(index)[..self.variables], self.row(index)[self.variables]);
            if value < -TOLERANCE {
                let length = 1.0 + row.iter().map(|a| a * a).sum::<f64>();
                let score = if bland { -(self.basic[index] as f64) } else { value * value / length };
                if score > most {
                    (best, most) = (Some(index), score);
                }
            }
        }
        best
    }

    /// The variable that raises `row` at the least cost. If none raises it, the row can never be repaired.
    fn entering(&self, row: usize, bland: bool) -> Option<usize> {
        let row = self.row(row);
        let mut best: Option<(usize, f64)> = None;
        for column in (0..self.variables).filter(|&column| row[column] > TOLERANCE) {
            let ratio = self.numbers[column].max(0.0) / row[column];
            let wins_tie = |other: usize| {
                if bland { self.non_basic[column] < self.non_basic[other] } else { row[column] > row[other] }
            };
            if best.is_none_or(|(other, least)| ratio < least - 1e-13 || (ratio < least + 1e-13 && wins_tie(other))) {
                best = Some((column, ratio));
            }
        }
        best.map(|(column, _)| column)
    }

    /// Solves `row` for the variable of `column`, and substitutes that everywhere else.
    fn pivot(&mut self, row: usize, column: usize) {
        let inverse = 1.0 / self.row(row)[column];
        let mut solved: Vec<f64> = self.row(row).iter().map(|a| -a * inverse).collect();
        solved[column] = inverse;
        for (index, other) in self.numbers.chunks_exact_mut(self.variables + 1).enumerate() {
            let factor = std::mem::take(&mut other[column]);
            if index == row + 1 {
                other.copy_from_slice(&solved);
            } else if factor != 0.0 {
                for (a, b) in other.iter_mut().zip(&solved) {
                    *a += factor * b;
                }
            }
        }
        std::mem::swap(&mut self.basic[row], &mut self.non_basic[column]);
    }
}
