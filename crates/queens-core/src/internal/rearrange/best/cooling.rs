//! The schedule of one run of annealing.
//!
//! For most of it the temperature falls a little and the fine for an attack rises a little. Then it presses: the fine
//! climbs to the real penalty, or on the largest boards to the most that one line can charge, and a colour that still
//! has attacks is kept warm enough to look further for a way out.

use super::fines::Tariff;

/// The work of one step, where a trial is 1 and a node of a route search is 2.
pub const STEP_WORK: u64 = 4000;

const HOT: f64 = 0.2;
const COLD: f64 = 0.16;
const FIRST_FINE: f64 = 0.75;
/// The fine when pressing starts.
const FIRM_FINE: f64 = 1.7;
/// The progress at which pressing starts.
const PRESS: f64 = 0.75;
/// The progress from which nothing is kept warm, so that attacks that must stay are at least left cheaply.
const SETTLE: f64 = 0.95;
/// The temperature of a colour that is kept warm, as a share of the fine.
const WARMTH: f64 = 0.12;
/// The drift of prices, as a share of the fine.
const DRIFT: f64 = 0.01;
/// How much faster pressing goes once no attack is left.
const HASTE: f64 = 8.0;

#[derive(Clone, Copy, Debug)]
pub struct Cooling {
    /// The colour whose targets may change, or `None` for all.
    pub colour: Option<u8>,
    /// From 0 to 1.
    pub progress: f64,
    pub(super) step_work: u64,
    /// What a step adds to `progress`.
    pace: f64,
    /// Scales the temperature and the fine.
    heat: f64,
}

/// The point that is `share` of the way from `first` to `last` on a logarithmic scale.
fn between(first: f64, last: f64, share: f64) -> f64 {
    first * libm::exp(libm::log(last / first) * share.clamp(0.0, 1.0))
}

impl Cooling {
    pub(super) fn new(colour: Option<u8>, work: u64, least_steps: u64, heat: f64) -> Self {
        let steps = least_steps.max(work / STEP_WORK);
        Self { colour, progress: 0.0, step_work: work / steps + 1, pace: 1.0 / steps as f64, heat }
    }

    /// Moves on by one step, or by `share` of what is left if that is more.
    pub(super) fn advance(&mut self, attacked: bool, share: f64) {
        let haste = if self.is_pressing() && !attacked { HASTE } else { 1.0 };
        self.progress = (self.progress + haste * self.pace.max(share * (1.0 - self.progress))).min(1.0);
    }

    pub(super) fn is_pressing(&self) -> bool {
        self.progress > PRESS
    }

    /// The terms on an `n`×`n` board, for a colour that has attacks or one that has none.
    pub fn tariff(&self, n: u32, attacked: bool) -> Tariff {
        let (early, late) = (self.progress / PRESS, (self.progress - PRESS) / (SETTLE - PRESS));
        let fine = between(between(FIRST_FINE * self.heat, FIRM_FINE * self.heat, early), n.into(), late);
        let warmth = if attacked && self.is_pressing() {
            between(WARMTH * fine, COLD, (self.progress - SETTLE) / (1.0 - SETTLE))
        } else {
            0.0
        };
        Tariff {
            temperature: (self.heat * between(HOT, COLD, early)).max(warmth),
            fine,
            drift: fine * DRIFT,
            first_share: (1.0 - early).max(0.0),
        }
    }
}
