//! Numbers as the current language writes them.

use std::fmt;

use fluent_bundle::FluentValue;
use fluent_bundle::types::{FluentNumber, FluentNumberOptions};

use crate::argument::Argument;
use crate::{catalogue, say};

/// `1,234,567`, `1.234.567` or `1 234 567`. A message does this itself to a number that it is handed.
pub fn grouped(number: u64) -> String {
    catalogue::current().digits(&number.to_string())
}

/// A number with so many digits after the point: `2.50` or `2,50`. As an argument it chooses a plural form.
#[derive(Clone, Copy, Debug)]
pub struct Decimal(pub f64, pub usize);

impl Decimal {
    /// With as many digits as it needs, up to six.
    pub fn exact(number: f64) -> Self {
        let plain = Self(number, 6).plain();
        Self(number, plain.trim_end_matches('0').split_once('.').map_or(0, |(_, digits)| digits.len()))
    }

    fn plain(self) -> String {
        format!("{:.*}", self.1, self.0)
    }
}

impl fmt::Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&catalogue::current().digits(&self.plain()))
    }
}

impl Argument for Decimal {
    fn value(&self) -> FluentValue<'_> {
        // The plural rules take no number past 64 bits, and none that is not finite.
        let Some(rounded) = self.plain().parse().ok().filter(|number: &f64| number.abs() < 1e15) else {
            return self.to_string().into();
        };
        let minimum_fraction_digits = (self.1 > 0).then_some(self.1);
        FluentNumber::new(rounded, FluentNumberOptions { minimum_fraction_digits, ..Default::default() }).into()
    }
}

/// A fraction as `12.5%` or `12,5 %`, with so many digits after the point.
pub fn percent(fraction: f64, digits: usize) -> String {
    say!("number-percent", number = Decimal(fraction * 100.0, digits))
}

/// At most four characters for a tight label: `987`, `1.2k`, `56M`. It rounds down, and the letters are SI's.
pub fn compact(number: u64) -> String {
    let (mut unit, mut suffixes) = (1, ["", "k", "M", "G", "T", "P", "E"].as_slice());
    while number / unit >= 1000 {
        (unit, suffixes) = (unit * 1000, &suffixes[1..]);
    }
    match number / unit {
        1..10 if unit > 1 => format!("{}{}", Decimal((number / (unit / 10)) as f64 / 10.0, 1), suffixes[0]),
        whole => grouped(whole) + suffixes[0],
    }
}

/// An estimate, to three figures: `2,060`. From a million it has two: `5.9 × 10⁶`.
pub fn roughly(number: f64) -> String {
    let digits = format!("{:.0}", number.max(0.0)).len() as u32;
    if digits <= 6 {
        let unit = 10u64.pow(digits.saturating_sub(3));
        return grouped((number / unit as f64).round() as u64 * unit);
    }
    let scientific = format!("{number:.1e}");
    let (mantissa, exponent) = scientific.split_once('e').unwrap_or_default();
    format!("{} × 10{}", catalogue::current().digits(mantissa), superscript(exponent))
}

/// `12` as `¹²`. Whatever is not a digit stays.
pub fn superscript(text: &str) -> String {
    restyled(text, "⁰¹²³⁴⁵⁶⁷⁸⁹")
}

/// `12` as `₁₂`. Whatever is not a digit stays.
pub fn subscript(text: &str) -> String {
    restyled(text, "₀₁₂₃₄₅₆₇₈₉")
}

fn restyled(text: &str, digits: &str) -> String {
    text.chars()
        .map(|letter| letter.to_digit(10).and_then(|digit| digits.chars().nth(digit as usize)).unwrap_or(letter))
        .collect()
}
