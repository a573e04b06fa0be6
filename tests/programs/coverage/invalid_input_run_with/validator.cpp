#include "testlib.h"
int main(int n, char **words) {
 registerValidation(n, words);
ensuref(inf.readLine() != " ", "a lone blank");
 inf.readEof();
}
