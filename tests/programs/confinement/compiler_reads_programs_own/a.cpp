#include <cstdio>
#include "one.h"
#include "../lib/two.h"
int main() { printf("%d", one + two); }
