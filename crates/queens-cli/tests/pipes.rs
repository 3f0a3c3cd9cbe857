//! The exit status is the answer, whether or not anybody reads the output.

use std::io::{self, Write};
use std::process::{Command, Stdio};

#[test]
fn a_closed_pipe_does_not_turn_no_into_yes() {
    let board = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&board, "1.1\n.#.\n...\n").unwrap();
    let board = board.path().to_str().unwrap();
    let cases: [(&[&str], &str); 5] = [
        (&["check"], "1 2 3 4"),
        (&["debug", "--n", "4"], "1 1\n2 2\n3 3\n4 4\n1 2 3 4\n"),
        (&["rearrange", board, "--score", "-"], "1\n0 0 2 2\n"),
        (&["rearrange", board, "--score", "-", "--json"], "1\n0 0 2 2\n"),
        (&["cover", "14", "--count", "--json", "--seconds", "0"], ""),
    ];
    for (args, input) in cases {
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        let mut command = Command::new(env!("CARGO_BIN_EXE_queens"));
        let mut child = command.args(args).stdin(Stdio::piped()).stdout(writer).stderr(Stdio::piped()).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(1), "{args:?}: {}", String::from_utf8_lossy(&output.stderr));
    }
}
