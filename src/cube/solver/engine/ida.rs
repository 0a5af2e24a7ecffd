//! Iterative-deepening A* (IDA*): Richard Korf, "Depth-first iterative-deepening", 1985.
//!
//! [`Walk`] is the depth-first search within one bound, and [`Ida`] repeats it with ever larger
//! bounds. The heuristic, a lower bound on the moves that a node still needs, is the [`Tree`]'s.
//!
//! What differs from the textbook is batching. A search mostly waits for memory, and our oldest
//! supported Rust has no safe prefetch. But loads that do not depend on one another overlap, so the
//! walk expands several nodes of a level at once:
//!
//! ```text
//! while there is a level:
//!     if its next node is a leaf:  yield it
//!     else if it has a next node:  take the next few, and make all their children a new level
//!     else:                        drop the level
//! ```
//!
//! Leaves come just as they would from a plain recursion. So the first one does not depend on the
//! size of a batch, nor on how well the tree is pruned.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::control::{LocalStops, SearchError, Stops, certain};
use crate::memory;

/// The lookups of [`Children::prune`] that are in flight together.
const LOOKUPS: usize = 64;

/// A search tree and its heuristic. `left` is always the bound, less the moves made so far.
pub(crate) trait Tree {
    type Node: Copy;

    /// The most nodes that are expanded together.
    const BATCH: usize;

    /// The most children that one node can be given.
    fn branching(&self) -> usize;

    /// Readies a root for one iteration of [`Ida`]. `None` if the heuristic rules it out.
    #[inline]
    fn root(&self, node: Self::Node, _left: usize) -> Option<Self::Node> {
        Some(node)
    }

    /// Whether `node` is yielded instead of expanded.
    #[inline]
    fn is_leaf(&self, _node: &Self::Node, left: usize) -> bool {
        left == 0
    }

    /// Adds the children that may lead to a leaf, parent by parent. `left` is the parents'.
    fn expand(
        &mut self,
        parents: &[Branch<Self::Node>],
        left: usize,
        children: &mut Children<'_, Self::Node>,
    );
}

/// A node and how it was reached.
#[derive(Clone, Copy)]
pub(crate) struct Branch<N> {
    pub(crate) node: N,
    /// The tree's number for the move that led here. A root has the one that it was started with.
    pub(crate) mv: u8,
    /// Its parent's index in the batch that was expanded.
    pub(crate) parent: u8,
}

/// The level that is being made.
pub(crate) struct Children<'a, N> {
    room: &'a mut [Branch<N>],
    count: usize,
}

impl<N: Copy> Children<'_, N> {
    #[inline(always)]
    pub(crate) fn push(&mut self, parent: usize, mv: usize, node: N) {
        self.push_if(true, parent, mv, node);
    }

    /// Takes no branch on `keep`.
    #[inline(always)]
    pub(crate) fn push_if(&mut self, keep: bool, parent: usize, mv: usize, node: N) {
        debug_assert!(u8::try_from(parent.max(mv)).is_ok());
        self.room[self.count] = Branch { node, mv: mv as u8, parent: parent as u8 };
        self.count += usize::from(keep);
    }

    /// Looks every child up in a table, and drops those that `keep` refuses.
    ///
    /// All the keys are worked out first, and then read with no branch on the answers, so that
    /// their cache misses overlap. `read` should do little but load.
    #[inline(always)]
    pub(crate) fn prune<Key: Copy + Default, Value: Copy + Default>(
        &mut self,
        locate: impl Fn(&Branch<N>) -> Key,
        read: impl Fn(Key) -> Value,
        mut keep: impl FnMut(&mut Branch<N>, Value) -> bool,
    ) {
        let (mut keys, mut values) = ([Key::default(); LOOKUPS], [Value::default(); LOOKUPS]);
        let (children, mut kept) = (&mut self.room[..self.count], 0);
        for first in (0..children.len()).step_by(LOOKUPS) {
            let count = LOOKUPS.min(children.len() - first);
            for (key, child) in keys.iter_mut().zip(&children[first..]) {
                *key = locate(child);
            }
            for (value, &key) in values.iter_mut().zip(&keys[..count]) {
                *value = read(key);
            }
            for (index, &value) in values[..count].iter().enumerate() {
                let mut child = children[first + index];
                let is_kept = keep(&mut child, value);
                children[kept] = child;
                kept += usize::from(is_kept);
            }
        }
        self.count = kept;
    }
}

