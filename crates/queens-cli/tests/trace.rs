//! `queens trace`.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

fn trace(args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_queens"));
    command.arg("trace").args(args.split(' '));
    command
}

#[test]
fn each_step_is_one_line_of_json() {
    let output = trace("4 --find all").output().unwrap();
    let lines: Vec<&str> = str::from_utf8(&output.stdout).unwrap().lines().collect();
    assert!(output.status.success());
    assert_eq!(lines.len(), 83);
    assert_eq!(lines[0], r#"{"step":1,"event":"place","row":1,"col":1}"#);
    assert_eq!(lines[2], r#"{"step":3,"event":"reject","row":2,"col":2,"by":[1,1]}"#);
    assert_eq!(lines[8], r#"{"step":9,"event":"dead_end","row":3}"#);
    assert_eq!(lines[9], r#"{"step":10,"event":"backtrack","row":2,"col":3}"#);
    assert_eq!(lines[82], r#"{"step":83,"event":"done"}"#);
}

#[test]
fn an_endless_trace_streams_and_ends_quietly_when_its_reader_does() {
    let mut child = trace("32 --find all").stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(first.starts_with(r#"{"step":1,"#));
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
}

#[test]
fn bad_input_exits_with_2_and_says_what_is_allowed() {
    for (args, allowed) in [("33", "from 1 to 32"), ("-4", "from 1 to 32"), ("4 --prune hard", "forward, fewest")] {
        let output = trace(args).output().unwrap();
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
        assert!(String::from_utf8_lossy(&output.stderr).contains(allowed), "{args}");
    }
}
