//! The Debug lesson: running and stopping, what it says and draws of a run, logs, and Check's offer.

mod recorder;

use proptest::prelude::*;
use queens_core::Cell;
use queens_debug::wire::{Ending, Obstacle, Runner};
use queens_lessons::debug::Command;
use queens_lessons::{LESSONS, check};
use queens_player::program::{Observed, Verdict};
use queens_player::view::{Block, Control, Pane};
use queens_player::{Action, Effect, Link, Player, Scene};
use queens_scene::scene::Form;
use queens_scene::theme::Tone;
use recorder::{PROGRAM, Rule, record, record_with_gap};

const JAVA_LOG: &str = include_str!("../src/debug/examples/java.log");

fn is_safe(queens: &[i32], col: i32, _: i32) -> bool {
    (1..).zip(queens.iter().rev()).all(|(gap, &other)| ![0, gap].contains(&(other - col).abs()))
}

fn forgets_anti_diagonals(queens: &[i32], col: i32, _: i32) -> bool {
    (1..).zip(queens.iter().rev()).all(|(gap, &other)| ![0, gap].contains(&(col - other)))
}

/// It is right for N = 4.
fn has_four_columns(queens: &[i32], col: i32, n: i32) -> bool {
    col < 4 && is_safe(queens, col, n)
}

fn open(source: &str, keys: &str) -> Player {
    let mut player = Player::new(LESSONS, &Link::parse(keys).with("lesson", "debug").with("source", source));
    player.settle();
    assert_eq!(player.error(), None);
    player
}

fn answer(player: &mut Player, rule: Rule) {
    let (ticket, request) = player.program().unwrap();
    player.observe(ticket, Observed::Started);
    player.observe(ticket, Observed::Chunk(record(request.n, rule)));
    player.observe(ticket, Observed::Ended(Ending::Finished { status: 0 }));
    player.settle();
}

fn run(keys: &str, rule: Rule) -> Player {
    let mut player = open(PROGRAM, keys);
    player.act(Command::Run);
    while player.is_running() {
        answer(&mut player, rule);
    }
    assert_eq!(player.error(), None);
    player
}

fn change(player: &mut Player, action: impl Into<Action>) {
    player.act(action);
    player.settle();
}

fn set(player: &mut Player, keys: &str) {
    change(player, Action::Set(Link::parse(keys)));
}

fn pane(player: &Player, id: &str) -> Pane {
    let columns = player.lesson().view(player.context()).columns;
    columns.into_iter().flat_map(|column| column.panes).find(|pane| pane.id == id).unwrap()
}

fn words(player: &Player, id: &str) -> String {
    let text = |block: Block| match block {
        Block::Text(text, _) | Block::Heading(text, _) | Block::Progress(text, _) => vec![text],
        Block::Chips(items) | Block::List(items) => items.into_iter().map(|item| item.text).collect(),
        Block::Code { lines, .. } => lines,
        _ => Vec::new(),
    };
    pane(player, id).blocks.into_iter().flat_map(text).collect::<Vec<_>>().join("\n")
}

fn marked(player: &Player) -> (Option<u32>, Vec<u32>) {
    let Block::Source { current, suspects, .. } = pane(player, "source").blocks.remove(0) else { panic!() };
    (current, suspects)
}

fn button(player: &Player) -> String {
    let Control::Button(button) = pane(player, "source").controls.pop().unwrap() else { panic!() };
    button.label
}

fn drawn(scene: &Scene, word: &str) -> usize {
    let says = |form: &Form| matches!(form, Form::Text { text, .. } if text == word);
    scene.shapes.iter().filter(|shape| shape.alpha > 0.0 && says(&shape.form)).count()
}

fn queens(player: &Player) -> Vec<(u32, u32)> {
    player.state(99).queens.unwrap()
}

