fn main() -> std::process::ExitCode {
    cardcaddy::cli::run()
}
