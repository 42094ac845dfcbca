use holdem::Position;
use imports::Search;
use imports::search::{Ending, Order, Reach, Source};
use leptos::prelude::*;
use ui_kit::form::Select;

/// A drop-down list's label, and each option with what it does to a search.
struct Filter(&'static str, &'static [(&'static str, Change)]);
type Change = fn(&mut Search);

const FILTERS: [Filter; 5] = [
    Filter(
        "Source",
        &[
            ("Any source", |search| search.source = None),
            ("Played here", |search| search.source = Some(Source::Played)),
            ("Imported", |search| search.source = Some(Source::Imported)),
        ],
    ),
    Filter(
        "Position",
        &[
            ("Any position", |search| search.position = None),
            ("Under the gun", |search| search.position = Some(Position::UnderTheGun)),
            ("Hijack", |search| search.position = Some(Position::Hijack)),
            ("Cutoff", |search| search.position = Some(Position::Cutoff)),
            ("Button", |search| search.position = Some(Position::Button)),
            ("Small blind", |search| search.position = Some(Position::SmallBlind)),
            ("Big blind", |search| search.position = Some(Position::BigBlind)),
        ],
    ),
    Filter(
        "How far",
        &[
            ("All dealt", |search| search.reach = Reach::Dealt),
            ("Entered the pot", |search| search.reach = Reach::Entered),
            ("Saw the flop", |search| search.reach = Reach::Flop),
            ("Reached showdown", |search| search.reach = Reach::Showdown),
        ],
    ),
    Filter(
        "Result",
        &[
            ("Won or lost", |search| search.result = None),
            ("Won", |search| search.result = Some(Ending::Won)),
            ("Lost", |search| search.result = Some(Ending::Lost)),
        ],
    ),
    Filter(
        "Order",
        &[
            ("Newest first", |search| search.order = Order::Newest),
            ("Oldest first", |search| search.order = Order::Oldest),
            ("Biggest loss first", |search| search.order = Order::BiggestLoss),
            ("Biggest win first", |search| search.order = Order::BiggestWin),
            ("Biggest pot first", |search| search.order = Order::BiggestPot),
        ],
    ),
];

pub fn filters(search: Signal<Search>, choose: Callback<Search>) -> AnyView {
    let select = |Filter(label, options): Filter| {
        let with = move |option: usize, mut search: Search| {
            options.get(option).iter().for_each(|(_, change)| change(&mut search));
            search
        };
        // The chosen option is the one that would change nothing.
        let chosen = Signal::derive(move || {
            (0..options.len())
                .find(|&option| with(option, search.get()) == search.get())
                .unwrap_or(0)
        });
        let names = options.iter().map(|&(name, _)| name).collect();
        view! { <Select label names chosen choose=move |option| choose.run(with(option, search.get_untracked())) /> }
    };
    view! {
        <div class="history-filters" role="search">
            <label class="field">
                <span class="unseen">"Search"</span>
                <input
                    type="search"
                    placeholder="AKs, QQ+, Ah, a name, 2025-08"
                    autocapitalize="off"
                    autocomplete="off"
                    spellcheck="false"
                    prop:value=move || search.read().text.clone()
                    on:input:target=move |event| choose.run(Search { text: event.target().value(), ..search.get_untracked() })
                />
            </label>
            {FILTERS.into_iter().map(select).collect_view()}
        </div>
    }
    .into_any()
}
