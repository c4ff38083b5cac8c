use crate::named::named_enum;

named_enum!(Position {
    Start = "start",
    Middle = "middle",
    End = "end",
});

/// Where in a text an injection goes.
#[derive(Clone, Copy)]
pub struct Spot {
    pub offset: usize,
    /// The nearest break lay outside the main text, so this is another.
    pub is_moved: bool,
}

impl Position {
    /// The offset that it names in a text of this length.
    pub fn within(self, length: usize) -> usize {
        match self {
            Self::Start => 0,
            Self::Middle => length / 2,
            Self::End => length,
        }
    }

    /// The item whose end is nearest, among items that follow one another with these lengths.
    pub fn among<T>(self, items: Vec<T>, length: impl Fn(&T) -> usize) -> Option<T> {
        let (wanted, mut end) = (self.within(items.iter().map(&length).sum()), 0);
        let ends = items.into_iter().map(|it| {
            end += length(&it);
            (end.abs_diff(wanted), it)
        });
        ends.min_by_key(|it| it.0).map(|it| it.1)
    }
}
