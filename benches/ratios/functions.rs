//! A search on a function, beside the same search on the same program with standard input.

use crate::bench::{Bench, Target, on_one_core};
use crate::find::{rate_row, search_rate};

const SPEC: &str = "n:1..100 k:1..n; a:1..1000 * n";

/// Each language's function, and what makes a whole program of it. It counts the values above k.
const PROGRAMS: [(&str, &str, &str, &str); 4] = [
    (
        "C++",
        "cpp",
        "#include <cstdio>\n#include <vector>\nint solution(int k, std::vector<int> a) { int c = 0; for (int x : a) c += x > k; return c; }\n",
        "int main() { int n, k; scanf(\"%d %d\", &n, &k); std::vector<int> a(n); for (int &x : a) scanf(\"%d\", &x); printf(\"%d\\n\", solution(k, a)); }\n",
    ),
    (
        "Python",
        "py",
        "def solution(k, a):\n    return sum(x > k for x in a)\n",
        "n, k = map(int, input().split())\nprint(solution(k, list(map(int, input().split()))))\n",
    ),
    (
        "Java",
        "java",
        "class Solution { public int solution(int k, int[] a) { int c = 0; for (int x : a) if (x > k) c++; return c; } }\n",
        "class Main { public static void main(String[] own) throws Exception { var in = new java.io.StreamTokenizer(System.in); \
         in.nextToken(); int[] a = new int[(int) in.nval]; in.nextToken(); int k = (int) in.nval; \
         for (int i = 0; i < a.length; i++) { in.nextToken(); a[i] = (int) in.nval; } System.out.println(new Solution().solution(k, a)); } }\n",
    ),
    (
        "JavaScript",
        "js",
        "function solution(k, a) { return a.filter((x) => x > k).length; }\n",
        "const [n, k, ...a] = require('fs').readFileSync(0, 'utf8').trim().split(/\\s+/).map(Number);\nconsole.log(solution(k, a));\n",
    ),
];

/// Each program is its own reference, so that both of a run's halves are of the kind that is measured.
pub fn rates(bench: &Bench) {
    for (language, extension, function, rest) in PROGRAMS {
        let alone = format!("function.{extension}");
        let whole = format!("whole.{extension}");
        bench
            .write(&alone, function)
            .write(&whole, [function, rest].concat());
        let rate = |source: &str, flag: &str| {
            on_one_core(|| {
                search_rate(
                    bench,
                    &format!(
                        "{source} --ref {source} --spec '{SPEC}' --runs 150000 --jobs 1 {flag}"
                    ),
                )
            })
        };
        let ours = rate(&alone, "--function solution");
        let theirs = rate(&whole, "");
        rate_row(
            language,
            ours,
            ("on standard input", theirs),
            Target::AtLeast(0.5),
        );
    }
}
