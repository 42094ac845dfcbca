pub fn run(_request: &str) -> String {
    String::new()
}
