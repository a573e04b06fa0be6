package banrye;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.RandomAccessFile;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The warm driver for Java. mod.rs gives the protocol.
 *
 * <p>If only the main class has a static initialiser, the classes are loaded once; each run zeroes
 * their static fields and calls that initialiser again, so compiled code is kept. Otherwise the
 * order of initialising matters, and each run gets a class loader of its own. For a function, its own
 * class counts as the main one.
 */
public final class Driver {
    private static final int CLEAN = 0, FAILED = 1, UNSUPPORTED = 2, ENOUGH_RESULTS = 16 << 20;

    private static final boolean IS_WINDOWS = java.io.File.separatorChar == '\\';
    private static final String INPUT = IS_WINDOWS ? "dev/stdin" : "/dev/fd/0", OUTPUT = IS_WINDOWS ? "dev/stdout" : "/dev/fd/1";

    /** What the program's FileDescriptor.in and FileDescriptor.out are. */
    public static FileDescriptor in, out;

    private static final Map<String, byte[]> classes = new HashMap<>();
    private static final Map<Field, Object> zeros = new HashMap<>();
    private static String mainName, firstName;
    private static Method main, initialiser;
    private static boolean resets, usesDescriptors, usesThreads;
    private static RandomAccessFile inputFile, outputFile;
    private static ByteArrayOutputStream printed;
    private static BufferedReader lines;
    /** How the run in hand ended, and what it had printed by then. */
    private static volatile int status;
    private static volatile byte[] output;

    private Driver() {}

    /** Unwinds a thread that called System.exit. */
    private static final class Exit extends Error {
        private static final long serialVersionUID = 1;

        Exit() {
            super(null, null, false, false);
        }
    }

