class Main { static int down(int n) { return n > 0 ? down(n - 1) : 3; }
public static void main(String[] x) { System.out.println(down(1000000)); } }
