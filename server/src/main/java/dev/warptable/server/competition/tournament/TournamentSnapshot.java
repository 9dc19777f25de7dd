package dev.warptable.server.competition.tournament;

import dev.warptable.proto.Placing;
import dev.warptable.server.competition.pairing.Field;
import dev.warptable.server.competition.results.TournamentTransaction;
import dev.warptable.server.store.records.EntrantRecord;
import dev.warptable.server.store.records.PairingRecord;
import dev.warptable.server.store.records.TournamentRecord;
import java.sql.SQLException;
import java.text.Collator;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One revision of a whole tournament. It is read on the store's thread, and ranked later by whoever first asks. */
final class TournamentSnapshot {
    private final TournamentRecord record;
    private final Map<Integer, EntrantRecord> entrants = new LinkedHashMap<>();
    private final List<PairingRecord> pairings;
    private @Nullable List<Placing> placings;
    private @Nullable List<EntrantRecord> byName;

    private TournamentSnapshot(TournamentRecord record, List<EntrantRecord> entrants, List<PairingRecord> pairings) {
        this.record = record;
        this.pairings = pairings;
        entrants.forEach(entrant -> this.entrants.put(entrant.getEntrant().getNumber(), entrant));
    }

    static TournamentSnapshot of(TournamentTransaction transaction) throws SQLException {
        return new TournamentSnapshot(
                transaction.record.build(), transaction.entrants.all(), transaction.pairings.all());
    }

    TournamentRecord record() {
        return record;
    }

    List<PairingRecord> pairings() {
        return pairings;
    }

    int rows() {
        return 1 + entrants.size() + pairings.size();
    }

    String name(int entrant) {
        return TournamentTransaction.name(Objects.requireNonNull(entrants.get(entrant)));
    }

    Field field() {
        return new Field(
                record,
                entrants.values().stream().map(EntrantRecord::getEntrant).toList(),
                pairings.stream().map(PairingRecord::getPairing).toList());
    }

    synchronized List<Placing> placings() {
        if (placings == null) {
            placings = field().placings();
        }
        return placings;
    }

    synchronized List<EntrantRecord> byName() {
        if (byName == null) {
            byName = entrants.values().stream()
                    .sorted(Comparator.comparing(TournamentTransaction::name, Collator.getInstance(Locale.ROOT)))
                    .toList();
        }
        return byName;
    }
}
