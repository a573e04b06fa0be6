//! Korean particles, whose form depends on how the word before them ends.

/// The marker, the form after a final consonant, and the form after a vowel.
const FORMS: [(&str, &str, &str); 6] = [
    ("이어야›", "이어야", "여야"),
    ("을›", "을", "를"),
    ("이›", "이", "가"),
    ("은›", "은", "는"),
    ("과›", "과", "와"),
    ("으로›", "으로", "로"),
];

#[derive(PartialEq)]
enum Ending {
    Vowel,
    Rieul,
    Consonant,
}

/// Replaces each marker such as `‹을›` by the form that fits the word before it.
pub(super) fn choose(marked: &str) -> String {
    let mut pieces = marked.split('‹');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let Some((marker, closed, open)) = FORMS.iter().find(|form| piece.starts_with(form.0))
        else {
            text.extend(["‹", piece]);
            continue;
        };
        let form = match ending(&text) {
            Ending::Vowel => open,
            Ending::Rieul if *closed == "으로" => open,
            _ => closed,
        };
        text.extend([form, &piece[marker.len()..]]);
    }
    text
}

fn ending(text: &str) -> Ending {
    let word = text.trim_end_matches(|letter: char| !letter.is_alphanumeric());
    let zeros = word
        .chars()
        .rev()
        .filter(|&digit| digit != ',')
        .take_while(|&digit| digit == '0')
        .count();
    match word
        .chars()
        .next_back()
        .map(|letter| letter.to_ascii_lowercase())
    {
        Some(syllable @ '가'..='힣') => match (syllable as u32 - '가' as u32) % 28 {
            0 => Ending::Vowel,
            8 => Ending::Rieul,
            _ => Ending::Consonant,
        },
        // 조 is the one common unit that ends in a vowel.
        Some('0') if (12..16).contains(&zeros) => Ending::Vowel,
        Some('1' | '7' | '8' | 'l' | 'r') => Ending::Rieul,
        Some('0' | '3' | '6' | 'm' | 'n') => Ending::Consonant,
        Some('t') if word.ends_with("set") => Ending::Consonant,
        _ => Ending::Vowel,
    }
}

#[test]
fn particles_follow_the_sound_of_the_word() {
    assert_eq!(
        choose("3‹을› 2‹을› 8‹으로› 6‹으로› `N`‹이› 돌‹과› 수‹은›"),
        "3을 2를 8로 6으로 `N`이 돌과 수는"
    );
    assert_eq!(
        choose("정수‹이어야› 3‹이어야› `set`‹은›"),
        "정수여야 3이어야 `set`은"
    );
    assert_eq!(
        choose("1000000000000‹을› 10‹을› ‹x›"),
        "1000000000000를 10을 ‹x›"
    );
}
