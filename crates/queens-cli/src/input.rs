//! Reading a file or standard input.
