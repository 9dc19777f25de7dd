package dev.warptable.sdk.match;

import com.google.protobuf.ByteString;
import dev.warptable.engine.RefusedException;
import dev.warptable.engine.Ruleset;
import dev.warptable.engine.flow.Referee;
import dev.warptable.proto.Fork;
import dev.warptable.proto.ForkMatch;
import dev.warptable.proto.RefusalCode;
import dev.warptable.proto.ServerMessage;
import dev.warptable.sdk.connection.PendingRequests;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Fetches the server's forks of one match, and loads the match's content only once. Thread-safe. */
public final class ForkLoader {
    private final PendingRequests requests;
    private final String address;
    private volatile ByteString knownHash = ByteString.EMPTY;
    private @Nullable Referee referee;

    public ForkLoader(PendingRequests requests, String address) {
        this.requests = requests;
        this.address = address;
    }

    public CompletableFuture<Fork> fetch() {
        return requests.send(
                message -> message.setFork(
                        ForkMatch.newBuilder().setMatchId(address).setKnownContentHash(knownHash)),
                ServerMessage::getFork);
    }

    /**
     * Returns the referee that plays a fork. The first call parses the content, so keep it off the event loop.
     *
     * @throws RefusedException if the server plays another version of the rules
     */
    public synchronized Referee refereeFor(Ruleset ruleset, Fork fork) {
        if (ruleset.version() != fork.getRulesVersion()) {
            throw new RefusedException(
                    RefusalCode.REFUSAL_CODE_UNSUPPORTED_VERSION,
                    "The server plays version " + fork.getRulesVersion() + " of the " + ruleset.id()
                            + " rules, and this SDK has version " + ruleset.version()
                            + ". To look ahead, use the SDK of the server's release.");
        }
        if (referee == null) {
            referee = new Referee(ruleset.load(fork.getContent().toByteArray()));
            knownHash = fork.getContentHash();
        }
        return referee;
    }
}
