#include "testlib.h"
int main(int n, char **words) {
 registerValidation(n, words);
inf.readDouble(0, 1);
 inf.readSpace();
 inf.readStrictDouble(0, 1, 1, 5);
 inf.readEoln();
 inf.readLine("ab");
 inf.readEof();
}
