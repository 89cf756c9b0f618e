//! Golly's macrocell format: a quadtree, one square to a line and children before parents. Its
//! leaves are 8x8 and ours are 32x32, so the squares in between are kept as plain rows.

use std::fmt::Write;

use foldhash::HashMap;

use super::error::{Cause, Fault};
use super::text::{lines, numbers};
use super::{About, Draft, FormatError, check_size};
use crate::life::{Budget, EMPTY, LEAF_LEVEL, LEAF_SIDE, Leaf, NodeId, Quadtree, Root, Square, World};

const FILE_LEAF_LEVEL: u32 = 3;
/// Far above the plane's own level, since a file may wrap a pattern in empty space.
const MAX_LEVEL: u64 = 1_000;

#[derive(Clone, Copy)]
enum Node {
    /// A byte for each row.
    Eight([u8; 8]),
    Sixteen([u16; 16]),
    Stored {
        level: u32,
        id: NodeId,
    },
}

impl Node {
    fn level(self) -> u32 {
        match self {
            Self::Eight(_) => 3,
            Self::Sixteen(_) => 4,
            Self::Stored { level, .. } => level,
        }
    }

    fn row(self, row: usize) -> u32 {
        match self {
            Self::Eight(rows) => rows[row].into(),
            Self::Sixteen(rows) => rows[row].into(),
            Self::Stored { .. } => 0,
        }
    }

    fn id(self) -> NodeId {
        if let Self::Stored { id, .. } = self { id } else { EMPTY }
    }
}

pub(super) fn read<'a>(text: &'a str, budget: &Budget) -> Result<Draft, Fault<'a>> {
    let (mut draft, mut tree, mut nodes) = (Draft::default(), Quadtree::default(), Vec::new());
    let mut lines = lines(text);
    if let Some(header) = lines.next().filter(|header| header.contains(['$', '#'])) {
        return Err(Cause::Expected("each node on a line of its own").at(header));
    }
    for line in lines {
        match line.as_bytes()[0] {
            b'#' => draft.note(line)?,
            b'.' | b'*' | b'$' => nodes.push(read_leaf(line)?),
            _ => nodes.push(read_node(line, &nodes, &mut tree)?),
        }
        budget.spend(200)?;
        if nodes.len() % 1024 == 0 {
            budget.hold(size_of_val(&*nodes) + tree.bytes())?;
        }
    }
    let root = nodes.last().map_or(Root::EMPTY, |&node| as_root(node, &mut tree));
    Ok(Draft { tree: Some((tree, root)), ..draft })
}

fn read_leaf(line: &str) -> Result<Node, Fault<'_>> {
    let (mut rows, mut x, mut y) = ([0; 8], 0, 0);
    for cell in line.chars() {
        match cell {
            '$' => (x, y) = (0, y + 1),
            '.' | '*' if x >= 8 || y >= 8 => return Err(Cause::Expected("a leaf of 8 by 8 cells").at(line)),
            '.' => x += 1,
            '*' => (rows[y], x) = (rows[y] | 1 << x, x + 1),
            other => return Err(Cause::NotACell(other).at(line)),
        }
    }
    Ok(Node::Eight(rows))
}

fn read_node<'a>(line: &'a str, nodes: &[Node], tree: &mut Quadtree) -> Result<Node, Fault<'a>> {
    let [level, references @ ..] = numbers::<u64, 5>(line, "a level and four nodes")?;
    let level = match level {
        1 => return Err(Cause::ManyStates.at(line)),
        4..=MAX_LEVEL => level as u32,
        _ => return Err(Cause::Expected("a level from 4 to 1000").at(line)),
    };
    let mut quadrants = [Node::Stored { level: level - 1, id: EMPTY }; 4];
    for (quadrant, reference) in quadrants.iter_mut().zip(references).filter(|&(_, reference)| reference != 0)
    {
        let node = nodes.get(reference as usize - 1).filter(|node| node.level() == level - 1);
        *quadrant = *node.ok_or(Cause::BadReference(reference).at(line))?;
    }
    let row = |row: usize| {
        let half = 1 << (level - 1);
        let west = row / half * 2;
        quadrants[west].row(row % half) | quadrants[west + 1].row(row % half) << half
    };
    Ok(match level {
        4 => Node::Sixteen(std::array::from_fn(|y| row(y) as u16)),
        LEAF_LEVEL => Node::Stored { level, id: tree.add_leaf(&std::array::from_fn(row)) },
        _ => Node::Stored { level, id: tree.join(level, quadrants.map(Node::id)) },
    })
}

