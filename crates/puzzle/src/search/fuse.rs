use crate::Error;

/// Stops a search for good. One that has failed may have lost part of a layer, and would go on to a
/// wrong result.
#[derive(Debug, Default)]
pub(crate) struct Fuse(Option<Error>);

impl Fuse {
    /// Takes the step, unless an earlier one failed.
    pub(crate) fn step<T>(&mut self, step: impl FnOnce() -> Result<T, Error>) -> Result<T, Error> {
        self.0.clone().map_or_else(step, Err).inspect_err(|error| self.0 = Some(error.clone()))
    }

    /// Hands over a result that may be too large to keep a copy of. No step can follow.
    pub(crate) fn hand_over<T: Default>(&mut self, result: &mut T) -> T {
        self.0 = Some(Error::SearchOver);
        std::mem::take(result)
    }
}
