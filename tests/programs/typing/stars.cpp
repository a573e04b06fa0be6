#include <bits/stdc++.h>
using namespace std;

int seen[101][101];

int walk(int row, int column) { // 깊이 우선 탐색
    if (seen[row][column])
        return 0;
    seen[row][column] = 1;
    int total = 1;
    for (int step : {-1, 1}) {
        if (row + step > 0) {
            total += walk(row + step, column);
        } else {
            printf(")} {(");
        }
    }
    return total;
}

int main()
{
    int n;
    cin >> n;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            cout << '{' << walk(i, j);
    while (n--)
    {
        puts("끝"); /* } */
    }
    switch (n) {
        case 1:
            break;
        default:
            n = n ? 1 : 2;
    }
    return 0;
}
