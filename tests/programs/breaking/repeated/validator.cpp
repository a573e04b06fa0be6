#include "testlib.h"
#include <vector>
int main(int argc, char **argv) {
    registerValidation(argc, argv);
    int n = inf.readInt(2, 10000000, "n");
    inf.readEoln();
    std::vector<char> seen(n);
    int repeats = 0;
    for (int i = 0; i < n; i++) {
        if (i) inf.readSpace();
        repeats += seen[inf.readInt(1, n - 1, "a")]++;
        ensure(repeats <= 1);
    }
    inf.readEoln();
    inf.readEof();
}
