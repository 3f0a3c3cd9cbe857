//! The trace as JSON Lines, and the same lines as the rows of a table.

use queens_core::json::Object;

use crate::player::Player;

/// The line for the step at the cursor.
pub fn line(player: &Player) -> String {
    let event = player.lesson().timeline().and_then(|timeline| Some(timeline.events()[timeline.tally().last()?]));
    Object::new().with("step", player.step()).with("event", event).and(&player.lesson().detail()).text() + "\n"
}

/// CSV with a column for every field that any event has.
#[derive(Default)]
pub struct Table {
    /// As JSON strings, in order of appearance.
    columns: Vec<String>,
}

impl Table {
    pub fn learn(&mut self, line: &str) {
        for (name, _) in fields(line) {
            if !self.columns.iter().any(|known| known == name) {
                self.columns.push(name.into());
            }
        }
    }

    pub fn header(&mut self) -> String {
        self.learn(r#"{"step":0,"event":0}"#);
        self.record(&|name| name)
    }

    pub fn row(&self, line: &str) -> String {
        let fields = fields(line);
        self.record(&|name| fields.iter().find(|field| field.0 == name).map_or("null", |field| field.1))
    }

    fn record<'a>(&'a self, value: &dyn Fn(&'a str) -> &'a str) -> String {
        self.columns.iter().map(|name| cell(value(name))).collect::<Vec<_>>().join(",") + "\r\n"
    }
}

/// The names and values of an object as [`Object`] writes it, both still as JSON.
fn fields(object: &str) -> Vec<(&str, &str)> {
    let (mut fields, mut start, mut colon) = (Vec::new(), 1, 0);
    let (mut depth, mut quoted, mut escaped) = (0, false, false);
    for (index, byte) in object.bytes().enumerate() {
        match byte {
            _ if escaped => escaped = false,
            b'\\' => escaped = true,
            b'"' => quoted = !quoted,
            _ if quoted => {}
            b':' if depth == 1 => colon = index,
            b',' | b'}' if depth == 1 => {
                fields.push((&object[start..colon], &object[colon + 1..index]));
                start = index + 1;
            }
            b'[' | b'{' => depth += 1,
            b']' | b'}' => depth -= 1,
            _ => {}
        }
    }
    fields
}

/// A JSON value as a field of a CSV file.
fn cell(json: &str) -> String {
    let text = match json.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).map(unescaped) {
        // A spreadsheet would run such text as a formula.
        Some(text) if text.trim_start().starts_with(['=', '+', '-', '@']) => ["'", &text].concat(),
        Some(text) => text,
        None if json == "null" => String::new(),
        None => json.into(),
    };
    if text.contains(['"', ',', ';', '\t', '\n', '\r']) {
        ["\"", &text.replace('"', "\"\""), "\""].concat()
    } else {
        text
    }
}

fn unescaped(json: &str) -> String {
    let (mut text, mut letters) = (String::new(), json.chars());
    while let Some(letter) = letters.next() {
        text.extend(match (letter == '\\').then(|| letters.next()) {
            None => Some(letter),
            Some(Some('n')) => Some('\n'),
            Some(Some('u')) => {
                char::from_u32(letters.by_ref().take(4).fold(0, |code, hex| code * 16 + hex.to_digit(16).unwrap_or(0)))
            }
            Some(other) => other,
        });
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    fn csv(objects: &[Object]) -> String {
        let mut table = Table::default();
        objects.iter().for_each(|object| table.learn(&object.text()));
        table.header() + &objects.iter().map(|object| table.row(&object.text())).collect::<String>()
    }

    #[test]
    fn every_field_gets_a_column() {
        let step = |step: u32| Object::new().with("step", step).with("event", "e");
        let nested = Object::new().with("a", (1, 2));
        let rows =
            [step(1).with("gain", -3), step(2).with("by", (1, 2)).with("deep", nested).with("gain", None::<u32>)];
        assert_eq!(csv(&rows), "step,event,gain,by,deep\r\n1,e,-3,,\r\n2,e,,\"[1,2]\",\"{\"\"a\"\":[1,2]}\"\r\n");
    }

    #[test]
    fn text_stays_text() {
        for (text, field) in [
            ("=1+1", "'=1+1"),
            (" @SUM(A1)", "' @SUM(A1)"),
            ("\t-2", "\"'\t-2\""),
            ("a;=1", "\"a;=1\""),
            ("say \"},\\\"\r\né", "\"say \"\"},\\\"\"\r\né\""),
        ] {
            let row = Object::new().with("step", 1).with("event", text);
            assert_eq!(csv(&[row]), format!("step,event\r\n1,{field}\r\n"));
        }
    }
}
