//! Logs of right and wrong searches, written in every way that programs write them.

use std::rc::Rc;

use queens_core::{Axis, Cell, Line, Stepper};
use queens_debug::log::LogError;
use queens_debug::wire::Runner;
use queens_debug::{
    Achievement, Conclusion, Event, Fault, Inquiry, Recognised, Replay, Skip, Testing, Trial, recognise,
};

/// A solver with settings, each of which may be a slip.
#[derive(Clone)]
struct Solver {
    n: u32,
    cells: Vec<u32>,
    first_cells: Option<Vec<u32>>,
    watched: Vec<Line>,
    places_first: bool,
    most: usize,
    goal: u32,
}

impl Solver {
    fn right(n: u32) -> Self {
        let (cells, watched) = ((0..n).collect(), Line::ALL.into());
        Self { n, cells, first_cells: None, watched, places_first: false, most: usize::MAX, goal: n }
    }

    fn placements(&self) -> Vec<Cell> {
        let mut log = Vec::new();
        self.search(&mut Vec::new(), &mut 0, &mut log);
        log
    }

    fn search(&self, queens: &mut Vec<Cell>, found: &mut usize, log: &mut Vec<Cell>) {
        let row = queens.len() as u32;
        if row == self.goal {
            return *found += 1;
        }
        for &col in self.first_cells.as_ref().filter(|_| row == 0).unwrap_or(&self.cells) {
            let cell = Cell::new(row, col);
            let is_safe =
                !queens.iter().filter_map(|queen| queen.line_to(cell)).any(|line| self.watched.contains(&line));
            log.extend((*found < self.most && (is_safe || self.places_first)).then_some(cell));
            if is_safe && *found < self.most {
                queens.push(cell);
                self.search(queens, found, log);
                queens.pop();
            }
        }
    }

    fn trial(&self) -> Rc<Trial> {
        trial(&written(&self.placements(), |cell| format!("{} {}\n", cell.row, cell.col)), Some(self.n)).unwrap()
    }
}

type Writer = fn(&Cell) -> String;

fn written(cells: &[Cell], line: impl Fn(&Cell) -> String) -> String {
    cells.iter().map(line).collect()
}

fn trial(log: &str, n: Option<u32>) -> Result<Rc<Trial>, LogError> {
    let mut inquiry = Inquiry::of_log(log, n);
    while inquiry.work() {}
    inquiry.error().map_or_else(|| Ok(inquiry.trials()[0].clone()), |error| Err(*error))
}

#[test]
fn the_plain_search_gives_the_published_counts() {
    let mut replay = Replay::new(Solver::right(8).trial());
    let events: Vec<Event> = std::iter::from_fn(|| replay.step()).collect();
    let count = |kind: Event| events.iter().filter(|event| event.kind() == kind.kind()).count();
    assert_eq!([Event::Place(Cell::default()), Event::Solution].map(count), [2056, 92]);
    assert_eq!(replay.trial().finding.conclusion, Conclusion::Right(Achievement::All(92)));
    assert_eq!((replay.trial().tree().node(0).size, replay.trial().style.unwrap().our_placements), (2057, Some(2056)));
}

#[test]
fn no_right_search_is_called_wrong() {
    for n in 1..=7 {
        let plain = Solver::right(n);
        let inside_out = (0..n).step_by(2).chain((1..n).step_by(2).rev()).collect();
        for solver in [
            Solver { cells: (0..n).rev().collect(), ..plain.clone() },
            Solver { cells: inside_out, ..plain.clone() },
            Solver { places_first: true, ..plain.clone() },
            Solver { most: 1, ..plain.clone() },
            Solver { most: 1, places_first: true, ..plain.clone() },
            Solver { first_cells: Some((0..n.div_ceil(2)).collect()), ..plain.clone() },
            plain,
        ] {
            let trial = solver.trial();
            assert!(
                matches!(trial.finding.conclusion, Conclusion::Right(_)),
                "{n}: {:?} {:?}",
                trial.finding,
                trial.style
            );
            assert!(
                n < 3 || (trial.style.unwrap().testing == Testing::After) == solver.places_first,
                "{n}: {:?}",
                trial.style
            );
        }
    }
}

