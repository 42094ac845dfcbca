//! Names of accounts and groups, as people type them.

use api::account::MOST_NAME_CHARS;
use api::{ErrorCode, Reply};
use unicode_normalization::UnicodeNormalization;

/// Far past any name, so that a huge one costs nothing to look up.
const MOST_KEY_CHARS: usize = 1_000;

/// Marks that take no space, and come along when text is pasted.
fn is_invisible(character: char) -> bool {
    matches!(character, '\u{AD}' | '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}' | '\u{FEFF}')
}

fn tidied(name: &str) -> String {
    let visible: String = name
        .chars()
        .take(MOST_KEY_CHARS)
        .filter(|&character| !is_invisible(character))
        .nfc()
        .collect();
    visible.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The same for any two ways of typing one name: it ignores case, spare spaces and Unicode form.
pub fn name_key(name: &str) -> String {
    let plain: String = tidied(name).nfkc().collect();
    let folded: String = caseless::default_case_fold_str(&plain).nfkc().collect();
    // PostgreSQL cannot hold a NUL, and no stored name has a control character.
    folded.replace('\0', "\u{1}")
}

/// The name as it will be shown.
pub(super) fn checked(name: &str) -> Reply<String> {
    let name = tidied(name);
    if !(1..=MOST_NAME_CHARS).contains(&name.chars().count()) {
        return Err(ErrorCode::Invalid
            .because(format!("Choose a name of 1 to {MOST_NAME_CHARS} characters.")));
    }
    if name.contains(char::is_control) {
        return Err(ErrorCode::Invalid.because("A name cannot hold control characters."));
    }
    Ok(name)
}
