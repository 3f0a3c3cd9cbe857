//! Where each target starts: the project's own samples, and every value of every key.

use std::fs;
use std::path::Path;

use queens_lessons::LESSONS;
use queens_player::Link;
use queens_player::key::{Key, Kind};
use queens_player::tour::Tour;
use queens_words::shipped;

/// The sample files and the cases of the reader's test, from the repository at `root`.
///
/// # Panics
/// If they cannot be read.
pub fn boards(root: &Path) -> Vec<Vec<u8>> {
    let cases = fs::read_to_string(root.join("crates/queens-core/tests/notation_outputs.txt")).unwrap();
    let cases = cases.split("\n%% ").filter_map(|case| Some(case.split_once('\n')?.1));
    let cases = cases.map(|text| text.replace('⇥', "\t").replace('␣', " ").replace('␛', "\u{1b}").into_bytes());
    let files = fs::read_dir(root.join("tests/boards")).unwrap().map(|file| fs::read(file.unwrap().path()).unwrap());
    cases.chain(files).collect()
}

/// A board in each format, with moves.
pub fn rearrange() -> Vec<Vec<u8>> {
    ["3\n2\n1 0 1\n0 -1 0\n2 2 0\n%2\n0 0 1 0\n2 1 2 2\n", "Board\n1.1./.#../2..2/....%Moves\n1\n[0, 0, 1, 0]"]
        .map(Vec::from)
        .into()
}

/// A key at each of its choices, or at each end of its range.
fn settings(key: &Key) -> Vec<String> {
    let values = match key.values.kind() {
        Kind::Whole(least, most) => vec![least.to_string(), most.to_string()],
        Kind::Choice(choices) => choices.iter().map(|choice| choice.0.into()).collect(),
        Kind::Flag => vec!["on".into(), "off".into()],
        Kind::Text(_) | Kind::Speed => vec![key.default.into()],
    };
    values.iter().map(|value| Link::default().with(key.name, value).to_string()).collect()
}

/// The frozen links, and links that carry the other targets' seeds, from the repository at `root`.
///
/// # Panics
/// If they cannot be read.
pub fn carriers(root: &Path) -> Vec<Vec<u8>> {
    let carry = |link: &str, key, text: &[u8]| Link::parse(link).with(key, &String::from_utf8_lossy(text)).to_string();
    let frozen = fs::read_to_string(root.join("tests/links.tsv")).unwrap();
    let mut links: Vec<String> = frozen.lines().filter_map(|row| Some(row.split_once('\t')?.1.into())).collect();
    for board in boards(root) {
        links.extend(["lesson=check", "lesson=check&axis=columns", ""].map(|link| carry(link, "board", &board)));
    }
    links.extend(logs().iter().map(|log| carry("lesson=debug&language=log", "source", &log[1..])));
    links.extend(lone_stops().map(|tour| carry("tour=1", "stops", tour.file().as_bytes())));
    for tour in LESSONS.1 {
        for place in 1..=Tour::shipped(tour).stops.len() {
            let stop = format!("stops={}&tour={place}", tour.name);
            links.extend([format!("{stop}&answers={place}:right:none&explore=on&step=0"), stop]);
        }
    }
    links.iter().map(|link| format!("{link}\n>\nA 3\nc 1 1\ne").into_bytes()).collect()
}

/// Each lesson's walkthroughs and tour stops, and each setting of each of its keys.
pub fn links() -> Vec<Vec<u8>> {
    let mut seeds = Vec::new();
    for info in LESSONS.0 {
        let lesson = format!("lesson={}", info.id);
        for (index, (_, link)) in info.walkthroughs.iter().chain(info.tour).enumerate() {
            let link = Link::parse(link);
            seeds.push(format!("{lesson}&{link}\nk {index} 1\n>\nA {index}\nc 1 2\nP {}\nj", 7 * index));
        }
        seeds.extend(info.all_keys().flat_map(settings).map(|setting| format!("{lesson}\nu {setting}\nk 1 1\nA 2\nt")));
    }
    seeds.into_iter().map(String::into_bytes).collect()
}

/// Right and wrong searches, each after a byte that chooses N.
pub fn logs() -> Vec<Vec<u8>> {
    let logs = [
        "\x041 1\n2 3\n2 4\n3 2\n1 2\n2 4\n3 1\n4 3\n2 4 1 3\nTotal: 2",
        "\0queen 0 0\nqueen 1 2\nremove 1 2\nqueen 1 1\nQ...\n",
    ];
    logs.map(Vec::from).into()
}

/// Long runs of records that decode, drawn from a fixed generator.
pub fn recordings() -> Vec<Vec<u8>> {
    let mut state = 1u32;
    let mut byte = move || {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (state >> 24) as u8
    };
    (0..300).map(|index| (0..20 + 4 * index).map(|_| byte()).collect()).collect()
}

/// Each stop of the tours that ship, and of the one with every kind of question, as a tour of its own.
fn lone_stops() -> impl Iterator<Item = Tour> {
    let files = LESSONS
        .1
        .iter()
        .map(|tour| Tour::shipped(tour).file())
        .chain([include_str!("../../tests/tours/every-kind.json").into()]);
    let alone = |tour: Tour| tour.stops.clone().into_iter().map(move |stop| Tour { stops: vec![stop], ..tour.clone() });
    files.flat_map(move |file| alone(Tour::parse(&file).unwrap()))
}

/// Those stops, with some answers.
pub fn tours() -> Vec<Vec<u8>> {
    lone_stops().map(|tour| format!("{}%t\nc 1 1\nc 0 0\nA 0\nA 2\nA 1\nA 0", tour.file()).into_bytes()).collect()
}

/// A few messages at a time, from each language: plain ones, choices and references.
pub fn messages() -> Vec<Vec<u8>> {
    let texts = shipped::TRANSLATIONS.iter().map(shipped::Translation::text).chain([shipped::ENGLISH.into()]);
    let pieces = texts.flat_map(|text| {
        let entries = text.split("\nbacktrack-").map(|entry| format!("backtrack-{}", entry.trim_end())).skip(1);
        let short: Vec<String> = entries.filter(|entry| entry.len() < 400).step_by(20).collect();
        short.into_iter().chain([text
            .lines()
            .filter(|line| line.starts_with('l'))
            .take(8)
            .collect::<Vec<_>>()
            .join("\n")])
    });
    let own = "language-tag = pl\n-it = { $case ->\n *[a] x\n}\nmine = { -it(case: \"a\") } { 1.50 } { \"\\u00e9\" }\n\
               name-row = { CAPITAL(mine) } { $label }\nspeed-rate = { $rate ->\n [few] a\n [0.7] b\n *[other] c\n}";
    pieces.chain([own.into()]).map(String::into_bytes).collect()
}
