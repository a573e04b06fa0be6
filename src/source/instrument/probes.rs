//! Putting a call at each point of an outline, and a runtime beside it.

use crate::run::{Family, Language, OWN_CODE_FENCE};
use crate::source::outline::{
    Dialect, Outline, Place, Point, Wrap, ancestors, children, descendants, wrapped,
};

/// The runtimes keep tables of this length.
pub(super) const MOST_POINTS: usize = 4096;

/// None for a language that is not taken apart.
pub(crate) fn dialect_of(language: &Language) -> Option<Dialect> {
    Some(match language.family {
        Family::C => Dialect::C,
        Family::Cpp => Dialect::Cpp,
        Family::Java => Dialect::Java,
        Family::JavaScript => Dialect::JavaScript,
        Family::Python => Dialect::Python,
        _ => return None,
    })
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Runtime {
    Count,
    Profile,
    Trace,
}

impl Runtime {
    fn source(self, dialect: Dialect) -> &'static str {
        macro_rules! each {
            ($($file:literal),*) => { [$(include_str!(concat!("runtime/", $file))),*] };
        }
        let all = match dialect {
            Dialect::C | Dialect::Cpp => each!("count.h", "profile.h", "trace.h"),
            Dialect::Java => each!("Count.java", "Profile.java", "Trace.java"),
            Dialect::JavaScript => each!("count.cjs", "profile.cjs", "trace.cjs"),
            Dialect::Python => each!("count.py", "profile.py", "trace.py"),
        };
        all[self as usize]
    }
}

/// A source on its way to being instrumented.
pub(super) struct Probes<'a, 't> {
    pub outline: &'a Outline<'t>,
    pub wraps: Vec<Wrap>,
}

impl<'a, 't> Probes<'a, 't> {
    pub(super) fn new(outline: &'a Outline<'t>) -> Self {
        let mut probes = Probes {
            outline,
            wraps: Vec::new(),
        };
        match outline.dialect {
            Dialect::Python => probes.open_out_lines(),
            Dialect::Java if probes.sets_locals() => probes.set_locals(),
            _ => {}
        }
        probes
    }

    /// Gives each Python statement a line of its own, so that others can go before it.
    fn open_out_lines(&mut self) {
        let outline = self.outline;
        let blocks = descendants(outline.root)
            .into_iter()
            .filter(|node| ["block", "module"].contains(&node.kind()));
        for statement in blocks
            .flat_map(children)
            .filter(|&statement| !outline.begins_its_line(statement))
        {
            let at = statement.start_byte();
            self.wraps.push(Wrap::new(
                at..at,
                format!("\n{}", outline.indent(statement)),
                "",
            ));
        }
    }

    /// Whether Java's locals can be given first values. One that an inner function names must be set just once.
    pub(super) fn sets_locals(&self) -> bool {
        !descendants(self.outline.root).iter().any(|node| {
            node.kind() == "lambda_expression"
                || node.kind() == "class_body"
                    && node
                        .parent()
                        .is_some_and(|it| it.kind() == "object_creation_expression")
        })
    }

    /// Java refuses to read a local that it cannot prove to be set, as a probe or an edit may.
    fn set_locals(&mut self) {
        for variable in self
            .outline
            .variables
            .iter()
            .filter(|variable| variable.is_unset && !variable.is_constant)
        {
            let zero = match variable.written.as_str() {
                "boolean" => "false",
                "int" | "long" | "short" | "byte" | "char" | "float" | "double" => "0",
                _ => "null",
            };
            let declarator = variable.node.parent().unwrap_or(variable.node);
            self.wraps
                .push(Wrap::new(declarator.byte_range(), "", format!(" = {zero}")));
        }
    }

    /// An optimised build as a rule reads 0 from a C local that was never set, where this one would read
    /// what the runtime left on the stack. No jump may pass a first value in C++.
    pub(super) fn zero_locals(&mut self) {
        let outline = self.outline;
        let unset = outline.variables.iter().filter(|it| {
            it.is_unset
                && it.kind.is_number()
                && outline.dialect.is_native()
                && !outline.text.contains("goto")
        });
        for variable in unset.filter(|it| {
            it.node
                .parent()
                .and_then(|declaration| declaration.parent())
                .is_some_and(|block| block.kind() == "compound_statement")
        }) {
            self.wraps
                .push(Wrap::new(variable.node.byte_range(), "", " = 0"));
        }
    }

