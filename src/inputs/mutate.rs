//! Inputs like a given one, with no knowledge of its structure.

use crate::spec::Random;

/// So many inputs that differ from this one in a token or two, or by a line or an item fewer. Many are invalid.
pub(crate) fn neighbours(input: &[u8], count: usize, random: &mut Random) -> Vec<Vec<u8>> {
    let text = String::from_utf8_lossy(input);
    let lines: Vec<Vec<String>> = text
        .lines()
        .map(|line| line.split(' ').map(str::to_owned).collect())
        .collect();
    let letters: Vec<char> = text
        .chars()
        .filter(|letter| !letter.is_whitespace())
        .collect();
    if letters.is_empty() {
        return Vec::new();
    }
    let mut all = Vec::new();
    for number in 0..count {
        let mut lines = lines.clone();
        for _ in 0..1 + number * 3 / count {
            let row = random.below(lines.len());
            let column = random.below(lines[row].len());
            if row > 0 && random.one_in(5) {
                // One thing fewer, and a count before it that is one less.
                if random.one_in(2) || lines[row].len() == 1 {
                    _ = lines.remove(row)
                } else {
                    _ = lines[row].remove(column)
                }
                let row = random.pick(&[0, row - 1]);
                let column = random.below(lines[row].len());
                lines[row][column] = lines[row][column]
                    .parse::<i64>()
                    .map_or(String::new(), |count| count.saturating_sub(1).to_string());
            } else {
                lines[row][column] = changed(&lines[row][column], &letters, random);
            }
        }
        all.push(
            lines
                .iter()
                .map(|line| line.join(" ") + "\n")
                .collect::<String>()
                .into_bytes(),
        );
    }
    all
}

fn changed(token: &str, letters: &[char], random: &mut Random) -> String {
    match token.parse::<i64>().map(i128::from) {
        Ok(number) if number.to_string() == token && (token.len() == 1 || !random.one_in(4)) => {
            let far = number + random.between(2, 9);
            random
                .pick(&[
                    number - 1,
                    number - 1,
                    number + 1,
                    number + 1,
                    number / 2,
                    number * 2,
                    far,
                ])
                .to_string()
        }
        _ => {
            let mut word: Vec<char> = token.chars().collect();
            let at = random.below(word.len());
            match random.below(4) {
                0 if word.len() > 1 => _ = word.remove(at),
                1.. if !word.is_empty() => word[at] = random.pick(letters),
                _ => word.insert(at, random.pick(letters)),
            }
            word.into_iter().collect()
        }
    }
}
