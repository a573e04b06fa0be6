class Main { static int[][] few = new int[100][]; public static void main(String[] x) {
for (int i = 0; i < 1 << 18; i++) few[i % 100] = new int[1024]; System.out.println(3); } }
