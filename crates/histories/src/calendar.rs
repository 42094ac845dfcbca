//! Dates in histories, as milliseconds since 1970. Stored ids hash them, so no time may ever change.

use jiff::SignedDuration;
use jiff::civil::{self, Date, DateTime};
use jiff::tz::{AmbiguousOffset, TimeZone};

const EPOCH: DateTime = civil::datetime(1970, 1, 1, 0, 0, 0, 0);
/// New York's rules in POSIX form, which needs no time zone database.
const EASTERN_SINCE_2007: &str = "EST5EDT,M3.2.0,M11.1.0";
/// In force from 1987, which is before any hand was played online.
const EASTERN_BEFORE_2007: &str = "EST5EDT,M4.1.0,M10.5.0";

/// A date and time as a file gives it, in no zone yet.
#[derive(Clone, Copy)]
pub(crate) struct LocalTime(DateTime);

impl LocalTime {
    /// Reads the first six numbers of `text`, whatever stands between them. The date has its year first or last, and the
    /// seconds may be left out.
    pub fn parse(text: &str) -> Option<Self> {
        let mut numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|word| !word.is_empty());
        let [first, month, last] = [numbers.next()?, numbers.next()?, numbers.next()?];
        let (year, day) = if last.len() == 4 { (last, first) } else { (first, last) };
        let year = year.parse().ok().filter(|&year| year > EPOCH.year())?;
        let date = Date::new(year, month.parse().ok()?, day.parse().ok()?).ok()?;
        let mut numbers = numbers.chain(["0"]);
        let mut next = |most| numbers.next()?.parse::<i8>().ok().filter(|&number| number <= most);
        // Added to midnight, so that hour 24 and a leap second carry over.
        let time = SignedDuration::from_hours(next(24)?.into())
            + SignedDuration::from_mins(next(59)?.into())
            + SignedDuration::from_secs(next(60)?.into());
        DateTime::from(date).checked_add(time).ok().map(Self)
    }

    /// For a clock this many minutes ahead of UTC.
    pub fn millis(self, minutes_ahead: i64) -> u64 {
        (self.0.duration_since(EPOCH).as_secs() - 60 * minutes_ahead).unsigned_abs() * 1000
    }

    /// For a clock in New York, which is what PokerStars' "ET" follows. The hour that is skipped in spring
    /// and the one that is repeated in autumn both count as summer time.
    pub fn millis_from_eastern(self) -> Option<u64> {
        let rules = if self.0.year() >= 2007 { EASTERN_SINCE_2007 } else { EASTERN_BEFORE_2007 };
        let (AmbiguousOffset::Unambiguous { offset }
        | AmbiguousOffset::Gap { after: offset, .. }
        | AmbiguousOffset::Fold { before: offset, .. }) =
            TimeZone::posix(rules).ok()?.to_ambiguous_timestamp(self.0).offset();
        Some(self.millis((offset.seconds() / 60).into()))
    }
}

/// For a time that names its zone among its words. Any zone but New York's is taken as UTC.
pub(crate) fn millis_in_named_zone(text: &str) -> Option<u64> {
    let mut words = text.split(|c: char| !c.is_ascii_alphabetic() && c != '_');
    let is_eastern =
        words.any(|word| matches!(word, "ET" | "EST" | "EDT" | "New_York" | "Toronto" | "Eastern"));
    let time = LocalTime::parse(text)?;
    if is_eastern { time.millis_from_eastern() } else { Some(time.millis(0)) }
}

pub(crate) fn in_utc(millis: u64) -> DateTime {
    EPOCH.saturating_add(SignedDuration::from_secs((millis / 1000).cast_signed()))
}

/// `2014-01-06`, in UTC.
pub fn date(millis: u64) -> String {
    let time = in_utc(millis);
    format!("{}-{:02}-{:02}", time.year(), time.month(), time.day())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn utc(text: &str) -> Option<u64> {
        LocalTime::parse(text).map(|time| time.millis(0))
    }

    fn eastern(text: &str) -> u64 {
        LocalTime::parse(text).unwrap().millis_from_eastern().unwrap()
    }

    #[test]
    fn eastern_time_follows_the_summer_time_of_its_year() {
        let hours_behind = |text| (eastern(text) - utc(text).unwrap()) / 3_600_000;
        let times = ["2024/03/10 1:59:00", "2024/03/10 3:00:00", "2024/11/03 2:00:00"];
        assert_eq!(times.map(hours_behind), [5, 4, 5]);
        assert_eq!(["2006/03/20 9:00:00", "2006/10/28 9:00:00"].map(hours_behind), [5, 4]);
    }

    #[test]
    fn the_skipped_hour_and_the_repeated_one_count_as_summer_time() {
        assert_eq!(eastern("2024/03/10 2:30:00"), 1_710_052_200_000);
        assert_eq!(eastern("2024/11/03 1:30:00"), 1_730_611_800_000);
        assert_eq!(eastern("2006/04/02 2:30:00"), 1_143_959_400_000);
        assert_eq!(eastern("2006/10/29 1:30:00"), 1_162_099_800_000);
    }

    #[test]
    fn hour_24_and_a_leap_second_carry_over() {
        for text in ["2016/12/31 24:00:00", "2016/12/31 23:59:60"] {
            assert_eq!(utc(text), Some(1_483_228_800_000));
        }
    }

    #[test]
    fn a_day_that_its_month_lacks_is_no_date() {
        for day in ["2024/02/31", "2023/02/29", "2100/02/29", "2024/04/31", "2024/01/00"] {
            assert_eq!(utc(&format!("{day} 12:00:00")), None, "{day}");
        }
    }

    #[test]
    fn a_date_reads_back() {
        let millis = utc("2024-02-29T23:59:59").unwrap();
        assert_eq!((millis, date(millis).as_str()), (1_709_251_199_000, "2024-02-29"));
        assert_eq!([date(0), date(millis + 1000)], ["1970-01-01", "2024-03-01"]);
        assert_eq!(date(u64::MAX), "9999-12-31");
    }
}
