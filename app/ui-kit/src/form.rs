//! Labelled controls.

use leptos::prelude::*;

/// One of a few options, all in view.
pub fn choice<T: Copy + PartialEq + Send + Sync + 'static>(
    legend: &'static str,
    options: impl IntoIterator<Item = (T, &'static str)>,
    chosen: impl Fn() -> T + Copy + Send + Sync + 'static,
    choose: impl Fn(T) + Copy + Send + Sync + 'static,
) -> AnyView {
    let option = |(value, name): (T, &'static str)| {
        radio(
            legend,
            name,
            Signal::derive(move || chosen() == value),
            Callback::new(move |()| choose(value)),
        )
    };
    let options: Vec<AnyView> = options.into_iter().map(option).collect();
    view! { <fieldset><legend>{legend}</legend><div class="segments">{options}</div></fieldset> }
        .into_any()
}

fn radio(
    group: &'static str,
    name: &'static str,
    is_chosen: Signal<bool>,
    choose: Callback<()>,
) -> AnyView {
    view! {
        <label>
            <input type="radio" name=group prop:checked=is_chosen on:change=move |_| choose.run(()) />
            <span>{name}</span>
        </label>
    }
    .into_any()
}

pub fn switch(
    label: &'static str,
    is_on: impl Fn() -> bool + Send + Sync + 'static,
    set: impl Fn(bool) + Send + Sync + 'static,
) -> AnyView {
    let (is_on, set) = (Signal::derive(is_on), Callback::new(set));
    view! {
        <label class="switch">
            <input type="checkbox" prop:checked=is_on on:change:target=move |event| set.run(event.target().checked()) />
            {label}
        </label>
    }
    .into_any()
}

/// A drop-down list. Options are known by their place in `names`.
#[component]
pub fn Select(
    #[prop(into)] label: String,
    names: Vec<&'static str>,
    #[prop(into)] chosen: Signal<usize>,
    #[prop(into)] choose: Callback<(usize,)>,
    #[prop(optional, into)] disabled: Signal<bool>,
) -> impl IntoView {
    let option = |(index, name): (usize, &'static str)| view! { <option value=index.to_string() prop:selected=move || chosen.get() == index>{name}</option> };
    view! {
        <select aria-label=label disabled=disabled on:change:target=move |event| event.target().value().parse().into_iter().for_each(|index| choose.run((index,)))>
            {names.into_iter().enumerate().map(option).collect_view()}
        </select>
    }
    .into_any()
}

/// A whole number as people type it: with spaces around it, or with its thousands marked. "2,5" is not 25.
pub fn whole_number(text: &str) -> Option<u64> {
    let groups: Vec<&str> = text.trim().split([',', ' ', '\u{A0}', '\u{202F}', '\'']).collect();
    groups[1..].iter().all(|group| group.len() == 3).then(|| groups.concat().parse().ok())?
}

/// A number with at most one decimal, after a point or a comma, in tenths. It may end in "bb".
pub fn tenths(text: &str) -> Option<u64> {
    let text = text.trim().trim_end_matches(['b', 'B']).trim_end();
    let (whole, fraction) = text.split_once(['.', ',']).unwrap_or((text, ""));
    let digit = match fraction.trim_end_matches('0') {
        "" if fraction.len() < 3 => 0,
        digit if digit.len() == 1 && fraction.len() < 3 => digit.parse().ok()?,
        _ => return None,
    };
    whole.parse::<u64>().ok()?.checked_mul(10)?.checked_add(digit)
}

#[cfg(test)]
mod tests {
    use super::{tenths, whole_number};

    #[test]
    fn big_blinds_are_read_to_a_tenth() {
        assert_eq!(["2.5", " 2,5 ", "2.50", "2.5 bb"].map(tenths), [Some(25); 4]);
        assert_eq!(["3", "3."].map(tenths), [Some(30); 2]);
        assert_eq!(["2.55", "1,000", "-3", "", "2.x"].map(tenths), [None; 5]);
    }

    #[test]
    fn thousands_marks_are_read_and_decimals_are_not() {
        assert_eq!([" 1,000 ", "1 000", "1000"].map(whole_number), [Some(1000); 3]);
        assert_eq!(["2,5", "2.5", "-3", "", "ten"].map(whole_number), [None; 5]);
    }
}