#[test]
fn a_link_runs_nothing_and_run_turns_into_stop() {
    let mut player = open(PROGRAM, "autoplay&step=5&n=6");
    assert_eq!((player.program(), player.lesson().finding(), button(&player)), (None, None, "Run".into()));
    player.act(Command::Run);
    let (ticket, request) = player.program().unwrap();
    assert_eq!((request.runner, request.n, request.source.as_str()), (Runner::Python, 6, PROGRAM));
    player.observe(ticket, Observed::Loading(0.5));
    assert_eq!((button(&player), words(&player, "verdict")), ("Stop".into(), "Loading Python".into()));
    player.observe(ticket, Observed::Chunk(record(6, is_safe)));
    change(&mut player, Command::Stop);
    assert_eq!((player.program(), player.is_running(), button(&player)), (None, false, "Run".into()));
    assert_eq!(player.step(), 5, "what was recorded can be watched");
    player.act(Command::Run);
    assert_ne!(player.program().unwrap().0, ticket);
}

#[test]
fn a_wrong_program_is_shown_at_its_fault_with_its_suspects() {
    let mut player = run("", forgets_anti_diagonals);
    let finding = player.lesson().finding().unwrap();
    assert_eq!((finding.verdict, finding.kind, finding.n), (Verdict::Wrong, "attacked", Some(4)));
    assert_eq!((Some(player.step()), queens(&player)), (finding.step, vec![(1, 1), (2, 3), (3, 2)]));
    assert_eq!(marked(&player), (Some(7), finding.lines));
    assert!(player.narration().text.starts_with("Line 7 puts a queen on row 3, column 2, but the queen in row 2"));
    assert!(words(&player, "verdict").contains("`queens` is read as"));
    assert!(words(&player, "stack").contains("solve(2)\nrow = 2\ncol = 1"), "{}", words(&player, "stack"));
    // The legend has the word too.
    assert_eq!(drawn(&player.scene("board", 480.0, 500.0), "attacked"), 2);

    player.back();
    player.settle();
    assert_eq!(player.narration().text, "Line 7 puts a queen on row 2, column 3.");
    assert_eq!(drawn(&player.scene("board", 480.0, 500.0), "attacked"), 1);
    let Control::Button(back) = player.lesson().view(player.context()).transport.remove(0) else { panic!() };
    change(&mut player, back.action);
    assert_eq!(Some(player.step()), finding.step);
}

#[test]
fn a_right_program_is_compared_with_our_search_and_every_step_has_a_sentence() {
    let mut player = run("by=line", is_safe);
    assert_eq!(player.lesson().finding().unwrap().verdict, Verdict::Correct);
    assert!(words(&player, "verdict").contains("16 queens, as many as our own"));
    assert_eq!(words(&player, "printed"), "[1, 3, 0, 2]\n[2, 0, 3, 1]");
    player.show("board", 400.0, 400.0);
    assert!(player.describe("board", Cell::new(0, 2)).contains("has a queen"), "the last solution is on show");
    player.go_to_start();
    player.settle();
    assert_eq!(words(&player, "printed").trim(), "");
    for step in 1..player.lesson().finding().unwrap().step.unwrap() {
        player.forward();
        player.settle();
        let sentence = player.narration().text.to_lowercase();
        assert!(player.step() == step && sentence.contains("line ") && sentence.ends_with('.'), "{step}: {sentence}");
    }
}

#[test]
fn the_smallest_size_that_fails_speaks_for_the_program_whichever_is_on_show() {
    let mut player = run("", has_four_columns);
    let finding = player.lesson().finding().unwrap();
    assert_eq!((finding.kind, finding.n), ("skipped", Some(5)));
    assert!(words(&player, "verdict").contains("The smallest N found to fail is 5.\nN = 4 ✓\nN = 5 ✗"));
    assert_eq!(drawn(&player.scene("board", 300.0, 340.0), "free"), 1);
    set(&mut player, "size=4");
    assert!(words(&player, "verdict").starts_with("Correct for N = 4"));
    assert_eq!((player.lesson().finding(), player.program()), (Some(finding), None));
    assert_eq!(player.scene("board", 300.0, 340.0).grid.unwrap().n, 4);
}

