//! Authors' tours: their forms, their questions, their marks, and what goes wrong with them.

use queens_core::notation::{Notation, write};
use queens_core::{Board, Cell};
use queens_lessons::LESSONS;
use queens_player::lesson::Input;
use queens_player::score::{Answered, Score};
use queens_player::screen::{Block, Control};
use queens_player::tour::{Tour, TourError};
use queens_player::{Action, Link, Player, Way};
use queens_tasks::{Pick, Response, Task};

const FILE: &str = include_str!("../../../tests/tours/every-kind.json");
const LINK: &str = include_str!("../../../tests/tours/every-kind.link");
/// The place of each question but the program's, with a right answer and a wrong one.
const ANSWERS: [(u32, &str, &str); 9] = [
    (2, "2,4", "2,1"),
    (3, "2,1/2,2", "2,3"),
    (4, "1,1", "3,2"),
    (5, "3,1/4,3", "none"),
    (6, "2,3/3,4", "1,1/2,3"),
    (7, "2,2", "1,1"),
    (8, "3", "2"),
    (9, "2", "1"),
    (11, "2,4/3,1/4,3", "2,4/none/4,3"),
];

fn open(link: &Link) -> Player {
    let mut player = Player::new(LESSONS, link);
    player.settle();
    player
}

fn at(file: &str, place: u32) -> Player {
    open(&Link::default().with("stops", file).with("tour", &place.to_string()))
}

