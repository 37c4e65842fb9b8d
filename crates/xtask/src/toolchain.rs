//! Runs Cargo and rustc.

use std::{
    env,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::checkout::workspace;

fn tool(variable: &str, usual_name: &str) -> Command {
    let mut command = Command::new(env::var_os(variable).unwrap_or(usual_name.into()));
    command.current_dir(workspace());
    command
}

pub(crate) fn cargo() -> Command {
    tool("CARGO", "cargo")
}

/// What `rustc --print` gives.
pub(crate) fn rust_path(what: &[&str]) -> Result<PathBuf> {
    Ok(Path::new(output(tool("RUSTC", "rustc").arg("--print").args(what))?.trim()).into())
}

pub(crate) fn output(command: &mut Command) -> Result<String> {
    let name = command.get_program().display().to_string();
    let run = command.stderr(Stdio::inherit()).output();
    let run = run.with_context(|| format!("cannot run {name}"))?;
    ensure!(run.status.success(), "{name} failed");
    Ok(String::from_utf8(run.stdout)?)
}

/// The arguments with which Cargo builds for `target`. They keep the builder's folders, which mostly
/// have their name in them, out of the messages of panics.
pub(crate) fn build_for(target: &str) -> Result<[String; 4]> {
    let mut metadata = cargo();
    metadata.args(["metadata", "--format-version", "1", "--filter-platform", target]);
    let metadata: Value = serde_json::from_str(&output(&mut metadata)?)?;
    let packages = metadata["packages"].as_array().context("cargo metadata named no packages")?;
    let mut folders: Vec<_> = packages
        .iter()
        .filter(|it| !it["source"].is_null())
        .filter_map(|it| Some(Path::new(it["manifest_path"].as_str()?).parent()?.parent()?.into()))
        .chain([rust_path(&["sysroot"])?.join("lib/rustlib/src")])
        .chain(metadata["target_directory"].as_str().map(PathBuf::from))
        .collect();
    folders.dedup();
    let flag = |folder: &PathBuf| format!("--remap-path-prefix={}=", folder.display());
    // A list of strings in JSON is one in TOML too.
    let flags = Value::from_iter(folders.iter().map(flag));
    let setting = format!("target.{target}.rustflags={flags}");
    Ok(["--target".into(), target.into(), "--config".into(), setting])
}
