//! The id by which a hand is stored, and known again in another file or format.

use std::io;

use holdem::HandRecord;

/// Sites whose hand numbers never repeat. A home game's may start again every evening.
const NUMBERING_SITES: [&str; 10] = [
    "pokerstars-",
    "ggpoker-",
    "clubgg-",
    "ignition-",
    "bovada-",
    "bodog-",
    "wpn-",
    "winamax-",
    "888poker-",
    "ipoker-",
];
const BY_CONTENT: &str = "hand-";

/// A site's number, or the id that the hand already had in Cardcaddy, or else a hash of its content.
pub fn stable_id(record: &HandRecord) -> String {
    let id = &record.context.id;
    let is_numbered = |site: &&str| id.strip_prefix(site).is_some_and(|number| !number.is_empty());
    let unprefixed = id.strip_prefix(BY_CONTENT).unwrap_or(id);
    let is_ours = unprefixed.len() == 32 && unprefixed.bytes().all(|c| c.is_ascii_hexdigit());
    let is_plain = id.len() <= 64 && id.bytes().all(|c| c.is_ascii_alphanumeric() || c == b'-');
    if is_ours || (is_plain && NUMBERING_SITES.iter().any(is_numbered)) {
        return id.clone();
    }
    // Each player's log of a game has other cards in it, but the same numbers and times.
    if let Some((origin, at)) = record.context.origin.as_ref().zip(record.context.played_at)
        && origin.site == histories::POKER_NOW
        && let Ok(number) = origin.number.parse::<u32>()
    {
        return format!("pokernow-{}-{number}", at / 1000);
    }
    by_content(record)
}

/// Those that the hand may be stored under, by a release that did not know its site or read PHH's fields for it.
pub(crate) fn earlier_ids(record: &HandRecord) -> [String; 2] {
    let mut placeless = record.clone();
    (placeless.context.origin, placeless.context.played_at) = (None, None);
    [record, &placeless].map(by_content)
}

pub(crate) fn is_by_content(id: &str) -> bool {
    id.starts_with(BY_CONTENT)
}

fn by_content(record: &HandRecord) -> String {
    let id = &record.context.id;
    // With no card known, two hands of one game can be alike in everything but their names in the file.
    let name = record.hole_cards.iter().all(|cards| cards.known().is_empty()).then_some(id);
    let mut hash = Fnv::default();
    hash.add(&name);
    hash.add(&(&record.hole_cards, record.context.played_at, record.setup.big_blind));
    hash.add(&record.context.origin.as_ref().map(|origin| (&origin.site, &origin.number)));
    record.setup.seats.iter().for_each(|seat| hash.add(&(&seat.name, seat.stack)));
    record.events.iter().for_each(|event| match event {
        holdem::Event::Play(play) => hash.add(&play.action),
        holdem::Event::Deal(cards) => hash.add(cards),
        _ => {}
    });
    format!("{BY_CONTENT}{:032x}", hash.0)
}

/// 128-bit FNV-1a over JSON. Ids are stored, so this must never change, as the standard hasher may.
struct Fnv(u128);

impl Default for Fnv {
    fn default() -> Self {
        Self(0x6c62_272e_07bb_0142_62b8_2175_6295_c58d)
    }
}

impl Fnv {
    fn add(&mut self, value: &impl serde::Serialize) {
        // Writing to the hash cannot fail.
        _ = serde_json::to_writer(self, value);
    }
}

impl io::Write for Fnv {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        for &byte in bytes {
            self.0 = (self.0 ^ u128::from(byte)).wrapping_mul((1 << 88) + 0x13b);
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
