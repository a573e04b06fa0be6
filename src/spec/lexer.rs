//! A cursor over a description's text, and the arithmetic that it reads.

use unicode_width::UnicodeWidthStr;

use super::expr::{Expr, Operator};
use super::scope::Binding;
use super::slots::Slots;
use crate::error::{Error, ErrorKind, Result};
use crate::words::{Text, input as say};

/// How deeply brackets and blocks nest, and how many operators one expression has.
const MOST_DEPTH: usize = 40;
const MOST_OPERATORS: usize = 200;
const MOST_DECIMALS: u32 = 18;

/// An expression, and the decimals in whose units it is held.
pub(crate) type Scaled = (Expr, u32);

/// A reason, with the description's line and a caret under this offset.
pub(crate) fn point_at(text: &str, at: usize, reason: Text) -> Text {
    let at = text.floor_char_boundary(at);
    let (line, column) = crate::files::line_and_column(text.as_bytes(), at);
    let before: Vec<char> = text[..at]
        .chars()
        .rev()
        .take_while(|&letter| letter != '\n')
        .take(60)
        .collect();
    let before: String = before
        .into_iter()
        .rev()
        .collect::<String>()
        .replace('\t', " ");
    let after: String = text[at..]
        .chars()
        .take_while(|letter| !"\r\n".contains(*letter))
        .take(40)
        .collect();
    let picture = format!("  {before}{after}\n  {}^", " ".repeat(before.width()));
    say::in_description(line, column, reason, picture)
}

pub(crate) struct Lexer<'a> {
    pub text: &'a str,
    pub at: usize,
    pub scope: Vec<Binding>,
    pub slots: Slots,
    /// Whether the description has an index, a length, a tally or a condition that a construct implies.
    pub is_interlinked: bool,
    /// How many functions' brackets are open.
    pub open_calls: usize,
    /// The ended `repeat`s, from the innermost, for each of whose rounds the expression in hand has a value.
    pub gathered: Vec<usize>,
    /// Whether blanks may stand inside arithmetic here: in brackets and conditions they may.
    loose: bool,
    depth: usize,
    operators: usize,
}

