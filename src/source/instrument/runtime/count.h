/* Counting, and choosing an edit or a test to flip. The argument is the number of that, and the fuel. */
#define banrye_edit (banrye_asked[0])

static unsigned long long banrye_counts[BANRYE_MOST_POINTS];

__attribute__((unused)) static int banrye_burn(void) {
    if (--banrye_asked[1] < 0) banrye_exit(1);
    return 0;
}

__attribute__((unused)) static int banrye_hit(int point) {
    unsigned long long count = ++banrye_counts[point];
    if (!banrye_edit && !(count & (count - 1))) banrye_mark('h', 1, point, 0, 0, 0);
    if (--banrye_asked[1] < 0) {
        banrye_mark('x', 0, 0, 0, 0, 0);
        banrye_exit(0);
    }
    return 0;
}

__attribute__((unused)) static int banrye_flip(int point, int holds) {
    static long long tests;
    if (++tests != banrye_edit) return holds;
    banrye_mark('f', 1, point, 0, 0, 0);
    return !holds;
}
