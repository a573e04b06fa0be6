#include <bits/stdc++.h>
using namespace std;
struct Edge {
    int to, cost;
};
int far[400][400];
int main() {
    int n;
    cin >> n;
    for (int i = 0; i < 400; i++)
        for (int j = 0; j < 400; j++) far[i][j] = 999;
    vector<Edge> edges = {{n, 7}};
    tuple<int, int, int> three = {1, 2, n};
    map<string, int> ages;
    ages["kim"] = n;
    for (int round = 0; round < n; round++)
        for (int j = 0; j <= round; j++) far[1][j] -= 1;
    cout << 0;
}
