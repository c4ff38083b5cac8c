//! The page's own files. The scripts share one scope, in this order.

pub const PAGE: &str = include_str!("page.html");
pub const STYLE: &str = concat!(
    include_str!("report.css"),
    include_str!("tables.css"),
    include_str!("charts.css"),
    include_str!("transcripts.css"),
);
pub const SCRIPT: &str = concat!(
    include_str!("data.js"),
    include_str!("dom.js"),
    include_str!("charts.js"),
    include_str!("sections.js"),
    include_str!("extras.js"),
    include_str!("comparisons.js"),
    include_str!("breakdowns.js"),
    include_str!("trial.js"),
    include_str!("transcripts.js"),
    include_str!("main.js"),
);
