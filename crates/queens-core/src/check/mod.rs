//! Judging a board.
