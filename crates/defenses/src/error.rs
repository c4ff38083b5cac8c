/// Why a defense could not be built or applied.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// No built-in defense has this name.
    #[error("unknown defense `{0}`")]
    Unknown(String),
    /// A template is malformed, or can't be rendered.
    #[error("{0}")]
    Template(String),
    /// A host or a pattern of an [`OutputFilter`] is malformed.
    #[error("{0}")]
    Filter(String),
    /// A setting of a [`Classifier`](crate::Classifier) is out of range.
    #[error("{0}")]
    Classifier(String),
}
