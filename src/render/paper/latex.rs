//! A figure as a table for `\input`. It needs booktabs and graphicx.

use super::Figure;
use crate::render::inert_line;

const MOST_ROWS_A_PAGE: usize = 40;

pub fn latex(figure: &Figure) -> String {
    let row = |cells: &[String]| {
        // A bracket or a star after the line before would be read as its argument.
        format!(
            "{{}}{} \\\\\n",
            Vec::from_iter(cells.iter().map(|it| escaped(it))).join(" & ")
        )
    };
    let layout = "l".repeat(figure.axes.len()) + &"r".repeat(figure.columns.len() + 1);
    let mut text = format!(
        "% Needs \\usepackage{{booktabs,graphicx}} and \\usepackage[T1]{{fontenc}}.\n{}\n\n",
        escaped(&figure.answer)
    );
    for (page, rows) in Vec::from_iter(figure.cells())
        .chunks(MOST_ROWS_A_PAGE)
        .enumerate()
    {
        let table = format!(
            "\\begin{{tabular}}{{{layout}}}\n\\toprule\n{}\\midrule\n{}\\bottomrule\n\\end{{tabular}}",
            row(&figure.header()),
            String::from_iter(rows.iter().map(|it| row(it)))
        );
        text += &format!(
            "\\begin{{table}}[htbp]\n\\centering\n\\caption{{{}{}.}}\n\\resizebox{{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}}{{!}}{{%\n{table}}}\n\\end{{table}}\n\n",
            escaped(&figure.title),
            if page > 0 { " (continued)" } else { "" }
        );
    }
    text += &format!("{}\n", escaped(&figure.method));
    text.extend(
        figure
            .warnings
            .iter()
            .map(|it| format!("\n\\textbf{{Warning.}} {}\n", escaped(it))),
    );
    text
}

/// No command, group or comment can start inside the result, and pdfLaTeX can set all of it.
fn escaped(text: &str) -> String {
    let escape = |it: char| match it {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{it}"),
        '\\' => r"\textbackslash{}".into(),
        '^' => r"\textasciicircum{}".into(),
        '~' => r"\textasciitilde{}".into(),
        '<' => r"\textless{}".into(),
        '>' => r"\textgreater{}".into(),
        '|' => r"\textbar{}".into(),
        '`' => r"\textasciigrave{}".into(),
        '"' => r"\textquotedbl{}".into(),
        '-' => "-{}".into(),
        '–' => "--".into(),
        ' '..='~' | 'À'..='ÿ' => it.into(),
        other => format!("(U+{:04X})", u32::from(other)),
    };
    inert_line(text).chars().map(escape).collect()
}
