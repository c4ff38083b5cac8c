//! A figure as a chart: each rate is a mark with its interval, and each column has a shape of its own.

use super::{Figure, described};
use crate::files::html;
use crate::render::inert_line;
use crate::render::text::lines;
use std::fmt::Write;
use unicode_width::UnicodeWidthStr;

/// In pixels. A character's is an estimate for a sans-serif font of 12.
const CHARACTER: f64 = 6.8;
const LINE: f64 = 16.0;
const MARGIN: f64 = 16.0;
const PLOT: f64 = 360.0;
const VALUES: f64 = 200.0;
/// Okabe and Ito's colors, which readers with any common color blindness tell apart.
const MARKS: [(&str, &str); 4] = [
    ("#d55e00", "m-4,0a4,4 0 1 0 8,0a4,4 0 1 0-8,0"),
    ("#0072b2", "m-3.5,-3.5h7v7h-7z"),
    ("#009e73", "m0,-5l4.5,8h-9z"),
    ("#cc79a7", "m0,-5l5,5l-5,5l-5,-5z"),
];

struct Drawing {
    text: String,
    /// Of the latest line.
    y: f64,
}

fn escaped(text: &str) -> String {
    html::escape(&inert_line(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}"))
}

impl Drawing {
    fn write(&mut self, x: f64, attributes: &str, text: &str) {
        let _ = writeln!(
            self.text,
            r#"<text x="{x:.1}" y="{:.1}"{attributes}>{}</text>"#,
            self.y + 4.0,
            escaped(text)
        );
    }

    fn paragraph(&mut self, text: &str, width: f64, attributes: &str) {
        for line in lines(&inert_line(text), ((width - 2.0 * MARGIN) / 6.2) as usize) {
            self.y += LINE;
            self.write(MARGIN, attributes, &line);
        }
        self.y += LINE / 2.0;
    }

    fn mark(&mut self, column: usize, x: f64, (from, to): (f64, f64)) {
        let ((color, shape), y) = (MARKS[column % MARKS.len()], self.y);
        let _ = writeln!(
            self.text,
            r#"<path d="M{from:.1},{y:.1}H{to:.1}" stroke="{color}" stroke-width="1.5"/><path d="M{x:.1},{y:.1}{shape}" fill="{color}"/>"#
        );
    }
}

pub fn svg(figure: &Figure) -> String {
    let names = Vec::from_iter(
        figure
            .rows
            .iter()
            .map(|it| inert_line(&it.names.join(", "))),
    );
    let left =
        2.0 * MARGIN + CHARACTER * names.iter().map(|it| it.width()).max().unwrap_or(0) as f64;
    let (width, x) = (left + PLOT + VALUES, |rate: f64| left + PLOT * rate);
    let mut drawing = Drawing {
        text: String::new(),
        y: MARGIN / 2.0,
    };
    drawing.paragraph(
        &figure.title,
        width,
        r#" font-size="14" font-weight="bold""#,
    );
    drawing.paragraph(&figure.answer, width, "");
    drawing.y += LINE;
    let mut at = left;
    for (column, name) in figure.columns.iter().enumerate() {
        drawing.mark(column, at + 8.0, (at, at + 16.0));
        drawing.write(at + 22.0, "", name);
        at += 40.0 + CHARACTER * name.width() as f64;
    }
    let (top, behind) = (drawing.y + LINE, drawing.text.len());
    drawing.y += LINE / 2.0;
    for (row, name) in figure.rows.iter().zip(&names) {
        drawing.y += LINE * 1.5;
        drawing.write(left - MARGIN, r#" text-anchor="end""#, name);
        for (column, rate) in row.rates.iter().enumerate() {
            drawing.y += LINE * f64::from(column > 0);
            match rate
                .as_ref()
                .and_then(|it| Some((it, it.rate?, it.low?, it.high?)))
            {
                Some((rate, value, low, high)) => {
                    drawing.mark(column, x(value), (x(low), x(high)));
                    drawing.write(x(1.0) + MARGIN, "", &described(rate));
                }
                None => drawing.write(x(1.0) + MARGIN, r##" fill="#555""##, "not measured"),
            }
        }
    }
    let (bottom, mut grid) = (drawing.y + LINE, String::new());
    drawing.y += LINE * 1.75;
    for percent in [0, 25, 50, 75, 100] {
        let at = x(f64::from(percent) / 100.0);
        let _ = writeln!(
            grid,
            r##"<path d="M{at:.1},{top:.1}V{bottom:.1}" stroke="#ddd"/>"##
        );
        drawing.write(at, r#" text-anchor="middle""#, &format!("{percent}%"));
    }
    drawing.text.insert_str(behind, &grid);
    drawing.y += LINE / 2.0;
    drawing.paragraph(&figure.method, width, r##" font-size="11" fill="#444""##);
    for warning in &figure.warnings {
        drawing.paragraph(&format!("Warning: {warning}"), width, r#" font-size="11""#);
    }
    let (height, title) = (drawing.y + MARGIN, escaped(&figure.title));
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{width:.0}" height="{height:.0}" viewBox="0 0 {width:.0} {height:.0}" font-family="Helvetica, Arial, sans-serif" font-size="12" fill="#111">
<title>{title}</title>
<desc>{}</desc>
<rect width="100%" height="100%" fill="#fff"/>
{}</svg>
"##,
        escaped(&figure.answer),
        drawing.text
    )
}
