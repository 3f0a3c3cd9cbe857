//! A tour as a file of JSON, and the same file packed for a link.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use serde_json::{Map, Value};

use super::data::{Stop, Tour};
use super::error::{TourError, VERSION};
use crate::keys::MOST_TOUR;
use crate::link::{Link, MAX_KEYS};
use crate::registry::Registry;

const FORMAT: &str = "queens-tour";
const TITLE: &str = "title";
const KEYS: &str = "keys";
const STOPS: &str = "stops";
const TEXT: &str = "text";
const CHOICES: &str = "choices";

impl Tour {
    /// Reads a value of the key `stops`, which may be the name of a tour that ships.
    pub fn of_stops(given: &str, lessons: Registry) -> Result<Self, TourError> {
        lessons.shipped(given).map_or_else(|| Self::parse(given), |shipped| Ok(Self::shipped(shipped)))
    }

    /// Reads the text of a file, or a packed tour.
    pub fn parse(text: &str) -> Result<Self, TourError> {
        let too_large = TourError::TooLarge { most: MOST_TOUR };
        let text = text.trim_start_matches('\u{feff}');
        if text.len() > MOST_TOUR {
            return Err(too_large);
        }
        if text.trim().is_empty()
            || !text.trim().bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte))
        {
            return Self::from_json(text.as_bytes());
        }
        let packed = BASE64.decode(text.trim()).map_err(|_| TourError::Damaged)?;
        match decompress_to_vec_zlib_with_limit(&packed, MOST_TOUR) {
            Ok(json) => Self::from_json(&json),
            Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(too_large),
            Err(_) => Err(TourError::Damaged),
        }
    }

    /// The text of its file, with a line for each key.
    pub fn file(&self) -> String {
        self.json("\n", "  ")
    }

    /// The value of the key `stops`.
    pub fn packed(&self) -> String {
        BASE64.encode(compress_to_vec_zlib(self.json("", "").as_bytes(), 9))
    }

    fn from_json(json: &[u8]) -> Result<Self, TourError> {
        let tour = Self::of_any_size(json)?;
        tour.check_size().map(|()| tour)
    }

    /// Reads a file without holding it to the limits.
    pub fn of_any_size(json: &[u8]) -> Result<Self, TourError> {
        let file: Value = serde_json::from_slice(json)
            .map_err(|error| TourError::NotJson { line: error.line(), column: error.column() })?;
        let stops =
            match (scalar(&file[FORMAT]).and_then(|version| version.trim().parse().ok()), file[STOPS].as_array()) {
                (Some(later), _) if later > VERSION => return Err(TourError::LaterFormat(later)),
                (Some(VERSION), Some(stops)) => stops,
                _ => return Err(TourError::NotATour),
            };
        let keys = match &file[KEYS] {
            Value::Null => Some(Link::default()),
            keys => keys.as_object().and_then(read_keys),
        };
        let title = if file[TITLE].is_null() { Some(String::new()) } else { scalar(&file[TITLE]) };
        let (keys, title) = keys.zip(title).ok_or(TourError::NotATour)?;
        Ok(Self { title, keys, stops: stops.iter().map(read_stop).collect() })
    }

    /// The keys keep the order that they were given in, which a map would lose.
    fn json(&self, line: &str, indent: &str) -> String {
        let space = if line.is_empty() { "" } else { " " };
        let field = |name: &str, value: String| format!("{}:{space}{value}", Value::from(name));
        let nest = |[open, close]: [char; 2], depth: usize, entries: Vec<String>| {
            let start =
                |depth| if entries.is_empty() { String::new() } else { line.to_owned() + &indent.repeat(depth) };
            format!(
                "{open}{}{}{}{close}",
                start(depth + 1),
                entries.join(&format!(",{}", start(depth + 1))),
                start(depth)
            )
        };
        let text = |text: &str| Value::from(text).to_string();
        let pairs = |keys: &Link| keys.pairs().map(|(name, value)| field(name, written(value).to_string())).collect();
        let stop = |stop: &Stop| {
            let mut entries: Vec<String> = pairs(&stop.keys);
            entries.push(field(TEXT, text(&stop.text)));
            // It stays broken, so that nobody takes what is left of it for the whole.
            entries.extend(stop.is_malformed.then(|| field("unread", Value::Null.to_string())));
            let choices: Vec<String> = stop.choices.iter().map(|choice| text(choice)).collect();
            entries.extend((!choices.is_empty()).then(|| field(CHOICES, nest(['[', ']'], 3, choices))));
            nest(['{', '}'], 2, entries)
        };
        let entries = vec![
            field(FORMAT, VERSION.to_string()),
            field(TITLE, text(&self.title)),
            field(KEYS, nest(['{', '}'], 1, pairs(&self.keys))),
            field(STOPS, nest(['[', ']'], 1, self.stops.iter().map(stop).collect())),
        ];
        nest(['{', '}'], 0, entries) + line
    }
}

/// A value is written as a number where that reads back as the same text.
fn written(value: &str) -> Value {
    value.parse::<u32>().ok().filter(|number| number.to_string() == value).map_or_else(|| value.into(), Value::from)
}

fn scalar(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        // Some programs write every number with a point.
        Value::Number(_) | Value::Bool(_) => Some(value.to_string().trim_end_matches(".0").into()),
        _ => None,
    }
}

fn read_keys(object: &Map<String, Value>) -> Option<Link> {
    let mut keys = object.iter().filter(|(name, _)| ![TEXT, CHOICES].contains(&name.as_str()));
    let add = |link: Link, (name, value): (&String, _)| Some(link.with(&name.to_ascii_lowercase(), &scalar(value)?));
    (object.len() <= MAX_KEYS).then(|| keys.try_fold(Link::default(), add))?
}

fn read_stop(stop: &Value) -> Stop {
    let keys = stop.as_object().and_then(read_keys);
    let text = stop.get(TEXT).map_or(Some(String::new()), scalar);
    let choices =
        stop.get(CHOICES).map_or(Some(Vec::new()), |choices| choices.as_array()?.iter().map(scalar).collect());
    Stop {
        is_malformed: keys.is_none() || text.is_none() || choices.is_none(),
        keys: keys.unwrap_or_default(),
        text: text.unwrap_or_default(),
        choices: choices.unwrap_or_default(),
    }
}
