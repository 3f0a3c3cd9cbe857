//! The tour that a teacher is making.

use queens_lessons::LESSONS;
use queens_player::tour::Tour;
use queens_player::{Action, Draft, Link, Player, Way};

fn open(link: &Link) -> Player {
    let mut player = Player::new(LESSONS, link);
    player.settle();
    player
}

fn act(player: &mut Player, action: Action) {
    player.act(action);
    player.settle();
}

#[test]
fn a_built_in_tour_becomes_a_draft_that_shows_the_same() {
    for info in LESSONS.0 {
        let (mut built_in, mut draft) = (open(&Link::default().with("lesson", info.id)), Draft::new(LESSONS));
        draft.replace(&built_in.tour());
        let mut own = open(&draft.link());
        for place in 1..=info.tour.len() as u32 {
            [&mut built_in, &mut own].into_iter().for_each(|player| act(player, Action::Tour(place)));
            let seen =
                |player: &Player| (player.error(), player.step(), player.narration(), player.screen().tour.caption);
            assert_eq!(seen(&own), seen(&built_in));
        }
    }
}

#[test]
fn a_draft_names_its_broken_stops_and_undoes_every_change() {
    let (mut draft, mut player) = (Draft::new(LESSONS), open(&Link::parse("n=5&step=3&theme=dark")));
    draft.add(&player).unwrap();
    draft.add(&open(&Link::parse("lesson=play"))).unwrap();
    let before = draft.tour().clone();
    assert_eq!(before.stops[0].keys.to_string(), "lesson=backtrack&n=5&step=3");
    draft.set_field(1, "ask", "next");
    draft.swap(0, 1);
    while draft.work() {}
    let problems: Vec<bool> = draft.outline().stops.iter().map(|stop| stop.problem.is_some()).collect();
    assert_eq!(problems, [true, false]);
    let place = player.link();
    player.preview(draft.tour(), 2);
    act(&mut player, Action::Tour(0));
    assert_eq!(player.link(), place);
    draft.remove(0);
    draft.replace(&Tour::default());
    (0..4).for_each(|_| draft.retrace(Way::Undo));
    assert_eq!(*draft.tour(), before);
}

#[test]
fn undo_takes_back_the_typing_in_one_box_at_a_time_and_redo_brings_it_back() {
    let mut draft = Draft::new(LESSONS);
    let mut states = vec![draft.tour().clone()];
    let changes: [fn(&mut Draft); 7] = [
        |draft| draft.add(&open(&Link::default())).unwrap(),
        |draft| ["A", "A q", "A queen"].into_iter().for_each(|text| draft.set_text(0, text)),
        |draft| ["T", "Title"].into_iter().for_each(|text| draft.set_title(text)),
        |draft| draft.set_field(0, "ask", "choice"),
        |draft| ["y", "yes"].into_iter().for_each(|text| draft.set_choices(0, vec![text.into(), String::new()], 0)),
        |draft| draft.set_choices(0, vec!["yes".into(), String::new()], 1),
        |draft| ["w", "why"].into_iter().for_each(|text| draft.set_field(0, "why", text)),
    ];
    for change in changes {
        change(&mut draft);
        states.push(draft.tour().clone());
    }
    for state in states.iter().rev().skip(1) {
        draft.retrace(Way::Undo);
        assert_eq!(draft.tour(), state);
    }
    assert_eq!((draft.outline().can_undo, draft.outline().can_redo), (false, true));
    for state in &states[1..] {
        draft.retrace(Way::Redo);
        assert_eq!(draft.tour(), state);
    }
}
