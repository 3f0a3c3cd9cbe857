//! What the lessons must do alike.

use queens_lessons::LESSONS;
use queens_player::screen::Block;
use queens_player::{Link, Player};
use queens_scene::theme::Tone;
use queens_words::shipped;

fn open(link: &str) -> Player {
    let mut player = Player::new(LESSONS, &Link::parse(link));
    player.settle();
    player
}

#[test]
fn an_unreadable_board_gets_the_same_sentence() {
    for lesson in ["backtrack", "play", "solutions", "cover", "repair"] {
        let player = open(&format!("lesson={lesson}&board=nothing"));
        let text = player.error().unwrap_or_else(|| player.narration().text);
        assert!(text.starts_with("The board cannot be read: no board found") && text.ends_with('.'), "{text}");
    }
}

#[test]
fn errors_name_cells_in_the_viewers_notation() {
    for (link, cells) in [
        ("lesson=solutions&board=1 2 3 4&notation=chess", "a4 and b3"),
        ("lesson=solutions&board=1 2 3 4&notation=zero", "(0,0) and (1,1)"),
        ("lesson=cover&n=4&queens=1,5&notation=zero", "(0,4)"),
        ("lesson=cover&n=4&queens=5,1&notation=chess", "(5,1)"),
    ] {
        let error = open(link).error().unwrap();
        assert!(error.contains(cells), "{error}");
    }
}

#[test]
fn every_mode_leads_to_practice_on_a_board_that_can_be_drawn() {
    for mode in ["watch", "predict", "race", "estimate"] {
        let mut player = open(&format!("n=12&mode={mode}"));
        player.set(&Link::parse("mode=practice"));
        assert_eq!((player.error(), player.link().get("n")), (None, Some("5")), "{mode}");
    }
}

#[test]
fn without_hints_play_shows_no_counts() {
    let seen = |keys: &str| {
        let player = open(&format!("lesson=play&n=6&{keys}"));
        (player.scene("board", 400.0, 400.0), player.narration())
    };
    assert!(seen("counts=on") != seen("counts=off"));
    assert!(seen("hints=off&counts=on") == seen("hints=off"));
}

#[test]
fn the_spaces_are_counted_only_while_they_are_on_show() {
    let mut player = Player::new(LESSONS, &Link::parse("n=16&view=formulation"));
    player.set(&Link::parse("view=bits"));
    assert!((0..100).any(|_| !player.approach()));
}

#[test]
fn a_run_starts_under_the_same_badge() {
    for lesson in ["backtrack", "check", "cover", "repair", "rearrange"] {
        let narration = open(&format!("lesson={lesson}")).narration();
        assert_eq!((&*narration.badge, narration.tone), ("Start", Tone::Accent), "{lesson}");
    }
}

#[test]
fn at_speed_no_line_of_code_flickers() {
    let current_line = |player: &Player| {
        let mut blocks =
            player.screen().columns.into_iter().flat_map(|column| column.panes).flat_map(|pane| pane.blocks);
        blocks.find_map(|block| if let Block::Code { current, .. } = block { current } else { None })
    };
    for keys in [
        "n=8",
        "lesson=check&board=1 5 8 6 3 7 2 4",
        "lesson=cover&n=8",
        "lesson=cover&n=8&method=direct",
        "lesson=repair&n=50",
        "lesson=rearrange",
    ] {
        let mut player = open(&format!("{keys}&step=3&speed=100"));
        assert!(current_line(&player).is_some(), "{keys}");
        player.play();
        player.tick(0.02, false);
        player.settle();
        player.tick(0.0, false);
        assert_eq!(current_line(&player), None, "{keys}");
    }
}

#[test]
fn every_kind_of_step_that_a_question_can_count_has_a_name() {
    let mut links: Vec<String> = vec!["lesson=debug&language=log&source=1 1%0A2 3".into()];
    for info in LESSONS.0 {
        links.extend(info.walkthroughs.iter().map(|(_, link)| format!("lesson={}&{link}", info.id)));
    }
    let players = links.iter().map(|link| Player::new(LESSONS, &Link::parse(link))).chain([open(&links[0])]);
    let events = players.flat_map(|player| player.lesson().timeline().map_or(&[][..], |timeline| timeline.events()));
    let events: std::collections::BTreeSet<&str> = events.copied().collect();
    assert!(events.len() > 50, "{events:?}");
    shipped::find("zh").unwrap().speak(|| {
        for event in events {
            let question = queens_tasks::words::counting(event);
            assert!(!question.contains(|letter: char| letter.is_ascii_alphabetic()), "{question}");
        }
    });
}