/// The nodes of one depth that are in hand, as indexes into the stack.
#[derive(Clone, Copy)]
struct Level {
    /// Where the batch starts that was expanded most recently.
    batch: usize,
    next: usize,
    end: usize,
}

/// A depth-first search in progress. Starting it again reuses its memory.
pub(crate) struct Walk<N> {
    stack: Vec<Branch<N>>,
    levels: Vec<Level>,
    bound: usize,
    /// How many more batches it may expand, however often it is started.
    budget: u64,
}

impl<N: Copy> Walk<N> {
    pub(crate) const fn new() -> Self {
        Self { stack: Vec::new(), levels: Vec::new(), bound: 0, budget: u64::MAX }
    }

    /// Starts from each of `roots` in turn: a node, and the move that it counts as reached by.
    ///
    /// A tree whose nodes carry their own costs can ignore `bound`.
    pub(crate) fn start(&mut self, bound: usize, roots: impl IntoIterator<Item = (N, u8)>) {
        self.bound = bound;
        self.levels.clear();
        self.levels.push(Level { batch: 0, next: 0, end: 0 });
        for (node, mv) in roots {
            self.add_root(node, mv);
        }
    }

    fn add_root(&mut self, node: N, mv: u8) {
        let root = Branch { node, mv, parent: 0 };
        match self.stack.get_mut(self.levels[0].end) {
            Some(used) => *used = root,
            None => self.stack.push(root),
        }
        self.levels[0].end += 1;
    }

    /// The next leaf, or `None` once the whole tree has been searched or the budget is spent. After
    /// a stop it can be called again.
    #[inline(always)]
    pub(crate) fn next_leaf<T: Tree<Node = N>>(
        &mut self,
        tree: &mut T,
        stops: &mut Stops<impl FnMut() -> bool + ?Sized>,
    ) -> Result<Option<N>, SearchError> {
        const { assert!(T::BATCH > 0 && T::BATCH <= 256, "a parent's index is a byte") };
        while let [shallower @ .., level] = &mut self.levels[..] {
            let (left, Level { next, end, .. }) =
                (self.bound.saturating_sub(shallower.len()), *level);
            let waiting = &self.stack[next..end.min(next + T::BATCH)];
            let Some(&first) = waiting.first() else {
                self.levels.pop();
                continue;
            };
            let mut count = 0;
            while count < waiting.len() && !tree.is_leaf(&waiting[count].node, left) {
                count += 1;
            }
            if count == 0 {
                *level = Level { batch: next, next: next + 1, end };
                return Ok(Some(first.node));
            }
            if self.budget == 0 {
                break;
            }
            stops.poll()?;
            self.budget -= 1;
            let needed = end + count * tree.branching();
            if self.stack.len() < needed {
                memory::grow(&mut self.stack, needed, first)?;
            }
            *level = Level { batch: next, next: next + count, end };

            let (taken, room) = self.stack.split_at_mut(end);
            let mut children = Children { room, count: 0 };
            tree.expand(&taken[next..next + count], left, &mut children);
            if children.count > 0 {
                let level = Level { batch: end, next: end, end: end + children.count };
                memory::push(&mut self.levels, level)?;
            }
        }
        Ok(None)
    }

    /// Appends the moves from its root to the leaf that was given last, and gives that root's
    /// index among the roots.
    pub(crate) fn trace(&self, path: &mut Vec<u8>) -> usize {
        let (start, mut within_batch) = (path.len(), 0);
        for depth in (1..self.levels.len()).rev() {
            let branch = &self.stack[self.levels[depth].batch + within_batch];
            path.push(branch.mv);
            within_batch = branch.parent.into();
        }
        path[start..].reverse();
        self.levels[0].batch + within_batch
    }
}

/// Where an [`Ida`] starts.
#[derive(Clone, Copy)]
pub(crate) struct Root<N> {
    pub(crate) node: N,
    /// The move that it counts as reached by.
    pub(crate) last: u8,
    /// The moves that an earlier phase has spent on the way here. They count toward the bound.
    pub(crate) spent: usize,
}

