//! Worksheets, their keys and handouts, and the words that reach paper.

mod making;

use making::export;
use queens_lessons::LESSONS;
use queens_player::Link;
use queens_scene::scene::Form;

const UNIT: &str = "stops=backtracking-worksheet&tour=1";
const PRACTICE: &str = "n=5&mode=practice&variant=7";

fn every_kind() -> String {
    include_str!("../../../tests/tours/every-kind.link").trim().into()
}

fn text(link: &str, keys: &str) -> String {
    export(link, keys).unwrap_or_else(|error| panic!("{link} {keys}: {error}")).text
}

fn sections(text: &str) -> Vec<&str> {
    text.split("</header>").skip(1).map(|rest| rest.split("</section>").next().unwrap()).collect()
}

#[test]
fn a_tours_key_names_cells_in_the_viewers_notation() {
    let key = text(&format!("{}&notation=chess", every_kind()), "format=key");
    assert!(key.contains("The next queen goes on square d3."), "{key}");
}

#[test]
fn a_worksheet_has_its_title_a_name_line_and_no_answer_and_its_key_has_them_all() {
    let [sheet, key] = ["worksheet", "key"].map(|format| text(&every_kind(), &format!("format={format}")));
    assert!(
        sheet.contains("<h1>One of &lt;every&gt; &quot;kind&quot; &amp; more</h1>") && key.contains("more (key)</h1>")
    );
    assert!(sheet.contains("Name: ___") && !key.contains("Name: ___"));
    assert_eq!([sheet.matches("<article").count(), key.matches("<article").count()], [10, 10]);
    let answers = [
        "The next queen goes on row 2, column 4.",
        "The attacked cells are (2,1) and (2,2).",
        "The queen on (1,1) moves to (1,2).",
        "Row 2 has no cell left either.",
        "One way is to add (3,1) and (4,3).",
        "The queens on (2,3) and (3,4) attack",
        "One cover is (2,2).",
        "The answer is 3.",
        "The answer is B.",
        "The moves are: (2,4), (3,1), (4,3).",
    ];
    for answer in answers {
        assert!(key.contains(answer) && !sheet.contains(answer), "{answer}");
    }
    assert!(sheet.contains("The search tree") && !sheet.contains("lost"));
    let titled = export(PRACTICE, "format=worksheet&title=Week+3&variants=2").unwrap();
    assert!(titled.text.contains("<h1>Week 3</h1>") && titled.size == "2 tasks");
}

#[test]
fn a_handout_has_every_stop_with_its_words_as_text() {
    let handout = text(&every_kind(), "format=handout");
    assert_eq!(handout.matches("<article").count(), 11);
    assert!(handout.contains("Row 3 is &lt;b&gt;lost&lt;/b&gt; &amp; “gone”.") && !handout.contains("The answer is"));
}

#[test]
fn variants_differ_follow_their_seed_and_have_matching_keys() {
    for link in [UNIT, PRACTICE] {
        let [sheets, keys] =
            ["worksheet", "key"].map(|format| text(link, &format!("format={format}&variants=100&seed=5")));
        let mut distinct = sections(&sheets);
        assert!(
            sheets.contains("Variant 100 of 100, from seed 5.") && keys.contains("Variant 100 of 100, from seed 5.")
        );
        // The board that a search starts from is drawn alike in both.
        let start = |section: &str| {
            section.split("Complete the tree").nth(1).unwrap().split("</svg>").next().unwrap().to_owned()
        };
        assert!(distinct.iter().zip(sections(&keys)).all(|(sheet, key)| start(sheet) == start(key)));
        assert_eq!(sections(&text(link, "format=worksheet&variants=2&seed=5")), distinct[..2]);
        assert_ne!(sections(&text(link, "format=worksheet&seed=6"))[0], distinct[0]);
        distinct.sort_unstable();
        distinct.dedup();
        assert!(distinct.len() >= 98, "{link}: {}", distinct.len());
    }
}

