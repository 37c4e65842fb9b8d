//! Internal to hanoi: the game in a window.
