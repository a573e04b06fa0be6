//! A description's text into its syntax. `docs/input-language.md` gives the grammar.

use super::expr::{Expr, Operator};
use super::extent::Extent;
use super::lexer::{Binding, Lexer};
use super::measure::Measure;
use super::syntax::{Block, Description, Field, Graph, Grid, Item, Kind, Line, Rules};
use crate::error::{Error, ErrorKind, Result};
use crate::words::input as say;

const MOST_BYTES: usize = 1 << 16;

pub(super) fn parse(text: &str) -> Result<Description> {
    if text.len() > MOST_BYTES {
        return Err(Error::new(
            ErrorKind::Spec,
            say::description_too_long(MOST_BYTES >> 10),
        ));
    }
    let mut parser = Parser {
        lexer: Lexer::new(text),
        is_size: Vec::new(),
        open_ended: None,
    };
    let mut block = parser.block()?;
    if parser.lexer.peek().is_some() {
        return Err(parser.lexer.error(say::stray_brace()));
    }
    let mut measure = Measure {
        ranges: vec![(0, 0); parser.is_size.len()],
        floor: None,
    };
    measure.block(&mut block);
    Ok(Description {
        text: text.trim().to_owned(),
        block,
        ranges: measure.ranges,
        is_size: parser.is_size,
    })
}

struct Parser<'a> {
    lexer: Lexer<'a>,
    is_size: Vec<bool>,
    /// Where a `repeat` stands that runs to the end of the input, so that nothing may follow it.
    open_ended: Option<usize>,
}

