//! From Rust and TypeScript to `dist/`.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};

use anyhow::Result;
use wasm_bindgen_cli_support::Bindgen;

use crate::setup::{self, WASM};
use crate::shell::{command, root, run, target_dir};
use crate::{pack, trim};

const MODULE: &str = "www/generated/queens_web_bg.wasm";
/// Tuned for the size after packing, which inlining and cutting the data into pieces both make worse.
const WASM_OPT: &str = "node node_modules/binaryen/bin/wasm-opt --enable-simd --enable-bulk-memory \
    --enable-nontrapping-float-to-int --enable-sign-ext --enable-reference-types --enable-multivalue \
    --low-memory-unused --one-caller-inline-max-function-size 0 --skip-pass=memory-packing --flatten --rereloop -Oz -Oz";

pub fn web(quick: bool) -> Result<()> {
    setup::wasm_target()?;
    setup::npm_packages()?;
    let profile = if quick { "wasm-quick" } else { "wasm" };
    run(&mut command(&format!("cargo build --locked --package queens-web --target {WASM} --profile {profile}")))?;

    let (compiled, generated) =
        (target_dir().join(WASM).join(profile).join("queens_web.wasm"), root().join("www/generated"));
    let mut hasher = DefaultHasher::new();
    (fs::read(&compiled)?, fs::read(std::env::current_exe()?)?).hash(&mut hasher);
    let (stamp, fingerprint) = (generated.join("fingerprint"), hasher.finish().to_string());
    if fs::read_to_string(&stamp).ok().as_ref() != Some(&fingerprint) {
        _ = fs::remove_file(&stamp);
        let mut bindgen = Bindgen::new();
        bindgen.input_path(&compiled).web(true)?.typescript(true).omit_default_module_path(true);
        let mut output = bindgen.remove_name_section(!quick).remove_producers_section(true).generate_output()?;
        if !quick {
            trim::silence_checks(output.wasm_mut());
            trim::forget_sources(output.wasm_mut());
        }
        output.emit(&generated)?;
        if !quick {
            run(&mut command(&format!("{WASM_OPT} {MODULE} -o {MODULE}")))?;
        }
        fs::write(generated.join("packed"), pack::pack(&fs::read(root().join(MODULE))?, quick)?)?;
        fs::write(stamp, fingerprint)?;
    }
    run(&mut command("node www/build.mjs"))
}

pub fn cli() -> Result<()> {
    run(&mut command("cargo build --locked --release --package queens-cli"))
}
