use std::io::Write;

use super::Failure;
use crate::server::{self, Config};

pub fn run(config: &Config, out: &mut impl Write) -> Result<(), Failure> {
    server::start_logging(config);
    let announce = |address| {
        _ = writeln!(out, "Cardcaddy is ready at http://{address}").and_then(|()| out.flush());
    };
    super::runtime()?.block_on(server::serve(config, announce)).map_err(Failure::refused)
}
