//! A line graph. It stretches to any width, so its labels are text beside the drawing.

use coach::words::{chips, signed_chips};
use leptos::prelude::*;

const SIZE: f32 = 1000.0;

#[derive(Clone, Debug)]
pub struct Line {
    pub name: &'static str,
    /// At even steps.
    pub points: Vec<f32>,
}

/// Each line has a colour and a dash of its own. `label` must say in words what the graph shows.
#[component]
pub fn Graph(
    lines: Vec<Line>,
    #[prop(into)] label: String,
    /// What its left and right ends are.
    ends: [String; 2],
    /// How far each point of the first line may be out.
    #[prop(optional)]
    doubts: Vec<f32>,
    /// Whether it is of wins and losses, and so shows 0.
    #[prop(optional)]
    signed: bool,
) -> impl IntoView {
    let edge = |side: f32| -> Vec<f32> {
        lines
            .iter()
            .take(1)
            .flat_map(|line| &line.points)
            .zip(&doubts)
            .map(|(point, doubt)| point + side * doubt)
            .collect()
    };
    let (upper, lower) = (edge(1.0), edge(-1.0));
    let latest = upper.last().into_iter().chain(lower.last());
    let all = lines
        .iter()
        .flat_map(|line| &line.points)
        .chain(latest)
        .copied()
        .chain(signed.then_some(0.0));
    let ticks = ticks(all.clone().fold(f32::MAX, f32::min), all.fold(f32::MIN, f32::max));
    let (least, most) = (ticks[0] as f32, ticks[ticks.len() - 1] as f32);
    let height = move |value: f32| (SIZE * (most - value) / (most - least)).clamp(0.0, SIZE) as u32;
    let places = |points: &[f32]| -> Vec<String> {
        let place = |(step, &value): (usize, &f32)| {
            format!("{},{}", step * SIZE as usize / (points.len() - 1).max(1), height(value))
        };
        points.iter().enumerate().map(place).collect()
    };
    let band: Vec<String> =
        places(&upper).into_iter().chain(places(&lower).into_iter().rev()).collect();
    let rule = |&tick: &i64| view! { <path class="rule" class:zero=tick == 0 d=format!("M0 {}H{SIZE}", height(tick as f32)) /> };
    let drawn = |(place, line): (usize, &Line)| view! { <polyline data-line=place.to_string() points=places(&line.points).join(" ") /> };
    let named = |(place, line): (usize, &Line)| view! { <li><svg viewBox="0 0 24 8" aria-hidden="true"><polyline data-line=place.to_string() points="0,4 24,4" /></svg>{line.name}</li> };
    let figure = |&tick: &i64| view! { <span>{if signed { signed_chips(tick) } else { chips(tick.unsigned_abs()) }}</span> };
    view! {
        <figure class="graph">
            <div class="axis" aria-hidden="true">{ticks.iter().rev().map(figure).collect_view()}</div>
            <svg viewBox="0 0 1000 1000" preserveAspectRatio="none" role="img" aria-label=label>
                {ticks.iter().map(rule).collect_view()}
                <polygon points=band.join(" ") />
                {lines.iter().enumerate().rev().map(drawn).collect_view()}
            </svg>
            <div class="split ends" aria-hidden="true">{ends.map(|end| view! { <span>{end}</span> })}</div>
            {(lines.len() > 1).then(|| view! { <ul class="plain key">{lines.iter().enumerate().map(named).collect_view()}</ul> })}
        </figure>
    }
    .into_any()
}

/// Two to six round figures at even steps that take in both values, the least first.
fn ticks(least: f32, most: f32) -> Vec<i64> {
    let (least, most) =
        if least <= most { (least.floor() as i64, most.ceil() as i64) } else { (0, 1) };
    let mut steps = (0..18).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i64.pow(power)));
    let step = steps.find(|step| 4 * step >= most - least).unwrap_or(1);
    let first = least.div_euclid(step);
    (first..=(most + step - 1).div_euclid(step).max(first + 1)).map(|tick| tick * step).collect()
}

#[cfg(test)]
mod tests {
    use super::ticks;

    #[test]
    fn ticks_are_round_and_take_in_every_value() {
        assert_eq!(ticks(-37.5, 120.0), [-50, 0, 50, 100, 150]);
        assert_eq!(ticks(1010.0, 1010.0), [1010, 1011]);
    }
}
