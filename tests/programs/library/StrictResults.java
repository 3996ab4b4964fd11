import java.util.*;
import java.util.function.*;

/** StrictMath's results are fixed to the last bit, over every range that its methods treat differently. */
public class StrictResults {
    static final double[] SPECIAL = {0, -0.0, 1, -1, 0.5, 22, 710.4, Math.PI / 2, Double.MIN_VALUE, Double.MAX_VALUE,
        Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, 0x1.6ac5b262ca1ffp849, 0x1.921f903dc8aeap20,
        0x1.35a095ae9b9acp-914};

    static double sample(Random random) {
        return switch (random.nextInt(5)) {
            case 0 -> Double.longBitsToDouble(random.nextLong());
            case 1 -> random.nextDouble() * 4 - 2;
            case 2 -> Math.scalb(random.nextDouble() - 0.5, random.nextInt(90) - 60);
            case 3 -> Math.PI / 2 * (random.nextLong() >> random.nextInt(64));
            default -> 1 + Math.scalb(random.nextDouble() - 0.5, -random.nextInt(50));
        };
    }

    static void hash(String name, DoubleBinaryOperator function) {
        Random random = new Random(name.hashCode());
        long hash = 0;
        for (double x : SPECIAL)
            for (double y : SPECIAL)
                hash = hash * 31 + Double.doubleToLongBits(function.applyAsDouble(x, y));
        for (int i = 0; i < 3000; i++)
            hash = hash * 31 + Double.doubleToLongBits(function.applyAsDouble(sample(random), sample(random)));
        System.out.println(name + " " + hash);
    }

    static void hash(String name, DoubleUnaryOperator function) {
        hash(name, (x, y) -> function.applyAsDouble(x));
    }

    public static void main(String[] args) {
        hash("sin", StrictMath::sin);
        hash("cos", StrictMath::cos);
        hash("tan", StrictMath::tan);
        hash("asin", StrictMath::asin);
        hash("acos", StrictMath::acos);
        hash("atan", StrictMath::atan);
        hash("log", StrictMath::log);
        hash("log10", StrictMath::log10);
        hash("log1p", StrictMath::log1p);
        hash("expm1", StrictMath::expm1);
        hash("sinh", StrictMath::sinh);
        hash("cosh", StrictMath::cosh);
        hash("tanh", StrictMath::tanh);
        hash("sqrt", StrictMath::sqrt);
        hash("exp", Math::exp);
        hash("cbrt", Math::cbrt);
        hash("pow", Math::pow);
        hash("pow near 1", (x, y) -> Math.pow(1 + x / 0x1p40, y * 0x1p36));
        hash("atan2", StrictMath::atan2);
        hash("IEEEremainder", StrictMath::IEEEremainder);
    }
}
