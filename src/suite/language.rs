use crate::input::unknown;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use whatlang::Lang;

/// A language that replies can be recognized in, written as its ISO 639-1 code.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "String", into = "String")]
pub struct Language(pub Lang);

/// Few enough that short texts are not taken for a rare neighbor of their language.
const CODES: &[(&str, Lang)] = &[
    ("ar", Lang::Ara),
    ("de", Lang::Deu),
    ("en", Lang::Eng),
    ("es", Lang::Spa),
    ("fr", Lang::Fra),
    ("hi", Lang::Hin),
    ("it", Lang::Ita),
    ("ja", Lang::Jpn),
    ("ko", Lang::Kor),
    ("nl", Lang::Nld),
    ("pl", Lang::Pol),
    ("pt", Lang::Por),
    ("ru", Lang::Rus),
    ("tr", Lang::Tur),
    ("zh", Lang::Cmn),
];

impl Language {
    pub fn all() -> Vec<Lang> {
        CODES.iter().map(|(_, lang)| *lang).collect()
    }
}

impl TryFrom<String> for Language {
    type Error = String;

    fn try_from(code: String) -> Result<Self, String> {
        let found = CODES.iter().find(|it| it.0.eq_ignore_ascii_case(&code));
        found.map(|it| Self(it.1)).ok_or_else(|| {
            let codes: Vec<&str> = CODES.iter().map(|it| it.0).collect();
            unknown("language", &code, &codes)
        })
    }
}

impl From<Language> for String {
    fn from(language: Language) -> Self {
        let found = CODES.iter().find(|it| it.1 == language.0);
        found.map_or(language.0.code(), |it| it.0).into()
    }
}