#[test]
fn a_shuffled_choice_keeps_its_right_answer() {
    let keys = text(UNIT, "format=key&variants=12");
    let letters = sections(&keys).into_iter().map(|key| {
        let place = key.split("<li>").position(|item| item.starts_with("It lifts the latest queen")).unwrap();
        assert!(key.contains(&format!("The answer is {}.", ["A", "B", "C", "D"][place - 1])));
        place
    });
    assert!(letters.collect::<std::collections::BTreeSet<_>>().len() > 2);
}

#[test]
fn variants_that_cannot_be_made_are_refused() {
    let fixed =
        Link::parse("tour=1").with("stops", r#"{"queens-tour": 1, "stops": [{"ask": "next", "text": "Now?"}]}"#);
    for (link, keys, message) in [
        (UNIT, "variants=101", "variants must be a whole number from 1 to 100"),
        ("n=4", "variants=2", "All variants would be the same"),
        (&fixed.to_string(), "variants=2", "All variants would be the same"),
    ] {
        assert!(export(link, &format!("format=worksheet&{keys}")).unwrap_err().contains(message), "{link}");
    }
}

#[test]
fn a_broken_stop_is_named_in_its_place() {
    let link =
        Link::parse("tour=1").with("stops", r#"{"queens-tour": 1, "stops": [{"ask": "next"}, {"ask": "clash"}]}"#);
    assert!(text(&link.to_string(), "format=worksheet").contains("Stop 2 of this tour is broken. A clash needs"));
}

#[test]
fn a_worksheet_of_a_run_shows_each_step_once_and_says_nothing_of_it() {
    let [sheet, key] = ["worksheet", "key"].map(|format| text("board=1Q2/4/4/4&to=6", &format!("format={format}")));
    assert_eq!(
        [sheet.matches("<b>Step 0").count(), sheet.matches("<figure>").count(), key.matches("<figure>").count()],
        [1, 7, 7]
    );
    let said = making::open("board=1Q2/4/4/4&step=4").narration().text;
    assert!(key.contains(&said) && !sheet.contains(&said) && !sheet.contains("1Q2"));
}

#[test]
fn a_caption_asks_with_the_question_mark_of_any_script() {
    for caption in ["Why?", "为什么？"] {
        let tour = format!(r#"{{"queens-tour": 1, "stops": [{{"text": "{caption}"}}]}}"#);
        let key = text(&Link::parse("tour=1").with("stops", &tour).to_string(), "format=key");
        assert!(key.contains(caption) && key.contains("This is an open question"), "{caption}");
    }
}

fn assert_for_paper(words: &str, link: &str) {
    let words = words.to_lowercase();
    let of_screen = [
        "press ",
        "choose a ",
        "choose one",
        "choose cells",
        "choose on ",
        "choose in ",
        "click",
        "drag ",
        "point at",
        "zoom",
        "then play",
    ];
    assert_eq!(of_screen.iter().find(|phrase| words.contains(**phrase)), None, "{link}");
}

#[test]
fn no_screen_wording_reaches_a_picture_or_paper() {
    for info in LESSONS.0 {
        for (_, keys) in info.walkthroughs.iter().filter(|(_, keys)| !keys.contains("n=1000000")) {
            let link = format!("lesson={}&{keys}", info.id);
            for (picture, _) in export(&link, "format=png").unwrap().frames {
                let shapes = picture.layers.iter().flat_map(|(scene, _)| &scene.shapes);
                let texts = shapes.filter_map(|shape| {
                    if let Form::Text { text, .. } = &shape.form { Some(text.as_str()) } else { None }
                });
                assert_for_paper(&texts.chain([picture.title.as_str()]).collect::<Vec<_>>().join(" "), &link);
            }
        }
        let tour = format!("lesson={}&tour=1", info.id);
        let sheet = text(&tour, "format=worksheet");
        assert!(sheet.contains("<article") && !sheet.contains("broken"), "{tour}");
        assert_for_paper(&sheet, &tour);
    }
    for link in
        [UNIT, PRACTICE, "stops=backtracking-lecture&tour=1", "stops=backtracking-mend&tour=1", "n=4", "mode=predict"]
    {
        assert_for_paper(&(text(link, "format=worksheet") + &text(link, "format=key")), link);
    }
}
