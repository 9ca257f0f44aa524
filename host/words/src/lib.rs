//! Everything that a player reads or hears, in their language, from the Fluent files in `locales/` and in
//! each game's `words/`.
//!
//! A message whose id starts with `plugin-` is also a phrase, which plugins look up by its English.
//! They then need no Fluent of their own, which would slow every student's build.

use std::collections::BTreeSet;
use std::sync::OnceLock;

pub use fluent_bundle::FluentValue as Blank;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use fluent_syntax::ast::Entry;
use headlong_core::Phrases;
use headlong_core::options::{Value, words};
use headlong_games::{GAME_WORDS, Message};

/// A language that headlong speaks.
pub struct Language {
    /// Its two-letter code.
    pub code: &'static str,
    /// What its speakers call it.
    pub name: &'static str,
    source: &'static str,
    loaded: OnceLock<(FluentBundle<FluentResource>, BTreeSet<String>)>,
}

macro_rules! languages {
    ($($code:literal $name:literal,)*) => {
        [$(Language { code: $code, name: $name, source: include_str!(concat!("../locales/", $code, ".ftl")), loaded: OnceLock::new() },)*]
    };
}

/// Every language. The first, English, is the one that the others are made from.
pub static LANGUAGES: [Language; 9] = languages![
    "en" "English",
    "es" "Español",
    "fr" "Français",
    "de" "Deutsch",
    "pt" "Português",
    "ja" "日本語 (Japanese)",
    "ko" "한국어 (Korean)",
    "zh" "中文 (Chinese)",
    "ar" "العربية (Arabic)",
];

/// The blanks that a phrase may have. Plugins fill them in, so no plural can depend on them.
const PHRASE_BLANKS: [&str; 4] = ["way", "keys", "player", "number"];

impl Language {
    /// English.
    pub fn english() -> &'static Self {
        &LANGUAGES[0]
    }

    /// The language of a tag such as `pt-BR` or `es_MX.UTF-8`.
    pub fn find(tag: &str) -> Option<&'static Self> {
        let code = tag.trim().split(['-', '_', '.']).next()?;
        LANGUAGES.iter().find(|language| language.code.eq_ignore_ascii_case(code))
    }

    /// The first of the user's languages that headlong speaks, or else English.
    pub fn of_the_system() -> &'static Self {
        sys_locale::get_locales().find_map(|tag| Self::find(&tag)).unwrap_or(Self::english())
    }

    /// A message. One that does not exist is its own id.
    pub fn get(&self, id: &str) -> String {
        self.fill(id, [])
    }

    /// A message with its blanks filled in. A number picks the right plural.
    pub fn fill<'a>(
        &self,
        id: &str,
        blanks: impl IntoIterator<Item = (&'a str, Blank<'a>)>,
    ) -> String {
        self.format(id, &blanks.into_iter().collect(), &mut Vec::new()).unwrap_or_else(|| id.into())
    }

    /// A game's message, with its blanks filled in.
    pub fn say(&self, message: &Message) -> String {
        let blank = |value: &Value| match value {
            Value::Number(number) => Blank::from(*number),
            other => Blank::from(words(other).unwrap_or_default()),
        };
        self.fill(&message.id, message.blanks.iter().map(|(name, value)| (*name, blank(value))))
    }

    /// Each of a game's messages, in order.
    pub fn say_all(&self, messages: &[Message]) -> Vec<String> {
        messages.iter().map(|message| self.say(message)).collect()
    }

    /// The name of a game, a view or a preset. One that headlong does not know stays as it is.
    pub fn name_of(&self, thing: &str) -> String {
        self.format(&format!("name-{thing}"), &FluentArgs::new(), &mut Vec::new())
            .unwrap_or_else(|| thing.into())
    }

    /// The phrases for plugins.
    pub fn phrases(&self) -> Phrases {
        if self == Self::english() {
            return Phrases::default();
        }
        let blanks = || PHRASE_BLANKS.map(|name| (name, format!("{{{name}}}").into()));
        let ids = self.load().1.iter().filter(|id| id.starts_with("plugin-"));
        ids.map(|id| (Self::english().fill(id, blanks()), self.fill(id, blanks()))).collect()
    }

    fn format(
        &self,
        id: &str,
        blanks: &FluentArgs,
        errors: &mut Vec<fluent_bundle::FluentError>,
    ) -> Option<String> {
        let bundle = &self.load().0;
        let pattern = bundle.get_message(id)?.value()?;
        Some(bundle.format_pattern(pattern, Some(blanks), errors).into())
    }

    /// Its messages, and their ids.
    fn load(&self) -> &(FluentBundle<FluentResource>, BTreeSet<String>) {
        self.loaded.get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(self.code.parse().into_iter().collect());
            // Terminals and voices stumble on the marks that isolate a blank's direction.
            bundle.set_use_isolating(false);
            // A game that has not been translated speaks English.
            let games_in = |wanted| GAME_WORDS.iter().filter(move |(code, _)| *code == wanted);
            let games = games_in("en").chain(games_in(self.code).filter(|_| self.code != "en"));
            let mut ids = BTreeSet::new();
            for source in games.map(|&(_, source)| source).chain([self.source]) {
                let file = FluentResource::try_new(source.into()).expect("a test reads every file");
                for entry in file.entries() {
                    if let Entry::Message(message) = entry {
                        ids.insert(message.id.name.to_owned());
                    }
                }
                bundle.add_resource_overriding(file);
            }
            (bundle, ids)
        })
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.code == other.code
    }
}

impl std::fmt::Debug for Language {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.code)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The names of the blanks that a message needs.
    fn blanks(language: &Language, id: &str) -> Vec<String> {
        let mut missing = Vec::new();
        language.format(id, &FluentArgs::new(), &mut missing).unwrap();
        let mut names: Vec<_> = missing.iter().map(ToString::to_string).collect();
        names.sort();
        names.dedup();
        names
    }

    #[test]
    fn every_language_has_every_message_with_the_same_blanks() {
        let english = Language::english();
        for language in &LANGUAGES {
            assert_eq!(language.load().1, english.load().1, "{language:?}");
            for id in &english.load().1 {
                assert_eq!(blanks(language, id), blanks(english, id), "{language:?} {id}");
            }
        }
    }

    #[test]
    fn a_number_picks_its_plural() {
        let lives = |code, count: u32| {
            Language::find(code).unwrap().fill("missed-lives", [("count", count.into())])
        };
        assert_eq!(
            [lives("en", 1), lives("en", 2)],
            ["Missed. 1 life left.", "Missed. 2 lives left."]
        );
        let arabic = [1, 2, 3, 11].map(|count| lives("ar", count).replace(char::is_numeric, ""));
        assert_eq!(arabic.iter().collect::<BTreeSet<_>>().len(), 4);
    }

    #[test]
    fn a_plugin_finds_a_phrase_by_its_english() {
        let phrases = Language::find("es_MX.UTF-8").unwrap().phrases();
        assert_eq!(phrases.get("Left"), "Izquierda");
        assert_eq!(phrases.fill("Player {player}", &[("player", "2")]), "Jugador 2");
    }
}
