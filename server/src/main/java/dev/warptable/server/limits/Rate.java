package dev.warptable.server.limits;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.warptable.engine.RefusedException;
import dev.warptable.proto.RefusalCode;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.local.SynchronizationStrategy;
import java.time.Duration;

/** How often each address, or each player, may do one thing. A whole period's worth may come at once. Thread-safe. */
public final class Rate {
    /** One key's share. */
    public final class Allowance {
        private final Bucket bucket = Bucket.builder()
                .addLimit(limit -> limit.capacity(count).refillGreedy(count, period))
                .withSynchronizationStrategy(SynchronizationStrategy.SYNCHRONIZED)
                .build();

        /** False when it is used up. */
        public boolean trySpend() {
            return bucket.tryConsume(1);
        }

        /** Throws a {@link RefusedException} with the time until there is more, when it is used up */
        public void spend() {
            if (!trySpend()) {
                long nanos = bucket.estimateAbilityToConsume(1).getNanosToWaitForRefill();
                throw new RefusedException(RefusalCode.REFUSAL_CODE_LIMIT, refusal, (int) (nanos / 1_000_000 + 1));
            }
        }
    }

    private static final int MOST_KEYS = 100_000;

    private final int count;
    private final Duration period;
    private final String refusal;
    private final LoadingCache<Object, Allowance> allowances;

    /** @param held whether connections keep hold of their allowance, which then lasts as long as they do */
    Rate(int count, Duration period, String what, boolean held) {
        this.count = count;
        this.period = period;
        this.refusal = "The limit is " + count + " " + what + ".";
        Caffeine<Object, Object> cache = Caffeine.newBuilder().executor(Runnable::run);
        this.allowances = (held
                        ? cache.weakValues()
                        : cache.maximumSize(MOST_KEYS).expireAfterAccess(period))
                .build(key -> new Allowance());
    }

    public Allowance of(Object key) {
        return allowances.get(key);
    }
}
