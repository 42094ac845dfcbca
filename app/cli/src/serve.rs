use std::io::Write;

use server::{Config, Site};

use super::Failure;

pub fn run(site: &'static Site, config: &Config, out: &mut impl Write) -> Result<(), Failure> {
    server::start_logging(config);
    let announce = |address| {
        _ = writeln!(out, "Cardcaddy is ready at http://{address}").and_then(|()| out.flush());
    };
    super::runtime()?.block_on(server::serve(site, config, announce)).map_err(Failure::refused)
}
