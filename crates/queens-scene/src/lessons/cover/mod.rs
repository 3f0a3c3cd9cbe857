//! The Cover lesson.

use crate::lesson::Info;

pub const INFO: Info = Info {
    id: "cover",
    title: "Cover",
    keys: &[],
    panes: &[],
    walkthroughs: &[],
    tour: &[],
    open: |_| Err("This lesson is not built yet.".into()),
    job: None,
};
