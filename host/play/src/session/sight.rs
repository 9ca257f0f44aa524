//! What each kind of plugin is shown of the game.

use headlong_plugin_api::Source;
use headlong_plugin_api::core::{Cue, Phase, Phrases, Sign, Snapshot};

use super::Session;

impl Session {
    /// The game as people see it, for player 0.
    pub fn snapshot(&self) -> Snapshot {
        let mut game = self.snapshot_at(self.now() + self.lead());
        if game.preferences.one_switch {
            super::scan::show(&mut game, self.settings.switch.scan);
        }
        for cue in &mut game.cues {
            // A window that has closed may yet get a late press, so it is shown as about to.
            (cue.answer, cue.closes_in) = (None, cue.closes_in.max(0.0));
        }
        game
    }

    /// The game as the rules have it, answers included, for a bot or the one switch.
    pub(crate) fn snapshot_now(&self) -> Snapshot {
        self.snapshot_at(self.now())
    }

    /// How far what people see is ahead of the rules. Where presses can come late, the rules keep this
    /// far behind, so that each press is still judged at the moment it was made and no event is undone.
    pub(super) fn lead(&self) -> f64 {
        if self.phase == Phase::Title {
            0.0
        } else {
            self.inputs.iter().map(|input| input.allowance).fold(0.0, f64::max)
        }
    }

    fn snapshot_at(&self, t: f64) -> Snapshot {
        let (preferences, lesson) = (self.settings.preferences.clone(), self.lesson);
        let mut game = Snapshot { seed: self.seed, preferences, lesson, ..self.bus.snapshot_at(t) };
        for (player, name) in self.inputs.iter().flat_map(|input| &input.names) {
            game.players
                .get_mut(usize::from(*player))
                .into_iter()
                .for_each(|player| player.name = Some(name.clone()));
        }
        for (id, player) in
            (0..).zip(&mut game.players).skip(1).filter(|(_, player)| player.role.is_some())
        {
            let mut own = self
                .inputs
                .iter()
                .filter(|input| input.player == id || input.is_crowd())
                .peekable();
            player.is_stand_in =
                own.peek().is_some() && own.all(|input| input.source() == Source::Bot);
        }
        if game.preferences.one_switch {
            game.axes.clear();
        }
        // The rules speak English.
        if game.preferences.language != "en" {
            let phrases = &game.preferences.phrases;
            game.cues.iter_mut().for_each(|cue| translate(cue, phrases));
            game.players
                .iter_mut()
                .filter_map(|player| player.card.as_mut())
                .for_each(|card| translate_sign(card, phrases));
        }
        game
    }
}

fn translate(cue: &mut Cue, phrases: &Phrases) {
    // A language teacher's own "Red" must stay "Red".
    let has_own_answers =
        cue.answer.is_some() && cue.question.as_ref().is_some_and(|question| question.is_verbatim);
    let labels =
        cue.choices.iter_mut().filter(|_| !has_own_answers).map(|choice| &mut choice.label);
    for words in labels.chain([&mut cue.prompt, cue.or.insert("or".into())]) {
        *words = phrases.get(words).into();
    }
    cue.question.iter_mut().for_each(|question| translate_sign(question, phrases));
    cue.decoys.iter_mut().for_each(|decoy| translate(decoy, phrases));
}

fn translate_sign(sign: &mut Sign, phrases: &Phrases) {
    if !sign.is_verbatim {
        sign.words = phrases.get(&sign.words).into();
    }
}
