//! `cargo web`, by the alias in `.cargo/config.toml`.

use std::process::ExitCode;

use clap::Parser;

/// Builds the game for the browser into dist/, a folder that any web server can host
#[derive(Parser)]
#[command(bin_name = "cargo web")]
struct Args {
    /// Then serve it to this machine alone, until Ctrl+C
    #[arg(long)]
    serve: bool,
    /// The port to serve on; 0 takes any that is free
    #[arg(long, default_value_t = 8080, requires = "serve")]
    port: u16,
}

fn main() -> ExitCode {
    let Err(why) = run(&Args::parse()) else { return ExitCode::SUCCESS };
    eprintln!("error: {why:#}");
    ExitCode::FAILURE
}

fn run(args: &Args) -> anyhow::Result<()> {
    let gzipped = xtask::build()?;
    println!("Built {}: {:.2} MB gzipped", xtask::dist().display(), gzipped as f64 / 1e6);
    if args.serve {
        let server = xtask::Server::bind(args.port)?;
        println!("Play at {}/ (Ctrl+C stops the server)", server.origin());
        server.serve(&xtask::dist(), "/");
    }
    Ok(())
}