#[test]
fn another_variable_is_followed_without_running_again_and_a_link_brings_it_back() {
    let mut player = run("", is_safe);
    let first_queen = |player: &mut Player, keys: &str| {
        set(player, keys);
        change(player, Action::Seek(0));
        player.forward();
        player.settle();
        queens(player)
    };
    assert_eq!(first_queen(&mut player, "variable=mirror"), [(1, 4)]);
    assert!(words(&player, "verdict").contains("`mirror` is read as") && player.program().is_none());
    let again = run(&player.link().to_string(), is_safe);
    assert_eq!((again.step(), again.narration()), (player.step(), player.narration()));
    assert_eq!(first_queen(&mut player, "variable=queens"), [(1, 1)]);
}

#[test]
fn editing_drops_the_run_and_keeps_the_text() {
    let mut player = run("language=python&variable=mirror", forgets_anti_diagonals);
    let edited = format!("{PROGRAM}# & more\n");
    player.type_text("source", &edited);
    assert_eq!((player.lesson().finding(), marked(&player)), (None, (None, Vec::new())));
    assert_eq!((player.given("source"), player.given("variable")), (edited.as_str(), "mirror"));
    player.type_text("source", include_str!("../src/debug/examples/vector.js.txt"));
    player.run().unwrap();
    assert_eq!((player.program().unwrap().1.runner, player.given("variable")), (Runner::JavaScript, ""));
}

#[test]
fn choosing_a_language_changes_an_untouched_example_and_no_other_text() {
    let mut player = Player::new(LESSONS, &Link::parse("lesson=debug"));
    set(&mut player, "language=log");
    assert_eq!(player.given("source"), JAVA_LOG);
    let mut player = open(PROGRAM, "");
    set(&mut player, "language=log");
    assert_eq!(player.given("source"), PROGRAM);
}

#[test]
fn a_link_that_names_only_a_language_gets_an_example_in_it() {
    let mut player = Player::new(LESSONS, &Link::parse("lesson=debug&language=JavaScript"));
    assert!(player.given("source").contains("console.log"));
    player.update(&Link::parse("language=log"), &[]);
    assert_eq!((player.given("source"), player.link().get("source")), (JAVA_LOG, Some(JAVA_LOG)));
    player.update(&Link::default(), &["language"]);
    assert!(player.given("source").contains("def "));
}

#[test]
fn the_fork_that_an_export_uses_has_the_run_on_show() {
    let mut player = run("", is_safe);
    set(&mut player, "size=5&variable=mirror&tree=map");
    change(&mut player, Action::Seek(200));
    let mut fork = player.fork(&Link::default());
    change(&mut fork, Action::Seek(200));
    assert_eq!((fork.program(), fork.narration()), (None, player.narration()));
    for id in ["board", "tree"] {
        assert!(fork.scene(id, 400.0, 400.0) == player.scene(id, 400.0, 400.0), "{id}");
    }
}

#[test]
fn what_cannot_be_run_is_refused_and_stays_in_the_editor() {
    let long = "x = 1\n".repeat(20_000);
    for (source, reason) in
        [(" \n", "nothing to run"), (&long, "limit is 100,000"), ("#include <stdio.h>", "do not run")]
    {
        let mut player = open(source, "");
        assert!(player.run().unwrap_err().to_string().contains(reason), "{reason}");
        assert_eq!((player.program(), player.given("source")), (None, source));
    }
}

