use std::io::{self, Write};

use super::Failure;
use crate::server::{self, Config};

pub fn run(config: &Config, out: &mut impl Write) -> Result<(), Failure> {
    tracing_subscriber::fmt().with_writer(io::stderr).with_max_level(tracing::Level::WARN).init();
    let announce = |address| {
        _ = writeln!(out, "Cardcaddy is ready at http://{address}").and_then(|()| out.flush());
    };
    let runtime = tokio::runtime::Runtime::new()
        .map_err(|error| Failure::Refused(format!("cannot start: {error}")))?;
    runtime.block_on(server::serve(config, announce)).map_err(Failure::refused)
}
