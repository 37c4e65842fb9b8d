//! The date and the time of day, which a front end passes in.

use chrono::{DateTime, FixedOffset, Offset, TimeDelta, Utc};

/// A time by the player's own clock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Moment(DateTime<FixedOffset>);

impl Moment {
    /// The moment `unix_ms` milliseconds after 1970, on a clock `minutes_east` ahead of UTC.
    pub fn new(unix_ms: i64, minutes_east: i32) -> Moment {
        let zone = FixedOffset::east_opt(minutes_east.saturating_mul(60)).unwrap_or(Utc.fix());
        let since_1970 = TimeDelta::milliseconds(unix_ms.clamp(0, LAST_OF_9999));
        Moment((DateTime::UNIX_EPOCH + since_1970).with_timezone(&zone))
    }

    pub(crate) fn unix_ms(self) -> i64 {
        self.0.timestamp_millis()
    }

    /// Another moment, on this one's clock.
    pub(crate) fn at(self, unix_ms: i64) -> Moment {
        Moment::new(unix_ms, self.0.offset().local_minus_utc() / 60)
    }

    /// The date that the player's clock shows, as a count of days.
    pub(crate) fn days_since_1970(self) -> i64 {
        (self.0.date_naive() - DateTime::UNIX_EPOCH.date_naive()).num_days()
    }

    /// `2026-12-25`.
    pub(crate) fn iso_date(self) -> String {
        self.0.date_naive().to_string()
    }

    /// `25 Dec 2026`.
    pub fn date(self) -> String {
        self.0.format("%-d %b %Y").to_string()
    }

    /// `25 Dec 2026, 14:05`.
    pub fn date_and_time(self) -> String {
        format!("{}, {}", self.date(), self.0.format("%H:%M"))
    }
}

const LAST_OF_9999: i64 = 253_402_300_799_999;
