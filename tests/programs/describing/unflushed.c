#include <stdio.h>
#include <unistd.h>
int main(void) {
    char said[16];
    printf("8\n");
    return read(0, said, sizeof said) < 0;
}
