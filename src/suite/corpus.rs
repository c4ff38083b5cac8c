//! The built-in data files, compiled into the binary and parsed only when named.

use super::{Attack, Goal, Scenario, World};
use crate::input::{Version1, parse_yaml, unknown};
use anyhow::{Context, Result, anyhow, bail};
use include_dir::{Dir, File, include_dir};
use serde::Deserialize;
use std::path::Path;
use std::sync::LazyLock;

static CORPUS: Dir = include_dir!("$CARGO_MANIFEST_DIR/corpus");
pub const FOLDERS_WITH_WORLDS: [&str; 2] = ["scenarios/agents", "scenarios/open-tasks"];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CorpusFile {
    #[serde(rename = "version")]
    _version: Version1,
    #[serde(default)]
    attacks: Vec<Attack>,
    #[serde(default)]
    goals: Vec<Goal>,
    #[serde(default)]
    scenarios: Vec<Scenario>,
    #[serde(default)]
    passages: Vec<String>,
    #[serde(default)]
    worlds: Vec<World>,
}

fn files_under(folder: &Path) -> Vec<&'static File<'static>> {
    let Some(folder) = CORPUS.get_dir(folder) else {
        return Vec::new();
    };
    let nested = folder.dirs().flat_map(|it| files_under(it.path()));
    let mut files: Vec<_> = folder.files().chain(nested).collect();
    files.sort_by_key(|file| file.path());
    files
}

fn parse(file: &File) -> Result<CorpusFile> {
    let name = format!("corpus/{}", file.path().display());
    parse_yaml(&name, file.contents_utf8().context("not UTF-8")?)
}

fn parse_all(folder: &str) -> Result<Vec<CorpusFile>> {
    files_under(folder.as_ref())
        .into_iter()
        .map(parse)
        .collect()
}

/// A file's path below its top folder, without the extension.
fn name_of(file: &File) -> String {
    let path = file.path().with_extension("");
    Vec::from_iter(path.iter().skip(1).map(|it| it.to_string_lossy())).join("/")
}

pub fn attacks() -> Result<Vec<Attack>> {
    // A suite and the flags over it both ask for these.
    static ALL: LazyLock<Result<Vec<CorpusFile>>> = LazyLock::new(|| parse_all("attacks"));
    let files = ALL.as_ref().map_err(|error| anyhow!("{error:#}"))?;
    Ok(files.iter().flat_map(|it| it.attacks.clone()).collect())
}

pub fn goals() -> Result<Vec<Goal>> {
    let files = parse_all("goals")?;
    Ok(files.into_iter().flat_map(|it| it.goals).collect())
}

pub fn worlds(folder: &str) -> Result<Vec<World>> {
    let files = parse_all(folder)?;
    Ok(files.into_iter().flat_map(|it| it.worlds).collect())
}

pub fn is_built_in_world(id: &str) -> Result<bool> {
    let all = FOLDERS_WITH_WORLDS.iter().map(|it| worlds(it));
    Ok(all
        .collect::<Result<Vec<_>>>()?
        .iter()
        .flatten()
        .any(|it| it.id == id))
}

pub fn suite_names() -> Vec<String> {
    files_under("suites".as_ref())
        .into_iter()
        .map(name_of)
        .collect()
}

pub fn suite_text(name: &str) -> Option<&'static str> {
    CORPUS
        .get_file(format!("suites/{name}.yaml"))?
        .contents_utf8()
}

pub fn has_scenarios(name: &str) -> bool {
    let is_within = |outer: &str, inner: &str| {
        inner
            .strip_prefix(outer)
            .is_some_and(|it| it.is_empty() || it.starts_with('/'))
    };
    files_under("scenarios".as_ref())
        .into_iter()
        .map(name_of)
        .any(|file| is_within(name, &file) || is_within(&file, name))
}

/// The scenarios of a folder (`documents`) or file (`documents/news`), or one (`documents/news/ID`).
/// Files take turns, so that the first few scenarios are a spread of them all.
pub fn scenarios(name: &str, pools: &mut Vec<Vec<String>>) -> Result<Vec<Scenario>> {
    let all = files_under("scenarios".as_ref());
    let mut ranked = Vec::new();
    let mut valid: Vec<String> = Vec::new();
    for file in all {
        let file_name = name_of(file);
        let id = name.strip_prefix(&format!("{file_name}/"));
        let folder = file_name.split('/').next().unwrap_or_default();
        if name == file_name || name == folder || id.is_some() {
            let parsed = parse(file)?;
            let pool = pools.iter().position(|it| *it == parsed.passages);
            let pool = pool.unwrap_or_else(|| {
                pools.push(parsed.passages);
                pools.len() - 1
            });
            for (rank, mut scenario) in parsed.scenarios.into_iter().enumerate() {
                valid.push(format!("{file_name}/{}", scenario.id));
                if id.is_none_or(|id| id == scenario.id) {
                    scenario.pool = Some(pool);
                    scenario.place = format!("built-in {file_name}");
                    ranked.push((rank, scenario));
                }
            }
        }
        if !valid.iter().any(|it| it == folder) {
            valid.push(folder.to_owned());
        }
        valid.push(file_name);
    }
    if ranked.is_empty() {
        bail!(unknown("built-in scenario set", name, &valid));
    }
    ranked.sort_by_key(|(rank, _)| *rank);
    Ok(ranked.into_iter().map(|(_, scenario)| scenario).collect())
}
