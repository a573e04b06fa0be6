#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>
char table[56 << 20];
int main() {
    memset(table, 1, sizeof table);
    for (int round = 0; round < 20; round++) {
        for (int i = 0; i < 12; i++) if (!fork()) { usleep(30000); _exit(0); }
        while (wait(0) > 0);
    }
    printf("%d", 2 + table[getpid()]);
}