/// The leaves of a tree, bound after bound. Within a bound, the roots are taken in their sequence.
pub(crate) struct Ida<T: Tree> {
    pub(crate) tree: T,
    walk: Walk<T::Node>,
    roots: Vec<Root<T::Node>>,
    /// The bound in hand, and the last one.
    bounds: (usize, usize),
    /// The roots before this one have been started within this bound.
    next_root: usize,
    /// The indexes of the roots that the walk has.
    started: Vec<usize>,
}

impl<T: Tree> Ida<T> {
    /// A search from one node, which counts as reached by the move `last`.
    pub(crate) fn new(tree: T, node: T::Node, last: u8, bounds: RangeInclusive<usize>) -> Self {
        Self::from_roots(tree, Vec::from([Root { node, last, spent: 0 }]), bounds)
    }

    /// Neighboring roots that have spent the same are searched in one walk.
    pub(crate) fn from_roots(
        tree: T,
        roots: Vec<Root<T::Node>>,
        bounds: RangeInclusive<usize>,
    ) -> Self {
        let next_root = if bounds.is_empty() { roots.len() } else { 0 };
        let bounds = bounds.into_inner();
        Self { tree, walk: Walk::new(), roots, bounds, next_root, started: Vec::new() }
    }

    /// The bound that the last leaf was found within.
    pub(crate) const fn bound(&self) -> usize {
        self.bounds.0
    }

    /// Begins no iteration with a larger bound than this.
    pub(crate) fn limit(&mut self, bound: usize) {
        self.bounds.1 = self.bounds.1.min(bound);
    }

    /// Ends the search once it has expanded this many more batches. Unlike a timeout, that gives
    /// the same leaves on every run.
    pub(crate) const fn give_up_after(&mut self, batches: u64) {
        self.walk.budget = batches;
    }

    /// The next leaf, or `None` after the last bound.
    pub(crate) fn next_leaf(
        &mut self,
        stops: &mut LocalStops<'_>,
    ) -> Result<Option<T::Node>, SearchError> {
        loop {
            let leaf = self.walk.next_leaf(&mut self.tree, stops)?;
            if leaf.is_some() || self.walk.budget == 0 || !self.start_next_walk() {
                return Ok(leaf);
            }
        }
    }

    /// As [`Walk::trace`].
    pub(crate) fn trace(&self, path: &mut Vec<u8>) -> usize {
        self.started[self.walk.trace(path)]
    }

    fn start_next_walk(&mut self) -> bool {
        if self.next_root == self.roots.len() {
            if self.bounds.0 >= self.bounds.1 {
                return false;
            }
            (self.bounds.0, self.next_root) = (self.bounds.0 + 1, 0);
        }
        let Some(&Root { spent, .. }) = self.roots.get(self.next_root) else { return false };
        self.started.clear();
        self.walk.start(self.bounds.0.saturating_sub(spent), None);
        while let Some(root) = self.roots.get(self.next_root)
            && root.spent == spent
        {
            if spent <= self.bounds.0
                && let Some(node) = self.tree.root(root.node, self.walk.bound)
            {
                self.walk.add_root(node, root.last);
                self.started.push(self.next_root);
            }
            self.next_root += 1;
        }
        true
    }
}

/// For a search that nothing stops.
impl<T: Tree> Iterator for Ida<T> {
    type Item = T::Node;

    fn next(&mut self) -> Option<T::Node> {
        certain(self.next_leaf(&mut LocalStops::new()))
    }
}

#[cfg(test)]
mod tests {
    use alloc::boxed::Box;

    use super::*;

    /// The ways to take a number down to 0 by steps of 1 to 9, never stopping at 7. It holds its
    /// [`Tree::branching`].
    struct Countdown<const BATCH: usize>(usize);

    impl<const BATCH: usize> Tree for Countdown<BATCH> {
        type Node = u8;
        const BATCH: usize = BATCH;

        fn branching(&self) -> usize {
            self.0
        }

