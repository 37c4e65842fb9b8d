//! A game of Hanoi in play, without a toolkit or a clock. **Internal to `hanoi`**: nothing here is
//! promised to stay as it is.
//!
//! A front end holds one [`Session`], turns input into [`Action`]s and [`Key`]s, says how much
//! time has passed, and draws what the [`Game`] says.

mod challenges;
pub mod colours;
pub mod confetti;
mod draft;
pub mod explain;
pub mod export;
mod game;
mod grip;
mod guide;
mod history;
mod job;
mod journal;
mod keep;
mod keys;
pub mod legend;
mod moment;
mod move_list;
mod random;
mod records;
pub mod save;
mod scores;
mod session;
mod settings;
pub mod storage;
mod travel;
pub mod words;

pub use challenges::Challenge;
pub use draft::{Draft, End, with_disks, with_one_more_disk};
pub use game::{Action, Game, Notice, Tone, Win};
pub use grip::Grip;
pub use guide::Fewest;
pub use history::{History, Segment};
pub use journal::{Attempt, Deed, Event, Journal, Misfit};
pub use keep::{EarlierGame, Host};
pub use keys::{KEY_HELP, Key};
pub use moment::Moment;
pub use records::{Finish, Record};
pub use scores::Score;
pub use session::{Award, Session};
pub use settings::{ExplainTab, Settings, Speed, Theme};
pub use travel::Travel;
