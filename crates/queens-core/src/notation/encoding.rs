//! From the bytes of a file to text.

use std::borrow::Cow;

use super::ReadError;

/// What Windows-1252 puts at 0x80 to 0x9F. Every other byte is the code point of the same number.
const WINDOWS_1252: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

/// The text of a file in UTF-8, UTF-16 or UTF-32 (with or without a byte order mark) or Windows-1252.
pub fn decode(bytes: &[u8]) -> Result<String, ReadError> {
    let text = match bytes {
        [b'P', b'K', 3, 4, ..] | [0xD0, 0xCF, 0x11, 0xE0, ..] => {
            return Err(ReadError::new("this is a workbook, document or archive: save the board as CSV or plain text"));
        }
        [b'%', b'P', b'D', b'F', ..] => None,
        [0xFF, 0xFE, 0, 0, rest @ ..] => wide(rest, 4, false),
        [0, 0, 0xFE, 0xFF, rest @ ..] => wide(rest, 4, true),
        [0xFF, 0xFE, rest @ ..] => wide(rest, 2, false),
        [0xFE, 0xFF, rest @ ..] => wide(rest, 2, true),
        [0xEF, 0xBB, 0xBF, rest @ ..] => Some(narrow(rest)),
        _ if bytes.contains(&0) => unmarked(bytes),
        _ => Some(narrow(bytes)),
    };
    text.filter(|text| !text.as_bytes().contains(&0))
        .ok_or_else(|| ReadError::new("this is not a text file: save the board as plain text"))
}

/// `text` with the full-width forms that East Asian keyboards type, such as `２` and `（`, as ASCII. Columns stay put.
pub fn half_width(text: &str) -> Cow<'_, str> {
    // They all start with this byte.
    if !text.trim_start_matches('\u{feff}').as_bytes().contains(&0xEF) {
        return text.into();
    }
    text.chars().map(|c| if matches!(c, '！'..='～') { char::from((u32::from(c) - 0xFEE0) as u8) } else { c }).collect()
}

fn narrow(bytes: &[u8]) -> String {
    if let Ok(text) = str::from_utf8(bytes) {
        return text.to_owned();
    }
    // Valid stretches stay UTF-8, so one stray byte does not turn every queen glyph into three letters.
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        for &byte in chunk.invalid() {
            text.push(WINDOWS_1252.chars().nth(usize::from(byte - 0x80)).unwrap_or(char::from(byte)));
        }
    }
    text
}

/// Wide text without a mark gives itself away by where its zero bytes are: spaces and line ends are ASCII.
fn unmarked(bytes: &[u8]) -> Option<String> {
    let zeros = |from: usize| bytes.iter().skip(from).step_by(2).filter(|&&byte| byte == 0).count();
    let big_endian = zeros(0) > zeros(1);
    let has_no_nul = |text: &String| !text.as_bytes().contains(&0);
    wide(bytes, 2, big_endian).filter(has_no_nul).or_else(|| wide(bytes, 4, bytes[0] == 0))
}

fn wide(bytes: &[u8], width: usize, big_endian: bool) -> Option<String> {
    let chunks = bytes.chunks_exact(width);
    // Editors and `echo` add a one-byte line end.
    if !chunks.remainder().iter().all(u8::is_ascii_whitespace) {
        return None;
    }
    let push = |unit: u32, &byte: &u8| unit << 8 | u32::from(byte);
    let units = chunks.map(|unit| if big_endian { unit.iter().fold(0, push) } else { unit.iter().rev().fold(0, push) });
    if width == 2 {
        char::decode_utf16(units.map(|unit| unit as u16)).map(Result::ok).collect()
    } else {
        units.map(char::from_u32).collect()
    }
}
