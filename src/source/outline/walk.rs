//! One walk of a syntax tree, which finds its points and what is in scope at each.

use tree_sitter::Node;

use super::dialect::Dialect;
use super::types::Type;
use super::{Function, Outline, Place, Point, Variable, children, descendants, dialect, line_of};

struct Walk<'t> {
    outline: Outline<'t>,
    scope: Vec<usize>,
    function: Option<usize>,
    /// Whether it is among a class's members.
    in_class: bool,
    /// What each `typedef` and `#define` stands for.
    aliases: Vec<(&'t str, &'t str)>,
}

pub(super) fn outline<'t>(text: &'t str, dialect: Dialect, root: Node<'t>) -> Outline<'t> {
    let outline = Outline {
        text,
        dialect,
        root,
        points: Vec::new(),
        variables: Vec::new(),
        functions: Vec::new(),
    };
    let mut walk = Walk {
        outline,
        scope: Vec::new(),
        function: None,
        in_class: false,
        aliases: Vec::new(),
    };
    walk.hoist(root);
    children(root)
        .into_iter()
        .for_each(|child| walk.visit(child));
    walk.outline
}

/// The names that a pattern or a declarator binds.
fn bound_names(node: Node<'_>) -> Vec<Node<'_>> {
    let inner = ["declarator", "name", "left"]
        .iter()
        .find_map(|field| node.child_by_field_name(field));
    match (node.kind(), inner) {
        ("identifier" | "shorthand_property_identifier_pattern", _) => vec![node],
        (
            "function_declarator"
            | "attribute"
            | "subscript"
            | "member_expression"
            | "subscript_expression"
            | "type",
            _,
        ) => Vec::new(),
        (_, Some(inner)) => bound_names(inner),
        _ => children(node).into_iter().flat_map(bound_names).collect(),
    }
}

impl<'t> Walk<'t> {
    fn point(&mut self, place: Place, node: Node<'t>, line: usize) {
        let variables = &self.outline.variables;
        let is_shadowed = |at: usize| {
            self.scope[at + 1..]
                .iter()
                .any(|&later| variables[later].name == variables[self.scope[at]].name)
        };
        // A Java field's value can name only the fields above it.
        let is_ahead = |at: usize| {
            place == Place::Global
                && variables[self.scope[at]].node.start_byte() >= node.start_byte()
        };
        let scope = (0..self.scope.len())
            .filter(|&at| !is_shadowed(at) && !is_ahead(at))
            .map(|at| self.scope[at])
            .collect();
        self.outline.points.push(Point {
            place,
            node,
            line,
            function: self.function,
            scope,
        });
    }

    fn visit(&mut self, node: Node<'t>) {
        let dialect = self.outline.dialect;
        let outer = self.scope.len();
        let runs = !self.in_class && (self.function.is_some() || !dialect.is_typed());
        match node.kind() {
            "ERROR" | "preproc_function_def" => {}
            "preproc_def" => {
                self.aliases.push((
                    self.outline.field(node, "name"),
                    self.outline.field(node, "value"),
                ));
                return self.point(Place::Global, node, line_of(node));
            }
            "type_definition" => self.aliases.push((
                self.outline.field(node, "declarator"),
                self.outline.field(node, "type"),
            )),
            "alias_declaration" => self.aliases.push((
                self.outline.field(node, "name"),
                self.outline.field(node, "type"),
            )),
            "class_body" | "field_declaration_list" => self.class(node),
            "if_statement" | "elif_clause" => {
                self.condition(node);
                self.visit_children(node);
            }
            // A macro for a loop, such as `rep(i, n) { … }`, reads as a function within a function.
            "function_definition" if dialect.is_native() && runs => {
                if let Some(body) = node.child_by_field_name("body") {
                    self.point(Place::Round, body, line_of(node));
                    self.visit(body);
                }
            }
            _ if dialect::is_function(node) => self.function(node),
            _ if dialect::is_loop(node, dialect) => self.a_loop(node),
            _ if node.has_error()
                && (dialect::is_declaration(node) || dialect::is_simple_statement(node)) => {}
            // What it declares stays in scope.
            _ if dialect::is_declaration(node) => return self.declaration(node, runs),
            _ if dialect::is_simple_statement(node) && runs => self.simple_statement(node),
            _ => self.visit_children(node),
        }
        self.scope.truncate(outer);
    }

    /// `runs` is false outside any function of a typed language.
    fn declaration(&mut self, node: Node<'t>, runs: bool) {
        let stands_alone = node.parent().is_some_and(|parent| {
            !matches!(
                parent.kind(),
                "labeled_statement" | "condition_clause" | "init_statement" | "export_statement"
            )
        });
        if stands_alone {
            self.point(
                if runs {
                    Place::Declaration
                } else {
                    Place::Global
                },
                node,
                line_of(node),
            );
        }
        self.visit_children(node);
        if !self.in_class {
            self.declare(node);
        }
    }

    fn simple_statement(&mut self, node: Node<'t>) {
        let is_idle = children(node)
            .first()
            .map_or(node.kind() == "expression_statement", |&only| {
                node.kind() == "expression_statement" && dialect::is_string(only)
            });
        if !is_idle
            && node
                .parent()
                .is_some_and(|parent| parent.kind() != "switch_rule")
        {
            self.point(Place::Statement, node, line_of(node));
        }
        self.visit_children(node);
    }

    fn visit_children(&mut self, node: Node<'t>) {
        children(node)
            .into_iter()
            .for_each(|child| self.visit(child));
    }

    /// Brings into scope what a function can name before its declaration is reached.
    fn hoist(&mut self, body: Node<'t>) {
        match self.outline.dialect {
            Dialect::Python => self.hoist_python(body, &self.names_declared_global(body)),
            Dialect::JavaScript => children(body)
                .into_iter()
                .filter(|&child| dialect::is_declaration(child))
                .for_each(|child| self.declare(child)),
            _ => {}
        }
    }

    fn names_declared_global(&self, body: Node<'t>) -> Vec<&'t str> {
        let statements = descendants(body).into_iter().filter(|node| {
            self.function.is_some()
                && matches!(node.kind(), "global_statement" | "nonlocal_statement")
        });
        statements
            .flat_map(children)
            .map(|name| self.outline.text_of(name))
            .collect()
    }

    fn hoist_python(&mut self, node: Node<'t>, foreign: &[&str]) {
        let binds = dialect::is_assignment(node) || node.kind() == "for_statement";
        let target = if binds {
            node.child_by_field_name("left")
        } else {
            None
        };
        for name in target.into_iter().flat_map(bound_names) {
            let text = self.outline.text_of(name);
            let is_known = self
                .scope
                .iter()
                .map(|&index| &self.outline.variables[index])
                .any(|known| known.name == text && known.function == self.function);
            if !is_known && !foreign.contains(&text) {
                let is_whole_target = node.kind() == "assignment" && name.parent() == Some(node);
                let value = if is_whole_target {
                    node.child_by_field_name("right")
                } else {
                    None
                };
                self.add(name, "", value);
            }
        }
        let inner = children(node)
            .into_iter()
            .filter(|&child| !dialect::is_function(child) && child.kind() != "class_definition");
        inner.for_each(|child| self.hoist_python(child, foreign));
    }

    fn class(&mut self, body: Node<'t>) {
        let before = std::mem::replace(&mut self.in_class, true);
        if self.outline.dialect == Dialect::Java {
            let is_static = |member: &Node| {
                member.kind() == "field_declaration" && self.has_modifier(*member, "static")
            };
            let fields: Vec<Node> = children(body).into_iter().filter(is_static).collect();
            let function = self.function.take();
            fields.into_iter().for_each(|field| self.declare(field));
            self.function = function;
        }
        self.visit_children(body);
        self.in_class = before;
    }

    fn has_modifier(&self, declaration: Node, modifier: &str) -> bool {
        let end = declaration
            .child_by_field_name("type")
            .map_or(declaration.start_byte() + 5, |written| written.end_byte());
        let words = self
            .outline
            .text
            .get(declaration.start_byte()..end)
            .unwrap_or_default();
        words.split_whitespace().any(|word| word == modifier)
    }

    fn function(&mut self, node: Node<'t>) {
        let dialect = self.outline.dialect;
        let Some(body) = node.child_by_field_name("body") else {
            return;
        };
        if self.has_modifier(node, "constexpr") {
            return;
        }
        let declarators: Vec<Node> = std::iter::successors(Some(node), |outer| {
            match outer.child_by_field_name("declarator") {
                None if outer.kind() == "reference_declarator" => children(*outer).pop(),
                inner => inner,
            }
        })
        .collect();
        let own_name = node
            .child_by_field_name("name")
            .or(declarators.last().copied().filter(|last| {
                last.kind().ends_with("identifier") || last.kind() == "operator_name"
            }));
        let given_name = node
            .parent()
            .filter(|parent| parent.kind().ends_with("_declarator"))
            .and_then(|parent| bound_names(parent).pop());
        let name = own_name
            .or(given_name)
            .map_or("λ", |name| self.outline.text_of(name));
        let returns = Type::written(self.resolved(self.outline.field(node, "type")));
        self.outline.functions.push(Function {
            name,
            returns: Type {
                depth: returns.depth
                    + declarators
                        .iter()
                        .filter(|it| it.kind() == "pointer_declarator")
                        .count(),
                ..returns
            },
        });

        let outer = (
            self.function.replace(self.outline.functions.len() - 1),
            std::mem::take(&mut self.in_class),
            self.scope.clone(),
        );
        // A typed language's inner function can name only some of the locals around it.
        let variables = &self.outline.variables;
        self.scope
            .retain(|&index| !dialect.is_typed() || variables[index].function.is_none());
        let lists = declarators.iter().filter_map(|it| {
            it.child_by_field_name("parameters")
                .or_else(|| it.child_by_field_name("parameter"))
        });
        for parameter in lists.flat_map(|list| {
            if list.kind() == "identifier" {
                vec![list]
            } else {
                children(list)
            }
        }) {
            self.declare_one(parameter, parameter);
        }
        self.hoist(body);
        let is_closed = dialect == Dialect::Python || self.outline.text_of(body).ends_with('}');
        if dialect::is_block(body) && is_closed {
            self.point(Place::Entry, body, line_of(node));
        }
        self.visit(body);
        (self.function, self.in_class, self.scope) = outer;
    }

    fn a_loop(&mut self, node: Node<'t>) {
        let dialect = self.outline.dialect;
        let Some(body) = node.child_by_field_name("body") else {
            return;
        };
        if self.in_class {
            return;
        }
        // `continue outer` needs its label to stand right before the loop.
        if node
            .parent()
            .is_some_and(|parent| parent.kind() != "labeled_statement")
        {
            self.point(Place::Loop, node, line_of(node));
        }
        let start = node
            .child_by_field_name("initializer")
            .or_else(|| node.child_by_field_name("init"));
        if let Some(declaration) = start.filter(|&start| dialect::is_declaration(start)) {
            self.declare(declaration);
        } else if dialect::is_for_each(node, dialect) && dialect != Dialect::Python {
            self.declare_one(node, node);
        }
        self.condition(node);
        self.point(Place::Round, body, line_of(node));
        self.visit(body);
        if let Some(otherwise) = node.child_by_field_name("alternative") {
            self.visit(otherwise);
        }
    }

    fn condition(&mut self, holder: Node<'t>) {
        let Some(mut node) = holder
            .child_by_field_name("condition")
            .filter(|node| !node.has_error() && !self.in_class)
        else {
            return;
        };
        if matches!(
            node.kind(),
            "condition_clause" | "parenthesized_expression" | "expression_statement"
        ) {
            let [only] = children(node)[..] else { return };
            node = only;
        }
        // Java reasons from a constant condition to what can be reached.
        let is_fixed = node.kind() == "true"
            || node.kind() == "empty_statement"
            || self.outline.text_of(holder).starts_with("if constexpr");
        if !is_fixed && !dialect::is_declaration(node) {
            self.point(Place::Condition, node, line_of(node));
        }
    }

    fn resolved(&self, written: &'t str) -> &'t str {
        let alias = self.aliases.iter().rfind(|(name, _)| *name == written);
        alias.map_or(written, |(_, meaning)| meaning.trim())
    }

    fn declare(&mut self, declaration: Node<'t>) {
        let declarators: Vec<Node> = match self.outline.dialect {
            Dialect::JavaScript => children(declaration),
            _ => declaration
                .children_by_field_name("declarator", &mut declaration.walk())
                .collect(),
        };
        if !self.has_modifier(declaration, "register") && !self.has_modifier(declaration, "extern")
        {
            for declarator in declarators {
                // Within a function, `vector<int> a(n);` is a variable, though it reads as a prototype.
                let is_built = self.outline.dialect == Dialect::Cpp
                    && self.function.is_some()
                    && declarator.kind() == "function_declarator"
                    && declaration
                        .child_by_field_name("type")
                        .is_some_and(|it| it.kind() != "primitive_type")
                    && self.outline.field(declarator, "parameters") != "()";
                self.declare_one(
                    declaration,
                    match declarator.child_by_field_name("declarator") {
                        Some(inner) if is_built => inner,
                        _ => declarator,
                    },
                );
            }
        }
    }

    fn declare_one(&mut self, declaration: Node<'t>, declarator: Node<'t>) {
        let is_parameter = declaration == declarator;
        let value = if is_parameter {
            None
        } else {
            declarator.child_by_field_name("value")
        };
        if value.is_some_and(dialect::is_function) {
            return;
        }
        for name in bound_names(declarator) {
            if let Some(known) = self
                .outline
                .variables
                .iter()
                .position(|known| known.node == name)
            {
                self.scope.push(known);
                continue;
            }
            let around = || super::ancestors(name).take_while(|outer| *outer != declaration);
            let arrays = around()
                .filter(|outer| outer.kind() == "array_declarator")
                .count();
            let pointers = around()
                .filter(|outer| outer.kind() == "pointer_declarator")
                .count();
            let brackets = self
                .outline
                .field(declarator, "dimensions")
                .matches('[')
                .count();
            let written = self
                .resolved(self.outline.field(declaration, "type"))
                .to_owned()
                + &"[]".repeat(arrays + pointers + brackets);
            let is_unset = self.function.is_some()
                && !is_parameter
                && value.is_none()
                && !self.has_modifier(declaration, "static");
            let is_constant = ["const", "final", "constexpr"]
                .iter()
                .any(|word| self.has_modifier(declaration, word));
            let variable = self.add(name, &written, value);
            variable.fixed_dimensions = if is_parameter || pointers > 0 {
                0
            } else {
                arrays
            };
            (variable.is_unset, variable.is_constant) = (is_unset, is_constant);
        }
    }

    fn add(&mut self, name: Node<'t>, written: &str, value: Option<Node<'t>>) -> &mut Variable<'t> {
        let here = Point {
            place: Place::Global,
            node: name,
            line: 0,
            function: None,
            scope: self.scope.clone(),
        };
        let kind = match value {
            Some(value) if ["", "auto", "var"].contains(&written) => {
                self.outline.type_of(value, &here)
            }
            _ => Type::written(written),
        };
        let index = self.outline.variables.len();
        self.scope.push(index);
        self.outline.variables.push(Variable {
            name: self.outline.text_of(name),
            kind,
            written: written.to_owned(),
            fixed_dimensions: 0,
            function: self.function,
            node: name,
            value,
            is_unset: false,
            is_constant: false,
        });
        &mut self.outline.variables[index]
    }
}
