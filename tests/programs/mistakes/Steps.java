public class Main {
    static class Point {
        final int x;

        Point(int given) {
            super();
            x = given;
        }
    }

    public static void main(String[] args) {
        int count = 4;
        Point point = new Point(count);
        System.out.println(0);
    }
}