        fn root(&self, node: u8, left: usize) -> Option<u8> {
            (usize::from(node) <= 9 * left).then_some(node)
        }

        fn is_leaf(&self, node: &u8, _: usize) -> bool {
            *node == 0
        }

        fn expand(&mut self, parents: &[Branch<u8>], left: usize, children: &mut Children<'_, u8>) {
            for (index, Branch { node, .. }) in parents.iter().enumerate() {
                for step in 1..=9 {
                    let next = node.checked_sub(step).and_then(|next| self.root(next, left - 1));
                    children.push_if(next.is_some(), index, step.into(), next.unwrap_or(0));
                }
            }
            children.prune(|child| child.node, |node| node != 7, |_, is_open| is_open);
        }
    }

    fn recursively(left: u8) -> Vec<Vec<u8>> {
        let steps = (1..=left.min(9)).filter(|step| left - step != 7);
        let longer = |step| {
            recursively(left - step).into_iter().map(move |rest| [&[step], &rest[..]].concat())
        };
        if left == 0 { Vec::from([Vec::new()]) } else { steps.flat_map(longer).collect() }
    }

    /// Goes on after each stop, of which it expects some.
    fn walked<const BATCH: usize>(roots: &[u8]) -> Vec<(usize, Vec<u8>)> {
        let (mut walk, mut stops, mut found) = (Walk::new(), LocalStops::new(), Vec::new());
        let mut asked = 0;
        stops.add(Box::new(move || (asked += 1, asked % 3 == 0).1));
        walk.start(0, [(5, 0)]);
        walk.start(99, roots.iter().map(|&root| (root, 0)));
        let mut stopped = 0;
        while let Some(leaf) = walk.next_leaf(&mut Countdown::<BATCH>(9), &mut stops).transpose() {
            let mut path = Vec::from([99]);
            match leaf {
                Ok(_) => found.push((walk.trace(&mut path), path[1..].to_vec())),
                Err(_) => stopped += 1,
            }
        }
        assert!(stopped > 0);
        found
    }

    #[test]
    fn leaves_come_as_from_a_recursion_whatever_the_batch() {
        let roots = [13, 12, 14, 11, 12, 13, 12, 14, 11, 0, 3];
        let ways = |(root, left)| recursively(left).into_iter().map(move |path| (root, path));
        let expected: Vec<_> = roots.into_iter().enumerate().flat_map(ways).collect();
        assert_eq!(
            [walked::<1>(&roots), walked::<3>(&roots), walked::<40>(&roots)],
            [&expected[..]; 3]
        );
    }

    #[test]
    fn a_stack_that_cannot_be_had_is_an_error() {
        let boundless = Countdown::<1>(usize::MAX / 4);
        let leaf = Ida::new(boundless, 1, 0, 1..=1).next_leaf(&mut LocalStops::new());
        assert!(matches!(leaf, Err(SearchError::OutOfMemory { .. })));
    }

    #[test]
    fn deepening_gives_the_least_totals_first() {
        let roots =
            [(200, 0), (20, 0), (1, 3), (12, 1)].map(|(node, spent)| Root { node, last: 0, spent });
        let mut ida = Ida::from_roots(Countdown::<4>(9), roots.into(), 0..=9);
        let mut found = Vec::new();
        while ida.next().is_some() {
            let mut path = Vec::new();
            let root = ida.trace(&mut path);
            assert_eq!(path.iter().sum::<u8>(), roots[root].node);
            assert!(roots[root].spent + path.len() <= ida.bound());
            found.push((ida.bound(), root));
            ida.limit(4);
        }
        found.dedup();
        assert_eq!(found, [(3, 1), (3, 3), (4, 1), (4, 2), (4, 3)]);
        assert_eq!(Ida::new(Countdown::<4>(9), 0, 0, RangeInclusive::new(1, 0)).count(), 0);
    }

    #[test]
    fn a_spent_budget_ends_the_search() {
        let leaves = [1, 100].map(|batches| {
            let mut ida = Ida::new(Countdown::<4>(9), 10, 0, 0..=2);
            ida.give_up_after(batches);
            ida.count()
        });
        // Any first step but 3 leaves one more to make.
        assert_eq!(leaves, [0, 8]);
    }
}
