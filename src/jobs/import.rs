pub fn run(_request: &str, _bytes: Vec<u8>) -> String {
    String::new()
}
