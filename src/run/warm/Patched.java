package banrye;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * One of the program's class files, with its constant pool changed so that {@code System.exit} and
 * the standard file descriptors lead to the driver.
 */
final class Patched {
    /** What a class's static initialiser is renamed to, so that it can be called for every run. */
    static final String INITIALISER = "banrye$initialise";

    /** Classes, or members of them, through which a program could change the JVM for later runs. */
    private static final List<String> LASTING = List.of(
            "java/lang/System.setProp", "java/lang/System.clearProp", "java/lang/System.getProperties",
            "java/lang/System.load", "java/lang/System.setSecurity", "java/lang/System.console",
            "java/lang/Runtime.", "java/lang/ProcessBuilder.", "java/lang/ThreadLocal.",
            "java/lang/InheritableThreadLocal.", "java/lang/Thread.setDefault", "java/lang/Thread.interrupt",
            "java/lang/Thread.setDaemon", "java/lang/Class.forName", "java/lang/Class.getDeclared",
            "java/lang/reflect/Field.", "java/util/Locale.setDefault", "java/util/TimeZone.setDefault",
            "java/util/Timer.", "java/util/logging/", "java/util/prefs/", "java/util/concurrent/ForkJoin",
            "java/util/concurrent/CompletableFuture", "java/nio/file/", "java/security/", "sun/");

    private static final int UTF8 = 1, CLASS = 7, FIELD = 9, INTERFACE_METHOD = 11;
    private static final int STATIC = 0x8, FINAL = 0x10, INTERFACE = 0x200, ENUM = 0x4000;

    boolean lasting, usesDescriptors, usesThreads, hasInitialiser;
    /** Whether its static fields can be reset, and its initialiser called again. */
    boolean resettable;
    /** Its static fields that the class file itself gives their values. */
    final Set<String> constants = new HashSet<>();

    private final byte[] original;
    private final int[] offsets;
    private final int poolEnd;
    private final Set<Integer> redirected = new HashSet<>(), finalFlags = new HashSet<>(), initialiserNames = new HashSet<>();

    Patched(byte[] bytes) {
        original = bytes;
        ByteBuffer file = ByteBuffer.wrap(bytes);
        offsets = new int[file.getChar(8)];
        int at = 10;
        for (int index = 1; index < offsets.length; index++) {
            offsets[index] = at;
            int tag = bytes[at];
            boolean wide = tag == 5 || tag == 6, narrow = tag == CLASS || tag == 8 || tag == 16 || tag >= 19;
            at += tag == UTF8 ? 3 + file.getChar(at + 1) : wide ? 9 : narrow ? 3 : tag == 15 ? 4 : 5;
            index += wide ? 1 : 0;
        }
        poolEnd = at;
        for (int offset : offsets) {
            if (offset != 0 && bytes[offset] >= FIELD && bytes[offset] <= INTERFACE_METHOD) {
                noteUse(offset, named(file.getChar(offset + 1)) + "." + named(file.getChar(offset + 3)));
            }
            lasting |= offset != 0 && bytes[offset] == UTF8 && (text(offset).contains("dev/") || text(offset).equals("finalize"));
        }
        file.position(poolEnd + 8 + 2 * file.getChar(poolEnd + 6));
        readMembers(file);
        readMembers(file);
        resettable = !hasInitialiser || (file.getChar(poolEnd) & (INTERFACE | ENUM)) == 0;
    }

    private void noteUse(int offset, String member) {
        boolean descriptor = member.matches("java/io/FileDescriptor\\.(in|out)");
        if (descriptor || member.equals("java/lang/System.exit") || member.equals("java/lang/IO.readln")) {
            redirected.add(offset + 1);
        }
        usesDescriptors |= descriptor;
        usesThreads |= member.startsWith("java/lang/Thread.") || member.startsWith("java/util/concurrent/Executors");
        lasting |= LASTING.stream().anyMatch(member::startsWith);
    }

    private void readMembers(ByteBuffer file) {
        for (int members = file.getChar(); members > 0; members--) {
            int start = file.position(), flags = file.getChar();
            String name = text(offsets[file.getChar()]);
            boolean field = !text(offsets[file.getChar()]).startsWith("("), constant = false;
            for (int attributes = file.getChar(); attributes > 0; attributes--) {
                constant |= text(offsets[file.getChar()]).equals("ConstantValue");
                int length = file.getInt();
                file.position(file.position() + length);
            }
            if (name.equals("<clinit>")) {
                hasInitialiser = true;
                initialiserNames.add(start + 2);
            } else if (constant) {
                constants.add(name);
            } else if (field && (flags & STATIC) != 0) {
                finalFlags.add(start);
            }
        }
    }

    private String text(int offset) {
        return new String(original, offset + 3, ByteBuffer.wrap(original).getChar(offset + 1), StandardCharsets.UTF_8);
    }

    /** The name that a class entry or a name-and-type entry points to. */
    private String named(int index) {
        return text(offsets[ByteBuffer.wrap(original).getChar(offsets[index] + 1)]);
    }

    /** The class file. If {@code forReset}, its initialiser is a plain method and its statics are not final. */
    byte[] bytes(boolean forReset) throws IOException {
        ByteBuffer file = ByteBuffer.wrap(original.clone());
        int driverName = offsets.length, driverClass = driverName + 1, initialiserName = driverName + 2;
        file.putChar(8, (char) (offsets.length + 3));
        redirected.forEach(at -> file.putChar(at, (char) driverClass));
        if (forReset) {
            finalFlags.forEach(at -> file.putChar(at, (char) (file.getChar(at) & ~FINAL)));
            initialiserNames.forEach(at -> file.putChar(at, (char) initialiserName));
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        out.write(file.array(), 0, poolEnd);
        out.writeByte(UTF8);
        out.writeUTF("banrye/Driver");
        out.writeByte(CLASS);
        out.writeChar(driverName);
        out.writeByte(UTF8);
        out.writeUTF(INITIALISER);
        out.write(file.array(), poolEnd, original.length - poolEnd);
        return bytes.toByteArray();
    }
}
