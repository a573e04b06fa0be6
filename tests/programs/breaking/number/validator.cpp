#include "testlib.h"
#include <vector>
int main(int argc, char **argv) {
    registerValidation(argc, argv);
    int n = inf.readInt(1, 300, "n");
    ensure(n % 3 != 0);
    inf.readEoln();
    inf.readEof();
}
