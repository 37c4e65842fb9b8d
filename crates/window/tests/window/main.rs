//! The window, driven by mouse, keys and labels, without a display.

mod dialogs;
mod explain;
mod keeping;
mod playing;
mod support;