impl Parser<'_> {
    fn skip_line_ends(&mut self) {
        self.lexer.blanks();
        while self.lexer.eat("\n") || self.lexer.eat(";") {
            self.lexer.blanks();
        }
    }

    fn at_line_end(&mut self) -> bool {
        self.lexer.blanks();
        matches!(self.lexer.peek(), None | Some('\n' | ';' | '}' | '|'))
    }

    fn block(&mut self) -> Result<Block> {
        let mut items = Vec::new();
        self.skip_line_ends();
        while !matches!(self.lexer.peek(), None | Some('}')) {
            let open = self.open_ended.take();
            match (open, self.alternatives()?, items.last_mut()) {
                (None, item, _) => items.push(item),
                (Some(start), item, last) => match (last, literals(&item)) {
                    (Some(Item::Cases { closing, .. }), Some(words)) => *closing = words,
                    _ => return Err(self.lexer.error_at(start, say::needs_closing_line())),
                },
            }
            self.skip_line_ends();
        }
        if items.is_empty() {
            return Err(self.lexer.error(say::expected_field()));
        }
        Ok(Block {
            items,
            tails: Vec::new(),
        })
    }

    fn braced(&mut self) -> Result<Block> {
        self.lexer.blanks();
        self.lexer.expect("{")?;
        self.lexer.descend()?;
        let outer = self.lexer.scope.len();
        let block = self.block()?;
        self.lexer.expect("}")?;
        self.lexer.scope.truncate(outer);
        self.lexer.ascend();
        match self.open_ended {
            Some(start) => Err(self.lexer.error_at(start, say::needs_closing_line())),
            None => Ok(block),
        }
    }

    fn alternatives(&mut self) -> Result<Item> {
        let (outer, mut blocks) = (self.lexer.scope.len(), Vec::new());
        loop {
            let braced = self.lexer.peek() == Some('{');
            let mut block = if braced {
                self.braced()?
            } else {
                Block {
                    items: vec![self.item()?],
                    tails: Vec::new(),
                }
            };
            if !self.at_line_end() {
                return Err(self.lexer.error(say::expected_line_end()));
            }
            let more = self.lexer.eat("|");
            if !more && !braced && blocks.is_empty() {
                return Ok(block.items.remove(0));
            }
            if let Some(start) = self.open_ended {
                return Err(self.lexer.error_at(start, say::needs_closing_line()));
            }
            self.lexer.scope.truncate(outer);
            blocks.push(block);
            if !more {
                return Ok(Item::Choice(blocks));
            }
            self.skip_line_ends();
        }
    }

    /// An integer that decides how much input follows.
    fn size(&mut self) -> Result<Expr> {
        self.lexer.blanks();
        let start = self.lexer.at;
        let size = self.lexer.integer()?;
        if matches!(size, Expr::Number(..0)) {
            return Err(self.lexer.error_at(start, say::negative_count()));
        }
        size.slots()
            .into_iter()
            .for_each(|slot| self.is_size[slot] = true);
        Ok(size)
    }

    fn check_range(&self, start: usize, low: &Expr, high: &Expr) -> Result<()> {
        match (low, high) {
            (Expr::Number(low), Expr::Number(high)) if low > high => {
                Err(self.lexer.error_at(start, say::empty_range()))
            }
            _ => Ok(()),
        }
    }

    fn item(&mut self) -> Result<Item> {
        let start = self.lexer.at;
        if self.lexer.keyword("repeat") {
            let least = self.size()?;
            if !self.lexer.eat("..") {
                return Ok(Item::Repeat {
                    times: least,
                    body: self.braced()?,
                });
            }
            let most = self.size()?;
            self.check_range(start, &least, &most)?;
            let body = self.braced()?;
            self.open_ended = Some(start);
            Ok(Item::Cases {
                least,
                most,
                body,
                closing: Vec::new(),
            })
        } else if self.lexer.keyword("grid") {
            let (rows, columns) = (self.size()?, self.size()?);
            self.lexer.blanks();
            let mut letters = self.lexer.letters()?;
            let once = if self.lexer.keyword("once") {
                self.lexer.letters()?
            } else {
                Vec::new()
            };
            letters.extend(&once);
            letters.sort_unstable();
            letters.dedup();
            Ok(Item::Grid(Grid {
                rows,
                columns,
                letters,
                once,
            }))
        } else if self.lexer.keyword("perm") {
            let length = self.size()?;
            let kind = Kind::Number {
                low: Expr::Number(1),
                high: length.clone(),
                decimals: 0,
            };
            let field = Field {
                count: Some(length),
                distinct: true,
                ..self.new_field("perm", kind)
            };
            Ok(Item::Line(Line {
                fields: vec![field],
                ..Line::default()
            }))
        } else if self.lexer.keyword("tree") {
            let vertices = self.size()?;
            let edges = self
                .lexer
                .binary(Operator::Subtract, vertices.clone(), Expr::Number(1))?;
            self.graph(
                vertices,
                edges,
                Rules {
                    connected: true,
                    simple: true,
                    acyclic: true,
                    directed: false,
                },
            )
        } else if self.lexer.keyword("graph") {
            let (vertices, edges, mut rules) = (self.size()?, self.size()?, Rules::default());
            let Rules {
                connected,
                simple,
                directed,
                acyclic,
            } = &mut rules;
            let words = [
                ("connected", connected),
                ("simple", simple),
                ("directed", directed),
                ("acyclic", acyclic),
            ];
            while let Some(index) = words.iter().position(|(word, _)| self.lexer.keyword(word)) {
                *words[index].1 = true;
            }
            self.graph(vertices, edges, rules)
        } else if self.at_line_end() {
            Err(self.lexer.error(say::expected_field()))
        } else {
            self.line().map(Item::Line)
        }
    }

    fn graph(&mut self, vertices: Expr, edges: Expr, rules: Rules) -> Result<Item> {
        let outer = self.lexer.scope.len();
        let weights = self.line()?;
        self.lexer.scope.truncate(outer);
        Ok(Item::Graph(Graph {
            vertices,
            edges,
            rules,
            weights,
        }))
    }

    fn line(&mut self) -> Result<Line> {
        let mut line = Line::default();
        while !self.at_line_end() {
            if !line.fields.is_empty() && self.lexer.keyword("where") {
                let start = self.lexer.at;
                let condition = self.lexer.condition()?;
                line.condition = Some((
                    condition,
                    self.lexer.text[start..self.lexer.at].trim().to_owned(),
                ));
                break;
            }
            if self.lexer.eat("\"") {
                let words = self
                    .lexer
                    .take_while(|letter| letter != '"' && letter != '\n');
                if words.trim().is_empty() {
                    return Err(self.lexer.error(say::expected_field()));
                }
                self.lexer.expect("\"")?;
                for word in words.split_whitespace() {
                    line.fields
                        .push(self.new_field(word, Kind::Literal(word.to_owned())));
                }
            } else {
                line.fields.push(self.field()?);
            }
            // Two fields are two tokens, so they must not look like one.
            let touches = !self.lexer.text[..self.lexer.at].ends_with(char::is_whitespace);
            if touches
                && self
                    .lexer
                    .peek()
                    .is_some_and(|letter| letter == '"' || letter.is_alphabetic())
            {
                return Err(self.lexer.error(say::fields_touch()));
            }
        }
        Ok(line)
    }

    fn new_field(&mut self, name: &str, kind: Kind) -> Field {
        self.is_size.push(false);
        let (name, slot) = (name.to_owned(), self.is_size.len() - 1);
        Field {
            name,
            slot,
            kind,
            count: None,
            distinct: false,
            sorted: false,
            each: Extent::default(),
        }
    }

    fn field(&mut self) -> Result<Field> {
        let start = self.lexer.at;
        let name = self.lexer.name();
        if name.is_empty() || !self.lexer.eat(":") {
            let is_bare = name.is_empty()
                && self
                    .lexer
                    .peek()
                    .is_some_and(|letter| letter.is_ascii_digit());
            return Err(self.lexer.error_at(
                start,
                if is_bare {
                    say::needs_quotes()
                } else {
                    say::expected_field()
                },
            ));
        }
        self.lexer.blanks();
        let kind = if self.lexer.peek() == Some('[') {
            self.word()?
        } else {
            self.number()?
        };
        let mut field = self.new_field(name, kind);
        self.lexer.blanks();
        if self.lexer.eat("*") {
            field.count = Some(self.size()?);
            for _ in 0..2 {
                field.distinct |= self.lexer.keyword("distinct");
                field.sorted |= self.lexer.keyword("sorted");
            }
        }
        let decimals = match field.kind {
            Kind::Number { decimals, .. } if field.count.is_none() => Some(decimals),
            _ => None,
        };
        self.lexer.scope.push(Binding {
            name: name.to_owned(),
            slot: field.slot,
            decimals,
        });
        Ok(field)
    }

    fn number(&mut self) -> Result<Kind> {
        let start = self.lexer.at;
        let low = self.lexer.arithmetic()?;
        self.lexer.expect("..")?;
        let high = self.lexer.arithmetic()?;
        let (low, high, decimals) = self.lexer.align(low, high)?;
        self.check_range(start, &low, &high)?;
        Ok(Kind::Number {
            low,
            high,
            decimals,
        })
    }

    fn word(&mut self) -> Result<Kind> {
        let (letters, start) = (self.lexer.letters()?, self.lexer.at);
        if self.lexer.peek() == Some('+') {
            return Err(self.lexer.error(say::needs_length()));
        } else if !self.lexer.eat("{") {
            return Ok(Kind::Word {
                letters,
                low: Expr::Number(1),
                high: Expr::Number(1),
            });
        }
        let low = self.size()?;
        let high = if self.lexer.eat(",") || self.lexer.eat("..") {
            self.size()?
        } else {
            low.clone()
        };
        self.lexer.expect("}")?;
        self.check_range(start, &low, &high)?;
        if matches!(low, Expr::Number(0)) {
            return Err(self.lexer.error_at(start, say::empty_word()));
        }
        Ok(Kind::Word { letters, low, high })
    }
}

/// The words of a line that holds nothing but literals.
fn literals(item: &Item) -> Option<Vec<String>> {
    let Item::Line(Line {
        fields,
        condition: None,
        ..
    }) = item
    else {
        return None;
    };
    fields
        .iter()
        .map(|field| matches!(field.kind, Kind::Literal(_)).then(|| field.name.clone()))
        .collect()
}
