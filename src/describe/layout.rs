//! Where an input's values stand, before anything is known of their ranges.
//!
//! An [`Expr`] here names columns by their index. A word's column stands for its length.

use super::formula::Term;
use crate::spec::Expr;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Kind {
    #[default]
    Integer,
    /// With this many decimals.
    Real(u32),
    Word,
    /// A whole line, which may hold spaces.
    Text,
    Bool,
}

/// One field of the description, and all the values that it takes.
#[derive(Clone, Debug, Default)]
pub(super) struct Column {
    /// What the statement calls it.
    pub term: Option<Term>,
    /// The words that it is introduced with.
    pub phrase: String,
    pub part: Option<usize>,
    pub kind: Kind,
    /// A word's length, if the layout fixes that.
    pub length: Option<Expr>,
    /// Its tokens in the samples.
    pub seen: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Field {
    One(usize),
    List(usize, Expr),
    /// As many values as its row's number.
    Triangle(usize),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) enum Rows {
    #[default]
    One,
    Counted(Expr),
    /// Up to the input's end, or its closing line.
    Open,
}

/// One way for a line to look.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Form {
    /// The word that it begins with, as a query does.
    pub key: Option<String>,
    pub fields: Vec<Field>,
}

/// A line, or a run of like lines.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Block {
    pub rows: Rows,
    pub forms: Vec<Form>,
    /// The parameter that takes all of it.
    pub label: Option<String>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Layout {
    pub columns: Vec<Column>,
    pub blocks: Vec<Block>,
    /// The first block of a test case, which runs to the last, and how many cases there are.
    pub cases: Option<(usize, Rows)>,
    pub closing: Option<String>,
}

impl Column {
    pub(super) fn is_wordy(&self) -> bool {
        matches!(self.kind, Kind::Word | Kind::Text)
    }
}

impl Field {
    pub(super) fn column(&self) -> usize {
        let (Field::One(column) | Field::List(column, _) | Field::Triangle(column)) = self;
        *column
    }
}

impl Block {
    pub(super) fn new(rows: Rows, fields: Vec<Field>) -> Block {
        Block {
            rows,
            forms: vec![Form { key: None, fields }],
            label: None,
        }
    }

    pub(super) fn fields(&self) -> impl Iterator<Item = &Field> {
        self.forms.iter().flat_map(|form| &form.fields)
    }

    pub(super) fn columns(&self) -> Vec<usize> {
        self.fields().map(Field::column).collect()
    }
}

impl Layout {
    /// A column's block, by its index, and its field.
    pub(super) fn place(&self, column: usize) -> (usize, &Field) {
        let mut fields = self
            .blocks
            .iter()
            .enumerate()
            .flat_map(|(at, block)| block.fields().map(move |field| (at, field)));
        fields
            .find(|(_, field)| field.column() == column)
            .expect("a column is added together with its field")
    }

    pub(super) fn block_of(&self, column: usize) -> &Block {
        &self.blocks[self.place(column).0]
    }

    /// Whether a test case has just one value of it.
    pub(super) fn is_single(&self, column: usize) -> bool {
        self.block_of(column).rows == Rows::One && matches!(self.place(column).1, Field::One(_))
    }

    /// The integers that a later line may be counted by.
    pub(super) fn scalars(&self) -> Vec<usize> {
        let is_scalar =
            |column: &usize| self.is_single(*column) && self.columns[*column].kind == Kind::Integer;
        (0..self.columns.len()).filter(is_scalar).collect()
    }

    /// The lengths of the lists that a column lies in, from the outermost.
    pub(super) fn sizes(&self, column: usize) -> Vec<Expr> {
        let mut sizes = Vec::new();
        if let Rows::Counted(count) = &self.block_of(column).rows {
            sizes.push(count.clone());
        }
        if let Field::List(_, count) = self.place(column).1 {
            sizes.push(count.clone());
        }
        sizes
    }

    /// Those, and a word's fixed length, which makes it a row of letters. A table has two.
    pub(super) fn sides(&self, column: usize) -> Vec<Expr> {
        let mut sides = self.sizes(column);
        sides.extend(self.columns[column].length.clone());
        sides
    }

    /// Whether it says how many there are of something.
    pub(super) fn is_count(&self, column: usize) -> bool {
        self.counts_cases(column)
            || (0..self.columns.len())
                .flat_map(|other| self.sides(other))
                .any(|count| count.slots().contains(&column))
    }

    pub(super) fn counts_cases(&self, column: usize) -> bool {
        matches!(&self.cases, Some((_, Rows::Counted(count))) if *count == Expr::Name(column))
    }

    /// Whether a field may use the value of an earlier column as it stands.
    pub(super) fn sees(&self, later: usize, earlier: usize) -> bool {
        let is_beside = |form: &Form| {
            form.fields.contains(&Field::One(earlier))
                && form.fields.iter().any(|it| it.column() == later)
        };
        earlier < later
            && (self.is_single(earlier) || self.block_of(later).forms.iter().any(is_beside))
    }
}
