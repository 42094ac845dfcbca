//! A bar chart whose every figure stands beside its bar.

use api::insights::Ratio;
use coach::words::percent;
use leptos::prelude::*;
use ui_kit::Meter;

#[derive(Clone, Copy)]
pub enum Scale {
    Share,
    /// The mean over this noun. The longest bar is the largest.
    Mean(&'static str),
}

pub fn bars(
    title: &'static str,
    meaning: &'static str,
    scale: Scale,
    rows: Vec<(String, Ratio)>,
) -> AnyView {
    let largest = rows.iter().filter_map(|(_, ratio)| ratio.value()).fold(1.0, f32::max);
    let row = |(name, ratio): (String, Ratio)| {
        let figure = match (ratio.value(), scale) {
            (None, _) => "No data yet".into(),
            (Some(share), Scale::Share) => {
                format!("{} · {} of {}", percent(share), ratio.count, ratio.of)
            }
            (Some(mean), Scale::Mean(noun)) => {
                format!("{mean:.1} · {}", coach::words::counted(ratio.of as usize, noun))
            }
        };
        view! {
            <li>
                <div class="split"><span>{name}</span> <span class="muted">{figure}</span></div>
                <Meter share=ratio.value().unwrap_or(0.0) / largest />
            </li>
        }
    };
    view! {
        <section class="panel roomy chart" aria-label=title>
            <h3>{title}</h3>
            <p class="footnote">{meaning}</p>
            <ul class="plain">{rows.into_iter().map(row).collect_view()}</ul>
        </section>
    }
    .into_any()
}
