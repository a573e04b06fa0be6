#include <cstdio>
int bad(const char *why) { fprintf(stderr, "FAIL %s\n", why); return 3; }
int main() { int n, m, u, v; if (scanf("%d %d", &n, &m) != 2 || n < 2 || m < 1) return bad("sizes");
while (m--) if (scanf("%d %d", &u, &v) != 2 || u < 1 || v < 1 || u > n || v > n || u == v) return bad("edge");
return scanf("%d", &u) == EOF ? 0 : bad("extra"); }
