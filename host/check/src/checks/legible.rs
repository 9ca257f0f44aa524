//! Checks that a view can be read by more people.

use headlong_games::set_pieces;
use headlong_plugin_api::draw::{Color, Text};
use headlong_plugin_api::glam::vec2;
use headlong_plugin_api::wire::list::Command;
use headlong_render::Quality;

use crate::film::{OPENS, Scenario};
use crate::light::luminance;
use crate::trial::{Checked, Trial};

const LEAST_CONTRAST: f32 = 4.5;
const LEAST_SIZE: f32 = 26.0;

/// The texts in the last picture that are there to be read.
pub(super) fn texts(trial: &Trial) -> Vec<Text> {
    let texts = trial.picture.commands().iter().filter_map(|command| match command {
        Command::Text(text) if !text.words.trim().is_empty() && text.color.0[3] > 0 => {
            Some(text.clone())
        }
        _ => None,
    });
    // A shadow or an outline is the same words drawn just before.
    let mut texts: Vec<_> = texts.rev().take(200).collect();
    texts.dedup_by(|under, over| {
        under.words == over.words && under.at.distance(over.at) < over.size / 4.0
    });
    texts
}

/// A view earns no marks for being legible by showing nothing. An overlay may well be empty at times.
pub(super) fn shows_something(trial: &mut Trial) -> Checked {
    trial.play(&Scenario::approach("left", 4.0, OPENS + 0.4))?;
    let is_plain_colour = |why: &String| {
        why == headlong_render::Picture::ONLY_A_BACKGROUND
            && trial.picture.commands().iter().any(|c| matches!(c, Command::Fill(..)))
    };
    match trial
        .picture
        .why_blank(trial.size)
        .filter(|why| !trial.manifest().overlay && !is_plain_colour(why))
    {
        Some(why) => Err(trial.fault(format!("the picture is blank: {why}"))),
        None => Ok(()),
    }
}

/// Runs `judge` on the texts of several moments, at 1080p: waiting, now, after a miss, on the last
/// life and at game over.
fn each_moment(
    trial: &mut Trial,
    mut judge: impl FnMut(&mut Trial, Vec<Text>) -> Checked,
) -> Checked {
    shows_something(trial)?;
    trial.size = vec2(1920.0, 1080.0);
    let early =
        [("left", 1.0), ("right", OPENS + 0.4), ("[left,right]", OPENS + 0.4), ("left", 3.4)];
    let late = [4.8, 9.0].map(|t| Scenario { until: t, fps: 10.0, ..quick_loss() });
    for scenario in
        early.map(|(exits, t)| Scenario::approach(exits, 4.0, t)).into_iter().chain(late)
    {
        trial.play(&scenario)?;
        let texts = texts(trial);
        judge(trial, texts)?;
    }
    Ok(())
}

/// Three misses, two seconds apart from t = 1, and then two seconds of game over.
pub(super) fn quick_loss() -> Scenario {
    Scenario::new(&set_pieces::corner_every_second(), false, 7.0)
}

fn quoted(text: &Text) -> String {
    format!("{:?}", text.words.chars().take(30).collect::<String>())
}

pub(super) fn contrast(trial: &mut Trial) -> Checked {
    const SCALE: f32 = 0.25;
    each_moment(trial, |trial, texts| {
        if texts.is_empty() {
            return Ok(());
        }
        let behind = trial.render(SCALE, Quality::Textless)?;
        for text in &texts {
            // The box has room above and below that the letters do not use.
            let (bounds, size) = trial.renderer.measure(text);
            let bounds = bounds.inset((0.2 * size).min(bounds.width / 4.0));
            let points = (0..200_u8).map(|index| {
                bounds.at((f32::from(index % 40) + 0.5) / 40.0, (f32::from(index / 40) + 0.5) / 5.0)
            });
            let on_screen =
                points.filter(|point| point.min_element() >= 0.0 && point.cmplt(trial.size).all());
            let mut ratios: Vec<_> = on_screen
                .map(|point| {
                    let paper = text.plate.over(Color(
                        behind.at((point.x * SCALE) as usize, (point.y * SCALE) as usize),
                    ));
                    let [ink, paper] =
                        [text.color.over(paper), paper].map(|color| luminance(color.0) + 0.05);
                    ink.max(paper) / ink.min(paper)
                })
                .collect();
            ratios.sort_by(f32::total_cmp);
            if let Some(ratio) =
                ratios.get(ratios.len() / 10).filter(|&&ratio| ratio < LEAST_CONTRAST)
            {
                let advice = "Change its `.color(..)`, or put it on a `.plate(..)`.";
                return Err(trial.fault(format!("{} has a contrast of {ratio:.1}:1 with what is behind it, and needs {LEAST_CONTRAST}:1. {advice}", quoted(text))));
            }
        }
        Ok(())
    })
}

pub(super) fn text_size(trial: &mut Trial) -> Checked {
    each_moment(trial, |trial, texts| {
        texts.iter().try_for_each(|text| match trial.renderer.measure(text).1 {
            size if size < LEAST_SIZE => Err(trial.fault(format!(
                "{} is {size:.0} px at 1080p, and needs {LEAST_SIZE}. Give it a `.size(..)` of at least `2.5 * canvas.unit()`.",
                quoted(text)
            ))),
            _ => Ok(()),
        })
    })
}