#[test]
fn every_way_of_writing_a_log_reads_alike() {
    let cells = Solver::right(6).placements();
    let ways: [(Writer, Axis); 11] = [
        (|cell| format!("{} {}\r\n", cell.row + 1, cell.col + 1), Axis::Rows),
        (|cell| format!("{},{}\r", cell.row, cell.col), Axis::Rows),
        (|cell| format!("{}\t{}\n\n", cell.row, cell.col + 1), Axis::Rows),
        (|cell| format!("{} {}\n", cell.col, cell.row), Axis::Columns),
        (|cell| format!("depth 3 of 6\ndepth 3 of 6\nQUEEN {} {}\n", cell.row, cell.col), Axis::Rows),
        (|cell| format!("Placed a queen at ({}, {}).\ntook 0.5 s\n", cell.row, cell.col), Axis::Rows),
        (|cell| format!("trying 0 0\ntrying 0 1\n  place col={} row={}\n", cell.col, cell.row), Axis::Rows),
        (|cell| format!("probando 0 0\nprobando 0 1\nColoco fila {} columna {}\n", cell.row, cell.col), Axis::Rows),
        (|cell| format!("essai 0 0\nessai 0 1\npose colonne {} ligne {}\n", cell.col, cell.row), Axis::Rows),
        (|cell| format!("尝试 0 0\n尝试 0 1\n放在第 {} 列第 {} 行\n", cell.col, cell.row), Axis::Rows),
        (|cell| format!("{};{}\n", cell.col + 1, cell.row + 1), Axis::Columns),
    ];
    for (way, axis) in ways {
        let log = format!("\u{feff}My solver\n{}Goodbye", written(&cells, way));
        let trial = trial(&log, Some(6)).unwrap();
        let read = (&trial.finding.conclusion, trial.tree().axis, trial.tree().nodes.len());
        assert_eq!(read, (&Conclusion::Right(Achievement::All(4)), axis, 153), "{}", way(&cells[1]));
    }
    assert_eq!(trial(&written(&cells, ways[0].0), None).unwrap().n, 6);
}

#[test]
fn each_slip_is_found_where_it_first_shows() {
    let plain = Solver::right(5);
    let found = |solver: Solver| {
        let trial = solver.trial();
        let mut replay = Replay::new(trial.clone());
        replay.advance(trial.finding.step);
        (
            trial.finding.conclusion.fault().cloned().unwrap(),
            replay.queens().iter().map(|queen| queen.col).collect::<Vec<_>>(),
        )
    };
    let attacked = Fault::Attacked { cell: Cell::new(2, 1), attacker: Cell::new(1, 2), answer: None };
    assert_eq!(
        found(Solver { watched: vec![Line::Column, Line::Diagonal], ..plain.clone() }),
        (attacked, vec![0, 2, 1])
    );
    let skipped = Fault::Skipped { cell: Cell::new(2, 4), how: Skip::Untried, answer: None, ghost: None };
    assert_eq!(found(Solver { cells: vec![0, 1, 2, 3], ..plain.clone() }), (skipped, vec![0, 2]));
    assert_eq!(found(Solver { goal: 4, ..plain.clone() }), (Fault::TooSoon { queens: 4 }, vec![0, 2, 4, 1]));
    assert!(matches!(found(Solver { most: 3, ..plain }).0, Fault::StopsEarly { found: 3, solutions: 10, .. }));
}

#[test]
fn the_rest_of_a_log_is_graded_too() {
    let log = written(&Solver::right(4).placements(), |cell| format!("queen {} {}\n", cell.row, cell.col));
    let conclusion = |ending: &str| trial(&format!("{log}{ending}"), Some(4)).unwrap().finding.conclusion.clone();
    assert_eq!(conclusion("Total solutions: 2"), Conclusion::Right(Achievement::Counted(2)));
    assert_eq!(conclusion("Total solutions: 3"), Conclusion::Wrong(Fault::Miscounted { said: 3, solutions: 2 }));
    assert_eq!(conclusion("[1, 3, 0, 2]\n[2, 0, 3, 1]"), Conclusion::Right(Achievement::All(2)));
    assert!(matches!(conclusion("[3, 3, 3, 3]\n[3, 3, 3, 3]"), Conclusion::Wrong(Fault::BadBoard { .. })));
}

