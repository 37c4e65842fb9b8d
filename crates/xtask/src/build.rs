//! From the window crate to `dist/`.

use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use flate2::{Compression, write::GzEncoder};
use serde_json::Value;
use wasm_bindgen_cli_support::Bindgen;

use crate::{
    checkout::{dist, workspace},
    digest::sha256,
    languages,
    offline::{MODULE, PARTS, write_page},
    shrink::shrink,
    toolchain::{build_for, cargo, output, rust_path},
};

const TARGET: &str = "wasm32-unknown-unknown";
const MOST_GZIPPED_BYTES: usize = 1_700_000;
const COPIED: [&str; 4] = [
    "LICENSE",
    "crates/app/assets/Inter-LICENSE.txt",
    "crates/app/assets/NotoSansSC-LICENSE.txt",
    "crates/window/assets/JetBrainsMono-LICENSE.txt",
];

/// Builds the page, and gives its size in bytes, gzipped.
pub fn build() -> Result<usize> {
    require_target()?;
    let wasm = compile()?;
    let (workspace, dist) = (workspace(), dist());
    remove_old_module(&dist).with_context(|| format!("cannot write to {}", dist.display()))?;

    let mut bound =
        Bindgen::new().input_path(wasm).out_name("hanoi").web(true)?.generate_output()?;
    let code = shrink(bound.wasm_mut())?;
    // Named by content, so that no cache can pair the script of one build with the code of another.
    let name = format!("{MODULE}{}", &sha256(&[&code, bound.js().as_bytes()].concat())[..12]);
    fs::write(dist.join(format!("{name}.js")), bound.js())?;
    fs::write(dist.join(format!("{name}_bg.wasm")), code)?;

    let parts = PARTS.map(|part| Path::new("crates/window").join(part));
    for file in COPIED.map(PathBuf::from).into_iter().chain(parts) {
        fs::copy(workspace.join(&file), dist.join(file.file_name().unwrap_or_default()))?;
    }
    languages::write_files(&dist)?;
    write_page(&dist)?;
    gzipped_size_within(&dist, MOST_GZIPPED_BYTES)
}

fn require_target() -> Result<()> {
    ensure!(
        rust_path(&["target-libdir", "--target", TARGET])?.is_dir(),
        "this Rust cannot build for the web yet: run `rustup target add {TARGET}`.\n\
         Without rustup, see docs/web.md."
    );
    Ok(())
}

/// Gives the path of the compiled module.
fn compile() -> Result<PathBuf> {
    // The crate type is given here, since in the manifest it would slow every desktop build.
    let mut build = cargo();
    build
        .args(["rustc", "--package", "hanoi-window", "--lib", "--crate-type", "cdylib"])
        .args(build_for(TARGET)?)
        .args(["--profile", "web", "--message-format", "json-render-diagnostics"]);
    let messages = output(&mut build).context("the window crate did not compile")?;
    let messages = serde_json::Deserializer::from_str(&messages).into_iter::<Value>();
    messages
        .flatten()
        .filter_map(|message| message["filenames"][0].as_str().map(PathBuf::from))
        .find(|file| file.ends_with("hanoi_window.wasm"))
        .context("cargo named no .wasm file")
}

fn remove_old_module(dist: &Path) -> Result<()> {
    fs::create_dir_all(dist)?;
    for file in fs::read_dir(dist)? {
        let file = file?;
        if file.file_name().to_string_lossy().starts_with(MODULE) {
            fs::remove_file(file.path())?;
        }
    }
    Ok(())
}

/// The size of the files in `folder`, each gzipped as a web server would. An error if over `limit`.
pub fn gzipped_size_within(folder: &Path, limit: usize) -> Result<usize> {
    let mut total = 0;
    for file in fs::read_dir(folder)? {
        let path = file?.path();
        if path.is_file() {
            let mut gzip = GzEncoder::new(Vec::new(), Compression::default());
            gzip.write_all(&fs::read(path)?)?;
            total += gzip.finish()?.len();
        }
    }
    ensure!(total <= limit, "{} is {total} bytes gzipped: the limit is {limit}", folder.display());
    Ok(total)
}
