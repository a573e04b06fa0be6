#include <stdio.h>
#include <string.h>
int main(void) {
    char a[9], b[9];
    scanf("%s %s", a, b);
    if (strspn(a, b) == strlen(b) && strspn(b, a) == strlen(a)) // here
        puts("yes");
    else
        puts("no");
}
