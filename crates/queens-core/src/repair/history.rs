//! The course of a search so far, thinned to a fixed size so that every copy of the search can carry it.

/// What happened over a stretch of consecutive steps.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sample {
    /// The fewest conflicts.
    pub low: u16,
    /// The most conflicts.
    pub high: u16,
    /// The highest temperature.
    pub temperature: f32,
    /// Whether the search started again.
    pub restarted: bool,
}

impl Sample {
    fn merge(self, other: Self) -> Self {
        Self {
            low: self.low.min(other.low),
            high: self.high.max(other.high),
            temperature: self.temperature.max(other.temperature),
            restarted: self.restarted || other.restarted,
        }
    }
}

/// Sample `i` covers the steps from `i * stride` up to the next sample's.
#[derive(Clone, Debug, PartialEq)]
pub struct History {
    samples: Vec<Sample>,
    stride: u64,
}

impl History {
    const CAPACITY: usize = 256;

    pub(super) const fn new() -> Self {
        Self { samples: Vec::new(), stride: 1 }
    }

    pub fn samples(&self) -> &[Sample] {
        &self.samples
    }

    pub const fn stride(&self) -> u64 {
        self.stride
    }

    /// Notes one step. Steps come in order, from 0.
    pub(super) fn record(&mut self, step: u64, sample: Sample) {
        if step / self.stride == Self::CAPACITY as u64 {
            self.samples = self.samples.chunks(2).map(|pair| pair[0].merge(pair[1])).collect();
            self.stride *= 2;
        }
        match self.samples.get_mut((step / self.stride) as usize) {
            Some(latest) => *latest = latest.merge(sample),
            None => self.samples.push(sample),
        }
    }
}