#[test]
fn a_program_that_cannot_start_has_its_line_marked_and_no_steps() {
    let mut player = open("print(1)\ndef f(:\n", "");
    player.run().unwrap();
    let ending = Ending::Syntax { line: 2, message: "invalid syntax".into() };
    player.observe(player.program().unwrap().0, Observed::Ended(ending));
    player.settle();
    let finding = player.lesson().finding().unwrap();
    assert_eq!((finding.verdict, finding.kind, marked(&player)), (Verdict::Unknown, "syntax", (None, vec![2])));
    assert!(player.lesson().timeline().is_none() && player.narration().text.contains("invalid syntax"));
}

#[test]
fn a_run_that_cannot_be_made_says_what_to_change() {
    let url = || "https://example.org/queens-lab-python.js".to_owned();
    for (reason, advice) in [
        (Obstacle::FileMissing { url: url() }, "queens-lab-python.js could not be loaded"),
        (
            Obstacle::FileForbidden { url: url(), directive: "script-src".into() },
            "python.js. Allow that file in its script-src",
        ),
        (Obstacle::NoFrame, "script-src needs 'unsafe-inline'"),
        (Obstacle::NoFrame, "must not require Trusted Types"),
        (Obstacle::NoWorker, "blob: in its worker-src"),
        (Obstacle::NoScript, "blob: in its script-src"),
        (Obstacle::NoStart { cause: "CompileError".into() }, "could not start: CompileError"),
        (Obstacle::NoRecording, "no recording"),
        (Obstacle::Crashed, "broke down"),
    ] {
        let mut player = open("print(1)\n", "");
        player.run().unwrap();
        player.observe(player.program().unwrap().0, Observed::Ended(Ending::Unavailable { reason }));
        player.settle();
        assert_eq!(player.lesson().finding().unwrap().kind, "unavailable");
        assert!(words(&player, "verdict").contains(advice), "{advice}");
    }
}

#[test]
fn a_suspect_is_quoted_when_it_is_far_from_the_fault() {
    for (gap, is_quoted) in [(0, false), (30, true)] {
        // The line that places a queen, and all after it, move down.
        let (above, below) = PROGRAM.split_at(PROGRAM.find("            queens.append").unwrap());
        let mut player = open(&format!("{above}{}{below}", "\n".repeat(gap)), "");
        player.run().unwrap();
        let ticket = player.program().unwrap().0;
        player.observe(ticket, Observed::Chunk(record_with_gap(4, forgets_anti_diagonals, gap as i32)));
        player.observe(ticket, Observed::Ended(Ending::Finished { status: 0 }));
        player.settle();
        let verdict = words(&player, "verdict");
        assert_eq!(verdict.contains("\n6: if is_safe(row, col):"), is_quoted, "{verdict}");
    }
}

#[test]
fn the_map_of_a_program_leads_to_its_branches() {
    let mut player = run("n=7&tree=map", is_safe);
    assert_eq!(drawn(&player.show("tree", 600.0, 300.0), "552 nodes and 40 solutions"), 1);
    change(&mut player, Command::Branch(vec![2, 0]));
    assert_eq!(queens(&player), [(1, 3), (2, 1)]);
    assert!(!player.show("tree", 600.0, 300.0).is_zoomed);
    change(&mut player, Command::Branch(vec![2, 0]));
    assert!(player.show("tree", 600.0, 300.0).is_zoomed);
}

#[test]
fn at_speed_recent_placements_stand_in_for_queens_that_would_flicker() {
    let mut player = run("n=7&speed=1000&step=0", is_safe);
    player.play();
    for _ in 0..5 {
        player.tick(0.02, false);
        player.settle();
    }
    let board = player.scene("board", 600.0, 640.0);
    let mut patches = board.shapes.iter().filter(|shape| shape.fill == Some(Tone::CellBad));
    assert!(patches.any(|shape| matches!(&shape.form, Form::Rects(cells) if cells.len() > 1)));
    assert!(board.shapes.iter().all(|shape| !matches!(shape.form, Form::Queen(..))));
    assert_eq!((player.narration().badge.as_str(), marked(&player).0), ("Searching", None));
}

