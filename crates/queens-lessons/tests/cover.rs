//! The Cover lesson, driven through the player.

use queens_core::Cell;
use queens_lessons::LESSONS;
use queens_player::lesson::Input;
use queens_player::{Link, Player, Scene};
use queens_scene::scene::Form;

fn open(keys: &str) -> Player {
    let mut player = Player::new(LESSONS, &Link::parse(&format!("lesson=cover&{keys}")));
    player.settle();
    player
}

fn scene(player: &Player, pane: &str) -> Scene {
    player.scene(pane, 480.0, 400.0)
}

fn texts(scene: &Scene) -> Vec<&str> {
    let texts = scene.shapes.iter().filter_map(|shape| match &shape.form {
        Form::Text { text, .. } => Some(text.as_str()),
        _ => None,
    });
    texts.collect()
}

#[test]
fn every_view_draws_finite_shapes_for_the_smallest_boards_and_any_families() {
    for method in ["model", "branch", "direct", "try", "best", "gallery", "figure"] {
        for keys in ["n=1", "n=2&attacking", "n=3&without=cover", "n=5&without=row,anti&reveal"] {
            for step in [0, 1, 2, 5, 9999] {
                let mut player = open(&format!("method={method}&{keys}&step={step}"));
                player.run_jobs();
                assert!(!player.narration().text.is_empty());
                let columns = player.lesson().view(player.context()).columns;
                for pane in columns.iter().flat_map(|column| &column.panes).filter(|pane| pane.canvas.is_some()) {
                    let shapes = format!("{:?}", player.scene(pane.id, 200.0, 120.0).shapes);
                    let is_finite = !shapes.contains("NaN") && !shapes.contains(": inf");
                    assert!(shapes != "[]" && is_finite, "{method} {keys} {step} {}", pane.id);
                }
            }
        }
    }
}

#[test]
fn the_area_of_the_queens_is_the_bound() {
    let area = |player: &Player| -> f64 {
        let board = scene(player, "board");
        let sides = board.shapes.iter().filter_map(|shape| match shape.form {
            Form::Queen(_, side) => Some(side * side),
            _ => None,
        });
        sides.sum()
    };
    assert!((area(&open("step=1")) / area(&open("step=35")) - 1.5 / 3.0).abs() < 1e-6);
}

#[test]
fn the_tree_says_why_each_node_is_closed() {
    let tree = open("step=35").scene("tree", 900.0, 400.0);
    let count = |word| texts(&tree).iter().filter(|&&text| text == word).count();
    assert_eq!((tree.hits.len(), count("infeasible"), count("bound"), count("integral")), (17, 1, 7, 1));
}

#[test]
fn a_wide_tree_shows_every_node_and_no_fraction_looks_whole() {
    let player = open("n=10&step=274");
    let tree = player.scene("tree", 490.0, 270.0);
    assert_eq!(tree.hits.len(), 137);
    assert!(texts(&tree).contains(&"4.003"));
    let board = scene(&player, "board");
    assert!(texts(&board).contains(&"sum = 4.003") && !texts(&board).contains(&"0"));
}

#[test]
fn the_model_counts_its_broken_constraints_and_writes_one_out() {
    let view = serde_json::to_string(&open("method=model&queens=1,1/1,2/2,3/4,2").screen()).unwrap();
    assert!(view.contains("3 broken") && view.contains("The row through (1,1): 2 ≤ 1 is broken"));
    assert!(serde_json::to_string(&open("method=model").screen()).unwrap().contains("None is broken"));
}

#[test]
fn a_node_of_direct_search_leads_to_its_queen_even_before_it_is_tried() {
    let hits = scene(&open("method=direct&n=5&step=60"), "tree").hits;
    assert!(hits.iter().any(|hit| hit.label.ends_with("not tried yet")));
    for hit in hits.iter().filter(|hit| hit.label.starts_with("A queen")) {
        let mut player = open("method=direct&n=5&step=60");
        player.act(hit.action.clone());
        player.settle();
        assert!(player.narration().text.starts_with(hit.label.split(':').next().unwrap()), "{}", hit.label);
    }
}

#[test]
fn the_tour_stops_where_its_captions_say() {
    let tour = open("").info().tour;
    let badges: Vec<String> = tour.iter().map(|(_, link)| open(link).narration().badge).collect();
    assert_eq!(badges, ["Minimum", "Minimum", "Relax", "Too few", "Integral", "Proven", "Your turn"]);
}

#[test]
fn a_cover_is_compared_with_the_minimum() {
    let mut player = open("method=try&n=10&queens=1,3/3,9/5,5/7,1");
    assert_eq!(player.narration().badge, "Not yet");
    player.input(Input::Cell("board", Cell::new(8, 6)));
    assert_eq!(player.narration().badge, "Minimum");
    assert!(open("board=2 4 1 3").narration().text.ends_with("4 queens, but the minimum is 3."));
    assert_eq!(open("queens=1,1/3,3").narration().badge, "Attack");
    assert_eq!(open("queens=1,1/3,3&attacking").narration().badge, "Minimum");
}

#[test]
fn the_figure_and_the_gallery_show_the_published_values() {
    let figure = scene(&open("method=figure"), "figure");
    let captions: Vec<&str> = texts(&figure).into_iter().filter(|text| text.contains('×')).collect();
    assert_eq!(captions, ["4 × 4: 3 queens", "6 × 6: 4 queens", "8 × 8: 5 queens", "10 × 10: 5 queens"]);

    let page = |first| scene(&open(&format!("method=gallery&n=6&cover={first}")), "gallery").hits;
    let hits = (1..=120).step_by(24).flat_map(page);
    let covers: std::collections::BTreeSet<_> =
        hits.map(|hit| hit.label.split_once(':').unwrap().1.to_owned()).collect();
    assert_eq!(covers.len(), 120);
}

#[test]
fn bad_keys_name_their_cause() {
    for (keys, cause) in [
        ("method=branch&n=11", "from 1 to 10"),
        ("method=direct&n=13", "from 1 to 12"),
        ("method=gallery&n=17", "from 1 to 16"),
        ("n=33", "from 1 to 32"),
        ("without=rooks", "rooks"),
        ("queens=1,1/x", "such as 1,3/3,9"),
        ("queens=9,9", "(9,9)"),
    ] {
        assert!(open(keys).error().is_some_and(|error| error.contains(cause)), "{keys}");
    }
}

#[test]
fn small_cells_show_only_the_fraction_that_is_chosen_or_pointed_at() {
    let fractions = |player: &Player, side| {
        texts(&player.scene("board", side, side)).iter().filter(|text| text.starts_with("0.")).count()
    };
    let (relaxed, mut branched) = (open("n=10&step=1"), open("n=10&step=2"));
    assert!(fractions(&relaxed, 480.0) > 10);
    assert_eq!([fractions(&relaxed, 280.0), fractions(&branched, 280.0)], [0, 1]);
    let mut shown = 0;
    for cell in Cell::all(10) {
        branched.point_cell("board", cell);
        shown += fractions(&branched, 280.0);
    }
    assert_eq!(shown, fractions(&branched, 480.0));
}
