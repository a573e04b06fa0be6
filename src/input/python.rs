//! A description as a Python program that validates exact bytes, for judges that have no banrye.

use super::Spec;
use super::expr::{Expr, Operator};
use super::syntax::{Block, Item, Kind, Line, Rules};

impl Spec {
    /// A Kattis input validator: it exits with 42 for a valid input.
    pub(crate) fn python_validator(&self) -> String {
        let mut code = include_str!("validator.py").to_owned();
        code += "\n\ndef describe(reader: Reader) -> None:\n";
        block(&self.0.block, 1, &mut code);
        code + "\n\nvalidate(describe)\n"
    }
}

/// JSON's strings and lists are Python's too.
fn literal(value: impl serde::Serialize) -> String {
    serde_json::to_string(&value).unwrap_or_default()
}

fn expr(tree: &Expr) -> String {
    let (operator, [a, b]) = match tree {
        Expr::Number(number) => return format!("({number})"),
        Expr::Name(slot) => return format!("v{slot}"),
        Expr::Binary(operator, sides) => (operator, sides.each_ref().map(expr)),
    };
    let sign = match operator {
        Operator::Divide => return format!("quotient({a}, {b})"),
        Operator::Remainder => return format!("({a} - {b} * quotient({a}, {b}))"),
        Operator::Min => return format!("min({a}, {b})"),
        Operator::Max => return format!("max({a}, {b})"),
        Operator::Add => "+",
        Operator::Subtract => "-",
        Operator::Multiply => "*",
        Operator::Power => "**",
        Operator::Equal => "==",
        Operator::Unequal => "!=",
        Operator::Less => "<",
        Operator::AtMost => "<=",
        Operator::And => "and",
        Operator::Or => "or",
    };
    format!("({a} {sign} {b})")
}

fn emit(depth: usize, statement: &str, code: &mut String) {
    code.extend([&"    ".repeat(depth), statement, "\n"]);
}

fn block(whole: &Block, depth: usize, code: &mut String) {
    for item in &whole.items {
        match item {
            Item::Line(fields) => line(fields, depth, code),
            Item::Repeat { times, body } => {
                emit(depth, &format!("for _ in times({}):", expr(times)), code);
                block(body, depth + 1, code);
            }
            Item::Cases {
                least,
                most,
                body,
                closing,
            } => {
                emit(
                    depth,
                    &format!(
                        "for _ in reader.cases({}, {}, {}):",
                        expr(least),
                        expr(most),
                        literal(closing)
                    ),
                    code,
                );
                block(body, depth + 1, code);
            }
            Item::Choice(blocks) => {
                for (index, body) in blocks.iter().enumerate() {
                    emit(depth, &format!("def option{index}() -> None:"), code);
                    block(body, depth + 1, code);
                }
                let options = crate::words::joined(
                    (0..blocks.len()).map(|index| format!("option{index}")),
                    ", ",
                );
                emit(depth, &format!("reader.any_of([{options}])"), code);
            }
            Item::Grid(grid) => {
                let [letters, once] =
                    [&grid.letters, &grid.once].map(|set| literal(String::from_iter(set)));
                emit(
                    depth,
                    &format!(
                        "reader.grid({}, {}, {letters}, {once})",
                        expr(&grid.rows),
                        expr(&grid.columns)
                    ),
                    code,
                );
            }
            Item::Graph(graph) => {
                let Rules {
                    connected,
                    simple,
                    directed,
                    acyclic,
                } = graph.rules;
                let all = [
                    ("connected", connected),
                    ("simple", simple),
                    ("directed", directed),
                    ("acyclic", acyclic),
                ];
                let rules = literal(
                    all.iter()
                        .filter(|rule| rule.1)
                        .map(|rule| rule.0)
                        .collect::<Vec<_>>(),
                );
                emit(
                    depth,
                    &format!(
                        "for _ in reader.edges({}, {}, {rules}):",
                        expr(&graph.vertices),
                        expr(&graph.edges)
                    ),
                    code,
                );
                line(&graph.weights, depth + 1, code);
            }
        }
    }
}

fn line(line: &Line, depth: usize, code: &mut String) {
    for field in &line.fields {
        let one = match &field.kind {
            Kind::Number {
                low,
                high,
                decimals,
            } => {
                format!("reader.number({}, {}, {decimals})", expr(low), expr(high))
            }
            Kind::Word { letters, low, high } => {
                format!(
                    "reader.word({}, {}, {})",
                    literal(String::from_iter(letters)),
                    expr(low),
                    expr(high)
                )
            }
            Kind::Literal(word) => format!("need(reader.token() == {})", literal(word)),
        };
        let statement = match &field.count {
            Some(count) => format!(
                "check_list([{one} for _ in times({})], {}, {})",
                expr(count),
                u8::from(field.distinct),
                u8::from(field.sorted)
            ),
            None => format!("v{} = {one}", field.slot),
        };
        emit(depth, &statement, code);
    }
    if let Some((condition, _)) = &line.condition {
        emit(depth, &format!("need({})", expr(condition)), code);
    }
    emit(depth, "reader.end_line()", code);
}
