package dev.warptable.server.net.connection;

import dev.warptable.engine.RefusedException;
import dev.warptable.server.limits.Limit;
import dev.warptable.server.limits.Limits;
import dev.warptable.server.limits.Sender;
import dev.warptable.server.limits.Shares;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import org.jspecify.annotations.Nullable;

/**
 * The memory that clients' messages may hold, from their first bytes until they are answered. Uploads have a part of
 * their own, so that they cannot crowd out play. Thread-safe.
 */
public final class InboundMemory {
    /** What one message holds, which is nothing at first. Its owner uses it from one thread at a time. */
    final class Claim {
        private @Nullable Sender holder;
        private boolean upload;
        private long bytes;

        /** In place of what it held. If there is no room, it holds nothing and throws a {@link RefusedException}. */
        void hold(Sender sender, boolean asUpload, long amount) {
            synchronized (InboundMemory.this) {
                release();
                if (asUpload) {
                    uploads.requireRoom(sender, 1);
                }
                (asUpload ? uploadBytes : messageBytes).requireRoom(sender, amount);
                holder = sender;
                upload = asUpload;
                bytes = amount;
                count(sender, 1);
            }
        }

        void release() {
            if (holder != null) {
                count(holder, -1);
                holder = null;
            }
        }

        private void count(Sender sender, int sign) {
            synchronized (InboundMemory.this) {
                if (upload) {
                    uploads.add(sender, sign);
                }
                (upload ? uploadBytes : messageBytes).add(sender, sign * bytes);
            }
        }
    }

    // A message is copied as it is parsed and stored, and matches and file readers need the rest of the heap.
    private static final int PARTS_OF_HEAP = 8;

    private final Shares uploads;
    private final Shares uploadBytes;
    private final Shares messageBytes;

    public InboundMemory(Limits limits, long heapBytes, MeterRegistry meters) {
        long part = heapBytes / PARTS_OF_HEAP;
        uploads = new Shares(
                "uploads",
                limits.get(Limit.UPLOADS),
                limits.get(Limit.UPLOADS_PER_ADDRESS),
                limits.get(Limit.UPLOADS_PER_PLAYER));
        uploadBytes = bytes("uploads", limits.get(Limit.UPLOAD_BYTES), part, part / 2, part / 4);
        messageBytes = bytes("long messages", limits.get(Limit.MESSAGE_BYTES), part, part / 16, part / 64);
        Gauge.builder("warptable.uploads", this::uploads).register(meters);
        Gauge.builder("warptable.inbound.bytes", this::bytes).register(meters);
    }

    /** Each share has room for one message of the largest size, however small the heap. */
    private static Shares bytes(String what, int largest, long total, long perAddress, long perPlayer) {
        return new Shares(what, Math.max(largest, total), Math.max(largest, perAddress), Math.max(largest, perPlayer));
    }

    private synchronized long bytes() {
        return uploadBytes.used() + messageBytes.used();
    }

    private synchronized long uploads() {
        return uploads.used();
    }

    Claim claim() {
        return new Claim();
    }
}
