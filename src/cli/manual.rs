//! Shell completions and the man page, both made from the definition of the command line.

use super::{Cli, print};
use anyhow::Result;
use clap::{Command, CommandFactory};
use clap_complete::{Generator, Shell};
use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, roman};

const EXIT_CODES: [(&str, &str); 5] = [
    ("0", "Done, or the gate passed."),
    ("1", "The gate failed."),
    ("2", "Bad usage or input."),
    ("3", "The run is incomplete, or the gate is inconclusive."),
    ("130", "Interrupted."),
];

#[derive(clap::Args)]
pub struct CompletionsArguments {
    /// The shell that will read the script
    shell: Shell,
}

pub fn completions(arguments: CompletionsArguments) -> Result<()> {
    let mut command = Cli::command().bin_name(env!("CARGO_PKG_NAME"));
    command.build();
    let mut script = Vec::new();
    arguments.shell.try_generate(&command, &mut script)?;
    print(&String::from_utf8(script)?)
}

/// One page for all commands, so that there is one file to install.
pub fn man() -> Result<()> {
    let command = Cli::command();
    let top = Man::new(command.clone());
    let mut page = Vec::new();
    top.render_title(&mut page)?;
    // A flag that is hyphenated across lines reads as another flag.
    page.extend(b".nh\n");
    top.render_name_section(&mut page)?;
    top.render_synopsis_section(&mut page)?;
    top.render_options_section(&mut page)?;
    describe_commands(&command, command.get_name(), &mut page)?;

    let mut exits = Roff::new();
    exits.control("SH", ["EXIT STATUS"]);
    for (code, meaning) in EXIT_CODES {
        exits.control("TP", []);
        exits.text([bold(code)]).text([roman(meaning)]);
    }
    exits.to_writer(&mut page)?;
    print(&String::from_utf8(page)?)
}

fn describe_commands(parent: &Command, parent_name: &str, page: &mut Vec<u8>) -> Result<()> {
    for command in parent.get_subcommands() {
        let name = format!("{parent_name} {}", command.get_name());
        let about = command.get_long_about().or(command.get_about());
        Roff::new()
            .control("SH", [name.to_uppercase().as_str()])
            .text([roman(about.unwrap_or_default().to_string())])
            .to_writer(page)?;

        let man = Man::new(command.clone().bin_name(&name).disable_help_flag(true));
        let mut sections = Vec::new();
        man.render_synopsis_section(&mut sections)?;
        man.render_options_section(&mut sections)?;
        let subsections = String::from_utf8(sections)?.replace("\n.SH ", "\n.SS ");
        page.extend(subsections.bytes());
        describe_commands(command, &name, page)?;
    }
    Ok(())
}
