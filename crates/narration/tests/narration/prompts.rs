use std::sync::LazyLock;

use narration::{Prepared, Speaker, prepare};
use protocol::Mode;

use crate::samples::{Sample, sample};

static SAMPLES: LazyLock<Vec<(Sample, Prepared)>> = LazyLock::new(|| {
    let samples = (0..36).map(|index| sample(5, index).unwrap());
    samples
        .map(|sample| (prepare(&sample.consultation).unwrap(), sample))
        .map(|(a, b)| (b, a))
        .collect()
});

#[test]
fn no_prompt_holds_a_hidden_card_or_type() {
    let mut secrets = 0;
    for (sample, prepared) in SAMPLES.iter() {
        let prompt = serde_json::to_string(prepared.messages()).unwrap();
        for secret in &sample.secrets {
            let is_word = |(at, _): (usize, &str)| {
                !prompt[at + secret.len()..].starts_with(char::is_alphabetic)
            };
            assert!(!prompt.match_indices(secret.as_str()).any(is_word), "{secret} in {prompt}");
            secrets += 1;
        }
    }
    assert!(secrets > 300);
}

#[test]
fn turns_alternate_and_compete_is_never_told_the_answer() {
    for (sample, prepared) in SAMPLES.iter() {
        let turns = &prepared.messages().turns;
        assert_eq!(turns.len(), 2 * sample.consultation.task.earlier().len() + 1);
        assert!(
            turns
                .iter()
                .enumerate()
                .all(|(at, turn)| (turn.speaker == Speaker::User) == (at % 2 == 0))
        );
        let has_answer = prepared.sheet().iter().any(|line| line.contains("top move"));
        assert_eq!(has_answer, sample.consultation.mode != Mode::Compete);
    }
}

/// Holds the sentences of the sheet and the facts behind the check together.
#[test]
fn a_line_of_the_fact_sheet_passes_its_own_check() {
    let (mut lines, mut refused) = (0, 0);
    for (_, prepared) in SAMPLES.iter() {
        for line in prepared.sheet() {
            lines += 1;
            if let Some(why) = prepared.check(line).err().filter(|why| {
                !["nothing that could be", "does not name the top"]
                    .iter()
                    .any(|whole| why.reason.contains(whole))
            }) {
                println!("{}: {why}", why.kind());
                refused += 1;
            }
        }
    }
    assert_eq!(refused, 0, "of {lines}");
}
