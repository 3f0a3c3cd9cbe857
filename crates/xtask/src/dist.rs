//! From Rust and TypeScript to `dist/`.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use anyhow::Result;
use wasm_bindgen_cli_support::Bindgen;

use crate::setup::{self, WASM};
use crate::shell::{command, root, run, target_dir};
use crate::{pack, trim};

const MODULE: &str = "www/generated/queens_web_bg.wasm";
/// The module without the exporter, which only the page has a dialog for.
const WIDGET_MODULE: &str = "www/generated/widget.wasm";

const WASM_OPT: &str = "node node_modules/binaryen/bin/wasm-opt --enable-simd --enable-bulk-memory \
    --enable-nontrapping-float-to-int --enable-sign-ext --enable-reference-types --enable-multivalue";
/// Tuned for the size after packing, which inlining and cutting the data into pieces both make worse.
const SHRINK: &str = "--low-memory-unused --one-caller-inline-max-function-size 0 --skip-pass=memory-packing \
    --flatten --rereloop -Oz -Oz";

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
        generate(&compiled, &generated, quick)?;
        fs::write(stamp, fingerprint)?;
    }
    run(&mut command("node www/build.mjs"))
}

/// Writes the bindings, and the page's and the widget's modules, each also packed.
fn generate(compiled: &Path, generated: &Path, quick: bool) -> Result<()> {
    let mut bindgen = Bindgen::new();
    bindgen.input_path(compiled).web(true)?.typescript(true).omit_default_module_path(true);
    let mut output = bindgen.remove_name_section(!quick).remove_producers_section(true).generate_output()?;
    if !quick {
        trim::silence_checks(output.wasm_mut());
        trim::forget_sources(output.wasm_mut());
    }
    output.emit(generated)?;
    if quick {
        fs::copy(root().join(MODULE), root().join(WIDGET_MODULE))?;
    } else {
        run(&mut command(&format!("{WASM_OPT} {SHRINK} {MODULE} -o {MODULE}")))?;
        let cut = "--remove-exports=export_* --remove-unused-module-elements";
        run(&mut command(&format!("{WASM_OPT} {cut} {MODULE} -o {WIDGET_MODULE}")))?;
    }
    for (module, name) in [(MODULE, "page.packed"), (WIDGET_MODULE, "widget.packed")] {
        fs::write(generated.join(name), pack::pack(&fs::read(root().join(module))?, quick)?)?;
    }
    Ok(())
}

pub fn cli() -> Result<()> {
    run(&mut command("cargo build --locked --release --package queens-cli"))
}
