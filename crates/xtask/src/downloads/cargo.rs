//! What is asked of Cargo: the checkout's layout, a target's dependencies, and the program.

use std::{collections::BTreeSet, path::PathBuf};

use anyhow::{Context, Result, bail};
use serde::Deserialize;
use walkdir::WalkDir;

use crate::toolchain::{build_for, cargo, output, rust_path};

const PROFILE: &str = "download";

#[derive(Deserialize)]
pub(super) struct Workspace {
    #[serde(rename = "workspace_root")]
    pub(super) root: PathBuf,
    target_directory: PathBuf,
    packages: Vec<Package>,
}

#[derive(Deserialize)]
pub(super) struct Package {
    pub(super) name: String,
    pub(super) version: String,
    pub(super) license: Option<String>,
    pub(super) authors: Vec<String>,
    pub(super) repository: Option<String>,
    pub(super) manifest_path: PathBuf,
    /// Our own crates have none.
    pub(super) source: Option<String>,
}

impl Workspace {
    pub(super) fn read() -> Result<Workspace> {
        let json = output(cargo().args(["metadata", "--locked", "--format-version", "1"]))?;
        Ok(serde_json::from_str(&json)?)
    }

    /// The files of our own crates whose names end so.
    pub(super) fn files_ending(&self, ending: &str) -> Result<Vec<PathBuf>> {
        let files = WalkDir::new(self.root.join("crates")).into_iter();
        let mut paths = files.map(|file| Ok(file?.into_path())).collect::<Result<Vec<_>>>()?;
        paths.retain(|path| path.to_string_lossy().ends_with(ending));
        Ok(paths)
    }

    /// The crates of others that are linked into `package` for `target`.
    pub(super) fn dependencies(&self, package: &str, target: &str) -> Result<Vec<&Package>> {
        // The metadata's own graph has the features of every package and platform turned on.
        let tree =
            output(
                cargo().args(["tree", "--locked", "--package", package, "--target", target]).args(
                    ["--edges", "normal,no-proc-macro", "--prefix", "none", "--color", "never"],
                ),
            )?;
        let mut packages = Vec::new();
        for line in BTreeSet::from_iter(tree.lines().filter_map(|line| line.split(" (").next())) {
            let known =
                self.packages.iter().find(|it| line == format!("{} v{}", it.name, it.version));
            packages.push(known.with_context(|| format!("cargo tree named {line:?}, a stranger"))?);
        }
        packages.retain(|package| package.source.is_some());
        Ok(packages)
    }

    /// Builds the program, and gives its path.
    pub(super) fn compile(&self, target: &str) -> Result<PathBuf> {
        let (mut build, mut folder) = (cargo(), self.target_directory.clone());
        build.args(["rustc", "--locked", "--package", "hanoi", "--bin", "hanoi"]);
        if !rust_path(&["target-libdir", "--target", target])?.is_dir() {
            if !rust_path(&["sysroot"])?.join("lib/rustlib/src/rust/library").is_dir() {
                bail!(
                    "this Rust cannot build for {target} yet: run `rustup target add {target}`.\n\
                     Without rustup, see docs/releasing.md."
                );
            }
            eprintln!("This Rust has no library for {target}, so that is built from its source");
            build.env("RUSTC_BOOTSTRAP", "1").arg("-Zbuild-std=std,panic_abort");
            // Build scripts watch that variable, and would be run again at each change of it.
            folder.push("build-std");
        }
        build.args(build_for(target)?).args(["--profile", PROFILE, "--target-dir"]).arg(&folder);
        if target.contains("linux") {
            let script = self.root.join("crates/xtask/no-unwind-tables.ld");
            build.arg("--").arg(format!("-Clink-arg=-T{}", script.display()));
            // Equal functions become one. That takes LLD, which Rust brings for this target only.
            build.args(target.starts_with("x86_64").then_some("-Clink-arg=-Wl,--icf=all"));
        }
        output(&mut build).with_context(|| {
            format!(
                "the program was not built for {target}: docs/releasing.md says what that needs"
            )
        })?;
        let name = if target.contains("windows") { "hanoi.exe" } else { "hanoi" };
        Ok(folder.join(target).join(PROFILE).join(name))
    }
}
