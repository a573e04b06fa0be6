#include <stdio.h>
#include <string.h>

int n;
char digits[81];

int ends_in_a_repeat(int length) {
    for (int block = 1; 2 * block <= length; block++)
        if (!memcmp(digits + length - block, digits + length - 2 * block, block)) return 1;
    return 0;
}

int fill(int length) {
    if (length == n) {
        for (int end = 2; end <= n; end++)
            if (ends_in_a_repeat(end)) return 0;
        return 1;
    }
    for (digits[length] = '1'; digits[length] <= '3'; digits[length]++)
        if (fill(length + 1)) return 1;
    return 0;
}

int main(void) {
    scanf("%d", &n);
    fill(0);
    puts(digits);
}
