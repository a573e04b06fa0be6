//! Names that BOJ's headers declare and others do not. A program may use one, or wrongly take it for its own.

use super::code::Code;
use crate::run::language::Family;

const STRINGS: &[&str] = &["string.h", "cstring", "memory.h"];
const UTILITIES: &[&str] = &["stdlib.h", "cstdlib", "iostream", "string", "algorithm"];

/// A name, the headers that brought it, and its definition.
type Declaration = (&'static str, &'static [&'static str], &'static str);

/// `GLIBC` marks a function that a program may define again, as it could one of the library's.
const FOR_MINGW: [Declaration; 9] = [
    (
        "index",
        STRINGS,
        "GLIBC char *index(const char *s, int c) { return __builtin_strchr(s, c); }",
    ),
    (
        "bzero",
        STRINGS,
        "GLIBC void bzero(void *s, __SIZE_TYPE__ n) { __builtin_memset(s, 0, n); }",
    ),
    (
        "strsep",
        STRINGS,
        r"GLIBC char *strsep(char **rest, const char *ends) {
    char *word = *rest;
    if (word && (*rest = __builtin_strpbrk(word, ends))) *(*rest)++ = 0;
    return word;
}",
    ),
    (
        "random",
        UTILITIES,
        "#include <stdlib.h>\nGLIBC long long random(void) { return rand(); }",
    ),
    (
        "srandom",
        UTILITIES,
        "#include <stdlib.h>\nGLIBC void srandom(unsigned seed) { srand(seed); }",
    ),
    (
        "RAND_MAX",
        UTILITIES,
        "#include <stdlib.h>\n#undef RAND_MAX\n#define RAND_MAX 2147483647",
    ),
    ("ushort", UTILITIES, "typedef unsigned short ushort;"),
    ("uint", UTILITIES, "typedef unsigned int uint;"),
    ("ulong", UTILITIES, "typedef unsigned long long ulong;"),
];
const GLIBC: &str = "#define GLIBC extern __inline__ __attribute__((gnu_inline, always_inline))";

const GETLINE: Declaration = (
    "getline",
    &["stdio.h"],
    r"#include <stdio.h>
GLIBC ssize_t getline(char **line, size_t *room, FILE *from) {
    size_t length = 0;
    for (int letter = 0; letter != '\n' && (letter = getc(from)) != EOF; (*line)[length] = 0) {
        if (!*line || length + 2 > *room) *line = __builtin_realloc(*line, *room = 2 * length + 128);
        (*line)[length++] = letter;
    }
    return length ? (ssize_t)length : -1;
}",
);

/// libc++ has a `__gcd` of its own in `<numeric>`, which refuses signed numbers.
const FOR_LIBCXX: [Declaration; 2] = [
    (
        "__gcd",
        &["algorithm"],
        "#include <numeric>\n#define __gcd banrye_gcd\n\
         namespace std { template <class T> T __gcd(T a, T b) { return b == 0 ? a : __gcd<T>(b, a % b); } }",
    ),
    (
        "__lg",
        &["algorithm", "iostream"],
        "#include <algorithm>\n#define __lg banrye_lg\n\
         namespace std { template <class T> constexpr T __lg(T n) { return 63 - __builtin_clzll(n); } }",
    ),
];

const FOR_MACOS: Declaration = ("ulong", UTILITIES, "typedef unsigned long ulong;");

pub(super) fn identity() -> String {
    format!("{FOR_MACOS:?}{FOR_MINGW:?}{GLIBC}{GETLINE:?}{FOR_LIBCXX:?}")
}

/// A header to read before the source, with those of the names that the source has. None if it has none.
pub(super) fn prelude(code: &Code, family: Family, is_clang: bool) -> Option<String> {
    let lacking = [
        (cfg!(windows), &FOR_MINGW[..]),
        (cfg!(windows) && family == Family::C, &[GETLINE]),
        (is_clang && family == Family::Cpp, &FOR_LIBCXX),
        (cfg!(target_os = "macos"), &[FOR_MACOS]),
    ];
    let wanted: Vec<&str> = lacking
        .iter()
        .filter(|(holds, _)| *holds)
        .flat_map(|(_, declarations)| *declarations)
        .filter(|(name, headers, _)| code.names(name) && code.includes(headers))
        .map(|(.., definition)| *definition)
        .collect();
    (!wanted.is_empty()).then(|| {
        format!(
            "#pragma GCC system_header\n{GLIBC}\n{}\n#undef GLIBC\n",
            wanted.join("\n")
        )
    })
}
