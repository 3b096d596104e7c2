import game.net.*;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Paths;

/** Writes the known messages, and then each frame of a file again, decoded and encoded. See samples.h. */
public final class Echo {
    private static void putKnown(OutputStream out) throws Exception {
        P_User user = new P_User();
        user.userName = "\u53cc\u5200\ud840\udc00";
        user.age = 18;
        user.id = 0.5;
        user.isVip = true;
        M_User_List_toc list = new M_User_List_toc();
        list.id = -1.5;
        list.skillList = new int[] {1, -2};
        list.userList = new P_User[] {user};
        out.write(list.toFrame());

        M_Numbers_tos numbers = new M_Numbers_tos();
        numbers.bytes = new byte[] {0, (byte) 255};
        numbers.booleans = new boolean[] {false, true};
        numbers.shorts = new short[] {Short.MIN_VALUE, Short.MAX_VALUE};
        numbers.ints = new int[] {Integer.MIN_VALUE, Integer.MAX_VALUE};
        numbers.longs = new long[] {Long.MIN_VALUE, Long.MAX_VALUE};
        numbers.floats = new float[] {Float.MIN_VALUE, Float.MAX_VALUE, Float.NEGATIVE_INFINITY};
        numbers.doubles = new double[] {Double.MIN_VALUE, Double.MAX_VALUE, Double.POSITIVE_INFINITY};
        numbers.strings = new String[] {"", "a\0b"};
        out.write(numbers.toFrame());
    }

    public static void main(String[] arguments) throws Exception {
        ByteBuffer in = ByteBuffer.wrap(Files.readAllBytes(Paths.get(arguments[0])));
        try (OutputStream out = Files.newOutputStream(Paths.get(arguments[1]))) {
            putKnown(out);
            while (in.hasRemaining()) {
                byte[] body = new byte[in.getInt()];
                int id = in.getInt();
                in.get(body);
                try {
                    Wire.Message message = Sample.decode(id, body);
                    if (message != null) {
                        out.write(message.toFrame());
                    }
                } catch (Wire.MalformedException e) {
                    out.write(new byte[8]);
                }
            }
        }
    }
}