#[test]
fn every_example_is_taken_for_its_language_and_survives_its_link() {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src/debug/examples")).unwrap();
    for path in files.map(|file| file.unwrap().path()) {
        let text = std::fs::read_to_string(&path).unwrap();
        let links = LESSONS.named("debug").unwrap().walkthroughs.iter().map(|(_, link)| Link::parse(link));
        let mut players = links.map(|link| Player::new(LESSONS, &link.with("lesson", "debug")));
        let mut player = players.find(|player| player.given("source") == text).unwrap();
        player.run().unwrap();
        let runner = match path.extension().unwrap().to_str() {
            Some("py") => Some(Runner::Python),
            Some("txt") => Some(Runner::JavaScript),
            _ => None,
        };
        assert_eq!(player.program().map(|(_, request)| request.runner), runner, "{}", path.display());
    }
}

#[test]
fn a_log_is_judged_without_run_and_the_tour_stops_where_it_says() {
    let mut player = open(JAVA_LOG, "");
    assert_eq!((queens(&player), marked(&player)), (vec![(1, 2), (2, 1)], (Some(7), vec![7])));
    assert!(!player.is_running() && player.run().is_ok() && player.program().is_none());
    for (stop, badge) in [(1, "Place"), (2, "Dead end"), (3, "Wrong"), (4, "Print"), (5, "Ready")] {
        change(&mut player, Action::Tour(stop));
        assert_eq!(player.narration().badge, badge);
        assert!(stop != 4 || words(&player, "printed").ends_with("[2, 1, 3, 0]"));
    }
}

#[test]
fn an_unreadable_log_says_why_and_offers_the_print() {
    let mut player = open("queen 0 0\nqueen 1 7", "n=4");
    assert!(words(&player, "verdict").contains("Line 2 has row 1 and column 7"));
    let Some(Effect::Copy { text }) = player.act(Command::CopyPrint(0)) else { panic!() };
    assert!(text.starts_with("System.out.println") && words(&player, "prints").contains(&text));
}

#[test]
fn check_hands_over_a_program_or_a_log_whole_and_offers_nothing_for_a_board() {
    for (text, is_offered) in [(PROGRAM, true), (JAVA_LOG, true), ("2 4 1 3", false), ("1 2\n2 4\n3 1\n4 3", false)] {
        let mut player = Player::new(LESSONS, &Link::parse("lesson=check&expect=4").with("board", text));
        assert_eq!(words(&player, "verdict").contains("Debug"), is_offered, "{text}");
        change(&mut player, check::Command::Debug);
        assert_eq!((player.info().id, player.given("source"), player.given("n")), ("debug", text, "4"));
        assert_eq!(player.program(), None);
    }
}

/// Draws every pane in every style, at some of the steps.
fn draw_all(log: &str, stride: usize) {
    for tree in ["boards", "path", "map"] {
        let mut player = open(log, &format!("language=log&tree={tree}"));
        player.go_to_end();
        player.settle();
        for step in (0..=player.step()).rev().step_by(stride) {
            change(&mut player, Action::Seek(step));
            for id in ["board", "tree"] {
                let shapes = format!("{:?}", player.show(id, 300.0, 200.0).shapes);
                assert!(!shapes.contains("NaN") && !shapes.contains(": inf"), "{id} at {step} of {log}");
            }
            assert!(!player.screen().narration.text.is_empty());
        }
    }
}

#[test]
fn a_node_may_have_more_children_than_are_drawn() {
    draw_all(&"queen 0 1\nqueen 1 3\nqueen 0 0\n".repeat(150), 97);
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(24))]

    #[test]
    fn any_order_of_placements_can_be_drawn(cells in prop::collection::vec((0..5, 0..5), 1..24)) {
        draw_all(&cells.iter().map(|(row, col)| format!("queen {row} {col}")).collect::<Vec<_>>().join("\n"), 3);
    }
}