    /// How the source names something of the runtime's.
    pub(super) fn name(&self, name: &str) -> String {
        match self.outline.dialect {
            Dialect::Java | Dialect::JavaScript => format!("Banrye.{name}"),
            _ => format!("banrye_{name}"),
        }
    }

    /// Has an expression evaluated whenever the point is reached. Its value must be false.
    pub(super) fn add(&mut self, point: &Point<'t>, probe: &str) {
        let outline = self.outline;
        let range = point.node.byte_range();
        let [_, or] = outline.dialect.connectives();
        self.wraps.push(match (point.place, outline.dialect) {
            (Place::Global, _) => return,
            (Place::Condition, _) => Wrap::new(range, format!("({probe} {or} ("), "))"),
            (_, Dialect::Python) => Wrap::new(
                range,
                format!("{probe}\n{}", outline.indent(point.node)),
                "",
            ),
            (Place::Declaration, _) => Wrap::new(range, format!("{probe}; "), ""),
            (Place::Entry, _) => Wrap::new(outline.inside(point.node), format!(" {probe}; "), ""),
            _ => Wrap::new(range, format!("{{ {probe}; "), "\n}"),
        });
    }

    /// Has `hit` called with each point's index.
    pub(super) fn hit_each(&mut self) {
        for (index, point) in self.outline.points.iter().enumerate() {
            self.add(point, &format!("{}({index})", self.name("hit")));
        }
    }

    /// Passes each condition's value through `flip`, but for those that read the input.
    pub(super) fn flip_each(&mut self) {
        let outline = self.outline;
        let truth = if outline.dialect.is_native() {
            "!!"
        } else {
            ""
        };
        for (index, point) in outline.points.iter().enumerate() {
            if point.place == Place::Condition && !outline.reads_input(point.node) {
                let call = format!("{}({index}, {truth}(", self.name("flip"));
                self.wraps
                    .push(Wrap::new(point.node.byte_range(), call, "))"));
            }
        }
    }

    /// The whole instrumented source.
    pub(super) fn with(mut self, runtime: Runtime) -> String {
        let outline = self.outline;
        let dialect = self.outline.dialect;
        let code = runtime.source(dialect);
        let prelude = match dialect {
            Dialect::Java => return wrapped(outline.text, &self.wraps) + "\n" + code,
            Dialect::JavaScript => {
                format!(";const Banrye = {{}};\n((exports) => {{\n{code}}})(Banrye);\n")
            }
            Dialect::Python if runtime == Runtime::Count => code.to_owned(),
            Dialect::Python => {
                let entry = if runtime == Runtime::Trace {
                    "step"
                } else {
                    "hit"
                };
                format!(
                    "banrye = {{}}\nexec({}, banrye)\nbanrye_{entry} = banrye['{entry}']\n",
                    serde_json::Value::from(code)
                )
            }
            Dialect::C | Dialect::Cpp => [
                self.leading_header(runtime),
                include_str!("runtime/native.h"),
                code,
            ]
            .concat(),
        };
        // What must come first stays so.
        let must_lead = |node: &tree_sitter::Node| {
            matches!(node.kind(), "future_import_statement" | "hash_bang_line")
                || node.kind() == "expression_statement"
                    && children(*node)
                        .first()
                        .is_some_and(|only| only.kind() == "string")
        };
        let last = children(outline.root)
            .into_iter()
            .take_while(must_lead)
            .last();
        let at = last.map_or(0, |last| last.end_byte());
        let comment = if outline.dialect == Dialect::Python {
            "#"
        } else {
            "//"
        };
        let fence = format!("\n{comment} {OWN_CODE_FENCE}\n");
        self.wraps
            .insert(0, Wrap::new(at..at, format!("{fence}{prelude}{fence}"), ""));
        wrapped(outline.text, &self.wraps)
    }

    /// A header is taken precompiled only if nothing comes before it.
    fn leading_header(&self, runtime: Runtime) -> &'static str {
        let outline = self.outline;
        let includes = |name: &str| {
            descendants(outline.root).into_iter().any(|node| {
                node.kind() == "preproc_include"
                    && ancestors(node).count() == 1
                    && outline.text_of(node).contains(name)
            })
        };
        match (includes("bits/stdc++.h"), runtime == Runtime::Trace) {
            (true, _) => "#include <bits/stdc++.h>\n#define BANRYE_STREAMS\n",
            (false, true) if includes("iostream") => {
                "#include <iostream>\n#define BANRYE_STREAMS\n"
            }
            _ => "",
        }
    }
}
