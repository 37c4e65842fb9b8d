//! Internal to hanoi: a game in play, without a toolkit.
