import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        List<Integer> pair = Arrays.asList(in.nextInt(), in.nextInt());
        System.out.println(pair.get(0) == pair.get(1) ? 1 : 0); // here
    }
}
