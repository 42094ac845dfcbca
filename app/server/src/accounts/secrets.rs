//! Passwords, tokens and recovery codes. Only their hashes are stored.

use api::account::PASSWORD_CHARS;
use api::internal;
use api::{ErrorCode, Reply};
use sha2::{Digest, Sha256};
use unicode_normalization::UnicodeNormalization;

/// Crockford's, which has no two characters that look alike.
const CODE_ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

pub(super) fn random<const BYTES: usize>() -> Reply<[u8; BYTES]> {
    let mut bytes = [0; BYTES];
    getrandom::fill(&mut bytes).map_err(internal)?;
    Ok(bytes)
}

pub fn id() -> Reply<String> {
    random::<16>().map(hex::encode)
}

pub fn token() -> Reply<String> {
    random::<32>().map(hex::encode)
}

/// For secrets too random to guess, which need no slow hash.
pub fn digest(secret: &str) -> String {
    hex::encode(Sha256::digest(secret))
}

/// 100 bits, in five groups of four.
pub fn recovery_code() -> Reply<String> {
    let characters = random::<20>()?.map(|byte| char::from(CODE_ALPHABET[usize::from(byte % 32)]));
    Ok(characters.chunks(4).map(String::from_iter).collect::<Vec<_>>().join("-"))
}

/// Forgives case, spacing, and letters copied in place of digits.
pub fn recovery_digest(code: &str) -> String {
    let plain: String = code.nfkc().filter(char::is_ascii_alphanumeric).collect();
    digest(&plain.to_ascii_uppercase().replace('O', "0").replace(['I', 'L'], "1"))
}

pub fn check_password(password: &str) -> Reply<()> {
    if PASSWORD_CHARS.contains(&password.chars().count()) {
        return Ok(());
    }
    let (least, most) = PASSWORD_CHARS.into_inner();
    Err(ErrorCode::Invalid.because(format!("Choose a password of {least} to {most} characters.")))
}
