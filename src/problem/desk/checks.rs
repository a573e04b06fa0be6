//! Holding an output against the answer, by comparing or by the checker.

use super::{Desk, on_input, tidied};
use crate::problem::jury::Official;
use crate::problem::{Judgement, Protocol, Verdict};
use crate::run::Ending;
use crate::words::{Error, Result, problem as say};

impl<'a> Desk<'a> {
    /// Whether an output is right, and no more than that.
    #[inline]
    pub(crate) fn accepts(&mut self, input: &[u8], expected: &[u8], output: &[u8]) -> Result<bool> {
        if expected.trim_ascii_end() == output.trim_ascii_end() {
            return Ok(true);
        }
        let judgement = match self.jury.checker()? {
            Some(checker) => self.ask(checker, [input, output, expected])?,
            None => self.problem.compare.judge(expected, output),
        };
        Ok(judgement.verdict == Verdict::Accepted)
    }

    /// Whether an output is right, and if not, where and why.
    pub(crate) fn check(&mut self, input: &[u8], expected: &[u8], output: &[u8]) -> Result<Judgement> {
        let mut judgement = self.problem.compare.judge(expected, output);
        if let Some(checker) =
            self.jury.checker()?.filter(|_| expected.trim_ascii_end() != output.trim_ascii_end())
        {
            return Ok(Judgement {
                difference: judgement.difference,
                ..self.ask(checker, [input, output, expected])?
            });
        }
        if let Some(native) = self.native_reference().filter(|_| judgement.verdict == Verdict::WrongAnswer)
            && self.problem.read(self.problem.solve_spec.as_ref(), input, &mut self.numbers).is_ok()
        {
            judgement.reason = native.diagnose(&self.numbers, expected, output).or(judgement.reason);
        }
        Ok(judgement)
    }

    fn ask(&mut self, checker: &Official, texts: [&[u8]; 3]) -> Result<Judgement> {
        let folder = tempfile::Builder::new().prefix("banrye-").tempdir()?;
        let [input, output, answer] =
            ["input", "output", "answer"].map(|name| folder.path().join(name).into_os_string());
        // A testlib checker may read line ends strictly, so it sees no blanks that BOJ would ignore.
        let for_checker = |text: &[u8]| match self.problem.checker_protocol {
            Protocol::Testlib => tidied(text).trim_ascii_end().to_vec(),
            Protocol::Kattis => text.to_vec(),
        };
        let files = [texts[0].to_vec(), for_checker(texts[1]), for_checker(texts[2])];
        for (path, text) in [&input, &output, &answer].into_iter().zip(files) {
            std::fs::write(path, text).map_err(Error::at(path.as_ref()))?;
        }
        let (execution, right, wrong) = match self.problem.checker_protocol {
            Protocol::Testlib => (self.run(checker, &[], &[input, output, answer])?, 0, &[1, 2, 4, 7, 8][..]),
            Protocol::Kattis => (self.run(checker, texts[1], &[input, answer, "./".into()])?, 42, &[43][..]),
        };
        let said = String::from_utf8_lossy(if execution.errors.is_empty() {
            &execution.output
        } else {
            &execution.errors
        });
        // An interpreter leaves with 1 too, when the checker itself has crashed.
        let crashed = matches!(&execution.ending, Ending::Crashed(crash) if crash.kind != "NZEC" && crash.line.is_some());
        match execution.code {
            Some(code) if code == right => Ok(Judgement::RIGHT),
            Some(code) if wrong.contains(&code) && !crashed => {
                let reason = Some(say::checker_says(said.trim().chars().take(600).collect::<String>()));
                Ok(Judgement { verdict: Verdict::WrongAnswer, reason, difference: None })
            }
            _ => Err(checker.failure(&execution, on_input(texts[0]))),
        }
    }
}
