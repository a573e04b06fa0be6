// The fewest walls to break on the way across a maze, and the fewest steps with so many.
import java.io.*;
import java.util.*;

public class Main {
    static final int WALL = 1000, FAR = 1000000;
    static int[] dy = {1, -1, 0, 0}, dx = {0, 0, 1, -1};
    static int n, m;
    static char[][] maze;
    static int[][] cost;
    static ArrayDeque<Integer> waiting = new ArrayDeque<>();

    static void relax(int y, int x) {
        for (int d = 0; d < 4; d++) {
            int ny = y + dy[d];
            int nx = x + dx[d];
            if (ny >= 0 && ny < n && nx >= 0 && nx < m) {
                int next = cost[y][x] + 1;
                if (maze[ny][nx] == '#') next += WALL;
                if (next < cost[ny][nx]) {
                    cost[ny][nx] = next;
                    waiting.add(ny * m + nx);
                }
            }
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer sizes = new StringTokenizer(in.readLine());
        n = Integer.parseInt(sizes.nextToken());
        m = Integer.parseInt(sizes.nextToken());
        maze = new char[n][];
        cost = new int[n][m];
        for (int y = 0; y < n; y++) {
            maze[y] = in.readLine().toCharArray();
            Arrays.fill(cost[y], FAR);
        }
        cost[0][0] = 0;
        waiting.add(0);
        while (!waiting.isEmpty()) {
            int at = waiting.poll();
            relax(at / m, at % m);
        }
        int total = cost[n - 1][m - 1];
        int walls = total / WALL;
        int steps = total % WALL;
        System.out.println(walls + " " + steps);
    }
}