    private static final class Loader extends ClassLoader {
        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            byte[] bytes = classes.get(name);
            if (bytes == null) {
                return super.loadClass(name, resolve);
            }
            synchronized (this) {
                Class<?> loaded = findLoadedClass(name);
                return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
            }
        }
    }

    /** What the program's System.exit is. */
    public static void exit(int code) {
        conclude((code & 0xff) == 0 ? CLEAN : FAILED);
        throw new Exit();
    }

    /** What the program's IO.readln is. The real one keeps the first run's System.in for ever. */
    public static synchronized String readln() throws IOException {
        if (lines == null) {
            lines = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        }
        return lines.readLine();
    }

    public static String readln(String prompt) throws IOException {
        System.out.print(prompt);
        return readln();
    }

    /** Fixes the result, unless an exit already has. What is printed after that is never seen. */
    private static synchronized void conclude(int ending) {
        if (output != null) {
            return;
        }
        status = ending;
        try {
            byte[] bytes = usesDescriptors ? new byte[(int) outputFile.length()] : printed.toByteArray();
            if (usesDescriptors) {
                outputFile.seek(0);
                outputFile.readFully(bytes);
            }
            output = bytes;
        } catch (IOException error) {
            status = FAILED;
            output = new byte[0];
        }
    }

    /** Reads and patches the program's classes, and says whether they can be run warm. */
    private static boolean load(Path folder) throws Exception {
        Map<String, Patched> all = new HashMap<>();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : (Iterable<Path>) files::iterator) {
                String name = folder.relativize(file).toString();
                if (name.endsWith(".class")) {
                    all.put(name.substring(0, name.length() - 6).replace(java.io.File.separatorChar, '.'), new Patched(Files.readAllBytes(file)));
                }
            }
        }
        resets = true;
        for (Map.Entry<String, Patched> entry : all.entrySet()) {
            Patched patched = entry.getValue();
            if (patched.lasting) {
                return false;
            }
            resets &= patched.resettable && (!patched.hasInitialiser || entry.getKey().equals(firstName));
            usesDescriptors |= patched.usesDescriptors;
            usesThreads |= patched.usesThreads;
        }
        for (Map.Entry<String, Patched> entry : all.entrySet()) {
            classes.put(entry.getKey(), entry.getValue().bytes(resets));
        }
        Loader loader = new Loader();
        main = method(loader, mainName, "main", String[].class);
        if (resets) {
            initialiser = all.get(firstName).hasInitialiser ? method(loader, firstName, Patched.INITIALISER) : null;
            for (String name : all.keySet()) {
                for (Field field : loader.loadClass(name).getDeclaredFields()) {
                    if (Modifier.isStatic(field.getModifiers()) && !all.get(name).constants.contains(field.getName())) {
                        field.setAccessible(true);
                        zeros.put(field, Array.get(Array.newInstance(field.getType(), 1), 0));
                    }
                }
            }
        }
        return Modifier.isPublic(main.getModifiers());
    }

    private static Method method(Loader loader, String owner, String name, Class<?>... parameters) throws Exception {
        Method method = loader.loadClass(owner).getDeclaredMethod(name, parameters);
        method.setAccessible(true);
        return method;
    }

    private static int callMain(String[] arguments) {
        try {
            for (Map.Entry<Field, Object> zero : zeros.entrySet()) {
                zero.getKey().set(null, zero.getValue());
            }
            if (initialiser != null) {
                initialiser.invoke(null);
            }
            (resets ? main : method(new Loader(), mainName, "main", String[].class)).invoke(null, (Object) arguments);
            return CLEAN;
        } catch (Throwable thrown) {
            return FAILED;
        }
    }

    /** Runs main in a thread group, and waits for all of the group, as the JVM would. */
    private static int callMainWithThreads(String[] arguments) throws InterruptedException {
        int[] ending = {FAILED};
        ThreadGroup group = Thread.currentThread().getThreadGroup();
        Thread first = new Thread(() -> ending[0] = callMain(arguments), "main");
        first.start();
        Thread[] alive = new Thread[2];
        long exitedAt = 0;
        while (group.enumerate(alive) > 1) {
            (alive[0] == Thread.currentThread() ? alive[1] : alive[0]).join(5);
            exitedAt = exitedAt == 0 && output != null ? System.nanoTime() : exitedAt;
            // A real exit would have ended the other threads. Here they would run on into the next run.
            if (exitedAt != 0 && System.nanoTime() - exitedAt > 200_000_000) {
                status = UNSUPPORTED;
                break;
            }
        }
        return ending[0];
    }

    /** The real one holds single bytes back until a line ends, and loses them at exit. */
    private static PrintStream asSystemOut(OutputStream sink) {
        return new PrintStream(new BufferedOutputStream(sink), true);
    }

    private static void run(String[] arguments, byte[] input) throws Exception {
        output = null;
        lines = null;
        if (arguments.length > 0) {
            // As the launcher sets it. A probe in a static initialiser has no other way to the argument.
            System.setProperty("sun.java.command", mainName.concat(" ").concat(arguments[0]));
        }
        if (!usesDescriptors) {
            printed = new ByteArrayOutputStream();
            System.setIn(new BufferedInputStream(new ByteArrayInputStream(input)));
            System.setOut(asSystemOut(printed));
            conclude(usesThreads ? callMainWithThreads(arguments) : callMain(arguments));
            return;
        }
        inputFile.setLength(0);
        inputFile.write(input);
        // On macOS the file that is opened below shares this offset.
        inputFile.seek(0);
        outputFile.setLength(0);
        try (FileInputStream source = new FileInputStream(INPUT);
                FileOutputStream sink = new FileOutputStream(OUTPUT, true)) {
            in = source.getFD();
            out = sink.getFD();
            System.setIn(new BufferedInputStream(source));
            System.setOut(asSystemOut(sink));
            conclude(usesThreads ? callMainWithThreads(arguments) : callMain(arguments));
        }
    }

    public static void main(String[] own) throws Exception {
        mainName = own[1];
        firstName = mainName.replace("$BanryeCall", "");
        if (!load(Path.of(own[0]))) {
            return;
        }
        inputFile = new RandomAccessFile(INPUT, "rw");
        outputFile = new RandomAccessFile(OUTPUT, "rw");
        try (FileInputStream go = IS_WINDOWS ? new FileInputStream(FileDescriptor.in) : new FileInputStream("/dev/fd/3");
                FileOutputStream done = IS_WINDOWS ? new FileOutputStream(FileDescriptor.out) : new FileOutputStream("/dev/fd/4");
                RandomAccessFile file = new RandomAccessFile(IS_WINDOWS ? "exchange" : "/dev/fd/5", "rw")) {
            ByteBuffer exchange = file.getChannel().map(FileChannel.MapMode.READ_WRITE, 0, file.length());
            exchange.order(ByteOrder.LITTLE_ENDIAN);
            for (done.write(1); go.read() >= 0; done.write(1)) {
                serve(exchange, own.length > 2);
            }
        }
    }

    private static void serve(ByteBuffer exchange, boolean byArgument) throws Exception {
        int end = exchange.getInt(4), count = exchange.getInt(8), most = exchange.getInt(12), at = 16;
        for (int done = 1; done <= count && end <= ENOUGH_RESULTS && status != UNSUPPORTED; done++) {
            byte[] argument = new byte[exchange.getInt(at)], input = new byte[exchange.getInt(at + 4)];
            at = exchange.position(at + 8).get(argument).get(input).position();
            run(byArgument ? new String[] {new String(argument, StandardCharsets.UTF_8)} : new String[0], input);
            int ending = status == CLEAN && output.length > most ? FAILED : status;
            byte[] shown = ending == CLEAN ? output : new byte[0];
            end = exchange.position(end).putInt(ending).putInt(shown.length).put(shown).position();
            exchange.putLong(0, (long) end << 32 | done);
        }
    }
}
