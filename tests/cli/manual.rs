//! Shell completions and the man page.

use crate::support::Project;

/// The commands that `--help` lists.
fn commands(project: &Project) -> Vec<String> {
    let help = project.run("--help").exits(0).stdout;
    let lines = help.lines().skip_while(|it| *it != "Commands:").skip(1);
    let names = lines.map_while(|it| it.split_whitespace().next());
    let names = Vec::from_iter(names.filter(|it| *it != "help").map(String::from));
    assert!(names.iter().any(|it| it == "run"), "{help}");
    names
}

#[test]
fn each_shell_gets_a_script_with_every_command() {
    let project = Project::new();
    let commands = commands(&project);
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        let script = project.run(&format!("completions {shell}")).exits(0);
        commands
            .iter()
            .fold(script, |script, command| script.prints(command))
            .prints("max-obeyed");
    }
    project.run("completions csh").exits(2).says("bash, elvish");
    assert!(!project.path(".fencepost").exists());
}

#[cfg(unix)]
#[test]
fn bash_completes_commands_flags_and_values() {
    let project = Project::new();
    project.write("script", project.run("completions bash").exits(0).stdout);
    for (typed, completed) in [
        ("fencepost gat", "gate"),
        ("fencepost run --dry", "--dry-run"),
        ("fencepost report --format ht", "html"),
    ] {
        let press_tab = format!(
            "source ./script; COMP_WORDS=({typed}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
             _fencepost fencepost ${{COMP_WORDS[COMP_CWORD]}} ${{COMP_WORDS[COMP_CWORD - 1]}}
             echo ${{COMPREPLY[@]}}"
        );
        let bash = std::process::Command::new("bash")
            .current_dir(project.path(""))
            .args(["-c", &press_tab])
            .output();
        assert_eq!(bash.unwrap().stdout.trim_ascii(), completed.as_bytes());
    }
}

#[test]
fn the_man_page_has_every_flag_under_its_command() {
    let project = Project::new();
    let page = project.run("man").exits(0).stdout.replace(r"\-", "-");
    assert_eq!(page.matches("\n.TH fencepost 1").count(), 1);
    let section = |title: &str| {
        let mut sections = page.split("\n.SH ");
        let found = sections.find(|it| it.starts_with(&format!("\"{title}\"")));
        found.expect(title)
    };
    assert!(section("EXIT STATUS").contains("130"));
    assert!(page.contains("--store"));
    for command in commands(&project) {
        let section = section(&format!("FENCEPOST {}", command.to_uppercase()));
        let help = project.run(&format!("{command} --help")).exits(0).stdout;
        let flags = help.lines().filter_map(|line| {
            let mut words = line.split_whitespace();
            words.find(|it| !it.ends_with(','))?.strip_prefix("--")
        });
        for flag in flags.filter(|it| !["help", "store"].contains(it)) {
            assert!(section.contains(flag), "{command} lacks --{flag}");
        }
    }
}
