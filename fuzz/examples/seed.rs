//! Writes each target's seeds to `fuzz/corpus/`.

use std::path::Path;
use std::{fs, io};

use queens_fuzz::seeds;

fn main() -> io::Result<()> {
    let fuzz = Path::new(env!("CARGO_MANIFEST_DIR"));
    let (root, corpora) = (fuzz.join(".."), fuzz.join("corpus"));
    for (target, seeds) in [
        ("boards", seeds::boards(&root)),
        ("rearrange", seeds::rearrange()),
        ("links", [seeds::links(), seeds::carriers(&root)].concat()),
        ("tours", seeds::tours()),
        ("logs", seeds::logs()),
        ("recordings", seeds::recordings()),
        ("messages", seeds::messages()),
    ] {
        let corpus = corpora.join(target);
        fs::create_dir_all(&corpus)?;
        for (index, seed) in seeds.iter().enumerate() {
            fs::write(corpus.join(format!("seed-{index}")), seed)?;
        }
    }
    Ok(())
}
