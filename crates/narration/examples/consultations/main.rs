//! Prints varied consultations as JSON lines: `cargo run -p narration --example consultations -- N SEED`.
//! With `--messages` each line is the prompt instead.

mod samples;

use std::io::Write;

fn main() -> samples::Fallible<()> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [count, seed, flags @ ..] = &args[..] else {
        return Err("usage: consultations N SEED [--messages]".into());
    };
    let (count, seed): (u64, u64) = (count.parse()?, seed.parse()?);
    let mut out = std::io::stdout().lock();
    for index in 0..count {
        let consultation = samples::sample(seed, index)?.consultation;
        let line = match flags.iter().any(|flag| flag == "--messages") {
            true => serde_json::to_string(narration::prepare(&consultation)?.messages())?,
            false => serde_json::to_string(&consultation)?,
        };
        writeln!(out, "{line}")?;
    }
    Ok(())
}
