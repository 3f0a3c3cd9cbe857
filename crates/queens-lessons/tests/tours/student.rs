//! The tour with every kind of question, and what a student can do in it.

use queens_lessons::LESSONS;
use queens_player::lesson::Input;
use queens_player::screen::{Block, Control};
use queens_player::{Action, Link, Player};
use queens_tasks::{Pick, Response, Task};

pub const FILE: &str = include_str!("../../../../tests/tours/every-kind.json");
pub const LINK: &str = include_str!("../../../../tests/tours/every-kind.link");
/// The place of each question but the program's, with a right answer and a wrong one.
pub const ANSWERS: [(u32, &str, &str); 9] = [
    (2, "2,4", "2,1"),
    (3, "2,1/2,2", "2,3"),
    (4, "1,1", "3,2"),
    (5, "3,1/4,3", "none"),
    (6, "2,3/3,4", "1,1/2,3"),
    (7, "2,2", "1,1"),
    (8, "3", "2"),
    (9, "2", "1"),
    (11, "2,4/3,1/4,3", "2,4/none/4,3"),
];

pub fn open(link: &Link) -> Player {
    let mut player = Player::new(LESSONS, link);
    player.settle();
    player
}

pub fn at(file: &str, place: u32) -> Player {
    open(&Link::default().with("stops", file).with("tour", &place.to_string()))
}

pub fn of_stops(stops: &str) -> String {
    format!(r#"{{"queens-tour": 1, "stops": [{stops}]}}"#)
}

pub fn act(player: &mut Player, action: Action) {
    player.act(action);
    player.settle();
}

fn buttons(player: &Player) -> Vec<(String, Action)> {
    let button =
        |control| if let Control::Button(button) = control { Some((button.label, button.action)) } else { None };
    player.screen().narration.replies.into_iter().filter_map(button).collect()
}

pub fn has(player: &Player, label: &str) -> bool {
    buttons(player).iter().any(|button| button.0 == label)
}

pub fn press(player: &mut Player, label: &str) {
    let action = buttons(player).into_iter().find(|button| button.0 == label).unwrap().1;
    act(player, action);
}

/// Through the controls that a student has.
pub fn answer(player: &mut Player, text: &str) {
    let (task, response) = (player.lesson().task().unwrap().clone(), Response::parse(text).unwrap());
    for &pick in &response.0 {
        match (pick, &task) {
            (Pick::Cell(cell), _) => _ = player.input(Input::Cell("board", cell)),
            (Pick::Nothing, _) => press(player, &queens_tasks::words::nothing_label(&task).unwrap().text()),
            (Pick::Number(number), Task::Number { .. }) => player.set(&Link::parse(&format!("guess={number}"))),
            (Pick::Number(place), _) => {
                let blocks =
                    player.screen().columns.into_iter().flat_map(|column| column.panes).flat_map(|pane| pane.blocks);
                let mut lists =
                    blocks.filter_map(|block| if let Block::Choices { items } = block { Some(items) } else { None });
                act(player, lists.next().unwrap().remove(place as usize - 1).action.unwrap());
            }
        }
    }
    if has(player, "Check") {
        press(player, "Check");
    }
}
