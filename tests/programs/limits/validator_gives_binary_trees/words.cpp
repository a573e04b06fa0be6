int n = inf.readInt(1, 200000, "n"); inf.readEoln(); std::set<std::string> seen;
for (int i = 0; i < n; i++) { ensure(seen.insert(inf.readToken("[ab]{1,30}", "w")).second); inf.readEoln(); }
