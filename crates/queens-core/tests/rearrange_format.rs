//! Rearrange's boards and move lists as text.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use queens_core::Cell;
use queens_core::internal::rearrange::format::{read_board, read_moves, write_board, write_moves, write_picture};
use queens_core::internal::rearrange::{Move, Puzzle, PuzzleError, Square, referee};

const CLEAN: &str = "2\n2\n1\n-1\n0\n2\n";

#[test]
fn ordinary_variations_read_like_the_clean_file() {
    let clean = read_board(CLEAN).unwrap();
    assert_eq!(write_picture(&clean, '/'), "1#/.2/");
    for text in [
        "2 2\n1 -1\n0 2",
        "\u{feff}2\r\n2\r\n1\r\n-1\r\n0\r\n2\r\n\r\n",
        "2\r2\r1\r-1\r0\r2",
        "Board 7, from the course\n\n2;2\n1;-1\n;\n0;2\n",
        "# seed 7\n\"2\",\"2\"\n1.0\t−1\n0\t+2",
        "1#\n.2\n",
        "A picture\n1 #\n. 2",
        "1#/.2",
    ] {
        assert_eq!(read_board(text).as_ref(), Ok(&clean), "{text:?}");
    }
}

#[test]
fn move_lists_are_written_and_read() {
    let moves = [Move { from: Cell::new(0, 1), to: Cell::new(2, 3) }];
    assert_eq!(write_moves(&moves), "1\n0 1 2 3\n");
    assert_eq!(read_moves("My moves\r\n1\r\n0,1,2,3").unwrap(), moves);
}

#[test]
fn the_generator_follows_its_settings() {
    let puzzle = Puzzle::generate(40, 3, 20, 9).unwrap();
    let count = |square| Cell::all(40).filter(|&cell| puzzle.at(cell) == square).count();
    assert_eq!([0, 1, 2, 3].map(|colour| count(Square::Queen(colour))), [40, 40, 40, 0]);
    assert!((250..350).contains(&count(Square::Wall)));
    assert_ne!(puzzle, Puzzle::generate(40, 3, 20, 10).unwrap());
    assert_eq!(Puzzle::generate(3, 4, 0, 1), Err(PuzzleError::Crowded { n: 3, colours: 4 }));
}

#[test]
#[ignore = "needs ../shared/rearrange"]
fn with_shared_the_contest_boards_score_as_published_without_moves() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/rearrange");
    for (number, published) in (1..).zip([128, 8430, 1026, 1305, 5208, 2147, 2134, 513, 3875, 3402]) {
        let text = std::fs::read_to_string(folder.join(format!("{number:02}.in"))).unwrap();
        assert_eq!(referee::replay(&read_board(&text).unwrap(), &[]).unwrap().total as u32, published);
    }
}

#[test]
fn a_picture_of_queens_alone_reads_back() {
    for picture in ["1/", "11/12/", "121/212/121/"] {
        let puzzle = read_board(picture).unwrap();
        assert_eq!(read_board(&write_picture(&puzzle, '\n')), Ok(puzzle));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(150), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_written_board_reads_back(n in 1..12u32, colours in 1..=8u32, walls in 0..=100u32, seed: u64) {
        let puzzle = Puzzle::generate(n, colours.min(n), walls, seed).unwrap();
        for text in [write_board(&puzzle), write_picture(&puzzle, '/'), write_picture(&puzzle, '\n')] {
            prop_assert_eq!(&read_board(&text).unwrap(), &puzzle);
        }
    }

    #[test]
    fn an_error_points_into_the_text(text in "[-0-3 .#/é\n]{0,30}") {
        for error in [read_board(&text).err(), read_moves(&text).err()].into_iter().flatten() {
            prop_assert!((1..=text.split('\n').count()).contains(&error.line));
        }
    }
}
