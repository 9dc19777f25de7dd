package dev.warptable.sdk.match;

import dev.warptable.proto.AddEntropy;
import dev.warptable.proto.MatchInfo;
import dev.warptable.proto.MatchStatus;
import dev.warptable.sdk.check.DiceWitness;
import dev.warptable.sdk.connection.PendingRequests;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** The entropy that a seat adds to its match's dice, once under each commitment. Only the client's loop uses it. */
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

    /** This client chose the entropy after seeing that commitment, and the server has it. */
    public void sentWithJoin(String text, String commitment) {
        offeredFor = commitment;
        witness.added(text, commitment);
    }

    /** Sends some, if the match can still take it. The witness must have been told first. */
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

    /** Completes once the entropy is in, or has come too late. */
    public <T> CompletableFuture<T> whenSettled(T result) {
        return sending.handle((done, tooLate) -> result);
    }
}
