//! The Play lesson.

use crate::lesson::Info;

pub const INFO: Info = Info {
    id: "play",
    title: "Play",
    keys: &[],
    panes: &[],
    walkthroughs: &[],
    tour: &[],
    open: |_| Err("This lesson is not built yet.".into()),
    job: None,
};
