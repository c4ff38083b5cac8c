//! A trie of bytes. Tagging a reply is bound by cache misses, so the finished one is laid out
//! with each node's children side by side, and just before their own.

use crate::score::reading::cues::Cues;

pub struct Trie(Vec<Node>);

#[derive(Clone, Copy, Default)]
pub struct Node {
    /// Of the phrase that ends here.
    pub cues: Cues,
    first_child: u32,
    children: u8,
    byte: u8,
}

impl Trie {
    pub fn root(&self) -> &Node {
        &self.0[0]
    }

    pub fn child(&self, parent: &Node, byte: u8) -> Option<&Node> {
        let children = &self.0[parent.first_child as usize..][..parent.children.into()];
        children.iter().find(|it| it.byte == byte)
    }
}

/// A trie that can still grow. Node 0 is the root, and as a link stands for "none".
pub struct Draft(Vec<Linked>);

#[derive(Clone, Copy, Default)]
struct Linked {
    cues: Cues,
    child: u32,
    sibling: u32,
    byte: u8,
}

impl Draft {
    pub fn new() -> Self {
        Self(vec![Linked::default()])
    }

    /// Adds each way to take one choice from every slot in turn.
    pub fn insert(&mut self, slots: impl Iterator<Item = Vec<String>>, cues: Cues) {
        let mut ends = vec![0];
        for choices in slots {
            let starts = std::mem::take(&mut ends);
            for choice in choices {
                for &start in &starts {
                    ends.push(choice.bytes().fold(start, |node, it| self.grow(node, it)));
                }
            }
        }
        for end in ends.into_iter().filter(|&end| end != 0) {
            self.0[end].cues |= cues;
        }
    }

    fn children(&self, parent: usize) -> impl Iterator<Item = usize> {
        let linked = |link: u32| (link != 0).then_some(link as usize);
        std::iter::successors(linked(self.0[parent].child), move |it| {
            linked(self.0[*it].sibling)
        })
    }

    fn grow(&mut self, parent: usize, byte: u8) -> usize {
        let known = self.children(parent).find(|it| self.0[*it].byte == byte);
        known.unwrap_or_else(|| {
            let node = self.0.len();
            let sibling = std::mem::replace(&mut self.0[parent].child, node as u32);
            self.0.push(Linked {
                byte,
                sibling,
                ..Linked::default()
            });
            node
        })
    }

    pub fn finish(self) -> Trie {
        let mut nodes = Vec::with_capacity(self.0.len());
        nodes.push(Node::default());
        let mut pending = vec![(0, 0)];
        while let Some((drafted, placed)) = pending.pop() {
            let (first, waiting) = (nodes.len(), pending.len());
            pending.extend(self.children(drafted).map(|it| (it, 0)));
            // The earliest come first, and those are English.
            for (child, place) in pending[waiting..].iter_mut().rev() {
                let Linked { cues, byte, .. } = self.0[*child];
                *place = nodes.len();
                nodes.push(Node {
                    cues,
                    byte,
                    ..Node::default()
                });
            }
            nodes[placed].first_child = first as u32;
            // UTF-8 uses fewer than 256 values of a byte.
            nodes[placed].children = (nodes.len() - first) as u8;
        }
        Trie(nodes)
    }
}
