//! What a site's words are like.

use std::collections::{BTreeSet, HashSet};

/// A pair of letters that chance would give this often, and that no example has, shows a grammar.
const EXPECTED: f64 = 6.0;
/// The same for words that begin with a letter which none does.
const EXPECTED_INITIALS: f64 = 3.0;

#[derive(Clone, Debug, Default)]
pub(super) struct Spelling {
    /// The different words of the examples.
    pub vocabulary: Vec<Vec<u8>>,
    pub letters: Vec<u8>,
    /// The letters that words begin with, if chance would have given others too.
    pub initials: Vec<u8>,
    /// Whether they are commands, or follow a grammar, so that no new ones can be made up.
    pub is_closed: bool,
    /// Whether a few words come again and again.
    pub are_commands: bool,
    pub is_balanced: bool,
    /// The last word of the last example, which may be the one that ends every input.
    pub closing: Vec<u8>,
    /// The size that gives the length, and what it is multiplied by.
    pub length: Option<(usize, i128)>,
}

impl Spelling {
    pub(super) fn learn(words: &[&[u8]]) -> Spelling {
        let vocabulary: BTreeSet<&[u8]> = words.iter().copied().collect();
        let mut counts = [0.0; 256];
        words
            .iter()
            .copied()
            .flatten()
            .for_each(|&letter| counts[usize::from(letter)] += 1.0);
        let total: f64 = counts.iter().sum();
        let share = |letter: u8| counts[usize::from(letter)] / total;
        let letters: Vec<u8> = (0..=255)
            .filter(|&letter| counts[usize::from(letter)] > 0.0)
            .collect();

        let neighbours: HashSet<&[u8]> = words.iter().flat_map(|word| word.windows(2)).collect();
        let places = total - words.len() as f64;
        let is_shunned = |first: u8, second: u8| {
            places * share(first) * share(second) >= EXPECTED
                && !neighbours.contains(&[first, second][..])
        };
        let has_grammar = letters
            .iter()
            .any(|&first| letters.iter().any(|&second| is_shunned(first, second)));
        let are_commands = vocabulary.len() <= 12 && words.len() >= 5 * vocabulary.len();

        let initials: BTreeSet<u8> = words
            .iter()
            .filter(|word| word.len() > 1)
            .map(|word| word[0])
            .collect();
        let missing: f64 = letters
            .iter()
            .filter(|letter| !initials.contains(letter))
            .map(|&letter| share(letter))
            .sum();
        let is_balanced = letters == b"()" && words.iter().all(|word| is_balanced(word));
        Spelling {
            vocabulary: vocabulary.into_iter().map(<[u8]>::to_vec).collect(),
            initials: if missing * words.len() as f64 >= EXPECTED_INITIALS {
                initials.into_iter().collect()
            } else {
                Vec::new()
            },
            is_closed: !is_balanced && (has_grammar || are_commands || !letters.is_ascii()),
            are_commands,
            is_balanced,
            letters,
            closing: words.last().map(|word| word.to_vec()).unwrap_or_default(),
            length: None,
        }
    }
}

fn is_balanced(word: &[u8]) -> bool {
    let deeper = |depth: usize, &letter: &u8| {
        if letter == b'(' {
            Some(depth + 1)
        } else {
            depth.checked_sub(1)
        }
    };
    word.iter().try_fold(0, deeper) == Some(0)
}

/// A testlib pattern that is one set of letters with a count, such as `[a-z]{1,100}`.
#[derive(Debug, PartialEq)]
pub(super) struct Run {
    pub letters: Vec<u8>,
    pub least: i128,
    /// None for `+` and `*`.
    pub most: Option<i128>,
}

impl Run {
    pub(super) fn parse(form: &[u8]) -> Option<Run> {
        let mut rest = form.strip_prefix(b"[")?;
        let mut letters = BTreeSet::new();
        let count = loop {
            rest = match rest {
                [b'^', ..] if letters.is_empty() => return None,
                [b']', count @ ..] => break str::from_utf8(count).ok()?.replace(' ', ""),
                [b' ', rest @ ..] => rest,
                [first, b'-', last, rest @ ..] if *first != b'\\' && *last != b']' => {
                    letters.extend(*first..=*last);
                    rest
                }
                [b'\\', letter, rest @ ..] | [letter, rest @ ..] => {
                    letters.insert(*letter);
                    rest
                }
                [] => return None,
            };
        };
        let (least, most) = match count.as_str() {
            "" => (1, Some(1)),
            "+" => (1, None),
            "*" => (0, None),
            _ => {
                let bounds = count.strip_prefix('{')?.strip_suffix('}')?;
                let (least, most) = bounds.split_once(',').unwrap_or((bounds, bounds));
                (least.parse().ok()?, Some(most.parse().ok()?))
            }
        };
        (!letters.is_empty()).then(|| Run {
            letters: letters.into_iter().collect(),
            least,
            most,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pattern_gives_its_letters_and_lengths() {
        let run = |letters: &[u8], least, most| {
            Some(Run {
                letters: letters.to_vec(),
                least,
                most,
            })
        };
        assert_eq!(Run::parse(b"[a-c#]{2,10}"), run(b"#abc", 2, Some(10)));
        assert_eq!(Run::parse(br"[+\- 0]+"), run(b"+-0", 1, None));
        assert_eq!(Run::parse(b"[1-9][0-9]*"), None);
        assert_eq!(Run::parse(b"[^a]{3}"), None);
    }

    #[test]
    fn words_with_a_grammar_are_not_made_up() {
        let sums: Vec<Vec<u8>> = (0..30u8)
            .map(|n| {
                vec![
                    b'1' + n % 2,
                    b'+',
                    b'1' + n / 2 % 2,
                    b'+',
                    b'1' + n / 4 % 2,
                    b'+',
                    b'1' + n / 8 % 2,
                ]
            })
            .collect();
        assert!(Spelling::learn(&sums.iter().map(Vec::as_slice).collect::<Vec<_>>()).is_closed);
        let bits: Vec<Vec<u8>> = (0..64).map(|n| format!("{n:06b}").into_bytes()).collect();
        assert!(!Spelling::learn(&bits.iter().map(Vec::as_slice).collect::<Vec<_>>()).is_closed);
    }
}
