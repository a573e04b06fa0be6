int n = inf.readInt(2, 3000, "n"); inf.readEoln(); std::vector<int> up(n + 1);
for (int i = 1; i < n; i++) {
int u = inf.readInt(1, n, "u"); inf.readSpace();
int v = inf.readInt(1, n, "v"); inf.readEoln();
while (up[u]) u = up[u];
while (up[v]) v = up[v];
ensure(u != v); up[v] = u; }