fn of_stops(stops: &str) -> String {
    format!(r#"{{"queens-tour": 1, "stops": [{stops}]}}"#)
}

fn act(player: &mut Player, action: Action) {
    player.act(action);
    player.settle();
}

fn buttons(player: &Player) -> Vec<(String, Action)> {
    let button =
        |control| if let Control::Button(button) = control { Some((button.label, button.action)) } else { None };
    player.screen().narration.replies.into_iter().filter_map(button).collect()
}

fn has(player: &Player, label: &str) -> bool {
    buttons(player).iter().any(|button| button.0 == label)
}

fn press(player: &mut Player, label: &str) {
    let action = buttons(player).into_iter().find(|button| button.0 == label).unwrap().1;
    act(player, action);
}

/// Through the controls that a student has.
fn answer(player: &mut Player, text: &str) {
    let (task, response) = (player.lesson().task().unwrap().clone(), Response::parse(text).unwrap());
    for &pick in &response.0 {
        match (pick, &task) {
            (Pick::Cell(cell), _) => _ = player.input(Input::Cell("board", cell)),
            (Pick::Nothing, _) => press(player, &queens_tasks::words::nothing_label(&task).unwrap().text()),
            (Pick::Number(number), Task::Number { .. }) => player.set(&Link::parse(&format!("guess={number}"))),
            (Pick::Number(place), _) => {
                let blocks =
                    player.screen().columns.into_iter().flat_map(|column| column.panes).flat_map(|pane| pane.blocks);
                let mut lists =
                    blocks.filter_map(|block| if let Block::Choices { items } = block { Some(items) } else { None });
                act(player, lists.next().unwrap().remove(place as usize - 1).action.unwrap());
            }
        }
    }
    if has(player, "Check") {
        press(player, "Check");
    }
}

#[test]
fn the_frozen_file_and_link_hold_the_same_tour_which_reads_back_from_both_forms() {
    let tour = Tour::parse(FILE).unwrap();
    assert_eq!(tour.stops.len(), 11);
    assert_eq!(**open(&Link::parse(LINK)).own_tour().unwrap(), tour);
    assert_eq!([Tour::parse(&tour.file()), Tour::parse(&tour.packed())], [Ok(tour.clone()), Ok(tour.clone())]);
    assert_eq!(tour.markup(LESSONS), include_str!("../../../tests/tours/every-kind.html").trim_end());
}

#[test]
fn every_question_is_marked_once_and_its_mark_is_in_the_link() {
    for correct in [true, false] {
        let mut player = open(&Link::parse(LINK));
        for (done, (place, right, wrong)) in (1..).zip(ANSWERS) {
            let (given, score) = (if correct { right } else { wrong }, if correct { done } else { 0 });
            act(&mut player, Action::Tour(place));
            answer(&mut player, given);
            assert_eq!(
                player.take_answers(),
                [Answered { question: place.into(), answer: given.into(), correct, score, max: 10 }]
            );
            player.input(Input::Cell("board", Cell::new(3, 3)));
            act(&mut player, Action::Retrace(Way::Undo));
            let fresh = open(&player.link());
            assert_eq!(
                (player.take_answers(), player.error(), fresh.score()),
                (vec![], None, Score { score, max: 10 })
            );
            assert_eq!(fresh.narration(), player.narration());
            assert!(fresh.scene("board", 400.0, 400.0) == player.scene("board", 400.0, 400.0), "{place}");
            assert_eq!(open(&player.link_to_share()).score().score, 0);
        }
        let brief = player.progress(150);
        assert!(brief.to_string().len() <= 150);
        assert_eq!(open(&Link::parse(LINK).under(&brief)).score(), player.score());
        act(&mut player, Action::Retake);
        assert_eq!((player.score().score, player.screen().tour.stop), (0, 1));
    }
}

#[test]
fn going_back_or_to_another_lesson_loses_no_mark_but_a_new_start_has_none() {
    let mut player = at(FILE, 2);
    let unanswered = player.link();
    answer(&mut player, "2,4");
    act(&mut player, Action::Tour(7));
    answer(&mut player, "2,2");
    act(&mut player, Action::Resume(Link::parse("lesson=check")));
    assert!(player.own_tour().is_none());
    act(&mut player, Action::Resume(unanswered.clone()));
    assert_eq!(player.score().score, 2);
    for (link, score) in [(&unanswered, 2), (&Link::parse("tour=2").with("stops", FILE), 0), (&unanswered, 0)] {
        player.load(link);
        assert_eq!(player.score().score, score);
    }
}

#[test]
fn check_without_a_number_asks_for_one() {
    let mut player = at(FILE, 8);
    press(&mut player, "Check");
    assert_eq!((&*player.narration().badge, player.take_answers()), ("No answer yet", vec![]));
    answer(&mut player, "3");
    assert_eq!(player.narration().badge, "✓ Right");
}

#[test]
fn a_picture_of_a_question_has_its_words() {
    let file = of_stops(r#"{"step": 10, "ask": "next", "text": "What now?"}, {"step": 10, "ask": "next"}"#);
    assert_eq!(at(&file, 1).caption().text, "What now?");
    assert_eq!(Some(at(&file, 2).caption().text), at(&file, 2).stop_text());
}

#[test]
fn no_stop_shares_the_seed_of_a_students_boards() {
    let mut player = open(&Link::parse(LINK).with("variant", "7"));
    for place in [1, 2] {
        act(&mut player, Action::Tour(place));
        assert_eq!((player.link().get("variant"), player.link_to_share().get("variant")), (Some("7"), None));
    }
}

#[test]
fn an_attribute_can_be_removed_while_another_changes_the_stop_or_the_tour() {
    for changes in [Link::parse("tour=2"), Link::default().with("stops", FILE)] {
        let mut player = open(&Link::parse(LINK).with("theme", "dark"));
        player.update(&changes, &["theme"]);
        assert_eq!((player.error(), player.link().get("theme")), (None, None));
    }
}

#[test]
fn a_wrong_answer_gets_its_reason() {
    let reasons = [
        "The queen on (1,1) attacks row 2, column 1 along the column. The next queen goes on row 2, column 4.",
        "The queen on (1,1) attacks row 2, column 1 along the column. The attacked cells are (2,1) and (2,2).",
        "The queen on (3,2) has no other cell to go to, so she is only lifted. The queen on (1,1) moves to (1,2).",
        "It can be done. One way is to add (3,1) and (4,3).",
        "The queens on (1,1) and (2,3) share no line. The queens on (2,3) and (3,4) attack each other along their diagonal.",
        "No queen guards row 2, column 3. One cover is (2,2).",
        "You answered 2. The answer is 3.",
        "The answer is “No cell of row 3 is free”",
        "That is a solution. Your first mistake was move 2. There is still a cell to try. The next queen goes on row 3, column 1.",
    ];
    for ((place, _, wrong), reason) in ANSWERS.into_iter().zip(reasons) {
        let mut player = at(FILE, place);
        answer(&mut player, wrong);
        assert_eq!(player.narration().text, reason);
    }
}

#[test]
fn an_open_question_gives_nothing_away() {
    for (place, ..) in ANSWERS {
        let mut player = at(FILE, place);
        let (screen, step) = (player.screen(), player.step());
        assert!(
            screen.transport.is_none()
                && screen.options.is_none()
                && screen.tour.caption.is_some_and(|text| !text.is_empty())
        );
        player.forward();
        player.go_to_end();
        act(&mut player, Action::Seek(step + 1));
        assert_eq!(player.step(), step);
        let told = serde_json::to_string(&(player.screen(), player.state(99))).unwrap();
        assert!(!told.contains("no cell left") && !told.contains("dead_end"), "{told}");
        let n = player.show("board", 400.0, 400.0).grid.unwrap().n;
        let mut words = Cell::all(n).map(|cell| player.describe("board", cell));
        assert!(
            place == 9
                || words.all(|words| words.ends_with(": empty.")
                    || words.ends_with(": a queen.")
                    || words.ends_with(": tried already."))
        );
        // Neither the key for exploring nor leaving the tour shows the lesson behind it.
        assert!(open(&player.link().with("explore", "on")).lesson().task().is_some());
        act(&mut player, Action::Tour(0));
        assert_eq!((player.step(), player.lesson().queens()), (0, vec![]));
    }
}

#[test]
fn an_earlier_stop_plays_only_as_far_as_an_open_question() {
    let mut player = at(FILE, 1);
    let mut ends = Vec::new();
    for (place, right) in [(2, "2,4"), (4, "1,1"), (3, "2,1/2,2")] {
        act(&mut player, Action::Tour(1));
        player.go_to_end();
        player.settle();
        ends.push(player.step());
        act(&mut player, Action::Tour(place));
        answer(&mut player, right);
    }
    assert_eq!(ends, [10, 18, 34]);
    press(&mut player, "Explore it");
    assert_eq!((player.step(), player.total().is_none_or(|total| total == 34), player.score().score), (1, true, 3));
    assert!(player.screen().transport.is_some());
}

#[test]
fn neither_a_choice_nor_exploring_shows_what_a_later_question_asks() {
    let choice = r#"{"step": 9, "choices": ["a", "b"], "answer": 1, "ask": "choice"}"#;
    let tree = |stops: &str| {
        at(&of_stops(stops), 1).scene("tree", 400.0, 400.0).shapes.iter().filter(|shape| shape.alpha > 0.0).count()
    };
    let both = format!(r#"{choice}, {{"ask": "number"}}"#);
    assert!(tree(&both) < tree(choice));
    let mut player = at(&of_stops(&both), 1);
    answer(&mut player, "1");
    press(&mut player, "Explore it");
    assert_eq!(player.range(), (0, 9));
}

#[test]
fn hints_can_be_switched_off() {
    let question = Link::parse(LINK).with("tour", "2");
    for (link, has_hint) in [
        (question.clone(), true),
        (question.with("hints", "off"), false),
        (Link::parse("mode=practice&n=5&hints=off"), false),
        (Link::parse("lesson=play"), true),
        (Link::parse("lesson=play&advice=off"), false),
        (Link::parse("lesson=play&hints=off"), false),
    ] {
        assert_eq!(has(&open(&link), "Hint"), has_hint, "{link}");
    }
    let shown = serde_json::to_string(&open(&Link::parse("lesson=play&moves=1,1+2,3+3,5&hints=off")).screen()).unwrap();
    assert!(
        ["Tell me", "lost", "Let the computer", "Completions on"].iter().all(|words| !shown.contains(words)),
        "{shown}"
    );
}

#[test]
fn a_broken_stop_is_named_and_does_not_count() {
    for (stop, cause) in [
        (r#"{"n": 99}"#, "n must be a whole number from 1 to 32"),
        (r#"{"step": 35}"#, "step must be a whole number from 0 to 34"),
        (r#"{"stpe": 3}"#, "has the key “stpe”"),
        (r#"{"lesson": "play", "queens": "2 4"}"#, "The lesson Play has no key “queens”"),
        (r#"{"ask": ""}"#, "needs the key ask"),
        (r#"{"n": [4]}"#, "must be an object"),
        ("7", "must be an object"),
        (r#"{"ask": "guess"}"#, "ask must be next, attacked"),
        (r#"{"ask": "next", "lesson": "chess"}"#, "lesson must be"),
        (r#"{"ask": "next", "step": 99}"#, "step must be a whole number from 0 to 34"),
        (r#"{"ask": "next", "step": 33}"#, "no move left"),
        (r#"{"ask": "next", "lesson": "play"}"#, "needs a step of the lesson Backtrack"),
        (r#"{"ask": "next", "order": "random"}"#, "random order"),
        (r#"{"ask": "mover", "step": 1}"#, "at a dead end"),
        (r#"{"ask": "attacked", "line": 5}"#, "line must be from 1 to 4"),
        (r#"{"ask": "clash"}"#, "at least two queens"),
        (r#"{"ask": "complete", "n": 13}"#, "at most 12×12"),
        (r#"{"ask": "cover", "lesson": "rearrange"}"#, "none to ask about"),
        (r#"{"ask": "search", "n": 8}"#, "more than 60 moves"),
        (r#"{"ask": "search", "n": 3, "vary": true}"#, "from 4 to 8"),
        (r#"{"ask": "number", "counter": "moves"}"#, "counter must be place, reject"),
        (r#"{"ask": "number", "lesson": "play"}"#, "nothing to count"),
        (r#"{"ask": "choice", "choices": ["a"]}"#, "from 2 to 8 answers"),
        (r#"{"ask": "choice", "choices": ["a", "b"]}"#, "Exactly one"),
        (r#"{"ask": "mend"}"#, "Only a program"),
        (&format!(r#"{{"text": "{}"}}"#, "é".repeat(601)), "limit of 600 characters"),
    ] {
        let mut player = at(&of_stops(&format!(r#"{stop}, {{"ask": "next"}}"#)), 1);
        while player.work() {}
        let error = player.error().unwrap_or_default();
        assert!(error.starts_with("Stop 1 of this tour is broken. ") && error.contains(cause), "{stop}: {error}");
        act(&mut player, Action::Tour(2));
        answer(&mut player, "1,1");
        assert_eq!((player.error(), player.score()), (None, Score { score: 1, max: 1 }), "{stop}");
    }
}

#[test]
fn a_bad_key_of_the_viewers_is_named_and_breaks_no_question() {
    for key in ["variant", "theme", "guess"] {
        let player = open(&Link::parse("stops=backtracking-practice&tour=6").with(key, "x"));
        let error = player.error().unwrap_or_default();
        assert!(error.starts_with(&format!("{key} must be")), "{error}");
        assert!(player.lesson().task().is_some() && player.link().get("answers").is_none(), "{key}");
    }
}

#[test]
fn a_tour_that_cannot_be_read_says_why() {
    let packed = Tour::parse(FILE).unwrap().packed();
    let huge = Tour { title: "x".repeat(300_000), ..Tour::default() }.packed();
    for (text, error) in [
        ("{\n  \"stops\": [,]}", TourError::NotJson { line: 2, column: 13 }),
        ("[]", TourError::NotATour),
        (r#"{"queens-tour": 2, "stops": []}"#, TourError::LaterFormat(2)),
        (&packed[..packed.len() - 8], TourError::Damaged),
        (&huge, TourError::TooLarge { most: 200_000 }),
        (&of_stops(&["{}"; 100].join(",")), TourError::TooManyStops { stops: 100, most: 99 }),
    ] {
        assert_eq!(at(text, 1).error(), Some(error.to_string()));
    }
}

#[test]
fn drawn_boards_are_frozen() {
    let rows = include_str!("../../../tests/tours/drawn.tsv").lines().filter(|row| !row.starts_with('#'));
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

#[test]
fn every_stop_of_the_unit_opens_and_every_key_is_right() {
    for name in LESSONS.1.iter().map(|tour| tour.name) {
        let mut player = at(name, 1);
        for place in 1..=player.tour().stops.len() as u32 {
            act(&mut player, Action::Tour(place));
            assert!(
                player.error().is_none() && player.screen().undo.offer.is_none(),
                "{name} {place}: {:?}",
                player.error()
            );
            if let Some(key) = player.lesson().task().map(Task::key) {
                answer(&mut player, &key.to_string());
                assert!(player.take_answers()[0].correct, "{name} {place}");
            }
        }
    }
}

#[test]
fn a_program_that_is_being_mended_waits_at_its_stop() {
    let mut player = at(FILE, 10);
    let set = player.given("source").to_owned();
    player.type_text("source", &format!("{set}// mine"));
    for (place, is_mine) in [(9, false), (10, true), (10, false)] {
        assert!(player.screen().tour.stop > 0);
        act(&mut player, Action::Tour(place));
        assert_eq!(player.given("source").ends_with("mine"), is_mine);
        assert_eq!(open(&player.link()).given("source"), player.given("source"));
    }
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
