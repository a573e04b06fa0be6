//! What MinGW has from Microsoft, and BOJ's Linux had not.

use super::code::Code;

const FUNCTIONS: &str = "scanf_s sscanf_s fscanf_s gets_s printf_s sprintf_s strcpy_s strncpy_s strcat_s strncat_s \
    strtok_s strnlen_s memcpy_s qsort_s fopen_s freopen_s itoa _itoa _itoa_s ltoa _ltoa _i64toa strrev _strrev strupr \
    _strupr strlwr _strlwr stricmp _stricmp strcmpi _strcmpi strnicmp _strnicmp _strdup _atoi64 _abs64 __max __min \
    _countof";
const TYPES: &str = "__int8 __int16 __int32 __int64";
const HEADERS: [&str; 6] = [
    "windows.h",
    "conio.h",
    "io.h",
    "tchar.h",
    "intrin.h",
    "crtdbg.h",
];

fn names() -> impl Iterator<Item = &'static str> {
    FUNCTIONS.split(' ').chain(TYPES.split(' '))
}

fn may_supply(code: &Code, name: &str) -> bool {
    if name.starts_with("__int") {
        code.has_macro(name) || code.has_words(&[name, ";"]) || code.has_words(&["using", name])
    } else {
        code.may_declare(name)
    }
}

/// Those that a source has for things of its own, which would clash with MinGW's headers.
pub(super) fn taken_by(code: &Code) -> Vec<&'static str> {
    names().filter(|name| may_supply(code, name)).collect()
}

/// The first of them that `part` of a source uses, and the `whole` does not supply.
pub(super) fn first_used(part: &Code, whole: &Code) -> Option<String> {
    let header = part
        .headers()
        .find(|header| HEADERS.contains(&&*header.to_lowercase()));
    let name = || names().find(|name| part.names(name) && !may_supply(whole, name));
    header
        .map(|header| format!("<{header}>"))
        .or_else(|| name().map(str::to_owned))
}
