//! A tour's forms, and what goes wrong with them.

use queens_lessons::LESSONS;
use queens_player::score::Score;
use queens_player::tour::{Tour, TourError};
use queens_player::{Action, Link};
use queens_tasks::Task;

use crate::student::{FILE, LINK, act, answer, at, of_stops, open};

#[test]
fn the_frozen_file_and_link_hold_the_same_tour_which_reads_back_from_both_forms() {
    let tour = Tour::parse(FILE).unwrap();
    assert_eq!(tour.stops.len(), 11);
    assert_eq!(**open(&Link::parse(LINK)).own_tour().unwrap(), tour);
    assert_eq!([Tour::parse(&tour.file()), Tour::parse(&tour.packed())], [Ok(tour.clone()), Ok(tour.clone())]);
    assert_eq!(tour.markup(LESSONS), include_str!("../../../../tests/tours/every-kind.html").trim_end());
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
fn the_place_in_a_tour_and_its_marks_go_when_the_tour_is_removed() {
    let mut player = open(&Link::parse("stops=backtracking-lecture&tour=9&answers=5:right:none&theme=dark"));
    player.update(&Link::default(), &["stops"]);
    assert_eq!((player.error(), player.own_tour(), player.screen().tour.stop), (None, None, 0));
    assert_eq!((player.link().get("answers"), player.link().get("theme")), (None, Some("dark")));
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
