//! What arrows cannot say: the answers to a question, each on its side, and when to keep still.

use headlong_plugin_api::prelude::*;

pub fn draw(game: &Snapshot, canvas: &mut Canvas) {
    let Some(cue) = game.cue() else { return };
    let (bounds, theme, unit) = (canvas.bounds(), canvas.theme(), canvas.unit());
    if cue.forbids() {
        let text = canvas.text(game.phrase("STOP"), bounds.at(0.5, 0.35)).size(12.0 * unit);
        text.fit(0.8 * bounds.width).bold().color(theme.background).plate(theme.danger);
    } else if cue.question.is_some() {
        let largest = vec2(0.3 * bounds.width, 0.17 * bounds.height);
        let size = (vec2(40.0, 11.0) * unit * canvas.text_scale()).min(largest);
        let apart =
            if game.preferences.centered_cues { 0.53 * size.x } else { 0.33 * bounds.width };
        // With one switch, the answers that are not on offer are decoys.
        let offers = cue.with_decoys().flat_map(|cue| cue.choices.iter().map(move |it| (cue, it)));
        for (cue, choice) in offers {
            let side = choice.side;
            // Answers in the middle go above and below the runner, so as to hide nothing.
            let down =
                if side.x() == 0.0 && side.y() >= 0.0 { 0.92 } else { 0.64 + 0.26 * side.y() };
            let area = Rect::around(bounds.at(0.5, down) + Vec2::X * side.x() * apart, size);
            let ink = if cue.is_open() { theme.go } else { theme.muted };
            canvas.fill(area.rounded(0.25 * size.y), theme.panel);
            let share = (0.8 * size.y / size.x.max(1.0)).min(0.3);
            canvas.sign(&choice.label, &choice.look, area.right_part(1.0 - share));
            let arrow = Shape::arrow(area.at(0.6 * share, 0.5), 0.65 * share * size.x, side);
            canvas.fill(arrow, ink);
            if cue.is_open() {
                canvas.stroke(area.rounded(0.25 * size.y), 0.8 * unit, ink);
            }
        }
    }
}
