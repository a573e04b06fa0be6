import java.util.*;
public class Main {
    static int longest(int[] a) {
        int best = 1, run = 1;
        for (int i = 1; i < a.length; i++) {
            if (a[i - 1] < a[i]) run++; // here
            else run = 1;
            best = Math.max(best, run);
        }
        return best;
    }
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n;
        n = in.nextInt();
        int[] a = new int[n];
        for (int i = 0; i < n; i++) a[i] = in.nextInt();
        System.out.println(longest(a));
    }
}
