//! Every check, and the benchmarks.

use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;

use crate::dist;
use crate::setup::{self, BROWSER_SETTING, WASM};
use crate::shell::{command, root, run, target_dir};

pub fn test() -> Result<()> {
    setup::linters()?;
    setup::wasm_target()?;
    setup::npm_packages()?;
    let browser = setup::browser()?;
    for line in [
        "cargo fmt --all --check",
        "node node_modules/@biomejs/biome/bin/biome ci --error-on-warnings",
        "cargo clippy --locked --workspace --all-targets -- -D warnings",
        // Some code, the SIMD kernels among it, is compiled for the browser alone.
        &format!("cargo clippy --locked --package queens-web --target {WASM} -- -D warnings"),
        "cargo fmt --manifest-path fuzz/Cargo.toml --check",
        "cargo clippy --manifest-path fuzz/Cargo.toml --locked --all-targets -- -D warnings",
        "cargo test --locked --workspace",
    ] {
        eprintln!("» {line}");
        run(&mut command(line))?;
    }
    dist::web(false)?;
    run(&mut command("node node_modules/typescript/bin/tsc"))?;

    let mut files: Vec<PathBuf> =
        std::fs::read_dir(root().join("tests/browser"))?.flatten().map(|file| file.path()).collect();
    files.retain(|path| path.to_string_lossy().ends_with(".test.mjs"));
    files.sort();
    run(node("node --test --test-reporter=spec", browser, "debug").args(files))
}

pub fn bench(names: &[&str]) -> Result<()> {
    dist::web(false)?;
    dist::cli()?;
    run(node("node tests/bench/run.mjs", setup::browser()?, "release").args(names))
}

/// A script that drives the browser, and the `queens` command of this profile.
fn node(line: &str, browser: PathBuf, profile: &str) -> Command {
    let queens = target_dir().join(profile).join(format!("queens{}", std::env::consts::EXE_SUFFIX));
    let mut command = command(line);
    command.env(BROWSER_SETTING, browser).env("QUEENS_CLI", queens);
    command
}
