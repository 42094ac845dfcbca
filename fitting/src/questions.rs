//! Example questions, as the rows that `train/questions.py` reads.

/// The opponents of the examples.
const NAMES: [&str; 3] = ["otto", "uma", "ruth"];

/// Each line's label, a tab, and its features.
pub fn rows(examples: &str) -> String {
    let names = NAMES.map(String::from);
    let row = |(label, question)| {
        format!("{label}\t{}\n", coach::questions::features(question, &names).join(" "))
    };
    examples.lines().filter_map(|line| line.split_once('\t')).map(row).collect()
}