/// A root smaller than ours goes in the middle of the smallest that we have.
fn as_root(node: Node, tree: &mut Quadtree) -> Root {
    let level = node.level();
    if level > LEAF_LEVEL {
        return Root { level, id: node.id() };
    }
    let margin = LEAF_SIDE - (1 << (level - 1));
    let mut rows = [0_u64; 2 * LEAF_SIDE];
    for y in 0..1 << level {
        let row = if level == LEAF_LEVEL { tree.leaf(node.id())[y] } else { node.row(y) };
        rows[margin + y] = u64::from(row) << margin;
    }
    let leaf =
        |i: usize| std::array::from_fn(|y| (rows[i / 2 * LEAF_SIDE + y] >> (i % 2 * LEAF_SIDE)) as u32);
    let quadrants = [0, 1, 2, 3].map(|i| tree.add_leaf(&leaf(i)));
    Root { level: LEAF_LEVEL + 1, id: tree.join(LEAF_LEVEL + 1, quadrants) }
}

pub fn write(world: &World, about: &About, budget: &Budget) -> Result<String, FormatError> {
    let mut writer = Writer { file: format!("[M2] (Lifeboard)\n#R {}\n", world.rule()), ..Writer::default() };
    if world.generation() > 0 {
        writer.file += &format!("#G {}\n", world.generation());
    }
    about.write(["#N ", "#O ", "#C "], &mut writer.file);
    let mut status = Ok(());
    world.with_tree(budget, |tree, root| {
        tree.fold(root, &mut |square| {
            status =
                status.clone().and(check_size(writer.file.len())).and_then(|()| Ok(budget.spend(1_000)?));
            match square {
                _ if status.is_err() => 0,
                Square::Leaf(leaf) => writer.part_of_leaf(leaf, (0, 0), LEAF_LEVEL),
                Square::Node(level, quadrants) => writer.node(level, quadrants),
            }
        })
    })?;
    status.map(|()| writer.file)
}

/// Writes each distinct square once, and gives its number.
#[derive(Default)]
struct Writer {
    file: String,
    leaves: HashMap<[u8; 8], usize>,
    nodes: HashMap<[usize; 4], usize>,
}

impl Writer {
    fn next_number(&self) -> usize {
        self.leaves.len() + self.nodes.len() + 1
    }

    fn part_of_leaf(&mut self, leaf: &Leaf, (x, y): (usize, usize), level: u32) -> usize {
        if level == FILE_LEAF_LEVEL {
            return self.leaf(std::array::from_fn(|row| (leaf[y + row] >> x) as u8));
        }
        let half = 1 << (level - 1);
        let quadrants =
            [0, 1, 2, 3].map(|i| self.part_of_leaf(leaf, (x + i % 2 * half, y + i / 2 * half), level - 1));
        self.node(level, quadrants)
    }

    fn leaf(&mut self, rows: [u8; 8]) -> usize {
        let Some(last) = rows.iter().rposition(|&row| row != 0) else { return 0 };
        let number = self.next_number();
        *self.leaves.entry(rows).or_insert_with(|| {
            for row in &rows[..=last] {
                self.file
                    .extend((0..8 - row.leading_zeros()).map(|x| if row >> x & 1 == 1 { '*' } else { '.' }));
                self.file.push('$');
            }
            self.file.push('\n');
            number
        })
    }

    fn node(&mut self, level: u32, quadrants @ [nw, ne, sw, se]: [usize; 4]) -> usize {
        if quadrants == [0; 4] {
            return 0;
        }
        let number = self.next_number();
        *self.nodes.entry(quadrants).or_insert_with(|| {
            // Writing to a string cannot fail.
            _ = writeln!(self.file, "{level} {nw} {ne} {sw} {se}");
            number
        })
    }
}
