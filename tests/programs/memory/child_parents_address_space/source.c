#include <stdio.h>
#include <string.h>
#include <unistd.h>
char table[40 << 20];
int main() {
    memset(table, 1, sizeof table);
    if (!vfork()) { usleep(300000); _exit(0); }
    printf("%d", 2 + table[getpid()]);
}
