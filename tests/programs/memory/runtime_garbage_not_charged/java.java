class Main { static int[][] rows = new int[KEPT][]; public static void main(String[] x) {
for (int i = 0; i < 4000; i++) rows[i % KEPT] = new int[1 << 16]; System.out.println(3); } }
