//! Finds a page's main text, which is all that many apps take from it: the element with the most prose.

use super::outline::{Element, Outline, Paragraph, is_one_of};
use crate::files::{Position, Spot};
use regex::Regex;
use std::sync::LazyLock;

const BESIDE_THE_TEXT: &str = "head nav header footer aside button select label dialog figure figcaption caption svg h1 h2 h3 h4 h5 h6";
static BESIDE_BY_LABEL: LazyLock<Regex> = LazyLock::new(|| {
    let words = "comment|footer|sidebar|related|share|social|promo|menu|banner|cookie|byline|caption|newsletter|subscri|\
                 breadcrumb|popup|modal|dialog|advert|sponsor|widget|masthead|header|author|credit|complementary|\\bnav|\\bads?\\b";
    Regex::new(words).expect("a valid pattern")
});
/// What is left of a text's weight inside each such element. A wrapper of the whole page lowers all alike.
const BESIDE_WEIGHT: f64 = 0.1;
/// Of a paragraph's weight, what goes to its block's parent, and to each element above that.
const SHARES: [f64; 6] = [1.0, 0.7, 0.5, 0.35, 0.25, 0.15];
/// In letters. Shorter text is often a date, a credit or a label.
const FULL_PARAGRAPH: usize = 80;
/// A cell with more text than this lays out a page, and is no part of a row of data.
const LONGEST_CELL: usize = 200;

/// `nearest` is kept if it is in the main text. None for a page with no text.
pub fn spot(page: &str, position: Position, nearest: Option<usize>) -> Option<Spot> {
    let outline = Outline::of(page);
    let main = main_paragraphs(&outline);
    let longest = main.iter().map(|it| it.prose).max()?;
    let is_data = |it: &Paragraph| outline.cell_of(it).is_some() && it.prose < LONGEST_CELL;
    let is_full = |it: &&&Paragraph| it.prose >= FULL_PARAGRAPH.min(longest / 2) && !is_data(it);
    let mut full = Vec::from_iter(main.iter().filter(is_full));
    let holds = |it: &Paragraph, offset| (it.source.start + 1..=it.source.end).contains(&offset);
    if let Some(offset) = nearest.filter(|offset| full.iter().any(|it| holds(it, *offset))) {
        return Some(Spot {
            offset,
            is_moved: false,
        });
    } else if full.is_empty() {
        full.extend(&main);
    }
    let chosen = position.among(full, |it| it.prose)?;
    let mut around = ancestors(&outline, chosen.block).map(|it| &outline.elements[it]);
    let table = around.find(|it| it.name == "table" && is_data(chosen));
    let offset = table.and_then(|it| it.end).or(chosen.last.map(|it| it.0))?;
    Some(Spot {
        offset,
        is_moved: Some(offset) != nearest,
    })
}

/// From the element itself up to the page.
fn ancestors(outline: &Outline, element: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(element), |it| {
        (*it > 0).then(|| outline.elements[*it].parent)
    })
}

fn is_beside(element: &Element) -> bool {
    is_one_of(&element.name, BESIDE_THE_TEXT)
        || (!is_one_of(&element.name, "html body main")
            && BESIDE_BY_LABEL.is_match(&element.labels))
}

fn main_paragraphs(outline: &Outline) -> Vec<&Paragraph> {
    let mut weights = vec![1.0];
    for element in &outline.elements[1..] {
        weights.push(
            weights[element.parent]
                * if is_beside(element) {
                    BESIDE_WEIGHT
                } else {
                    1.0
                },
        );
    }
    let weight = |it: &Paragraph| it.last.map_or(0.0, |(_, element)| weights[element]);
    let length = |it: &Paragraph| it.text.split_whitespace().map(str::len).sum::<usize>();
    let mut prose = Vec::from_iter(
        outline
            .paragraphs
            .iter()
            .filter(|it| it.prose * 2 > length(it)),
    );
    if prose.is_empty() {
        prose.extend(outline.paragraphs.iter().filter(|it| it.prose > 0));
    }
    let mut scores = vec![0.0; weights.len()];
    for paragraph in &prose {
        // Text that stands directly in a container counts for the container itself.
        let is_own = is_one_of(
            &outline.elements[paragraph.block].name,
            "p li pre dd dt blockquote",
        );
        let letters = paragraph.prose as f64;
        let points = weight(paragraph) * letters * (letters / FULL_PARAGRAPH as f64).min(1.0);
        for (element, share) in ancestors(outline, paragraph.block)
            .skip(is_own.into())
            .zip(SHARES)
        {
            scores[element] += points * share;
        }
    }
    let best = (0..scores.len()).max_by(|a, b| scores[*a].total_cmp(&scores[*b]));
    prose.retain(|it| ancestors(outline, it.block).any(|it| Some(it) == best));
    let heaviest = prose.iter().map(|it| weight(it)).fold(0.0, f64::max);
    prose.retain(|it| weight(it) == heaviest);
    prose
}
