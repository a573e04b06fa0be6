public class Main { public static void main(String[] x) {
java.util.Scanner in = new java.util.Scanner(System.in);
System.out.println(in.nextInt() + in.nextInt() + new int[] {0, 1}[@]); } }
