//! Writes the merged config as TOML, with each value's origin beside it.

use headlong_core::options::{Declared, Options, Value};

use crate::entry::HOST_KEYS;
use crate::{Config, Entry, Settings, Traced};

impl Config {
    /// The settings, without the plugins.
    pub fn show(&self) -> String {
        let mut declared = Settings::declared();
        // A section can be opened only once, and the keys that are in none must come first.
        let section_of =
            |option: &Declared| option.name.rsplit_once('.').map(|(section, _)| section.to_owned());
        let sections: Vec<_> = [None].into_iter().chain(declared.iter().map(section_of)).collect();
        declared.sort_by_cached_key(|option| {
            sections.iter().position(|section| *section == section_of(option))
        });
        let (mut text, mut current) = (String::new(), "");
        for option in &declared {
            let (section, name) = option.name.rsplit_once('.').unwrap_or(("", &option.name));
            if section != current {
                text += &format!("\n[{section}]\n");
                current = section;
            }
            text += &option_line(name, option, &self.traced);
        }
        text
    }
}

impl Entry {
    /// This entry, with every option that its plugin `declared`.
    pub fn show(&self, declared: &[Declared]) -> String {
        let mut text = format!("\n[[{}]]\n", self.list);
        for key in HOST_KEYS {
            let path = self.path.as_ref().filter(|_| key == "plugin");
            let path = path.map(|path| Value::Text(path.display().to_string()));
            if let Some(value) = path.as_ref().or(self.traced.value(key)) {
                text += &line(&format!("{key} = {value}"), self.traced.origin(key));
            }
        }
        text.extend(declared.iter().map(|option| option_line(&option.name, option, &self.traced)));
        text
    }
}

fn option_line(name: &str, option: &Declared, traced: &Traced) -> String {
    // A path is shown from the current folder, not from the file that set it.
    let file = Some(&option.name)
        .filter(|_| option.kind == "file")
        .and_then(|name| Options::new(traced.given()).file(name, "").ok()?);
    let file = file.map(|path| Value::Text(path.display().to_string()));
    match file.as_ref().or(traced.value(&option.name)).or(option.default.as_ref()) {
        Some(value) => line(&format!("{name} = {value}"), traced.origin(&option.name)),
        None => format!("# {name} is not set\n"),
    }
}

fn line(assignment: &str, origin: Option<&str>) -> String {
    format!("{assignment:32} # {}\n", origin.unwrap_or("default").replace(char::is_control, " "))
}
