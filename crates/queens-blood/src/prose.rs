//! Small pieces of English.

/// "a", "a and b", "a, b and c", with the given last joint.
pub fn listed(items: impl IntoIterator<Item = impl ToString>, joint: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {joint} {last}", items.join(", ")) }
}

pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// What the player typed, short enough to repeat in a message.
pub fn quoted(text: &str) -> String {
    let shown: String = text.trim().chars().take(40).collect();
    format!("\"{shown}{}\"", if shown.len() < text.trim().len() { "…" } else { "" })
}
