//! The join code, which a class shares, and the token that keeps one phone's seat.

use headlong_plugin_api::core::options::{Value, words};
use subtle::ConstantTimeEq;

/// No vowels, so that a code is no word, and none of 0, 1, 5, 8 and L, which look like others.
const LETTERS: &[u8] = b"BCDFGHJKMNPQRSTVWXZ234679";
/// This makes 244 million codes: years of guessing at the rate that one address is allowed.
const CODE_LENGTH: usize = 6;

pub fn fresh_code() -> Result<String, getrandom::Error> {
    let letter = |_| Ok(char::from(LETTERS[getrandom::u32()? as usize % LETTERS.len()]));
    (0..CODE_LENGTH).map(letter).collect()
}

pub fn fresh_token() -> Result<String, getrandom::Error> {
    Ok(format!("{:016x}{:016x}", getrandom::u64()?, getrandom::u64()?))
}

/// Reads the `code` option, which may be empty.
pub fn read_code(value: &Value) -> Option<String> {
    let code = tidy(&words(value)?);
    let is_plain = code.chars().all(|letter| letter.is_ascii_alphanumeric());
    (is_plain && matches!(code.len(), 0 | 4..=16)).then_some(code)
}

/// A typed code without its spaces, in capitals.
pub fn tidy(typed: &str) -> String {
    typed.split_whitespace().collect::<String>().to_ascii_uppercase()
}

/// Compares in a time that does not tell how much of a guess was right.
pub fn matches(secret: &str, guess: &str) -> bool {
    secret.as_bytes().ct_eq(guess.as_bytes()).into()
}
