//! A link, and then what a host or a viewer does to its widget, one command a line.
//!
//! | Command | Does |
//! |---|---|
//! | `u KEYS`, `r KEY` | Changes attributes, or removes one |
//! | `k K VALUE` | Changes the lesson's Kth key. A number picks among its choices |
//! | `a JSON`, `p JSON` | Carries out any command of the lesson, or points at it |
//! | `A K`, `P K` | The same with the Kth action on show |
//! | `c ROW COL`, `d ROW COL ROW COL` | Clicks a cell, or drags it |
//! | `>`, `<`, `e`, `t`, `j`, `x` | Steps on, steps back, goes to the end, plays, runs a job, dismisses the error |
//! | `T K`, `z`, `y` | Goes to a stop of the tour, undoes, redoes |

use queens_core::Cell;
use queens_lessons::LESSONS;
use queens_player::job::Packed;
use queens_player::key::Kind;
use queens_player::view::{Block, Control};
use queens_player::{Action, Link, MARKS, Packet, Player, Way};
use queens_words::Language;

const MOST_COMMANDS: usize = 8;
/// How many quanta of work follow each command.
const QUANTA: usize = 3;

/// Runs the commands, looking at the widget after each.
///
/// # Panics
/// On a fault in the product.
pub fn run(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let mut lines = text.split('\n');
    let link = Link::parse(lines.next().unwrap_or_default());
    assert_eq!(Link::parse(&link.to_string()), link);
    let mut player = Player::new(LESSONS, &link);
    let mut actions = look(&mut player);
    for line in lines.take(MOST_COMMANDS) {
        if obey(&mut player, line, &actions).is_some() {
            actions = look(&mut player);
        }
    }
    assert!(serde_json::to_string(&(player.screen(), player.state(1000))).is_ok());
    let again = Player::new(LESSONS, &Link::parse(&player.link().to_string()));
    // The step may lie past the end of a run whose end only one of the two has seen.
    assert_eq!(again.link().with("step", ""), player.link().with("step", ""));
}

fn obey(player: &mut Player, line: &str, actions: &[Action]) -> Option<()> {
    let (letter, rest) = line.split_once(' ').unwrap_or((line, ""));
    let (name, value) = rest.split_once(' ').unwrap_or((rest, ""));
    let mut numbers = rest.split(' ').map(|word| word.parse::<u32>().ok());
    let mut cell = || Some(Cell::new(numbers.next()??, numbers.next()??));
    let on_show = || actions.get(name.parse::<usize>().ok()?.checked_rem(actions.len())?);
    let command =
        || serde_json::from_str::<serde_json::Value>(rest).ok().map(|json| Action::Command(Packet::new(&json)));
    match letter {
        "u" => player.update(&Link::parse(rest), &[]),
        "k" => change_key(player, name.parse().ok()?, value),
        "r" => player.update(&Link::default(), &[rest]),
        "a" => _ = player.act(command()?),
        "p" => player.point_action(Some(command()?)),
        "A" => _ = on_show().map(|action| player.act(action.clone())),
        "P" => player.point_action(on_show().cloned()),
        "c" => {
            player.point_cell("board", cell()?);
            player.press();
        }
        "d" => _ = player.nudge("board", cell()?, cell()?),
        ">" => player.forward(),
        "<" => player.back(),
        "e" => player.go_to_end(),
        "t" => player.play(),
        "j" => start_job(player)?,
        "x" => player.dismiss(),
        "T" => _ = player.act(Action::Tour(name.parse::<u32>().ok()? % (player.tour().stops.len() as u32 + 1))),
        "z" => _ = player.act(Action::Retrace(Way::Undo)),
        "y" => _ = player.act(Action::Retrace(Way::Redo)),
        _ => return None,
    }
    Some(())
}

fn change_key(player: &mut Player, index: usize, value: &str) {
    let key = player.info().keys[index % player.info().keys.len()];
    let value = match (key.values.kind(), value.parse::<usize>()) {
        (Kind::Choice(choices), Ok(index)) => choices[index % choices.len()].0,
        _ => value,
    };
    player.update(&Link::parse(&format!("{}={value}", key.name)), &[]);
}

fn start_job(player: &mut Player) -> Option<()> {
    let order = player.jobs(2).into_iter().next()?;
    let mut job = LESSONS.start(&order).expect("a lesson's own job starts");
    let finished = (0..QUANTA).any(|_| job.work());
    player.hear(&Packed { order: &order, bytes: &job.pack(), finished, seconds: 0.1 });
    Some(())
}

/// Does what a frame does, and returns the actions on show.
fn look(player: &mut Player) -> Vec<Action> {
    player.tick(0.1, false);
    (0..QUANTA).all(|_| player.work());
    // A teacher's message may be empty.
    let is_worded = |text: String| !text.is_empty() || !Language::current().has_words_of(&Language::english());
    assert!(is_worded(player.narration().text));
    player.show(MARKS, 300.0, 20.0);

    let view = player.lesson().view(player.context());
    let mut controls = [view.toolbar, view.more, view.transport, view.replies].concat();
    let mut actions = Vec::new();
    for pane in view.columns.into_iter().flat_map(|column| column.panes) {
        controls.extend(pane.controls);
        for block in pane.blocks {
            match block {
                Block::Controls(more) => controls.extend(more),
                Block::List(items) | Block::Chips(items) | Block::Choices(items) => {
                    actions.extend(items.into_iter().filter_map(|it| it.action));
                }
                _ => {}
            }
        }
        if pane.canvas.is_some() {
            let scene = player.show(pane.id, 240.0, 200.0);
            actions.extend(scene.hits.into_iter().take(20).map(|hit| hit.action));
            for index in scene.grid.iter().flat_map(|grid| [0, grid.n - 1]) {
                assert!(is_worded(player.describe(pane.id, Cell::new(index, index))), "{}", pane.id);
            }
        }
    }
    let buttons = controls.into_iter().flat_map(|control| match control {
        Control::Button(button) if button.enabled => vec![button.action],
        Control::Menu(_, items) => items.into_iter().map(|(_, action)| action).collect(),
        _ => Vec::new(),
    });
    buttons.chain(actions).collect()
}
