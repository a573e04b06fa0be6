int n = inf.readInt(1, 700, "n"); inf.readEoln(); std::set<int> seen;
for (int i = 1; i <= n; i++) { int l = inf.readInt(-1, n); inf.readSpace(); int r = inf.readInt(-1, n); inf.readEoln();
for (int c : {l, r}) ensure(c == -1 || (c > i && seen.insert(c).second)); }
ensure(int(seen.size()) == n - 1);
