//! PHH's own fields for where and when a hand was played.

use holdem::record::{Context, Origin};
use toml::Value;

use super::fields::Fields;
use super::writer::one_line_text as text;
use crate::calendar;

/// Writers differ in these fields' types, and none changes the result, so one that makes no sense is passed over.
fn plain(fields: &Fields, name: &str) -> String {
    match fields.0.get(name) {
        Some(Value::String(text)) => text.trim().into(),
        Some(other @ (Value::Integer(_) | Value::Datetime(_))) => other.to_string(),
        _ => String::new(),
    }
}

pub(super) fn read(fields: &Fields, context: &mut Context) {
    let [year, month, day, time, zone, abbreviation] =
        ["year", "month", "day", "time", "time_zone", "time_zone_abbreviation"]
            .map(|name| plain(fields, name));
    // With no time of day, noon is the same date almost everywhere.
    let time = if time.is_empty() { "12:00" } else { &time };
    let has_date = ![&year, &month, &day].iter().any(|part| part.is_empty());
    context.played_at = calendar::millis_in_named_zone(&format!(
        "{year}/{month}/{day} {time} {zone} {abbreviation}"
    ))
    .filter(|_| has_date);
    let [site, number, table, currency] =
        ["venue", "hand", "table", "currency"].map(|name| plain(fields, name));
    if !site.is_empty() || !currency.is_empty() {
        let origin = Origin { site, number, table, currency, ..Origin::default() };
        if !origin.site.is_empty() && !origin.number.is_empty() {
            context.id = crate::id_at(&origin);
        }
        context.origin = Some(origin);
    }
}

/// Each field that has something to say, as its name and TOML value.
pub(super) fn write(context: &Context) -> Vec<(&'static str, String)> {
    let mut fields = Vec::new();
    if let Some(origin) = &context.origin {
        let texts =
            [("venue", &origin.site), ("currency", &origin.currency), ("hand", &origin.number)];
        fields.extend(texts.into_iter().filter(|(_, value)| !value.is_empty()).map(
            |(name, value)| {
                let is_number = name == "hand"
                    && value.parse::<i64>().is_ok_and(|number| number.to_string() == *value);
                (name, if is_number { value.clone() } else { text(value) })
            },
        ));
    }
    if let Some(time) = context.played_at.map(calendar::in_utc) {
        fields.extend([
            ("year", time.year().to_string()),
            ("month", time.month().to_string()),
            ("day", time.day().to_string()),
            ("time", format!("{:02}:{:02}:{:02}", time.hour(), time.minute(), time.second())),
            ("time_zone", text("UTC")),
        ]);
    }
    fields
}
