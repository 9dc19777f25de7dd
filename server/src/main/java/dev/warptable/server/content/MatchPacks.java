package dev.warptable.server.content;

import com.google.protobuf.ByteString;
import dev.warptable.content.ContentException;
import dev.warptable.proto.Document;
import dev.warptable.proto.DocumentList;
import dev.warptable.proto.ServerMessage;
import dev.warptable.proto.Setup;
import dev.warptable.server.limits.Limit;
import dev.warptable.server.limits.Limits;
import dev.warptable.server.request.Outgoing;
import dev.warptable.server.request.Refusals;
import dev.warptable.server.request.RequestContext;
import dev.warptable.server.store.Database;
import dev.warptable.server.store.id.Sha256;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** The packs of one match. Its record holds only their names and digests, so that lists and updates stay small. */
public final class MatchPacks {
    private MatchPacks() {}

    /** With each pack's digest in place of its content. */
    public static Setup sealed(Setup setup) {
        if (setup.getPacksCount() == 0) {
            return setup;
        }
        Setup.Builder sealed = setup.toBuilder().clearPacks();
        setup.getPacksList()
                .forEach(pack -> sealed.addPacks(
                        Document.newBuilder().setName(pack.getName()).setDigest(Sha256.of(pack.getContent()))));
        return sealed.build();
    }

    /** Checks a new match's setup against the limits, and seals it. */
    public static Setup accepted(Setup setup, RulesetRegistry rulesets, Limits limits) {
        if (setup.getPacksCount() > 0 && !rulesets.takesPacks(setup)) {
            throw new ContentException("setup", "the ruleset '" + setup.getRuleset() + "' takes no packs");
        }
        if (setup.getPacksCount() > limits.get(Limit.PACKS) || bytes(setup) > limits.get(Limit.PACK_BYTES)) {
            throw Refusals.limit("A match may have at most " + limits.get(Limit.PACKS) + " packs, of "
                    + limits.get(Limit.PACK_BYTES) + " bytes in all.");
        }
        setup.getPacksList().forEach(pack -> SavedDocuments.requireFileName(pack.getName()));
        Setup sealed = sealed(setup);
        if (sealed.getSerializedSize() > limits.get(Limit.SETUP_BYTES)) {
            throw Refusals.limit("A setup may have at most " + limits.get(Limit.SETUP_BYTES) + " bytes.");
        }
        return sealed;
    }

    public static long bytes(Setup whole) {
        return whole.getPacksList().stream()
                .mapToLong(pack -> pack.getContent().size())
                .sum();
    }

    /** On the store's thread. */
    public static void write(Database database, Setup whole, Setup sealed) throws SQLException {
        for (int i = 0; i < whole.getPacksCount(); i++) {
            database.content()
                    .pin(sealed.getPacks(i).getDigest(), whole.getPacks(i).getContent());
        }
    }

    /** A stored match's setup with the content back in it. */
    public static CompletableFuture<Setup> opened(RequestContext context, Setup sealed) {
        if (sealed.getPacksCount() == 0) {
            return CompletableFuture.completedFuture(sealed);
        }
        return context.inStore(database -> opened(database, sealed));
    }

    public static Setup opened(Database database, Setup sealed) throws SQLException {
        Setup.Builder whole = sealed.toBuilder();
        for (Document.Builder pack : whole.getPacksBuilderList()) {
            // A lost pack reads as an empty file, which refuses this match and no other.
            pack.setContent(database.content().pinned(pack.getDigest()).orElse(ByteString.EMPTY));
        }
        return whole.build();
    }

    public static Outgoing message(List<Document> packs) {
        return Outgoing.of(ServerMessage.newBuilder()
                .setDocuments(DocumentList.newBuilder().addAllPacks(packs)));
    }
}
