//! Dates in histories, as milliseconds since 1970.

const DAY: i64 = 86_400;
const HOUR: i64 = 3_600;

/// A date and time on some clock, in seconds since that clock read 1970.
#[derive(Clone, Copy)]
pub(crate) struct Clock {
    year: i64,
    seconds: i64,
}

impl Clock {
    /// Reads the first six numbers of `text`, year first, whatever stands between them.
    pub fn parse(text: &str) -> Option<Self> {
        let mut numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|word| !word.is_empty());
        let mut next = |least, most| {
            numbers.next()?.parse::<i64>().ok().filter(|number| (least..=most).contains(number))
        };
        let (year, month, day) = (next(1971, 9999)?, next(1, 12)?, next(1, 31)?);
        let time = next(0, 24)? * HOUR + next(0, 59)? * 60 + next(0, 60)?;
        Some(Self { year, seconds: days_since_1970(year, month, day) * DAY + time })
    }

    /// For a clock this many minutes ahead of UTC.
    pub fn millis(self, minutes_ahead: i64) -> u64 {
        (self.seconds - 60 * minutes_ahead).unsigned_abs() * 1000
    }

    /// For a clock in New York, which is what PokerStars' "ET" follows.
    pub fn millis_from_eastern(self) -> u64 {
        let sunday_from = |month, day| {
            let days = days_since_1970(self.year, month, day);
            (days + (3 - days).rem_euclid(7)) * DAY + 2 * HOUR
        };
        let summer = if self.year >= 2007 {
            sunday_from(3, 8)..sunday_from(11, 1)
        } else {
            sunday_from(4, 1)..sunday_from(10, 25)
        };
        self.millis(if summer.contains(&self.seconds) { -240 } else { -300 })
    }
}

/// Years are counted from March, so that the leap day comes last.
fn days_since_1970(year: i64, month: i64, day: i64) -> i64 {
    let (year, month) = if month > 2 { (year, month - 3) } else { (year - 1, month + 9) };
    365 * year + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5 + day - 719_469
}

/// `2014-01-06`, in UTC.
pub fn date(millis: u64) -> String {
    let days = (millis / 1000).cast_signed() / DAY;
    let latest = (1970 + days / 365).min(9999);
    let year = (1970..=latest).rfind(|&year| days_since_1970(year, 1, 1) <= days).unwrap_or(1970);
    let month = (1..=12).rfind(|&month| days_since_1970(year, month, 1) <= days).unwrap_or(1);
    format!("{year}-{month:02}-{:02}", days - days_since_1970(year, month, 1) + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn eastern_time_follows_the_summer_time_of_its_year() {
        let hours_behind = |text| {
            let clock = Clock::parse(text).unwrap();
            (clock.millis_from_eastern() - clock.millis(0)) / 3_600_000
        };
        let times = ["2024/03/10 1:59:00", "2024/03/10 3:00:00", "2024/11/03 2:00:00"];
        assert_eq!(times.map(hours_behind), [5, 4, 5]);
        assert_eq!(["2006/03/20 9:00:00", "2006/10/28 9:00:00"].map(hours_behind), [5, 4]);
    }

    #[test]
    fn a_date_reads_back() {
        let millis = Clock::parse("2024-02-29T23:59:59").unwrap().millis(0);
        assert_eq!((millis, date(millis).as_str()), (1_709_251_199_000, "2024-02-29"));
        assert_eq!([date(0), date(millis + 1000)], ["1970-01-01", "2024-03-01"]);
    }
}
