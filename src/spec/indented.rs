//! Writing Python line by line, with its blocks indented.

use std::fmt::{Display, Write};

#[derive(Default)]
pub(crate) struct Indented {
    pub text: String,
    depth: usize,
}

/// Something that writes Python, and keeps more than the text meanwhile.
pub(crate) trait WritesPython: Sized {
    fn code(&mut self) -> &mut Indented;

    fn line(&mut self, statement: impl Display) {
        let code = self.code();
        _ = writeln!(code.text, "{}{statement}", "    ".repeat(code.depth));
    }

    fn nested(&mut self, header: impl Display, body: impl FnOnce(&mut Self)) {
        self.line(header);
        self.code().depth += 1;
        body(self);
        self.code().depth -= 1;
    }
}
