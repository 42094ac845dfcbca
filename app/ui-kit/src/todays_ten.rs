use client::Profile;
use coach::drills::{SPOTS_PER_SET, Topic, todays_spots};
use coach::words::{capitalized, counted, listed};
use leptos::prelude::*;

use super::{DrillLink, Marks};

/// What today's ten holds, or how it went.
#[component]
pub fn TodaysTen() -> impl IntoView {
    let profile = Profile::get();
    let body = move || {
        let (progress, calendar) = (profile.progress.read(), profile.calendar());
        let mut marks = progress.track_record().daily_answers(calendar);
        marks.truncate(SPOTS_PER_SET);
        let mut spots = todays_spots(&progress, calendar.now);
        spots.truncate(SPOTS_PER_SET - marks.len());
        let (focus, retries) =
            (progress.focus(), spots.iter().filter(|spot| spot.retry.is_some()).count());
        let own = spots
            .iter()
            .filter(|spot| spot.retry.is_none() && spot.skill.as_deref() == Some(focus.id))
            .count();
        let parts = [
            (retries, format!("{} to try again", counted(retries, "mistake"))),
            (own, format!("{} on {}", counted(own, "spot"), focus.name)),
            (
                spots.len() - retries - own,
                format!("{} to keep fresh", counted(spots.len() - retries - own, "older skill")),
            ),
        ];
        let parts: Vec<String> =
            parts.into_iter().filter(|(count, _)| *count > 0).map(|(_, part)| part).collect();
        let solved = marks.iter().filter(|&&solved| solved).count();
        let (text, label, class) = match marks.len() {
            0 => (capitalized(&listed(&parts)), "Start today's ten", "button primary"),
            SPOTS_PER_SET => (
                format!("Done: {solved} of {SPOTS_PER_SET} right. There is a new set tomorrow"),
                "Ten more",
                "button",
            ),
            _ => (
                format!("Still to come: {}", listed(&parts)),
                "Finish today's ten",
                "button primary",
            ),
        };
        view! {
            <div class="split"><h2>"Today's ten"</h2> <Marks marks /></div>
            <p>{text} "."</p>
            <DrillLink topic=Topic::Today class>{label}</DrillLink>
        }
    };
    view! { <section class="panel roomy todays-ten" data-tone="tip" aria-label="Today's ten">{body}</section> }.into_any()
}
