//! Makes sure that `--profile` means the right person: a slip of the finger would otherwise give
//! someone a game with none of their settings.

use std::io::{self, IsTerminal, Write};

use anyhow::{Result, bail, ensure};
use headlong_config::Profile;
use headlong_safe_text::plain;

/// The name of the profile to use, when the user typed `typed`.
pub fn meant_by(typed: &str, is_new: bool) -> Result<String> {
    let profile = Profile::named(typed)?;
    if profile.path.exists() {
        return Ok(profile.name);
    }
    let mut near = profile.near_names();
    if !is_new {
        if near.is_empty() {
            return Ok(profile.name);
        }
        ensure!(
            io::stdin().is_terminal() && io::stderr().is_terminal(),
            "--profile: there is no profile `{}`. Did you mean `{}`? For a new player, add --new-profile.",
            profile.name,
            near.join("` or `")
        );
        let place = ask(&profile.name, &near)?;
        if place < near.len() {
            return Ok(near.swap_remove(place));
        }
    }
    // With a file of its own, it is never asked about again.
    profile.create()?;
    Ok(profile.name)
}

/// The place in `near` of the name that is meant, or one past its end for a new profile.
fn ask(typed: &str, near: &[String]) -> Result<usize> {
    let mut question = format!("There is no profile `{typed}`. Who is playing?\n");
    for (number, name) in (1..).zip(near) {
        question += &format!("  {number}  {name}\n");
    }
    let last = near.len() + 1;
    question += &format!("  {last}  {typed}, a new player\n");
    write!(io::stderr(), "{}", plain(&question))?;
    loop {
        write!(io::stderr(), "Type a number from 1 to {last}, and press Enter: ")?;
        let mut answer = String::new();
        if io::stdin().read_line(&mut answer)? == 0 {
            bail!("--profile: no profile was chosen.");
        }
        if let Ok(number) = answer.trim().parse::<usize>()
            && (1..=last).contains(&number)
        {
            return Ok(number - 1);
        }
    }
}
