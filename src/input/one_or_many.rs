use super::NameOr;
use serde::de::value::SeqAccessDeserializer;
use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_saphyr::{Location, Spanned};
use std::marker::PhantomData;

/// A list, or one text that stands for a list of one. For `deserialize_with`.
pub fn one_or_many<'de, D: Deserializer<'de>, T: Deserialize<'de> + FromText>(
    input: D,
) -> Result<Vec<T>, D::Error> {
    input.deserialize_any(OneOrMany(PhantomData))
}

pub trait FromText {
    fn from_text(text: &str) -> Self;
}

impl FromText for String {
    fn from_text(text: &str) -> Self {
        text.into()
    }
}

impl<T> FromText for Spanned<NameOr<T>> {
    fn from_text(name: &str) -> Self {
        Spanned::new(
            NameOr::Name(name.into()),
            Location::UNKNOWN,
            Location::UNKNOWN,
        )
    }
}

struct OneOrMany<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de> + FromText> Visitor<'de> for OneOrMany<T> {
    type Value = Vec<T>;

    fn expecting(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str("one text, or a list such as [a, b]")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Vec<T>, E> {
        Ok(vec![T::from_text(text)])
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<Vec<T>, E> {
        self.visit_str(&number.to_string())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Vec<T>, A::Error> {
        Vec::deserialize(SeqAccessDeserializer::new(list))
    }
}
