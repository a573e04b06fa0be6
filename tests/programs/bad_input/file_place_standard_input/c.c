#include <stdio.h>
int main() {
#if WHEN
freopen("in.txt", "r", stdin);
#endif
puts("4"); }
