use leptos::prelude::*;

const HAIR: [&str; 4] = [
    "M11 19a9 9 0 0 1 18 0c-4 0-7-2-9-4-2 2-5 4-9 4z",
    "M10 29V19a10 10 0 0 1 20 0v10h-2.5V18c-5 0-9-1-11-3-1 2-2 3-4 4v10z",
    "M11 17a9 9 0 0 1 18 0h4v2H11z",
    "M11 19a9 9 0 0 1 6-8.5 3.5 3.5 0 1 1 6 0 9 9 0 0 1 6 8.5c-3-1-6-4-9-4s-6 3-9 4z",
];
const SKIN: [&str; 4] = ["#f6d7bd", "#e3b38b", "#bf8659", "#8d5b3b"];

/// A face drawn from the name alone, so it says nothing about how its owner plays.
#[component]
pub fn Avatar(name: String) -> impl IntoView {
    let seed =
        name.bytes().fold(7u32, |seed, byte| seed.wrapping_mul(31).wrapping_add(byte.into()));
    let pick = |shift: u32| (seed >> shift) as usize % 4;
    view! {
        <svg class="avatar" viewBox="0 0 40 40" aria-hidden="true" style=format!("--hue:{}", seed % 360)>
            <path d="M6 42a14 12 0 0 1 28 0z" fill="#ffffffb0" />
            <circle cx="20" cy="20" r="8.5" fill=SKIN[pick(3)] />
            <path d=HAIR[pick(0)] fill="#2b211d" />
            <path d="M17 21v.5m6-.5v.5M17.5 24.5q2.5 1.8 5 0" fill="none" stroke="#2b211d" stroke-width="1.3" stroke-linecap="round" />
        </svg>
    }
    .into_any()
}
