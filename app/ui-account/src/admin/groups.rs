use api::admin::{
    ADMIN_GROUP, Directory, Group, GroupChange, MOST_USERS_LISTED, Member, USER_GROUP,
    admin_change_group, admin_directory,
};
use client::Profile;
use coach::words::counted;
use leptos::prelude::*;
use leptos::task::spawn_local;

#[component]
pub fn Groups() -> impl IntoView {
    let notice = Profile::get().notice;
    let (search, new_group, changed) =
        (RwSignal::new(String::new()), RwSignal::new(String::new()), Trigger::new());
    let change = Callback::new(move |change: GroupChange| {
        spawn_local(async move {
            let is_creation = matches!(change, GroupChange::Create { .. });
            let done = admin_change_group(change).await;
            if is_creation && done.is_ok() {
                new_group.try_set(String::new());
            }
            notice.set(done.err().map(|error| error.message));
            changed.notify();
        });
    });
    let ask = move || {
        changed.track();
        admin_directory(search.get())
    };
    let create = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        change.run(GroupChange::Create { group: new_group.get_untracked() });
    };
    view! {
        <section class="stack">
            <h2>"Groups and players"</h2>
            <p class="muted">"A player has the permissions of all their groups. A change applies from their next request."</p>
            <div class="skill-cards">
                <form class="ask number-field" on:submit=create>
                    <input aria-label="Name of a new group" placeholder="New group" required bind:value=new_group />
                    <button class="button">"Add"</button>
                </form>
                <div class="ask number-field"><input type="search" aria-label="Find a player" placeholder="Find a player" bind:value=search /></div>
            </div>
            {super::fetched(ask, move |directory| listed(&directory, change))}
        </section>
    }
    .into_any()
}

fn listed(directory: &Directory, change: Callback<GroupChange>) -> AnyView {
    let groups =
        directory.groups.iter().map(|group| group_card(group, &directory.permissions, change));
    let users = directory.users.iter().map(|user| user_row(user, &directory.groups, change));
    let note = match directory.users.len() {
        0 => "No player has that name.".into(),
        MOST_USERS_LISTED => {
            format!("These are the newest {MOST_USERS_LISTED}. Search to find others.")
        }
        _ => String::new(),
    };
    view! {
        <ul class="plain skill-cards" aria-label="Groups">{groups.collect_view()}</ul>
        <ul class="plain panel members" aria-label="Players">{users.collect_view()}</ul>
        <p class="footnote">{note}</p>
    }
    .into_any()
}

fn tick(label: &str, is_on: bool, set: impl Fn(bool) + 'static) -> AnyView {
    view! {
        <label class="switch">
            <input type="checkbox" prop:checked=is_on on:change:target=move |event| set(event.target().checked()) />
            {label.to_string()}
        </label>
    }
    .into_any()
}

fn group_card(group: &Group, permissions: &[String], change: Callback<GroupChange>) -> AnyView {
    let permission = |permission: &String| {
        let names = (group.name.clone(), permission.clone());
        tick(permission, group.permissions.contains(permission), move |granted| {
            let (group, permission) = names.clone();
            change.run(GroupChange::Permission { group, permission, granted });
        })
    };
    let (name, is_sure) = (group.name.clone(), RwSignal::new(false));
    let delete = (![USER_GROUP, ADMIN_GROUP].contains(&name.as_str())).then(|| {
        let delete = move |_| if is_sure.get_untracked() { change.run(GroupChange::Delete { group: name.clone() }) } else { is_sure.set(true) };
        view! { <button class="button" on:click=delete>{move || if is_sure.get() { "Yes, delete it" } else { "Delete group" }}</button> }
    });
    view! {
        <li class="panel skill-card">
            <div class="split"><h3 class="player-name">{group.name.clone()}</h3> <span class="muted">{counted(group.members as usize, "member")}</span></div>
            {permissions.iter().map(permission).collect_view()}
            {delete}
        </li>
    }
    .into_any()
}

fn user_row(user: &Member, groups: &[Group], change: Callback<GroupChange>) -> AnyView {
    let membership = |group: &Group| {
        let names = (group.name.clone(), user.name.clone());
        tick(&group.name, user.groups.contains(&group.name), move |member| {
            let (group, user) = names.clone();
            change.run(GroupChange::Membership { group, user, member });
        })
    };
    view! {
        <li>
            <p><strong class="player-name">{user.name.clone()}</strong> " " <span class="muted">{counted(user.hands as usize, "hand")}</span></p>
            {groups.iter().map(membership).collect_view()}
        </li>
    }
    .into_any()
}
