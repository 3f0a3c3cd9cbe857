//! A looping GIF. Each frame holds only the pixels that differ from the one before, in a palette of its own.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::io;

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use resvg::tiny_skia::Pixmap;

/// The index of an unchanged pixel. Those below it are colours.
const CLEAR: u8 = 255;

type Colour = [u8; 3];

pub struct Animation {
    encoder: Encoder<Vec<u8>>,
    before: Option<Pixmap>,
}

impl Animation {
    pub fn new((width, height): (u32, u32)) -> io::Result<Self> {
        let side = |pixels| u16::try_from(pixels).map_err(io::Error::other);
        let mut encoder = Encoder::new(Vec::new(), side(width)?, side(height)?, &[]).map_err(io::Error::other)?;
        encoder.set_repeat(Repeat::Infinite).map_err(io::Error::other)?;
        Ok(Self { encoder, before: None })
    }

    pub fn add(&mut self, pixmap: Pixmap, milliseconds: u64) -> io::Result<()> {
        let pixels: &[[u8; 4]] = pixmap.data().as_chunks().0;
        let before: &[[u8; 4]] = self.before.as_ref().map_or(&[], |before| before.data().as_chunks().0);
        let changed: Vec<usize> =
            (0..pixels.len()).filter(|&place| before.get(place) != Some(&pixels[place])).collect();
        let colour = |place: usize| [pixels[place][0], pixels[place][1], pixels[place][2]];
        // Runs of one colour are looked up once.
        let runs = || changed.chunk_by(|&a, &b| pixels[a] == pixels[b]);

        let mut counts: HashMap<Colour, u64> = HashMap::new();
        runs().for_each(|run| *counts.entry(colour(run[0])).or_default() += run.len() as u64);
        let (mut palette, index_of) = palette(counts);
        let mut indices = vec![CLEAR; pixels.len()];
        for run in runs() {
            let index = index_of[&colour(run[0])];
            run.iter().for_each(|&place| indices[place] = index);
        }
        palette.resize(usize::from(CLEAR) + 1, Colour::default());
        let frame = Frame {
            width: pixmap.width() as u16,
            height: pixmap.height() as u16,
            delay: (milliseconds / 10) as u16,
            dispose: DisposalMethod::Keep,
            transparent: self.before.is_some().then_some(CLEAR),
            palette: Some(palette.concat()),
            buffer: indices.into(),
            ..Frame::default()
        };
        self.before = Some(pixmap);
        self.encoder.write_frame(&frame).map_err(io::Error::other)
    }

    pub fn finish(self) -> io::Result<Vec<u8>> {
        self.encoder.into_inner().map_err(io::Error::other)
    }
}

/// A palette, and each colour's nearest entry in it. The next entry is always the colour whose pixels are worst off in
/// all, so flat areas keep their exact colours and the rest is spent on their edges.
fn palette(counts: HashMap<Colour, u64>) -> (Vec<Colour>, HashMap<Colour, u8>) {
    struct Candidate {
        colour: Colour,
        count: u64,
        nearest: u8,
        error: u64,
    }
    let unmatched = |(colour, count)| Candidate { colour, count, nearest: 0, error: 1 << 20 };
    let mut candidates: Vec<Candidate> = counts.into_iter().map(unmatched).collect();
    let mut palette = Vec::new();
    for index in 0..CLEAR {
        let worst = candidates.iter().max_by_key(|c| (c.count * c.error, Reverse(c.colour)));
        let Some(chosen) = worst.filter(|worst| worst.error > 0).map(|worst| worst.colour) else { break };
        palette.push(chosen);
        for candidate in &mut candidates {
            let apart = |channel: usize| u64::from(candidate.colour[channel].abs_diff(chosen[channel])).pow(2);
            let error = apart(0) + apart(1) + apart(2);
            if error < candidate.error {
                (candidate.nearest, candidate.error) = (index, error);
            }
        }
    }
    (palette, candidates.iter().map(|candidate| (candidate.colour, candidate.nearest)).collect())
}
