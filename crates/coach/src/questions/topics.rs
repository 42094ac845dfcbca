//! The topics of `topics.txt`.

use std::sync::LazyLock;

#[derive(Debug)]
pub(super) struct Topic {
    pub id: &'static str,
    /// Follows "If you are asking".
    pub gist: &'static str,
    /// Empty if the whole answer comes from the hand.
    pub answer: &'static str,
}

/// The lines that begin with `mark`, each split at its colon.
fn entries(mark: &'static str) -> impl Iterator<Item = (&'static str, &'static str)> {
    let lines = include_str!("topics.txt").lines().filter_map(move |line| line.strip_prefix(mark));
    lines.map(|line| line.split_once(": ").unwrap_or((line, "")))
}

impl Topic {
    pub fn by_id(id: &str) -> Option<&'static Self> {
        static TOPICS: LazyLock<Vec<Topic>> = LazyLock::new(|| {
            let topic = |(name, answer): (&'static str, &'static str)| {
                let (id, gist) = name.strip_suffix(')')?.split_once(" (")?;
                Some(Topic { id, gist, answer })
            };
            entries("topic ").filter_map(topic).collect()
        });
        TOPICS.iter().find(|topic| topic.id == id)
    }
}

/// Each word, and the words that it is heard as.
pub(super) fn aliases() -> impl Iterator<Item = (&'static str, &'static str)> {
    entries("alias ").flat_map(|(words, meant)| words.split(' ').map(move |word| (word, meant)))
}
