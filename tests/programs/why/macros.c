#include <stdio.h>
#define BEGIN {
#define END }
#define SAY printf(
#define DONE );
int main(void) BEGIN SAY "%d\n", 0 DONE return 0; END
