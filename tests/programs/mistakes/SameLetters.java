import java.util.*;
public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        String a = in.next(), b = in.next();
        if (a.chars().sum() == b.chars().sum()) // here
            System.out.println("yes");
        else
            System.out.println("no");
    }
}
