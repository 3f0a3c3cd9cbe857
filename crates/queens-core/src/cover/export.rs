//! The model as files for other solvers.

use super::{Family, Model};
use crate::{Cell, Line};

/// The model in CPLEX LP format, which GLPK, `HiGHS`, CBC, Gurobi and CPLEX read.
pub fn lp_file(model: Model) -> String {
    let n = model.n();
    let all: Vec<Cell> = Cell::all(n).collect();
    let mut lines = vec![
        format!("\\ The fewest queens that guard a {n} x {n} board. u_i_j is 1 if a queen stands in row i, column j."),
        "\\ Solve it with: glpsol --lp FILE -o solution.txt".into(),
        format!("Minimize\n queens: {}\nSubject To", variables(&all, " + ")),
    ];
    let constraints = model.constraints();
    for constraint in &constraints {
        let sense = if constraint.family == Family::Covering { ">=" } else { "<=" };
        lines.push(format!(" {}: {} {sense} 1", constraint.name(n), variables(&constraint.cells(n), " + ")));
    }
    if constraints.is_empty() {
        lines.push(" \\ The format needs one constraint. This one always holds.\n always: u_1_1 >= 0".into());
    }
    lines.push(format!("Binary\n {}\nEnd\n", variables(&all, " ")));
    lines.join("\n")
}

/// Some readers limit the length of a line, so long sums are wrapped.
fn variables(cells: &[Cell], joint: &str) -> String {
    let mut text = String::new();
    for (index, cell) in cells.iter().enumerate() {
        if index > 0 {
            text += if index % 8 == 0 { "\n  " } else { "" };
            text += joint;
        }
        let name = format!("u_{}_{}", cell.row + 1, cell.col + 1);
        text += &name;
    }
    text
}

/// A Python script that builds the model with Pyomo, solves it and prints what `queens cover` prints.
pub fn pyomo_script(model: Model) -> String {
    let mut script = format!(
        r#""""The fewest queens that guard every cell. Needs Pyomo and GLPK's glpsol."""
import pyomo.environ as pyo

N = {}
cells = [(i, j) for i in range(1, N + 1) for j in range(1, N + 1)]

model = pyo.ConcreteModel()
model.u = pyo.Var(cells, domain=pyo.Binary)  # 1 if a queen stands in row i, column j
model.queens = pyo.Objective(expr=sum(model.u[c] for c in cells), sense=pyo.minimize)


def queens_where(test):
    return sum(model.u[i, j] for i, j in cells if test(i, j))

"#,
        model.n()
    );
    for line in Line::ALL {
        let family = Family::AtMostOne(line);
        let (range, index) = match line {
            Line::Row => ("1, N + 1", "i"),
            Line::Column => ("1, N + 1", "j"),
            Line::Diagonal => ("2 - N, N - 1", "i - j"),
            Line::AntiDiagonal => ("3, 2 * N", "i + j"),
        };
        if model.has(family) {
            let rule = format!(
                "\n# At most one queen in each {}.\nmodel.{} = pyo.Constraint(range({range}), \
                 rule=lambda m, k: queens_where(lambda i, j: {index} == k) <= 1)\n",
                line.name(),
                family.key(),
            );
            script += &rule;
        }
    }
    if model.has(Family::Covering) {
        script += "
# For each cell, at least one queen on the lines through it.
model.cover = pyo.Constraint(
    cells, rule=lambda m, r, c: queens_where(lambda i, j: i == r or j == c or abs(i - r) == abs(j - c)) >= 1
)
";
    }
    script
        + r#"
pyo.assert_optimal_termination(pyo.SolverFactory("glpk").solve(model))
print(round(pyo.value(model.queens)))
for i, j in cells:
    if pyo.value(model.u[i, j]) > 0.5:
        print(i, j)
"#
}
