package dev.warptable.server.net.connection;

import com.google.protobuf.ByteString;
import dev.warptable.engine.RefusedException;
import dev.warptable.server.limits.Limit;
import dev.warptable.server.limits.Sender;
import dev.warptable.server.request.Refusals;
import io.netty.channel.Channel;
import io.netty.util.concurrent.Future;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Gathers one socket message or HTTP body as it arrives, within its sender's share of {@link InboundMemory} and at a
 * least speed. Once it is refused, the rest is read and dropped, so that the connection can go on. Use it on the
 * connection's loop.
 */
public final class MessageBuffer {
    /** The connection that the message comes on. A {@code start} is the message's first bytes, to find its id in. */
    public interface Source {
        /** As far as it is known now. */
        Sender sender();

        /** Asked once, when the message proves to be an upload. It fails if there is no player to count it against. */
        CompletableFuture<Sender> uploader();

        /** How many bytes of a message are worth a short wait before it is refused, since its id is among them. */
        int idBytes();

        void refuse(ByteString start, RefusedException cause);

        void tooLarge(ByteString start, int mostBytes);

        void tooSlow(RefusedException cause);
    }

    /** A complete message. Run {@code release} once, on any thread, when it has been answered, to give back its memory. */
    public record Whole(ByteString bytes, Runnable release) {}

    // Nearly every move is smaller, and so takes no lock and no timer.
    private static final int FREE_BYTES = 4 << 10;

    private static final int BYTES_PER_DEADLINE = 512 << 10;
    private static final int ID_WAIT_MILLIS = 500;

    private final Backend backend;
    private final Channel channel;
    private final Source source;
    private final int mostBytes;
    private final InboundMemory.Claim claim;
    private ByteString bytes = ByteString.EMPTY;
    private long received;
    private long expected;
    private long receivedAtDeadlineStart;
    private @Nullable CompletableFuture<Sender> uploader;
    private @Nullable Future<?> deadline;
    private boolean closed;
    private boolean tooLarge;

    public MessageBuffer(Backend backend, Channel channel, Source source, int mostBytes) {
        this.backend = backend;
        this.channel = channel;
        this.source = source;
        this.mostBytes = mostBytes;
        this.claim = backend.inbound().claim();
    }

    /** What is enough of a message to find its id in, if the id comes first. */
    public static ByteString start(ByteString message) {
        return message.substring(0, Math.min(message.size(), FREE_BYTES));
    }

    /** Adds the next bytes. {@code toCome} is how many more the sender has announced. */
    public void append(ByteString part, long toCome) {
        if (tooLarge) {
            return;
        }
        received += part.size();
        // A sender may announce any number at all.
        expected = received + Math.min(toCome, mostBytes + 1L);
        if (!closed) {
            bytes = bytes.concat(part);
        }
        if (expected > mostBytes) {
            if (received >= Math.min(source.idBytes(), mostBytes)) {
                refuseAsTooLarge();
            } else if (deadline == null) {
                deadline = channel.eventLoop().schedule(this::refuseAsTooLarge, ID_WAIT_MILLIS, TimeUnit.MILLISECONDS);
            }
        } else if (received > Math.min(FREE_BYTES, backend.limit(Limit.MESSAGE_BYTES))) {
            keepDeadline();
            if (uploader == null && expected > backend.limit(Limit.MESSAGE_BYTES)) {
                identifyUploader();
            }
            holdMemory();
        }
    }

    private void refuseAsTooLarge() {
        ByteString start = start(bytes);
        tooLarge = true;
        abandon();
        source.tooLarge(start, mostBytes);
    }

    private void keepDeadline() {
        if (deadline == null || received - receivedAtDeadlineStart >= BYTES_PER_DEADLINE) {
            cancelDeadline();
            receivedAtDeadlineStart = received;
            deadline = channel.eventLoop()
                    .schedule(this::missDeadline, backend.limit(Limit.UPLOAD_MILLIS), TimeUnit.MILLISECONDS);
        }
    }

    private void missDeadline() {
        abandon();
        source.tooSlow(Refusals.limit("A message must bring " + BYTES_PER_DEADLINE + " bytes, or end, every "
                + backend.limit(Limit.UPLOAD_MILLIS) + " ms."));
    }

    private void identifyUploader() {
        uploader = source.uploader();
        if (!uploader.isDone()) {
            channel.config().setAutoRead(false);
            var unused = uploader.whenComplete((sender, failure) -> {
                holdMemory();
                channel.config().setAutoRead(true);
            });
        }
    }

    private void holdMemory() {
        if (closed) {
            return;
        }
        try {
            if (uploader != null && uploader.isDone()) {
                // All that is announced, so that an upload which gets in is not turned away half done.
                claim.hold(uploader.join(), true, expected);
            } else {
                claim.hold(source.sender(), false, received);
            }
        } catch (RefusedException | CompletionException cause) {
            ByteString start = start(bytes);
            drop();
            source.refuse(
                    start, new RefusedException(Refusals.of(cause).message().getRefusal()));
        }
    }

    /** Whether its own deadline runs, in place of the connection's. */
    public boolean isTimed() {
        return deadline != null;
    }

    /** Call it after the last part. Empty if the message was refused. */
    public Optional<Whole> finish() {
        cancelDeadline();
        if (closed) {
            return Optional.empty();
        }
        closed = true;
        Whole whole = new Whole(bytes, claim::release);
        bytes = ByteString.EMPTY;
        return Optional.of(whole);
    }

    /** For a message that will not be finished. */
    public void abandon() {
        cancelDeadline();
        drop();
    }

    private void drop() {
        closed = true;
        bytes = ByteString.EMPTY;
        claim.release();
    }

    private void cancelDeadline() {
        if (deadline != null) {
            deadline.cancel(false);
            deadline = null;
        }
    }
}
