//! How far a count has come, in words.

use crate::text::counted;

/// `41.5%, about 3 minutes left`, for `finished` of `parts` after `seconds`.
pub fn status(finished: u32, parts: u32, seconds: f64) -> String {
    let tenths = u64::from(finished) * 1000 / u64::from(parts.max(1));
    let percent = format!("{}.{}%", tenths / 10, tenths % 10);
    // Parts differ widely, and three in four cost nothing, so the first few say little.
    if finished < parts.min(64) {
        return format!("{percent}, working out the time left");
    }
    let left = seconds * f64::from(parts.saturating_sub(finished)) / f64::from(finished);
    let units = [(31_557_600.0, "year"), (86_400.0, "day"), (3600.0, "hour"), (60.0, "minute")];
    let (unit, name) = units.into_iter().find(|(unit, _)| left >= 2.0 * unit).unwrap_or((1.0, "second"));
    format!("{percent}, about {} left", counted(((left / unit + 0.5) as u64).max(1), name))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn time_left_is_in_a_fitting_unit() {
        assert_eq!(status(5, 100_000, 1.0), "0.0%, working out the time left");
        assert_eq!(status(999, 1000, 1.0), "99.9%, about 1 second left");
        assert_eq!(status(100, 400, 60.0), "25.0%, about 3 minutes left");
        assert_eq!(status(100, 100_000_000, 100.0), "0.0%, about 3 years left");
    }
}
