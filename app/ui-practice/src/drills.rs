//! Every drill on offer.

use client::Profile;
use coach::drills::Topic;
use coach::progress::{Leak, Progress, SkillProgress};
use coach::skills::SKILLS;
use coach::words::{capitalized, counted, seated, when};
use holdem::Position;
use leptos::prelude::*;
use leptos_meta::Title;
use opponents::Archetype;
use ui_kit::{DrillLink, Header, OnceLoaded, TodaysTen, WithCoach, browser_only};

const LEAKS_SHOWN: usize = 6;
const SEATS: [(Position, &str); 6] = [
    (Position::UnderTheGun, "First to act, with five players behind"),
    (Position::Hijack, "Two seats before the button"),
    (Position::Cutoff, "One seat before the button"),
    (Position::Button, "Last to act after the flop"),
    (Position::SmallBlind, "First to act after the flop"),
    (Position::BigBlind, "A good price, out of position"),
];

#[component]
pub fn Drills() -> impl IntoView {
    view! {
        <Title text="Drills · Cardcaddy" />
        <Header />
        <main class="page drills">
            <h1>"Drills"</h1>
            <p class="lead">"Ten spots, one decision each, with the verdict at once. Your game waits for you."</p>
            <OnceLoaded what="your drills">{browser_only(drills)}</OnceLoaded>
        </main>
    }
    .into_any()
}

fn drills() -> AnyView {
    let progress = Profile::get().progress;
    let seat = |(position, about): (Position, &str)| {
        option(Topic::Seat(position), capitalized(position.name()), about.into())
    };
    let opponent = |archetype: Archetype| {
        option(Topic::Opponent(archetype), archetype.name.into(), archetype.marks.into())
    };
    view! {
        <WithCoach>
            <TodaysTen />
            {move || by_leak(&progress.read())}
            {move || by_skill(&progress.read())}
            {group("By seat", SEATS.map(seat).into(), None)}
            {group("Against one type", Archetype::all().map(opponent).into(), None)}
            <p>"To drill your starting hands, " <a href="/charts">"choose a chart"</a> "."</p>
        </WithCoach>
    }
    .into_any()
}

fn by_leak(progress: &Progress) -> Option<AnyView> {
    let of_leak = |leak: &Leak| {
        let Leak { skill, position, street, .. } = *leak;
        let about = format!(
            "{} {}, {}",
            counted(leak.mistakes.len(), "mistake"),
            seated(position),
            when(street)
        );
        option(Topic::Leak { skill: skill.id.into(), position, street }, skill.name.into(), about)
    };
    let leaks: Vec<AnyView> =
        progress.history().leaks().iter().take(LEAKS_SHOWN).map(of_leak).collect();
    (!leaks.is_empty()).then(|| group("Your leaks", leaks, None))
}

fn by_skill(progress: &Progress) -> AnyView {
    let of_skill = |learner: &SkillProgress| {
        let skill = learner.skill();
        option(Topic::Skill(skill.id.into()), skill.name.into(), skill.target.into())
    };
    let locked = SKILLS.len() - progress.skills().count();
    let note = (locked > 0).then(|| format!("Passing gates opens {} more.", locked));
    group("By skill", progress.skills().map(of_skill).collect(), note)
}

fn option(topic: Topic, name: String, about: String) -> AnyView {
    view! { <DrillLink topic class="button option"><strong>{name}</strong>" "<span class="footnote">{about}</span></DrillLink> }.into_any()
}

fn group(title: &'static str, options: Vec<AnyView>, note: Option<String>) -> AnyView {
    view! {
        <section class="stack" aria-label=title>
            <h2>{title}</h2>
            <div class="options">{options}</div>
            {note.map(|note| view! { <p class="footnote">{note}</p> })}
        </section>
    }
    .into_any()
}
