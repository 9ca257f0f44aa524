//! What each kind of plugin is shown of the game.

use headlong_games::scan_answers;
use headlong_plugin_api::Source;
use headlong_plugin_api::core::{Cue, Phase, Phrases, PlayerId, Sign, Snapshot};

use super::Session;

impl Session {
    /// The game as people see it, for player 0.
    pub fn snapshot(&self) -> Snapshot {
        let mut game = self.snapshot_at(self.game_time() + self.lead());
        if game.preferences.one_switch {
            scan_answers(&mut game, self.config.settings.switch.scan);
        }
        for cue in &mut game.cues {
            // A window that has closed may yet get a late press, so it is shown as about to.
            cue.closes_in = cue.closes_in.max(0.0);
            cue.answer = None;
        }
        game
    }

    /// The game as the rules have it, answers included, for a bot or the one switch.
    pub(crate) fn snapshot_now(&self) -> Snapshot {
        self.snapshot_at(self.game_time())
    }

    /// How far what people see is ahead of the rules. Where presses can come late, the rules keep this
    /// far behind, so that each press is still judged at the moment it was made and no event is undone.
    pub(super) fn lead(&self) -> f64 {
        if self.phase == Phase::Title {
            return 0.0;
        }
        self.inputs.iter().map(|input| input.allowance).fold(0.0, f64::max)
    }

    fn snapshot_at(&self, t: f64) -> Snapshot {
        let (preferences, lesson) = (self.config.settings.preferences.clone(), self.lesson);
        let mut game =
            Snapshot { seed: self.run.seed, preferences, lesson, ..self.run.bus.snapshot_at(t) };
        for (id, name) in self.inputs.iter().flat_map(|input| &input.names) {
            if let Some(player) = game.players.get_mut(usize::from(*id)) {
                player.name = Some(name.clone());
            }
        }
        for (id, player) in (0..).zip(&mut game.players) {
            if id > 0 && player.role.is_some() {
                player.is_stand_in = self.is_played_by_bots(id);
            }
        }
        if game.preferences.one_switch {
            game.axes.clear();
        }
        // The rules speak English.
        if game.preferences.language != "en" {
            let phrases = &game.preferences.phrases;
            for cue in &mut game.cues {
                translate(cue, phrases);
            }
            for card in game.players.iter_mut().filter_map(|player| player.card.as_mut()) {
                translate_sign(card, phrases);
            }
        }
        game
    }

    fn is_played_by_bots(&self, player: PlayerId) -> bool {
        let own: Vec<_> =
            self.inputs.iter().filter(|input| input.player == player || input.is_crowd()).collect();
        !own.is_empty() && own.iter().all(|input| input.source() == Source::Bot)
    }
}

fn translate(cue: &mut Cue, phrases: &Phrases) {
    // A language teacher's own "Red" must stay "Red".
    let has_own_answers =
        cue.answer.is_some() && cue.question.as_ref().is_some_and(|question| question.is_verbatim);
    if !has_own_answers {
        for choice in &mut cue.choices {
            choice.label = phrases.get(&choice.label).into();
        }
    }
    cue.prompt = phrases.get(&cue.prompt).into();
    cue.or = Some(phrases.get("or").into());
    if let Some(question) = &mut cue.question {
        translate_sign(question, phrases);
    }
    for decoy in &mut cue.decoys {
        translate(decoy, phrases);
    }
}

fn translate_sign(sign: &mut Sign, phrases: &Phrases) {
    if !sign.is_verbatim {
        sign.words = phrases.get(&sign.words).into();
    }
}
