//! Remembers recent contexts, so that a prompt pays only from where it first differs from one.

use std::collections::{HashSet, VecDeque};

use crate::network::{Context, PAGE_TOKENS};

/// Bounds the time of a lookup, which compares the prompt with every entry.
const MAX_ENTRIES: usize = 256;

pub struct PrefixCache {
    /// Least recently used first.
    entries: VecDeque<Context>,
    max_pages: usize,
}

impl PrefixCache {
    pub fn new(max_pages: usize) -> Self {
        Self {
            entries: VecDeque::new(),
            max_pages,
        }
    }

    /// The context of the longest known start of `tokens`, which may be empty.
    pub fn longest_prefix(&self, tokens: &[u32]) -> Context {
        let shared = |entry: &Context| {
            let pairs = entry.tokens().iter().zip(tokens);
            pairs.take_while(|(a, b)| a == b).count()
        };
        let best = self.entries.iter().max_by_key(|entry| shared(entry));
        best.map(|entry| entry.prefix(shared(entry)))
            .unwrap_or_default()
    }

    /// The new entry shares the pages that it reused, which keeps those from being evicted.
    pub fn insert(&mut self, context: &Context) {
        let context = context.prefix(self.max_pages * PAGE_TOKENS);
        self.entries
            .retain(|entry| !context.tokens().starts_with(entry.tokens()));
        self.entries.push_back(context);
        while self.entries.len() > MAX_ENTRIES || self.distinct_pages() > self.max_pages {
            self.entries.pop_front();
        }
    }

    fn distinct_pages(&self) -> usize {
        let pages = self.entries.iter().flat_map(Context::page_ids);
        pages.collect::<HashSet<_>>().len()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Stores `tokens` as the engine does and returns how many of them were already known.
    fn visit(cache: &mut PrefixCache, tokens: &[u32]) -> usize {
        let mut context = cache.longest_prefix(tokens);
        let known = context.tokens().len();
        context.extend(&tokens[known..], 1);
        cache.insert(&context);
        known
    }

    fn pages_of(fillers: &[u32]) -> Vec<u32> {
        fillers
            .iter()
            .flat_map(|&token| [token; PAGE_TOKENS])
            .collect()
    }

    #[test]
    fn reuses_up_to_the_first_different_token() {
        let mut cache = PrefixCache::new(10);
        let mut tokens = pages_of(&[1, 2, 3]);
        assert_eq!(visit(&mut cache, &tokens), 0);
        tokens[21] = 9;
        assert_eq!(visit(&mut cache, &tokens), 21);
        assert_eq!(visit(&mut cache, &pages_of(&[1, 2, 3])), tokens.len());
    }

    #[test]
    fn counts_a_shared_page_once_and_evicts_the_oldest_entry() {
        let mut cache = PrefixCache::new(4);
        for last in [3, 4, 5] {
            visit(&mut cache, &pages_of(&[1, 2, last]));
        }
        let known = |last| {
            let context = cache.longest_prefix(&pages_of(&[1, 2, last]));
            context.tokens().len() / PAGE_TOKENS
        };
        assert_eq!([known(3), known(4), known(5)], [2, 3, 3]);
    }

    #[test]
    fn keeps_the_start_of_a_context_that_is_larger_than_the_cache() {
        let mut cache = PrefixCache::new(2);
        visit(&mut cache, &pages_of(&[1, 2, 3]));
        assert_eq!(visit(&mut cache, &pages_of(&[1, 2, 3])), 2 * PAGE_TOKENS);
    }
}
