//! `balanced`: a word whose brackets all match. Its other letters may stand anywhere.

use crate::spec::letters::Letter;
use crate::spec::letters::Letters;
use crate::spec::random::Random;

const PAIRS: [(char, char); 4] = [('(', ')'), ('[', ']'), ('{', '}'), ('<', '>')];

/// The brackets of an alphabet, and its other letters, as places in it.
#[derive(Clone, Debug)]
pub(super) struct Brackets {
    pairs: Vec<(Letter, Letter)>,
    others: Vec<Letter>,
}

impl Brackets {
    /// None unless the alphabet has both brackets of some pair.
    pub(super) fn of(alphabet: &[char]) -> Option<Brackets> {
        let place = |letter: &char| {
            alphabet
                .binary_search(letter)
                .ok()
                .map(|place| place as Letter)
        };
        let pairs: Vec<_> = PAIRS
            .iter()
            .filter_map(|(open, close)| place(open).zip(place(close)))
            .collect();
        let others = (0..alphabet.len() as Letter)
            .filter(|letter| {
                pairs
                    .iter()
                    .all(|(open, close)| letter != open && letter != close)
            })
            .collect();
        (!pairs.is_empty()).then_some(Brackets { pairs, others })
    }

    pub(super) fn needs_even_length(&self) -> bool {
        self.others.is_empty()
    }

    /// Takes the next letter, with `open` holding the closing brackets that are due. False if it closes
    /// the wrong one, or too few letters are left to close them all.
    pub(super) fn take(&self, letter: Letter, open: &mut Vec<Letter>, left: usize) -> bool {
        let matches = match self
            .pairs
            .iter()
            .find(|pair| pair.0 == letter || pair.1 == letter)
        {
            Some(&(opening, closing)) if opening == letter => {
                open.push(closing);
                true
            }
            Some(_) => open.pop() == Some(letter),
            None => true,
        };
        matches && open.len() <= left
    }

    /// The places of a word's letters: the other letters, and then each pair side by side. The error is
    /// the place of the first bracket that has no partner.
    pub(super) fn paired(&self, word: &[Letter]) -> Result<Vec<usize>, usize> {
        let mut due = Vec::new();
        let mut opened = Vec::new();
        let mut others = Vec::new();
        let mut pairs = Vec::new();
        for (at, &letter) in word.iter().enumerate() {
            if !self.take(letter, &mut due, usize::MAX) {
                return Err(at);
            }
            match due.len().cmp(&opened.len()) {
                std::cmp::Ordering::Greater => opened.push(at),
                std::cmp::Ordering::Less => pairs.extend(opened.pop().into_iter().chain([at])),
                std::cmp::Ordering::Equal => others.push(at),
            }
        }
        opened
            .first()
            .map_or_else(|| Ok([others, pairs].concat()), |&at| Err(at))
    }

    /// None for an odd length with nothing but brackets.
    pub(super) fn word(
        &self,
        length: usize,
        nesting: Letters,
        random: &mut Random,
    ) -> Option<Vec<Letter>> {
        if !length.is_multiple_of(2) && self.needs_even_length() {
            return None;
        }
        let pairs = if self.needs_even_length() || random.one_in(2) {
            length / 2
        } else {
            random.below(length / 2 + 1)
        };
        let mut is_other = vec![false; length];
        is_other[2 * pairs..].fill(true);
        random.shuffle(&mut is_other);
        let mut turns = nesting.brackets(pairs, random).into_iter();
        let mut due = Vec::new();
        let letter = |is_other| match is_other {
            true => Some(random.pick(&self.others)),
            false if turns.next()? == 1 => due.pop(),
            false => {
                let (opening, closing) = random.pick(&self.pairs);
                due.push(closing);
                Some(opening)
            }
        };
        is_other.into_iter().map(letter).collect()
    }

    /// As the exported validator takes them: each opening bracket, and then its closing one.
    pub(super) fn python(&self, alphabet: &[char]) -> String {
        self.pairs
            .iter()
            .flat_map(|&(open, close)| [open, close])
            .map(|place| alphabet[usize::from(place)])
            .collect()
    }
}