impl<'a> Lexer<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        Lexer {
            text,
            at: 0,
            scope: Vec::new(),
            slots: Slots::default(),
            is_interlinked: false,
            open_calls: 0,
            gathered: Vec::new(),
            loose: false,
            depth: 0,
            operators: 0,
        }
    }

    pub(crate) fn error_at(&self, at: usize, reason: Text) -> Error {
        Error::new(ErrorKind::Spec, point_at(self.text, at, reason))
    }

    pub(crate) fn error(&self, reason: Text) -> Error {
        self.error_at(self.at, reason)
    }

    pub(crate) fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    pub(crate) fn peek(&self) -> Option<char> {
        self.rest().chars().next()
    }

    pub(crate) fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let rest = self.rest();
        let length = rest.find(|letter| !wanted(letter)).unwrap_or(rest.len());
        self.at += length;
        &rest[..length]
    }

    /// Skips blanks and a comment, but not the end of the line.
    pub(crate) fn blanks(&mut self) {
        self.take_while(|letter| {
            letter != '\n' && (letter.is_whitespace() || letter == '\u{feff}')
        });
        if self.peek() == Some('#') {
            self.take_while(|letter| letter != '\n');
        }
    }

    pub(crate) fn eat(&mut self, symbol: &str) -> bool {
        let found = self.rest().starts_with(symbol);
        self.at += if found { symbol.len() } else { 0 };
        found
    }

    pub(crate) fn expect(&mut self, symbol: &str) -> Result<()> {
        if self.eat(symbol) {
            Ok(())
        } else {
            Err(self.error(say::expected_symbol(symbol)))
        }
    }

    pub(crate) fn name(&mut self) -> &'a str {
        match self.peek() {
            Some(first) if first.is_alphabetic() || first == '_' => {
                self.take_while(|letter| letter.is_alphanumeric() || letter == '_')
            }
            _ => "",
        }
    }

    /// Takes this word, and the blanks round it, unless it names a field.
    pub(crate) fn keyword(&mut self, word: &str) -> bool {
        let start = self.at;
        self.blanks();
        let found = self.name() == word && self.peek() != Some(':');
        self.blanks();
        if !found {
            self.at = start;
        }
        found
    }

    pub(crate) fn nested<T>(
        &mut self,
        loose: bool,
        read: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        self.descend()?;
        let outer = std::mem::replace(&mut self.loose, loose);
        let inner = read(self);
        self.loose = outer;
        self.ascend();
        inner
    }

    pub(crate) fn descend(&mut self) -> Result<()> {
        self.depth += 1;
        if self.depth > MOST_DEPTH {
            Err(self.error(say::too_intricate()))
        } else {
            Ok(())
        }
    }

    pub(crate) fn ascend(&mut self) {
        self.depth -= 1;
    }

    /// Passes over everything up to a blank that is in no brackets.
    pub(crate) fn skip_word(&mut self) {
        let start = self.at;
        let mut depth = 0;
        while let Some(letter) = self
            .peek()
            .filter(|&letter| letter != '\n' && (depth > 0 || !letter.is_whitespace()))
        {
            let is_skipped = letter == '[' && self.at == start && self.letters(true).is_ok()
                || letter == '"' && self.quoted().is_ok();
            if !is_skipped {
                depth += i32::from("([".contains(letter)) - i32::from(")]".contains(letter));
                self.at += self.peek().map_or(0, char::len_utf8);
            }
        }
    }

    /// What stands between two quotes.
    pub(crate) fn quoted(&mut self) -> Result<&'a str> {
        self.expect("\"")?;
        let words = self.take_while(|letter| letter != '"' && letter != '\n');
        if words.trim().is_empty() {
            return Err(self.error(say::expected_field()));
        }
        self.expect("\"").map(|()| words)
    }

    /// A set of letters, or one letter in quotes.
    pub(crate) fn letter_or_quoted(&mut self) -> Result<Vec<char>> {
        let start = self.at;
        if self.peek() != Some('"') {
            return self.letters(false);
        }
        let letters: Vec<char> = self.quoted()?.chars().collect();
        if letters.len() == 1 && !letters[0].is_control() {
            Ok(letters)
        } else {
            Err(self.error_at(start, say::bad_letters()))
        }
    }

    /// A set such as `[a-z_]`, in ascending order.
    pub(crate) fn letters(&mut self, may_hold_space: bool) -> Result<Vec<char>> {
        let start = self.at;
        self.expect("[")?;
        if self.peek() == Some('^') && !self.rest().starts_with("^]") {
            return Err(self.error(say::no_negation()));
        }
        let mut letters = Vec::new();
        while !self.eat("]") {
            let first = self.letter()?;
            let last = if !self.rest().starts_with("-]") && self.eat("-") {
                self.letter()?
            } else {
                first
            };
            letters.extend((first..=last).take(20_001));
            if last < first || letters.len() > 20_000 {
                return Err(self.error_at(start, say::bad_letters()));
            }
        }
        letters.sort_unstable();
        letters.dedup();
        let visible = letters.strip_prefix(&[' ']);
        if visible.is_some_and(|visible| !visible.is_empty()) && !may_hold_space {
            return Err(self.error_at(start, say::space_needs_text()));
        }
        let visible = visible.unwrap_or(&letters);
        if visible.is_empty()
            || visible
                .iter()
                .any(|letter| letter.is_whitespace() || letter.is_control())
        {
            return Err(self.error_at(start, say::bad_letters()));
        }
        Ok(letters)
    }

    fn letter(&mut self) -> Result<char> {
        if self.eat("\\")
            && self
                .peek()
                .is_some_and(|letter| letter.is_ascii_alphanumeric())
        {
            return Err(self.error(say::no_classes()));
        }
        let letter = self
            .peek()
            .filter(|&letter| letter != '\n')
            .ok_or_else(|| self.error(say::expected_symbol("]")))?;
        self.at += letter.len_utf8();
        Ok(letter)
    }

    pub(crate) fn arithmetic(&mut self) -> Result<Scaled> {
        self.operators = 0;
        self.sum()
    }

    pub(crate) fn integer(&mut self) -> Result<Expr> {
        let start = self.at;
        match self.arithmetic()? {
            (expr, 0) => Ok(expr),
            _ => Err(self.error_at(start, say::needs_integer())),
        }
    }

    pub(crate) fn condition(&mut self) -> Result<Expr> {
        self.operators = 0;
        self.nested(true, Self::disjunction)
    }

    fn disjunction(&mut self) -> Result<Expr> {
        let mut either = self.conjunction()?;
        while self.keyword("or") || self.symbol("||") {
            let right = self.conjunction()?;
            either = self.binary(Operator::Or, either, right)?;
        }
        Ok(either)
    }

    fn conjunction(&mut self) -> Result<Expr> {
        let mut both = self.comparison()?;
        while self.keyword("and") || self.symbol("&&") {
            let right = self.comparison()?;
            both = self.binary(Operator::And, both, right)?;
        }
        Ok(both)
    }

    /// A chain such as `1 <= a < b`, or a condition in brackets.
    fn comparison(&mut self) -> Result<Expr> {
        use Operator::{AtMost, Equal, Less, Unequal};
        if self.brackets_hold_a_comparison() {
            self.symbol("(");
            let inner = self.nested(true, Self::disjunction)?;
            return self.close().map(|()| inner);
        }
        let signs = [
            ("==", Equal),
            ("!=", Unequal),
            ("<=", AtMost),
            (">=", AtMost),
            ("<", Less),
            (">", Less),
            ("=", Equal),
        ];
        let mut left = self.sum()?;
        let mut chain = None;
        while let Some((sign, operator)) = signs.into_iter().find(|(sign, _)| self.symbol(sign)) {
            let right = self.sum()?;
            let (a, b, _) = self.align(left, right.clone())?;
            let (a, b) = if sign.starts_with('>') {
                (b, a)
            } else {
                (a, b)
            };
            let link = self.binary(operator, a, b)?;
            chain = Some(match chain {
                Some(earlier) => self.binary(Operator::And, earlier, link)?,
                None => link,
            });
            left = right;
        }
        chain.ok_or_else(|| self.error(say::expected_comparison()))
    }

    fn brackets_hold_a_comparison(&mut self) -> bool {
        self.blanks();
        let mut depth = 0;
        let mut inside = self.rest().chars().take_while(|letter| {
            depth += i32::from(*letter == '(') - i32::from(*letter == ')');
            depth > 0
        });
        inside.any(|letter| "<>=".contains(letter))
    }

    pub(crate) fn symbol(&mut self, symbol: &str) -> bool {
        if self.loose {
            self.blanks();
        }
        self.eat(symbol)
    }

    pub(crate) fn close(&mut self) -> Result<()> {
        self.blanks();
        self.expect(")")
    }

    pub(crate) fn sum(&mut self) -> Result<Scaled> {
        let mut total = self.product()?;
        let signs = [("+", Operator::Add), ("-", Operator::Subtract)];
        while let Some((_, operator)) = signs.into_iter().find(|(sign, _)| self.symbol(sign)) {
            let right = self.product()?;
            total = self.scaled(operator, total, right)?;
        }
        Ok(total)
    }

    fn product(&mut self) -> Result<Scaled> {
        let mut total = self.power()?;
        let signs = [
            ("*", Operator::Multiply),
            ("/", Operator::Divide),
            ("%", Operator::Remainder),
        ];
        while let Some((_, operator)) = signs.into_iter().find(|(sign, _)| self.symbol(sign)) {
            let right = self.power()?;
            total = self.scaled(operator, total, right)?;
        }
        Ok(total)
    }

    fn power(&mut self) -> Result<Scaled> {
        if self.symbol("-") {
            let positive = self.nested(self.loose, Self::power)?;
            return self.scaled(Operator::Subtract, (Expr::Number(0), 0), positive);
        }
        let base = self.atom()?;
        if !self.symbol("^") {
            return Ok(base);
        }
        let exponent = self.nested(self.loose, Self::power)?;
        self.scaled(Operator::Power, base, exponent)
    }

    fn atom(&mut self) -> Result<Scaled> {
        if self.symbol("(") {
            let inner = self.nested(true, Self::sum)?;
            return self.close().map(|()| inner);
        }
        let start = self.at;
        if self.peek().is_some_and(|letter| letter.is_ascii_digit()) {
            return self.number();
        }
        if self.peek() == Some('"') {
            return Ok((
                Expr::Number(u32::from(self.letter_or_quoted()?[0]).into()),
                0,
            ));
        }
        match self.name() {
            "" => Err(self.error(say::expected_value())),
            function if self.eat("(") => self.call(function, start),
            name => self.named_number(name, start),
        }
    }

    fn number(&mut self) -> Result<Scaled> {
        let start = self.at;
        let mut digits = self.take_while(|letter| letter.is_ascii_digit()).to_owned();
        let whole = digits.len();
        if !self.rest().starts_with("..") && self.eat(".") {
            digits += self.take_while(|letter| letter.is_ascii_digit());
        }
        let is_grouped = self
            .rest()
            .strip_prefix([',', '_'])
            .is_some_and(|rest| rest.starts_with("000"));
        if is_grouped || self.rest().starts_with("**") {
            return Err(self.error(say::write_plainly()));
        } else if self.peek().is_some_and(char::is_alphabetic) {
            return Err(self.error(say::write_powers()));
        }
        match (digits.parse(), (digits.len() - whole) as u32) {
            (Ok(value), decimals @ ..=MOST_DECIMALS) => Ok((Expr::Number(value), decimals)),
            _ => Err(self.error_at(start, say::no_value())),
        }
    }

    /// Both in the units of the one with more decimals.
    pub(crate) fn align(&mut self, left: Scaled, right: Scaled) -> Result<(Expr, Expr, u32)> {
        let decimals = left.1.max(right.1);
        let mut widen = |(expr, own): Scaled| match decimals - own {
            0 => Ok(expr),
            more => self.binary(Operator::Multiply, expr, Expr::Number(10i128.pow(more))),
        };
        Ok((widen(left)?, widen(right)?, decimals))
    }

    /// A value in the units of a field with so many decimals.
    pub(crate) fn in_units(&mut self, value: Scaled, decimals: u32, at: usize) -> Result<Expr> {
        match self.align(value, (Expr::Number(0), decimals))? {
            (value, _, aligned) if aligned == decimals => Ok(value),
            _ => Err(self.error_at(at, say::too_many_decimals())),
        }
    }

    pub(crate) fn scaled(
        &mut self,
        operator: Operator,
        left: Scaled,
        right: Scaled,
    ) -> Result<Scaled> {
        let (left, right, decimals) = match (operator, left.1 + right.1) {
            (Operator::Multiply, decimals @ ..=MOST_DECIMALS) => (left.0, right.0, decimals),
            (Operator::Multiply, _) => return Err(self.error(say::no_value())),
            (Operator::Divide | Operator::Remainder | Operator::Power | Operator::Gcd, 1..) => {
                return Err(self.error(say::needs_integer()));
            }
            _ => self.align(left, right)?,
        };
        Ok((self.binary(operator, left, right)?, decimals))
    }

    /// Counts so many more operators in the expression at hand.
    pub(crate) fn spend(&mut self, operators: usize) -> Result<()> {
        self.operators += operators;
        if self.operators > MOST_OPERATORS {
            Err(self.error(say::too_intricate()))
        } else {
            Ok(())
        }
    }

    pub(crate) fn binary(&mut self, operator: Operator, left: Expr, right: Expr) -> Result<Expr> {
        self.spend(1)?;
        match (&left, &right) {
            (Expr::Number(a), Expr::Number(b)) => operator
                .apply(*a, *b)
                .map(Expr::Number)
                .ok_or_else(|| self.error(say::no_value())),
            _ => Ok(Expr::binary(operator, left, right)),
        }
    }
}
