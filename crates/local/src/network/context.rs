//! The keys and values of the tokens that a sequence has read, in pages that sequences share.

use std::{ops::Range, sync::Arc};

use super::kernel::{Block, LANES, Lanes};

pub const PAGE_TOKENS: usize = LANES;

/// Sixteen tokens in every layer, laid out so that attention feeds them straight to the kernel.
#[derive(Clone)]
struct Page {
    /// Indexed by dimension and then token within a block.
    keys: Vec<Block<Lanes>>,
    /// Indexed by token and then dimension within a block.
    values: Vec<Block<Lanes>>,
}

#[derive(Default)]
pub struct Context {
    tokens: Vec<u32>,
    pages: Vec<Arc<Page>>,
}

impl Context {
    pub fn tokens(&self) -> &[u32] {
        &self.tokens
    }

    /// Shares the pages of at most `length` tokens. A shared page is copied when it is written to.
    pub fn prefix(&self, length: usize) -> Self {
        let length = length.min(self.tokens.len());
        Self {
            tokens: self.tokens[..length].to_vec(),
            pages: self.pages[..length.div_ceil(PAGE_TOKENS)].to_vec(),
        }
    }

    /// Equal for pages that are the same memory.
    pub fn page_ids(&self) -> impl Iterator<Item = usize> {
        self.pages.iter().map(|page| Arc::as_ptr(page).addr())
    }

    /// Appends tokens and makes room for their keys and values. No earlier page moves.
    pub fn extend(&mut self, tokens: &[u32], page_blocks: usize) {
        self.tokens.extend(tokens);
        let empty = || vec![[[0.0; LANES]; LANES]; page_blocks];
        self.pages
            .resize_with(self.tokens.len().div_ceil(PAGE_TOKENS), || {
                Arc::new(Page {
                    keys: empty(),
                    values: empty(),
                })
            });
    }

    /// Writes one token's keys and values for the layer that starts at `first_block`.
    pub(super) fn store(
        &mut self,
        position: usize,
        first_block: usize,
        keys: &[f32],
        values: &[f32],
    ) {
        let page = Arc::make_mut(&mut self.pages[position / PAGE_TOKENS]);
        let slot = position % PAGE_TOKENS;
        let dimensions = page.keys[first_block..].as_flattened_mut();
        for (dimension, key) in dimensions.iter_mut().zip(keys) {
            dimension[slot] = *key;
        }
        let blocks = &mut page.values[first_block..];
        for (block, values) in blocks.iter_mut().zip(values.as_chunks().0) {
            block[slot] = *values;
        }
    }

    /// The given blocks of each page.
    pub(super) fn keys(&self, blocks: Range<usize>) -> impl Iterator<Item = &[Block<Lanes>]> {
        self.pages
            .iter()
            .map(move |page| &page.keys[blocks.clone()])
    }

    /// The given block of each page.
    pub(super) fn values(&self, block: usize) -> impl Iterator<Item = &Block<Lanes>> {
        self.pages.iter().map(move |page| &page.values[block])
    }
}
