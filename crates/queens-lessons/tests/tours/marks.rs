//! Answering questions, and keeping the marks.

use queens_core::Cell;
use queens_player::lesson::Input;
use queens_player::score::{Answered, Score};
use queens_player::{Action, Link, Way};

use crate::student::{ANSWERS, FILE, LINK, act, answer, at, of_stops, open, press};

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
