int down(int n) { volatile char frame[64] = {0}; return n ? down(n - 1) + frame[n % 64] : 3; }
int main() { printf("%d", down(1000000)); }
