public class Main { public static void main(String[] args) {
int n = new java.util.Scanner(System.in).nextInt(), hash = n + 2147483647;
long area = n * n; // here
System.out.println("" + area);
} }
