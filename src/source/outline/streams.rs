//! The slow ways of reading and printing.

use super::{Dialect, Outline, Place, Point, ancestors};

#[derive(Clone, Copy)]
pub(crate) struct SlowStream {
    pub call: &'static str,
    /// What to use in its place.
    pub cure: &'static str,
}

impl<'t> Outline<'t> {
    /// The one that a point uses, if any.
    pub(crate) fn slow_stream(&self, point: &Point<'t>) -> Option<SlowStream> {
        if !matches!(
            point.place,
            Place::Statement | Place::Declaration | Place::Condition
        ) {
            return None;
        }
        let has = |word: &str| self.text.contains(word);
        let calls = |names: &[&str]| self.calls(point.node, names);
        let says = |word: &str| self.text_of(point.node).contains(word);
        let (call, cure) = match self.dialect {
            Dialect::Python if calls(&["input"]) && !has("readline") => {
                ("input()", "sys.stdin.readline()")
            }
            Dialect::Java
                if has("Scanner")
                    && calls(&["nextInt", "nextLong", "next", "nextLine", "nextDouble"]) =>
            {
                ("Scanner", "BufferedReader")
            }
            Dialect::Java if says("System.out.print") => ("System.out", "StringBuilder"),
            Dialect::JavaScript if says("console.log") => ("console.log", r"join('\n')"),
            Dialect::Cpp if says("endl") && !has("define endl") => ("endl", r"'\n'"),
            Dialect::Cpp if says("cin") && !(has("sync_with_stdio") && has("tie")) => {
                ("cin", "ios::sync_with_stdio(false); cin.tie(nullptr);")
            }
            _ => return None,
        };
        Some(SlowStream { call, cure })
    }

    /// The line of the slow stream that is likeliest to make many system calls: the one in the most loops. Of those, `cin`
    /// comes last, as it flushes only what has been printed.
    pub(crate) fn busiest_slow_stream(&self) -> Option<(usize, SlowStream)> {
        let repetitions = |point: &Point| {
            let is_loop = |kind: &str| {
                kind.starts_with("for_")
                    || kind.starts_with("while_")
                    || kind.ends_with("for_statement")
            };
            let loops = ancestors(point.node)
                .filter(|outer| is_loop(outer.kind()))
                .count();
            let is_called = point
                .function
                .is_some_and(|index| self.functions[index].name != "main");
            loops + usize::from(is_called) + usize::from(self.text_of(point.node).contains(" for "))
        };
        let streams = self
            .points
            .iter()
            .rev()
            .filter_map(|point| Some((point, self.slow_stream(point)?)));
        let repeated =
            streams.filter(|(point, stream)| repetitions(point) > 0 && stream.call != "Scanner");
        let busiest =
            repeated.max_by_key(|(point, stream)| (stream.call != "cin", repetitions(point)));
        busiest.map(|(point, stream)| (point.line, stream))
    }

    /// Whether it reads by Python's own `input()` and in no other way.
    pub(crate) fn reads_only_by_input(&self) -> bool {
        let has_other_ways = ["stdin", "open(", "os.read", "fileinput"]
            .iter()
            .any(|sign| self.text.contains(sign));
        self.dialect == Dialect::Python && !has_other_ways && self.calls(self.root, &["input"])
    }
}
