//! The fuzz targets, on their seeds and on the inputs that once broke the product.

#[path = "../../../fuzz/src/boards.rs"]
mod boards;
#[path = "../../../fuzz/src/debug.rs"]
mod debug;
#[path = "../../../fuzz/src/edits.rs"]
mod edits;
#[path = "../../../fuzz/src/links.rs"]
mod links;
#[path = "../../../fuzz/src/messages.rs"]
mod messages;
#[path = "../../../fuzz/src/rearrange.rs"]
mod rearrange;
#[path = "../../../fuzz/src/seeds.rs"]
mod seeds;
#[path = "../../../fuzz/src/tours.rs"]
mod tours;

use std::panic::catch_unwind;
use std::path::{Path, PathBuf};

const LINKS: &[&str] = &[
    "tour=5&answers=5:right:none&explore=on&stops=backtracking-lecture",
    "find=all&tour=5&answers=5:right:none&explore=on&stops=backtracking-lecture&step=0&board=()",
    "find=all&tour=5&answers=5:right:none&explore=on&stops=backtracking-lecture&step=0\nu n=5\nr explore",
    "find=all&tour=5&answers=5:right:none&explore=on&stops=backtracking-lecture&step=0\nu n=5\nr answers",
    "n=5&find=all&tour=5&answers=5:right:none&explore=on&stops=backtracking-lecture&step=0\nu n=4",
    "stops=backtracking-lecture&tour=9\nr stops",
    "lesson=debug&language=log\nu language=x",
    "lesson=check&board=1 1 1 1 1 1 1 1 1 1 1 1\na {\"SkipPairs\":18446744073709551615}",
    "lesson=check&board=2 4 1 3%0A3 1 4 2\na {\"SkipBoards\":18446744073709551615}",
];

const TOURS: &[&str] = &[
    r#"{"queens-tour": 1, "stops": [{"ask": "number", "n": 3}]}%u n=5&find=all"#,
    r#"{"queens-tour": 1, "stops": [{"ask": "number", "n": 3}]}%u n=5&tour=x"#,
    concat!(r#"{"queens-tour": 1, "stops": [{"step": -1, "choices": ["a", "b"], "answer": 2}]}"#, "%A 1\nA 0"),
];

fn assert_survives(run: fn(&[u8]), seeds: Vec<Vec<u8>>, findings: &[&str]) {
    let inputs = seeds.into_iter().chain(findings.iter().map(|&finding| finding.into()));
    let failures = inputs.filter(|input| catch_unwind(|| run(input)).is_err());
    let failures: Vec<String> = failures.map(|input| String::from_utf8_lossy(&input).into()).collect();
    assert!(failures.is_empty(), "{failures:#?}");
}

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

#[test]
fn boards_hold_up() {
    assert_survives(boards::run, seeds::boards(&root()), &[]);
}

#[test]
fn rearrange_boards_and_moves_hold_up() {
    assert_survives(rearrange::run, seeds::rearrange(), &[]);
}

#[test]
fn links_and_commands_hold_up() {
    assert_survives(links::run, seeds::links(), LINKS);
}

#[test]
fn links_that_carry_files_hold_up() {
    assert_survives(links::run, seeds::carriers(&root()), &[]);
}

#[test]
fn edited_links_hold_up() {
    let starts = seeds::links().into_iter().step_by(3);
    let edited = (0..).step_by(8).zip(starts).map(|(first, start)| {
        let edited = (first..first + 8).fold(start.clone(), |input, seed| edits::edit(&input, seed));
        assert_ne!(edited, start);
        edited
    });
    assert_survives(links::run, edited.collect(), &[]);
}

#[test]
fn logs_and_recordings_hold_up() {
    assert_survives(debug::log, seeds::logs(), &[]);
    assert_survives(debug::recording, seeds::recordings(), &[]);
}

#[test]
fn tours_hold_up() {
    assert_survives(tours::run, seeds::tours(), TOURS);
}

#[test]
fn messages_hold_up() {
    assert_survives(messages::run, seeds::messages(), &["undo = { \"\\u00é\" }"]);
}
