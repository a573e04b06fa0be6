#include "testlib.h"
#include <vector>
int main(int argc, char **argv) {
    registerValidation(argc, argv);
    int n = inf.readInt(2, 30, "n");
    inf.readEoln();
    for (int row = 0; row < n; row++) inf.readLine(format("[01]{%d}", n), "row");
    inf.readEof();
}
