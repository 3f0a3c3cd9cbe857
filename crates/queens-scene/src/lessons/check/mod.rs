//! The Check lesson.

use crate::lesson::Info;

pub const INFO: Info = Info {
    id: "check",
    title: "Check",
    keys: &[],
    panes: &[],
    walkthroughs: &[],
    tour: &[],
    open: |_| Err("This lesson is not built yet.".into()),
    job: None,
};
