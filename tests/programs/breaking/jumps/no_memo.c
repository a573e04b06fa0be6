#include <stdio.h>
int count, steps[999];
int longest(int at) {
    if (at >= count || steps[at] != 1 + at % 3) return 0;
    int near = longest(at + 1), far = longest(at + 2);
    return 1 + (near > far ? near : far);
}
int main(void) {
    scanf("%d", &count);
    for (int at = 0; at < count; at++) scanf("%d", &steps[at]);
    printf("%d\n", longest(0));
}
