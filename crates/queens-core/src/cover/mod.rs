//! The fewest queens that guard every cell.
