package dev.warptable.sdk.match;

import dev.warptable.proto.AddEntropy;
import dev.warptable.proto.MatchInfo;
import dev.warptable.proto.MatchStatus;
import dev.warptable.sdk.check.DiceWitness;
import dev.warptable.sdk.connection.PendingRequests;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** Adds a seat's entropy to its match's dice, once for each commitment. For use on the client's event loop only. */
public final class SeatEntropy {
    private final String address;
    private final PendingRequests requests;
    private final Supplier<String> entropy;
    private final DiceWitness witness;
    private String offeredFor = "";
    private CompletableFuture<?> sending = CompletableFuture.completedFuture("");

    public SeatEntropy(String address, PendingRequests requests, Supplier<String> entropy, DiceWitness witness) {
        this.address = address;
        this.requests = requests;
        this.entropy = entropy;
        this.witness = witness;
    }

    /** Records entropy that the server accepted with a join, and the commitment that was seen before it was chosen. */
    public void sentWithJoin(String text, String commitment) {
        offeredFor = commitment;
        witness.added(text, commitment);
    }

    /** Sends entropy if the match is still open and has none from this seat. Call {@link DiceWitness#told} first. */
    public void offer(MatchInfo told) {
        String commitment = witness.commitment();
        if (told.getStatus() != MatchStatus.MATCH_STATUS_OPEN || !told.hasYourSeat() || commitment.equals(offeredFor)) {
            return;
        }
        offeredFor = commitment;
        String text = entropy.get();
        sending = requests.send(
                message -> message.setAddEntropy(
                        AddEntropy.newBuilder().setMatchId(address).setEntropy(text)),
                reply -> {
                    witness.added(text, commitment);
                    return text;
                });
    }

    /** Completes with {@code result} once the server has accepted or refused the entropy. */
    public <T> CompletableFuture<T> whenSettled(T result) {
        return sending.handle((done, tooLate) -> result);
    }
}
