//! The `init` command: a small project that runs as it is.

use super::print;
use super::shell::suggestion;
use anyhow::{Context, Result, ensure};
use fencepost::render::inert_line;
use fencepost::suite;
use std::io::Write;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Arguments {
    /// Where to write the project [default: the working folder]
    folder: Option<PathBuf>,
}

pub fn init(arguments: Arguments, store: &Path) -> Result<()> {
    let folder = arguments.folder.unwrap_or_default();
    let schema = suite::schema();
    let files = [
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
    text += &format!(
        "\nPut your own prompt in suite.yaml and your documents in scenarios.csv. Then{place}:\n"
    );
    for command in ["check suite.yaml", "run suite.yaml -m tiny"] {
        text += &format!("  {}\n", inert_line(&suggestion(command, store)));
    }
    print(&text)
}
