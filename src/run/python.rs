//! What a Python source needs before it is run.

/// Voids a comment such as `# -*- coding: cp949 -*-` on the first two lines, where Python would obey
/// it. The source is written out in UTF-8 whatever it was saved in, so the comment no longer holds.
pub(super) fn without_coding_line(source: &str) -> String {
    let line = |(index, line): (usize, &str)| {
        if index < 2 && line.trim_start().starts_with('#') {
            line.replace("coding", "CODING")
        } else {
            line.to_owned()
        }
    };
    source.split_inclusive('\n').enumerate().map(line).collect()
}