#[test]
fn the_lines_around_a_count_neither_hide_a_wrong_one_nor_spoil_a_right_one() {
    let log = written(&Solver::right(4).placements(), |cell| format!("queen {} {}\n", cell.row, cell.col));
    let said = |said| Conclusion::Wrong(Fault::Miscounted { said, solutions: 2 });
    let (counted, all) = (Conclusion::Right(Achievement::Counted(2)), Conclusion::Right(Achievement::All(2)));
    let cases = [
        ("Total solutions: 2\nNone", &counted),
        ("2\nundefined", &counted),
        ("None", &Conclusion::Wrong(Fault::Unreported { reported: 0, solutions: 2 })),
        ("Solution 1\n[1, 3, 0, 2]\nSolution #2:\n[2, 0, 3, 1]\nTotal solutions: 3", &said(3)),
        ("Total solutions: 4", &said(4)),
        ("There are 4 solutions.", &said(4)),
        ("Solutions for N = 4\n[1, 3, 0, 2]\n[2, 0, 3, 1]", &all),
        ("4 queens solutions\n[1, 3, 0, 2]\n[2, 0, 3, 1]", &all),
        ("Found 2 solutions, 16 backtracks", &counted),
        ("Time taken: 0 s 12 ms", &all),
    ];
    let found = |ending| trial(&format!("{log}{ending}"), Some(4)).map(|trial| trial.finding.conclusion.clone());
    let misses = cases.iter().map(|&(ending, expected)| (ending, found(ending), expected));
    let misses: Vec<_> = misses.filter(|(_, found, expected)| found.as_ref() != Ok(expected)).collect();
    assert!(misses.is_empty(), "{misses:#?}");
}

#[test]
fn a_log_is_judged_by_its_search_on_a_board_whose_solutions_are_not_counted() {
    let first = Solver { most: 1, ..Solver::right(13) };
    assert_eq!(first.trial().finding.conclusion, Conclusion::Right(Achievement::First));
    let conclusion = trial("queen 0 0\nqueen 1 2\nqueen 2 1", Some(13)).unwrap().finding.conclusion.clone();
    assert!(matches!(conclusion, Conclusion::Wrong(Fault::Attacked { .. })), "{conclusion:?}");
}

#[test]
fn a_minus_is_a_sign_only_where_it_cannot_be_a_dash() {
    let off_board = LogError::OffBoard { line: 2, row: 1, col: -1, n: 4, base: 0 };
    assert_eq!(trial("queen 0 0\nqueen 1 -1", Some(4)).err(), Some(off_board));
    assert_eq!(trial("0-0\n-1 - 2\n -1 3\n--2 1", Some(4)).unwrap().tree().nodes.len(), 5);
    assert!(matches!(trial("queen 9223372036854775807 0", None), Err(LogError::OffBoard { .. })));
}

#[test]
fn a_log_that_cannot_be_read_says_why() {
    assert_eq!(trial("Hello\n1 2 3", Some(4)).err(), Some(LogError::NoPlacement));
    assert_eq!(trial("1 1\n2 9", Some(4)).err(), Some(LogError::OffBoard { line: 2, row: 2, col: 9, n: 4, base: 1 }));
    assert_eq!(trial(&"\n".repeat(queens_debug::MOST_LOG_LINES + 1), Some(4)).err(), Some(LogError::TooLong));
}

#[test]
fn programs_and_logs_are_told_from_boards() {
    let log = written(&Solver::right(4).placements(), |cell| format!("{} {}\n", cell.row, cell.col));
    for (text, expected) in [
        (&*log, Some(Recognised::Log)),
        ("queen 0 0\nqueen 1 2", Some(Recognised::Log)),
        ("def solve(n):\n    for col in range(n):\n        pass", Some(Recognised::Program(Runner::Python))),
        ("function solve(n) {\n  for (let c = 0; c < n; c++) {}\n}", Some(Recognised::Program(Runner::JavaScript))),
        ("public class Queens {\n}", Some(Recognised::Compiled)),
        ("1 2\n2 4\n3 1\n4 3\n\n1 3\n2 1\n3 4\n4 2", None),
        (".Q..\n...Q\nQ...\n..Q.", None),
        ("2 4 1 3", None),
    ] {
        assert_eq!(recognise(text), expected, "{text}");
    }
}
