//! The part of a hold'em sheet that changes whenever the advice improves. A label holds only for the sheet that its
//! labeller was shown, so a set keeps that part as it was. The cards, the history and the habits are worked out afresh.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Write;
use std::path::Path;

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use protocol::check::{Figure, Holder, Ranked, Truth};
use serde::{Deserialize, Serialize};

use crate::prepared::Sheet;

const HOLDERS: [Holder; 4] = [Holder::Nobody, Holder::You, Holder::Them, Holder::Board];

#[derive(Clone, Serialize, Deserialize)]
pub struct Estimates {
    lines: Vec<String>,
    figures: Vec<(String, f64, f64, Vec<String>)>,
    moves: Vec<Move>,
    played: Option<usize>,
    /// Who is ahead, and whether a call has the price.
    odds: Vec<(usize, String, String)>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Move(Vec<String>, Vec<(String, f64)>, bool);

fn is_odds(truth: &Truth) -> bool {
    truth.thing.starts_with("odds.")
}

impl Estimates {
    pub fn of(Sheet { lines, facts }: &Sheet) -> Self {
        let figure = |it: &Figure| (it.measure.into(), it.value, it.second, it.about.clone());
        let ranked = |it: &Ranked| {
            let sizes = it.sizes.iter().map(|&(unit, size)| (unit.into(), size));
            Move(it.names.clone(), sizes.collect(), it.is_close)
        };
        let truth = |it: &Truth| (it.holder as usize, it.link.into(), it.thing.clone());
        Self {
            lines: lines.clone(),
            figures: facts.figures.iter().map(figure).collect(),
            moves: facts.moves.iter().map(ranked).collect(),
            played: facts.played,
            odds: facts.truths.iter().filter(|truth| is_odds(truth)).map(truth).collect(),
        }
    }

    pub fn put_in(self, Sheet { lines, facts }: &mut Sheet) {
        let figure = |(measure, value, second, about): (String, _, _, _)| Figure {
            measure: measure.leak(),
            value,
            second,
            about,
        };
        let ranked = |Move(names, sizes, is_close)| {
            let sizes = sizes.into_iter().map(|(unit, size)| (&*unit.leak(), size));
            Ranked { names, sizes: sizes.collect(), is_close }
        };
        facts.figures = self.figures.into_iter().map(figure).collect();
        facts.moves = self.moves.into_iter().map(ranked).collect();
        facts.played = self.played;
        facts.truths.retain(|truth| !is_odds(truth));
        for (holder, link, thing) in self.odds {
            facts.state(HOLDERS[holder], link.leak(), thing);
        }
        facts.show(&self.lines);
        *lines = self.lines;
    }
}

/// By the header of a section. The file is written when it is missing.
pub fn kept(
    path: &Path,
    today: impl FnOnce() -> BTreeMap<String, Estimates>,
) -> BTreeMap<String, Estimates> {
    if !path.exists() {
        let mut file = GzEncoder::new(File::create(path).unwrap(), Compression::best());
        file.write_all(&serde_json::to_vec(&today()).unwrap()).unwrap();
        file.finish().unwrap();
    }
    serde_json::from_str(
        &std::io::read_to_string(GzDecoder::new(File::open(path).unwrap())).unwrap(),
    )
    .unwrap()
}
