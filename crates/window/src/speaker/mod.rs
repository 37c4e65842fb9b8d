//! Playing sounds. Where there is nothing to play them on, nothing happens and nothing is said.

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(any(windows, target_os = "macos"))]
mod device;
#[cfg(not(target_arch = "wasm32"))]
mod mixer;
#[cfg(not(any(target_arch = "wasm32", windows, target_os = "macos")))]
mod pulse;

#[cfg(target_arch = "wasm32")]
pub(crate) use self::browser::Speaker;
#[cfg(any(windows, target_os = "macos"))]
use self::device::stream;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use self::mixer::Speaker;
#[cfg(not(any(target_arch = "wasm32", windows, target_os = "macos")))]
use self::pulse::stream;
