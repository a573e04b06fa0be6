import json as banrye_json
import sys as banrye_sys

# It shares the program's globals, so it names no builtin that may be shadowed.
banrye_arguments = banrye_json.loads(banrye_sys.stdin.read())
banrye_result = solution(*banrye_arguments)  # type: ignore[name-defined]  # noqa: F821
try:
    banrye_text = banrye_json.dumps(banrye_result)
except TypeError:
    banrye_text = banrye_json.dumps(
        banrye_result,
        skipkeys=True,
        default=lambda it: it.tolist() if "tolist" in it.__dir__() else "\0" + it.__class__.__name__,
    )
banrye_sys.stdout.write(f"\x1e\x03{banrye_text}\n")
