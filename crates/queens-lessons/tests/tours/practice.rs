//! Boards that are drawn for each student, and answers outside a tour.

use queens_core::notation::{Notation, write};
use queens_core::{Board, Cell};
use queens_player::Link;
use queens_player::lesson::Input;
use queens_player::score::{Answered, Score};
use queens_tasks::Pick;

use crate::student::{answer, of_stops, open, press};

#[test]
fn drawn_boards_are_frozen() {
    let rows = include_str!("../../../../tests/tours/drawn.tsv").lines().filter(|row| !row.starts_with('#'));
    for row in rows {
        let [ask, n, variant, ..] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let file = of_stops(&format!(r#"{{"ask": "{ask}", "n": {n}, "vary": true}}"#));
        let link = if ask == "practice" {
            Link::parse("mode=practice").with("n", n)
        } else {
            Link::parse("tour=1").with("stops", &file)
        };
        let player = open(&link.with("variant", variant));
        let task = player.lesson().task().unwrap();
        assert_eq!(
            format!("{ask}\t{n}\t{variant}\t{}\t{}", write(&task.board().unwrap(), Notation::Fen), task.key()),
            row
        );
    }
}

#[test]
fn practice_differs_each_time_keeps_its_moves_and_has_a_model_answer() {
    let mut player = open(&Link::parse("n=3"));
    player.set(&Link::parse("mode=practice"));
    let first = player.lesson().task().unwrap().board();
    player.open(&Link::parse("n=5&mode=practice"));
    let task = player.lesson().task().unwrap().clone();
    assert!(task.board() != first && player.screen().transport.is_none());
    let mut turns = task.key();
    turns.0[0] = Pick::Nothing;
    answer(&mut player, &turns.to_string());
    let (max, told) = (turns.0.len() as u64, player.take_answers());
    assert_eq!((told.len() as u64, told[0].correct, told[1].correct), (max, false, true));
    assert_eq!(open(&player.link()).score(), Score { score: max - 1, max });
    assert!(player.narration().text.contains("Your first mistake was move 1."));
    let (solved, finished) = (player.lesson().queens(), player.link());
    press(&mut player, "Model answer");
    player.go_to_end();
    player.settle();
    assert_eq!(player.lesson().queens(), solved);
    let mut player = open(&finished);
    press(&mut player, "Another board");
    assert!(player.lesson().task().unwrap().board() != task.board() && player.score() == Score::default());
}

#[test]
fn predict_and_play_tell_of_their_answers() {
    let mut player = open(&Link::parse("mode=predict"));
    player.input(Input::Cell("board", Cell::new(0, 1)));
    assert_eq!(
        player.take_answers(),
        [Answered { question: 0, answer: "1,2".into(), correct: false, score: 0, max: 1 }]
    );
    let mut player = open(&Link::parse("lesson=play&n=4&moves=1,2+2,4"));
    for cell in [(2, 0), (3, 3), (3, 3), (3, 2)] {
        player.input(Input::Cell("board", Cell::new(cell.0, cell.1)));
    }
    let told: Vec<_> =
        player.take_answers().into_iter().map(|told| (told.answer, told.correct, told.score, told.max)).collect();
    assert_eq!(told, [("1,2/2,4/3,1/4,4".into(), false, 0, 1), ("1,2/2,4/3,1/4,3".into(), true, 1, 1)]);
}

/// The textbook recursion, which counts dead ends. Returns whether it has found a solution.
fn search(board: &Board, queens: &mut Vec<Cell>, dead_ends: &mut u64) -> bool {
    let row = queens.len() as u32;
    let is_safe = |cell: &Cell| queens.iter().all(|q| q.col != cell.col && q.col.abs_diff(cell.col) != row - q.row);
    let cells = (0..board.n()).map(|col| Cell::new(row, col));
    let free: Vec<Cell> = cells.filter(|&cell| !board.is_blocked(cell)).filter(is_safe).collect();
    *dead_ends += u64::from(row < board.n() && free.is_empty());
    row == board.n()
        || free.into_iter().any(|cell| {
            queens.push(cell);
            let is_solved = search(board, queens, dead_ends);
            queens.pop();
            is_solved
        })
}

#[test]
fn the_dead_ends_of_a_drawn_board_are_those_of_the_recursion() {
    for (n, variant) in (4..=8).flat_map(|n| (0..20).map(move |variant| (n, variant))) {
        let file = of_stops(&format!(r#"{{"ask": "number", "n": {n}, "vary": true}}"#));
        let player = open(&Link::parse(&format!("tour=1&variant={variant}")).with("stops", &file));
        let (task, mut dead_ends) = (player.lesson().task().unwrap(), 0);
        assert!(search(&task.board().unwrap(), &mut Vec::new(), &mut dead_ends));
        assert_eq!(task.key().number(), Some(dead_ends), "{n} {variant}");
    }
}
