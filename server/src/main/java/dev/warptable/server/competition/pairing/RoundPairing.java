package dev.warptable.server.competition.pairing;

import dev.warptable.proto.Pairing;
import dev.warptable.proto.RoundInfo;
import dev.warptable.proto.TournamentFormat;
import dev.warptable.server.store.records.TournamentRecord;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Pairs a tournament's next round by its format, and holds the resulting tables.
 *
 * @param tables numbered, with byes last
 * @param bracketSize zero outside single elimination
 * @param seeded the entrants of a round robin or a bracket, best first
 * @param leagueRounds how many rounds come before any single elimination
 */
public record RoundPairing(int number, List<Pairing> tables, int bracketSize, List<Integer> seeded, int leagueRounds) {
    /** Empty when the tournament is over. Its rounds must all be done. */
    public static Optional<RoundPairing> of(Field field) {
        TournamentRecord tournament = field.tournament;
        int number = tournament.getRoundsCount() + 1;
        List<Integer> ready = field.ready().stream().map(Competitor::number).toList();
        int league = leagueRounds(tournament, ready.size());
        RoundInfo last = number == 1 ? RoundInfo.getDefaultInstance() : tournament.getRounds(number - 2);
        if (last.getBracketSize() > 0) {
            return numbered(
                    number, Bracket.after(field, last), last.getBracketSize() / 2, tournament.getSeededList(), league);
        }
        if (ready.size() < 2) {
            return Optional.empty();
        }
        if (number > league) {
            boolean whole = field.plan.getFormat() == TournamentFormat.TOURNAMENT_FORMAT_ELIMINATION;
            List<Integer> cut = ready.stream()
                    .filter(entrant ->
                            whole || field.competitor(entrant).entrant.getHasPlayed())
                    .limit(whole ? ready.size() : field.plan.getTopCut())
                    .toList();
            return numbered(
                    number,
                    new ManualPairings(field).inBracket(Bracket.open(field, cut)),
                    1 << Bracket.rounds(cut.size()),
                    cut,
                    league);
        }
        if (field.plan.getFormat() == TournamentFormat.TOURNAMENT_FORMAT_ROUND_ROBIN) {
            List<Integer> seeded = number == 1 ? ready : tournament.getSeededList();
            return numbered(number, RoundRobin.pair(field, seeded, number), 0, seeded, league);
        }
        return numbered(
                number,
                new ManualPairings(field).inSwiss(others -> swiss(field, number, others)),
                0,
                List.of(),
                league);
    }

    private static int leagueRounds(TournamentRecord tournament, int ready) {
        if (tournament.getPlan().getRounds() > 0) {
            return tournament.getPlan().getRounds();
        }
        if (tournament.getRoundsCount() > 0) {
            return tournament.getLeagueRounds();
        }
        return switch (tournament.getPlan().getFormat()) {
            case TOURNAMENT_FORMAT_ELIMINATION -> 0;
            case TOURNAMENT_FORMAT_ROUND_ROBIN -> RoundRobin.rounds(ready);
            default -> Bracket.rounds(ready);
        };
    }

    private static List<Pairing.Builder> swiss(Field field, int number, List<Competitor> ranked) {
        List<Swiss.Seating> seatings = new Swiss(field, number, ranked).pair();
        SwissNotes notes = new SwissNotes(field, number, ranked, seatings);
        return seatings.stream()
                .map(seating -> {
                    Pairing.Builder table = Pairing.newBuilder()
                            .setA(seating.first().contender())
                            .setNote(notes.about(seating));
                    return seating.second() == null
                            ? table
                            : table.setB(seating.second().contender());
                })
                .toList();
    }

    private static Optional<RoundPairing> numbered(
            int number, List<Pairing.Builder> unnumbered, int bracketSize, List<Integer> seeded, int league) {
        List<Pairing> tables = new ArrayList<>();
        unnumbered.stream()
                .sorted(Comparator.comparing(table -> !table.hasB()))
                .forEach(table -> tables.add(
                        table.setRound(number).setTable(tables.size() + 1).build()));
        return tables.isEmpty()
                ? Optional.empty()
                : Optional.of(new RoundPairing(number, tables, bracketSize, seeded, league));
    }
}
