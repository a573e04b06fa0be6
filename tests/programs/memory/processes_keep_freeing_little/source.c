#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>
char table[100 << 20], own[8 << 20];
int main() {
    memset(table, 1, sizeof table);
    for (int i = 0; i < 12; i++) if (!fork()) {
        memset(own, 1, sizeof own);
        for (int round = 0; round < 500; round++) {
            void *spare = mmap(0, 1 << 20, PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_POPULATE, -1, 0);
            usleep(10000);
            munmap(spare, 1 << 20);
            usleep(10000);
        }
        _exit(own[getpid()]);
    }
    while (wait(0) > 0);
    printf("%d", 2 + table[getpid()]);
}
