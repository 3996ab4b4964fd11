// Checks one use of many corners of the class library that course work reaches.
import java.io.*;
import java.lang.invoke.*;
import java.math.BigInteger;
import java.nio.charset.Charset;
import java.security.*;
import java.text.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.concurrent.locks.*;
import java.util.logging.*;
import java.util.stream.*;
import javax.crypto.Cipher;
import javax.crypto.spec.SecretKeySpec;

public class KitchenSink {
    static void show(String what, Callable<?> action) {
        try {
            System.out.println(what + ": " + action.call());
        } catch (Throwable e) {
            System.out.println(what + " threw " + e);
        }
    }

    static int one() { return 1; }
    static int two() { return 2; }

    public static void main(String[] args) {
        show("digest", () -> new BigInteger(1, MessageDigest.getInstance("SHA-256").digest("abc".getBytes())).toString(16));
        show("cipher", () -> {
            Cipher cipher = Cipher.getInstance("AES/ECB/PKCS5Padding");
            cipher.init(Cipher.ENCRYPT_MODE, new SecretKeySpec(new byte[16], "AES"));
            return Base64.getEncoder().encodeToString(cipher.doFinal("secret".getBytes()));
        });
        show("entropy", () -> UUID.randomUUID().version() + " " + new SecureRandom().nextInt(1));
        show("charset", () -> Arrays.toString("堆栈".getBytes(Charset.forName("GBK"))));
        show("currency", () -> NumberFormat.getCurrencyInstance(Locale.CHINA).format(1234.5));
        show("collator", () -> Collator.getInstance(Locale.FRANCE).compare("côte", "coté") + Normalizer.normalize("é", Normalizer.Form.NFD).length());
        show("xml", () -> javax.xml.parsers.DocumentBuilderFactory.newInstance().newDocumentBuilder()
                .parse(new ByteArrayInputStream("<a><b c='d'/></a>".getBytes())).getFirstChild().getFirstChild().getAttributes().item(0));
        show("sql", () -> java.sql.DriverManager.getConnection("jdbc:none:"));
        show("logging", () -> {
            StringBuilder seen = new StringBuilder();
            Logger logger = Logger.getAnonymousLogger();
            logger.setFilter(record -> seen.append(record.getSourceClassName()) == null);
            logger.warning("unseen");
            return seen;
        });
        show("beans", () -> java.beans.Introspector.getBeanInfo(Date.class).getPropertyDescriptors().length);
        show("parallel", () -> IntStream.range(0, 20_000).parallel().boxed().collect(Collectors.groupingByConcurrent(i -> i % 3, Collectors.counting())));
        show("timer", () -> {
            SynchronousQueue<String> queue = new SynchronousQueue<>();
            Timer timer = new Timer();
            timer.schedule(new TimerTask() {
                public void run() { queue.offer("tick"); }
            }, 5, 5);
            String got = queue.take();
            timer.cancel();
            return got;
        });
        show("delayed", () -> CompletableFuture.supplyAsync(() -> 6, CompletableFuture.delayedExecutor(5, TimeUnit.MILLISECONDS)).get());
        show("adders", () -> {
            LongAdder adder = new LongAdder();
            StampedLock lock = new StampedLock();
            IntStream.range(0, 5000).parallel().forEach(i -> { adder.add(i); lock.unlockWrite(lock.writeLock()); });
            return adder + " " + new AtomicIntegerArray(3).addAndGet(2, 4) + " " + new ConcurrentSkipListSet<>(List.of(3, 1));
        });
        show("call site", () -> {
            MethodType type = MethodType.methodType(int.class);
            CallSite site = new MutableCallSite(MethodHandles.lookup().findStatic(KitchenSink.class, "one", type));
            MethodHandle invoker = site.dynamicInvoker();
            int sum = 0;
            for (int i = 0; i < 400; i++) {
                if (i == 200) site.setTarget(MethodHandles.lookup().findStatic(KitchenSink.class, "two", type));
                sum += (int) callExactly(invoker);
            }
            return sum;
        });
        show("closed module", () -> { String.class.getDeclaredField("value").trySetAccessible(); return String.class.getDeclaredField("value").canAccess(""); });
        show("package", () -> String.class.getPackage() + " " + java.sql.Date.class.getClassLoader().getName() + " " + int[].class.getModule());
        show("for name", () -> Class.forName("[[Ljava.lang.String;").getSimpleName() + Class.forName("[I"));
        for (String name : List.of("int", "[V", "java/lang/String", "[Lno.Such;", "", "no.Such")) show("bad name", () -> Class.forName(name));
        show("own trace", () -> Thread.currentThread().getStackTrace()[1].getClassName() + " " + Thread.getAllStackTraces().containsKey(Thread.currentThread()));
        show("assertions", () -> { KitchenSink.class.getClassLoader().setPackageAssertionStatus("a", true); return KitchenSink.class.desiredAssertionStatus(); });
    }

    static int callExactly(MethodHandle handle) {
        try {
            return (int) handle.invokeExact();
        } catch (Throwable e) {
            throw new AssertionError(e);
        }
    }
}
