//! Hands the table's cues to `public/table.js`, which makes the sounds and moves the chips.

use coach::cues::Cue;
use js_sys::Reflect;
use leptos::prelude::*;

use super::profile::Profile;

impl Profile {
    pub fn perform(self, cues: &[Cue]) {
        let word = |cue: &Cue| match cue {
            Cue::Deal(chair) => format!("deal:{chair}"),
            Cue::Collect(chair) => format!("collect:{chair}"),
            Cue::Award(chair) => format!("award:{chair}"),
            Cue::Board => "board".into(),
            Cue::Fold => "fold".into(),
            Cue::Check => "check".into(),
            Cue::Bet => "bet".into(),
            Cue::Win => "win".into(),
            Cue::BigWin => "big-win".into(),
            Cue::BigLoss => "big-loss".into(),
        };
        let words: Vec<String> = cues.iter().map(word).collect();
        if let Some(event) = web_sys::Event::new("cardcaddy-cues").ok().filter(|_| !cues.is_empty())
        {
            _ = Reflect::set(&event, &"cues".into(), &words.join(" ").into());
            _ = Reflect::set(&event, &"aloud".into(), &self.settings.read_untracked().sound.into());
            _ = window().dispatch_event(&event);
        }
    }
}
