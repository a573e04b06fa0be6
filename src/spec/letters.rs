//! Words, as places in an alphabet.

use super::random::Random;

/// A letter's place in its alphabet.
pub(crate) type Letter = u16;

/// The longest block of a word that repeats itself.
const LONGEST_PERIOD: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Letters {
    Random,
    /// One letter throughout, the same in every word.
    Same,
    /// One letter throughout, and another in the next word.
    Apart,
    OneOtherLast,
    OneOtherFirst,
    Periodic,
    /// One letter for the first half and another for the second, as brackets are when deepest.
    Nested,
    Mirrored,
    /// Mostly or wholly one letter, whichever it is.
    Lopsided,
    /// A few random letters, again and again.
    Repeating,
}

impl Letters {
    /// The `number`th word of an input, from an alphabet of `kinds` letters.
    pub(crate) fn word(
        self,
        number: usize,
        length: usize,
        kinds: usize,
        random: &mut Random,
    ) -> Vec<usize> {
        let other = 1.min(kinds - 1);
        let favourite = random.below(kinds);
        let odds_of_another = random.pick(&[3, 12, usize::MAX]);
        let letter = |at: usize| match self {
            Letters::Random | Letters::Mirrored | Letters::Repeating => random.below(kinds),
            Letters::Lopsided if random.one_in(odds_of_another) => random.below(kinds),
            Letters::Lopsided => favourite,
            Letters::Same => kinds - 1,
            Letters::Apart => number % kinds,
            Letters::OneOtherLast => other * usize::from(at + 1 == length),
            Letters::OneOtherFirst => other * usize::from(at == 0),
            Letters::Periodic => other * (at % 2),
            Letters::Nested => other * usize::from(at >= length / 2),
        };
        let mut word: Vec<usize> = (0..length).map(letter).collect();
        if self == Letters::Mirrored {
            (0..length / 2).for_each(|at| word[length - 1 - at] = word[at]);
        } else if self == Letters::Repeating {
            let period = 1 + random.below(LONGEST_PERIOD);
            (period..length).for_each(|at| word[at] = word[at - period]);
        }
        word
    }

    /// Balanced brackets, with 0 for an opening one and 1 for a closing one.
    pub(crate) fn brackets(self, pairs: usize, random: &mut Random) -> Vec<usize> {
        let mut opened = 0;
        let mut depth = 0;
        let bracket = |_| {
            let wants_to_open = match self {
                Letters::Random | Letters::Mirrored => random.one_in(2),
                Letters::Periodic | Letters::Apart => false,
                _ => true,
            };
            let opens = opened < pairs && (depth == 0 || wants_to_open);
            opened += usize::from(opens);
            depth = if opens { depth + 1 } else { depth - 1 };
            usize::from(!opens)
        };
        (0..2 * pairs).map(bracket).collect()
    }
}
