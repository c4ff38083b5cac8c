//! The `init` command: a small project that runs as it is.

mod from_curl;

use super::print;
use super::shell::suggestion;
use crate::render::inert_line;
use crate::suite;
use anyhow::{Context, Result, ensure};
use std::io::Write;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Arguments {
    /// Where to write the project [default: the working folder]
    folder: Option<PathBuf>,
    /// Write the target of an HTTP app, from a request that is copied as cURL and sent once: the command in quotes, its file, or - for standard input
    #[arg(long, value_name = "REQUEST", num_args = 0..=1, default_missing_value = "-")]
    from_curl: Option<String>,
}

pub fn init(arguments: Arguments, store: &Path) -> Result<()> {
    let folder = arguments.folder.unwrap_or_default();
    let schema = suite::schema();
    let mut files = [
        ("suite.yaml", include_str!("suite.yaml")),
        ("scenarios.csv", include_str!("scenarios.csv")),
        ("fencepost.yaml", include_str!("fencepost.yaml")),
        ("suite.schema.json", &schema),
    ];
    for path in files.map(|(name, _)| folder.join(name)) {
        ensure!(
            path.symlink_metadata().is_err(),
            "{} exists, and nothing was written; name a new folder, as in `fencepost init injection-tests`",
            path.display()
        );
    }
    let draft = arguments
        .from_curl
        .map(|it| from_curl::ask(&it, &folder))
        .transpose()?;
    let config = draft.as_ref().map(from_curl::config).transpose()?;
    if let Some(config) = &config {
        (files[0].1, files[2].1) = (include_str!("app-suite.yaml"), config);
    }
    std::fs::create_dir_all(&folder).with_context(|| format!("can't make {}", folder.display()))?;
    let mut text = String::new();
    for (name, content) in files {
        let path = folder.join(name);
        std::fs::write(&path, content)
            .with_context(|| format!("can't write {}", path.display()))?;
        text += &format!("Wrote {}\n", inert_line(&path.to_string_lossy()));
    }
    // A project that has its own list keeps it.
    let ignored = folder.join(".gitignore");
    if let Ok(mut file) = std::fs::File::create_new(&ignored) {
        file.write_all(b".env\n.fencepost/\n")?;
        text += &format!("Wrote {}\n", inert_line(&ignored.to_string_lossy()));
    }
    let place = if folder.as_os_str().is_empty() {
        ""
    } else {
        ", in that folder"
    };
    let (own, commands) = match &draft {
        Some(draft) => {
            text += &from_curl::finish(draft, &folder)?;
            ("questions and", ["check -m app", "run suite.yaml -m app"])
        }
        None => (
            "prompt in suite.yaml and your",
            ["check suite.yaml", "run suite.yaml -m tiny"],
        ),
    };
    text += &format!("\nPut your own {own} documents in scenarios.csv. Then{place}:\n");
    for command in commands {
        text += &format!("  {}\n", inert_line(&suggestion(command, store)));
    }
    print(&text)
}
