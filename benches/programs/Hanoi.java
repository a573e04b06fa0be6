// 11729 as it is usually written: a recursion that writes each move to a buffer.
import java.io.*;
import java.util.Scanner;

public class Main {
    static final Writer out = new BufferedWriter(new OutputStreamWriter(System.out));

    static void move(int discs, int from, int to) throws IOException {
        if (discs > 1) move(discs - 1, from, 6 - from - to);
        out.write(from + " " + to + "\n");
        if (discs > 1) move(discs - 1, 6 - from - to, to);
    }

    public static void main(String[] args) throws IOException {
        int discs = new Scanner(System.in).nextInt();
        out.write((1 << discs) - 1 + "\n");
        move(discs, 1, 3);
        out.close();
    }
}
