//! What MinGW has from Microsoft, and BOJ's Linux had not.

use super::code::Code;
use crate::words::{Text, run as say};

const FUNCTIONS: &str = "scanf_s sscanf_s fscanf_s gets_s printf_s sprintf_s strcpy_s strncpy_s strcat_s strtok_s \
    memcpy_s freopen_s itoa _itoa _itoa_s strrev _strrev strupr _strupr strlwr _strlwr stricmp _stricmp _atoi64 \
    _abs64 __max __min _countof";
const TYPES: [&str; 4] = ["__int8", "__int16", "__int32", "__int64"];
const HEADERS: [&str; 6] = [
    "windows.h",
    "conio.h",
    "io.h",
    "tchar.h",
    "intrin.h",
    "crtdbg.h",
];

/// The first of them that `part` of a source uses, and the `whole` does not supply.
pub(super) fn first_used(part: &Code, whole: &Code) -> Option<String> {
    let header = part
        .headers()
        .find(|header| HEADERS.contains(&&*header.to_lowercase()));
    let function = || {
        FUNCTIONS
            .split(' ')
            .find(|name| part.names(name) && !whole.may_declare(name))
    };
    let has_type = |name: &str| {
        whole.has_macro(name)
            || whole
                .words
                .windows(2)
                .any(|pair| pair == [name, ";"] || pair == ["using", name])
    };
    let type_name = || {
        TYPES
            .into_iter()
            .find(|name| part.names(name) && !has_type(name))
    };
    header
        .map(|header| format!("<{header}>"))
        .or_else(|| function().or_else(type_name).map(str::to_owned))
}

/// Why BOJ would not have compiled a C or C++ source that `system` does.
pub(in crate::run) fn refused_on_boj(text: &str, name: &str, system: &str) -> Option<Text> {
    let code = (system == "windows").then(|| Code::of(text))?;
    first_used(&code.unconditional(), &code).map(|word| say::microsoft_only(name, word))
}

#[test]
fn they_are_refused_unless_the_source_may_supply_them() {
    let is_refused = |source| refused_on_boj(source, "a.c", "windows").is_some();
    for source in [
        "int main() { scanf_s(\"%d\", &n); }",
        "#include <Windows.h>",
        "#define scanf scanf_s\nint n;",
        "return itoa(n, s, 10);",
        "#ifdef LOCAL\nf();\n#endif\nscanf_s(\"%d\", &n);",
        "while (n && scanf_s(\"%d\", &n));",
        "typedef __int64 ll;",
    ] {
        assert!(is_refused(source), "{source}");
        assert!(refused_on_boj(source, "a.c", "macos").is_none());
    }
    for source in [
        "#ifndef _MSC_VER\n#define scanf_s scanf\n#endif\nint main() { scanf_s(\"%d\", &n); }",
        "char *itoa(int n); int main() { itoa(1); }",
        "string a, strrev(a); cout << strrev; // scanf_s(",
        "#ifdef _WIN32\n#if X\n#endif\n#include <windows.h>\n#endif",
        "typedef long long __int64; __int64 n;",
    ] {
        assert!(!is_refused(source), "{source}");
    }
}
