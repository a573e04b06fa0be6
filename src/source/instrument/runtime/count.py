# Counting, and choosing an edit or a test to flip. The argument is the number of that, and the fuel.
# mod.rs gives the form of a marker. It shares the program's globals, so its functions name no builtin
# that may be shadowed.
import os as banrye_os
import sys as banrye_sys

banrye_edit, banrye_fuel = map(int, banrye_sys.argv[1].split(","))
banrye_counts = [0] * 4096
banrye_tests = 0


def banrye_burn() -> None:
    global banrye_fuel
    banrye_fuel -= 1
    if banrye_fuel < 0:
        banrye_sys.exit(1)


def banrye_hit(point: int) -> None:
    global banrye_fuel
    count = banrye_counts[point] = banrye_counts[point] + 1
    if not (banrye_edit or count & (count - 1)):
        banrye_os.write(1, b"\x1e\x02h%d\x1f" % point)
    banrye_fuel -= 1
    if banrye_fuel < 0:
        if banrye_fuel == -1:
            banrye_os.write(1, b"\x1e\x02x\x1f")
        banrye_sys.exit(0)


def banrye_flip(point: int, holds: object) -> object:
    global banrye_tests
    banrye_tests += 1
    if banrye_tests != banrye_edit:
        return holds
    banrye_os.write(1, b"\x1e\x02f%d\x1f" % point)
    return not holds
