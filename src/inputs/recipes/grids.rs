//! Grids, row by row, as places in an alphabet. Which letter is the wall is not known, so each shape
//! comes both ways round.

use crate::spec::{Letters, Random};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::inputs) enum Cells {
    Random,
    Least,
    Greatest,
    /// One corridor of the least letter, which runs through every other row.
    Winding,
    WindingBack,
    /// The least letter, with a few others.
    Sparse,
    Dense,
    Chequered,
    /// Mostly or wholly one letter, whichever it is.
    Lopsided,
}

impl Cells {
    pub(in crate::inputs) fn grid(
        self,
        rows: usize,
        columns: usize,
        kinds: usize,
        random: &mut Random,
    ) -> Vec<usize> {
        if self == Cells::Lopsided {
            return Letters::Lopsided.word(0, rows * columns, kinds, random);
        }
        let last = kinds - 1;
        let cell = |at: usize| {
            let row = at / columns;
            let column = at % columns;
            let gate = if row % 4 == 1 { columns - 1 } else { 0 };
            let is_wall = row % 2 == 1 && column != gate && row + 1 < rows;
            match self {
                Cells::Random | Cells::Lopsided => random.below(kinds),
                Cells::Sparse | Cells::Dense if random.one_in(8) => random.below(kinds),
                Cells::Least | Cells::Sparse => 0,
                Cells::Greatest | Cells::Dense => last,
                Cells::Winding => last * usize::from(is_wall),
                Cells::WindingBack => last * usize::from(!is_wall),
                Cells::Chequered => last * ((row + column) % 2),
            }
        };
        (0..rows * columns).map(cell).collect()
    }
}
