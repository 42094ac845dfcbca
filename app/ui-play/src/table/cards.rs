//! What ends a round or a drill.

use coach::drills::{DrillSet, SPOTS_PER_SET, Topic};
use coach::round::{KeyHand, Movement, RoundCard};
use coach::words::percent;
use leptos::prelude::*;
use ui_kit::{
    CardRow, Dialog, DrillLink, GuestWarning, Marks, Meter, PractiseLink, Prose, RatingFigure,
};

use super::caddy::verdict_tone;
use super::result::Unmasked;
use super::state::TableState;

const MOVEMENTS_SHOWN: usize = 3;

pub fn card() -> Option<AnyView> {
    let table = TableState::get();
    let (session, progress) =
        (table.profile.session.read_untracked(), table.profile.progress.read_untracked());
    let session = session.as_ref()?;
    Some(match session.drill() {
        Some(set) => score(table, set, session.main_game().is_some()),
        None => round(table, session.round_card(&progress)),
    })
}

fn key_hand(table: TableState, key: &KeyHand) -> AnyView {
    let (hand, decision) = (key.hand.clone(), key.decision);
    view! {
        <li class="panel key-hand" data-tone=verdict_tone(key.verdict)>
            <div class="spot-cards"><CardRow cards=key.cards.cards().to_vec() /> <CardRow cards=key.board.cards().to_vec() /></div>
            <p>{key.headline.clone()}</p>
            <button class="button compact" on:click=move |_| table.profile.retry(hand.clone(), decision, false)>"Retry"</button>
        </li>
    }
    .into_any()
}

fn movement(&Movement { skill, from, to, state }: &Movement) -> AnyView {
    let (tone, way) = if to > from { ("right", "Up") } else { ("mistake", "Down") };
    let words = state.map_or(way.into(), |state| format!("{way} to {}", state.name()));
    view! {
        <li>
            <div class="split"><span>{skill.name}</span> <span class="change" data-tone=tone>{words}</span></div>
            <Meter share=to mark=Some(from) />
        </li>
    }
    .into_any()
}

fn round(table: TableState, card: RoundCard) -> AnyView {
    let RoundCard {
        number,
        accuracy: (sound, decisions),
        rating,
        key_hands,
        movements,
        net,
        luck,
        good_reads,
        work_on,
        ..
    } = card;
    let keep_playing = move || {
        table.game.close_round();
        table.game.go_on();
    };
    let rating = match rating {
        Some((rating, moved)) => view! { <RatingFigure rating moved span="" /> }.into_any(),
        None => {
            view! { <p class="footnote">"It starts once you decide without a tip."</p> }.into_any()
        }
    };
    let key_hands = (!key_hands.is_empty()).then(|| {
        view! { <h3>"The hands that mattered"</h3> <ul class="plain stack">{key_hands.iter().map(|key| key_hand(table, key)).collect_view()}</ul> }
    });
    let movements = (!movements.is_empty()).then(|| {
        view! { <h3>"Skills"</h3> <ul class="plain stack">{movements.iter().take(MOVEMENTS_SHOWN).map(movement).collect_view()}</ul> }
    });
    let good_read = good_reads.last().map(|text| view! { <p class="panel" data-tone="close"><span><Prose text=text.clone() /></span></p> });
    view! {
        <Dialog title=format!("Round {number}") class="card-sheet" on_close=keep_playing>
            <dl class="figures">
                <div>
                    <dt>"Accuracy"</dt>
                    <dd><strong class="figure">{percent(sound as f32 / decisions.max(1) as f32)}</strong> <p class="footnote">{format!("{sound} of {decisions} sound")}</p></dd>
                </div>
                <div><dt>"Rating"</dt><dd>{rating}</dd></div>
                <div><dt>"Result"</dt><dd><strong class="figure">{table.unit.get_untracked().signed(net)}</strong></dd></div>
            </dl>
            <p class="footnote">{luck}</p>
            <div class="card-columns">
                <div class="stack">
                    {key_hands}
                    <h3>"One thing to work on"</h3>
                    <div class="panel work-on" data-tone="tip">
                        <p><strong>{work_on.name}</strong> ": " {work_on.target}</p>
                        <PractiseLink skill=work_on label="Drill it" />
                    </div>
                </div>
                <div class="stack">
                    {movements}
                    <h3>"Your reads"</h3>
                    <Unmasked />
                    {good_read}
                </div>
            </div>
            {(number == 1).then(GuestWarning)}
            <div class="button-row card-foot">
                <button class="button primary" on:click=move |_| keep_playing()>"Keep playing"</button>
                <a class="button" href="/" on:click=move |_| table.game.close_round()>"Done for today"</a>
            </div>
        </Dialog>
    }
    .into_any()
}

fn score(table: TableState, set: &DrillSet, has_game: bool) -> AnyView {
    let profile = table.profile;
    let rating = {
        let progress = profile.progress.read_untracked();
        let moved = progress.track_record().rating_today(profile.calendar());
        progress.track_record().rating().map(|rating| view! { <div><dt>"Rating"</dt><dd><RatingFigure rating moved span="today" /></dd></div> })
    };
    let misses: Vec<AnyView> = set.misses().map(|key| key_hand(table, key)).collect();
    let misses = (!misses.is_empty())
        .then(|| view! { <h3>"To look at again"</h3> <ul class="plain stack">{misses}</ul> });
    let (back, back_label) = match set.topic {
        Topic::Today => ("/", "Done for today"),
        Topic::Chart(_) => ("/charts", "Charts"),
        _ => ("/drills", "All drills"),
    };
    let (topic, marks, score) = (set.topic.clone(), set.marks(), set.score());
    view! {
        <Dialog title=topic.name()>
            <dl class="figures">
                <div><dt>"Score"</dt><dd><strong class="figure">{format!("{score} of {SPOTS_PER_SET}")}</strong> <p><Marks marks /></p></dd></div>
                {rating}
            </dl>
            {misses}
            <div class="button-row card-foot">
                <button class="button primary" on:click=move |_| profile.end_practice()>{if has_game { "Back to the game" } else { "Play a game" }}</button>
                <DrillLink topic>"Ten more"</DrillLink>
                <a class="button" href=back on:click=move |_| profile.back_to_game()>{back_label}</a>
            </div>
        </Dialog>
    }
    .into_any()
}
