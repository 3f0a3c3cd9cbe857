//! What must not show before a question is answered.

use queens_core::Cell;
use queens_player::{Action, Link};

use crate::student::{ANSWERS, FILE, LINK, act, answer, at, has, of_stops, open, press};

#[test]
fn no_stop_shares_the_seed_of_a_students_boards() {
    let mut player = open(&Link::parse(LINK).with("variant", "7"));
    for place in [1, 2] {
        act(&mut player, Action::Tour(place));
        assert_eq!((player.link().get("variant"), player.link_to_share().get("variant")), (Some("7"), None));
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

/// The lecture's stop 5 is answered, and stop 6 asks about step 18 of the 4×4 run that finds all solutions.
const EXPLORING: &str = "stops=backtracking-lecture&tour=5&answers=5:right:none&explore=on&step=0&find=all";

#[test]
fn exploring_is_held_back_only_while_the_run_is_that_of_an_open_question() {
    let mut player = open(&Link::parse(EXPLORING).with("n", "5"));
    for (n, last) in [("4", Some("18")), ("6", None), ("4", Some("18"))] {
        player.update(&Link::default().with("n", n), &[]);
        assert_eq!(player.link().get("to"), last, "{n}");
    }
}

#[test]
fn a_question_comes_back_with_its_own_board_when_exploring_ends() {
    let question = open(&Link::parse(EXPLORING).with("explore", "off"));
    let refused = open(&Link::parse(EXPLORING).with("board", "()"));
    assert!(refused.error().is_some_and(|error| !error.contains("broken")), "{:?}", refused.error());
    let mut ended = open(&Link::parse(EXPLORING).with("n", "5"));
    ended.update(&Link::default(), &["explore"]);
    for mut player in [refused, ended] {
        player.settle();
        assert_eq!((player.link(), player.narration()), (question.link(), question.narration()));
    }
}
