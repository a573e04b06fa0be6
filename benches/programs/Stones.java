import java.util.Scanner;

public class Main {
    static int gcd(int a, int b) { return b == 0 ? a : gcd(b, a % b); }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int a = in.nextInt(), b = in.nextInt(), c = in.nextInt();
        int units = (a + b + c) / gcd(a, gcd(b, c));
        System.out.println(units / (units & -units) == 3 ? 1 : 0);
    }
}
