//! The date and the time of day, which a front end passes in.

use chrono::{DateTime, FixedOffset, NaiveDateTime, Offset, TimeDelta, Utc};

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

    /// Milliseconds since 1970.
    pub fn unix_ms(self) -> i64 {
        self.0.timestamp_millis()
    }

    /// Another moment, on this one's clock.
    pub fn at(self, unix_ms: i64) -> Moment {
        Moment::new(unix_ms, self.0.offset().local_minus_utc() / 60)
    }

    /// The date and the time that the player's clock shows.
    pub fn local(self) -> NaiveDateTime {
        self.0.naive_local()
    }
}

const LAST_OF_9999: i64 = 253_402_300_799_999;
