package dev.warptable.server.tournament;

import static dev.warptable.server.tournament.Spreadsheet.bad;

import dev.warptable.content.Names;
import dev.warptable.engine.RefusedException;
import dev.warptable.proto.EntrantDetails;
import dev.warptable.server.tournament.Spreadsheet.Row;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A list of players, as people keep one in a spreadsheet or type it. It needs only names.
 *
 * @param notes how it was read, for the preview
 */
record PlayerList(List<EntrantDetails> players, List<String> notes) {
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');
    private static final Pattern SEED = Pattern.compile("#?(\\d{1,9})(?:[.,]0*|st|nd|rd|th)?");
    private static final Pattern BLANK = Pattern.compile("(?i)[-\\u2013\\u2014]*|#?n/?a|none|null");

    /** Headings are matched by their letters alone, the likeliest first. */
    private enum Column {
        NAME(
                "name",
                "playername",
                "fullname",
                "player",
                "entrant",
                "participant",
                "displayname",
                "nickname",
                "names",
                "players",
                "bot"),
        FIRST_NAME("firstname", "givenname", "forename", "first"),
        LAST_NAME("lastname", "surname", "familyname", "last"),
        CLUB("club", "team", "clubname", "teamname", "clubteam", "gamingclub", "group"),
        ALLEGIANCE("allegiance", "side", "loyalty"),
        SEED("seed", "seeding");

        private final String headings;

        Column(String... headings) {
            this.headings = String.join(" ", headings);
        }
    }

    private record Sheet(List<Row> rows, int header, Map<Column, Integer> columns) {}

    static PlayerList read(byte[] file) {
        String text = Spreadsheet.text(file);
        Sheet best = null;
        List<List<Row>> readings = new ArrayList<>();
        RefusedException unreadable = null;
        for (char separator : SEPARATORS) {
            try {
                List<Row> rows = Spreadsheet.rows(text, separator);
                readings.add(rows);
                Sheet sheet = headed(rows);
                best = sheet != null && (best == null || width(sheet) > width(best)) ? sheet : best;
            } catch (RefusedException refused) {
                unreadable = unreadable == null ? refused : unreadable;
            }
        }
        if (best == null && unreadable != null) {
            throw unreadable;
        }
        PlayerList list = best == null ? bare(readings) : read(best);
        if (list.players.isEmpty()) {
            throw bad("The file has no players in it.");
        }
        Words.atMost("The number of players", list.players.size(), Plans.MOST_ENTRANTS);
        return list;
    }

    private static @Nullable Sheet headed(List<Row> rows) {
        Sheet best = null;
        for (int index = 0; index < Math.min(rows.size(), 20); index++) {
            List<String> keys = rows.get(index).cells().stream().map(Names::key).toList();
            Map<Column, Integer> columns = new EnumMap<>(Column.class);
            for (Column column : Column.values()) {
                Stream.of(column.headings.split(" "))
                        .filter(keys::contains)
                        .findFirst()
                        .ifPresent(key -> columns.put(column, keys.indexOf(key)));
            }
            // A title such as "Players" may stand above the real headings.
            if ((columns.containsKey(Column.NAME)
                            || columns.containsKey(Column.FIRST_NAME)
                            || columns.containsKey(Column.LAST_NAME))
                    && (best == null || (width(best) == 1 && keys.size() > 1))) {
                best = new Sheet(rows, index, columns);
            }
        }
        return best;
    }

    private static int width(Sheet sheet) {
        return sheet.rows.get(sheet.header).cells().size();
    }

    private static Optional<Row> wide(List<Row> rows) {
        return rows.stream().filter(row -> row.cells().size() > 1).findFirst();
    }

    private static PlayerList bare(List<List<Row>> readings) {
        for (List<Row> rows : readings) {
            wide(rows).ifPresent(row -> {
                throw bad(
                        "Row " + row.line()
                                + " has several columns, but none is headed Name. Add a row of headings, or put a name with a comma in quotation marks.");
            });
        }
        return new PlayerList(
                readings.get(0).stream()
                        .map(row -> details(row, Map.of(Column.NAME, 0)))
                        .toList(),
                List.of("There are no headings, so each line is taken as a name."));
    }

    private static PlayerList read(Sheet sheet) {
        Row header = sheet.rows.get(sheet.header);
        List<EntrantDetails> players = new ArrayList<>();
        List<String> nameless = new ArrayList<>();
        for (Row row : sheet.rows.subList(sheet.header + 1, sheet.rows.size())) {
            if (row.cells().size() > header.cells().size()) {
                throw bad(
                        "Row " + row.line()
                                + " has more columns than there are headings. Head each column, or put a name with a comma in quotation marks.");
            }
            if (name(row, sheet.columns).isEmpty()) {
                nameless.add(Integer.toString(row.line()));
            } else if (!row.cells().equals(header.cells())) {
                players.add(details(row, sheet.columns));
            }
        }
        List<String> notes = new ArrayList<>();
        List<String> unused = IntStream.range(0, header.cells().size())
                .filter(index -> !sheet.columns.containsValue(index)
                        && !header.cells().get(index).isEmpty())
                .mapToObj(index -> RefusedException.quote(header.cells().get(index)))
                .toList();
        if (!unused.isEmpty()) {
            notes.add("Columns that are not used: " + Words.some(unused) + ".");
        }
        if (sheet.header > 0) {
            notes.add("The headings are in row " + header.line() + ". What is above them is left out.");
        }
        if (!nameless.isEmpty()) {
            notes.add("Rows with no name are left out: " + Words.some(nameless) + ".");
        }
        return new PlayerList(players, notes);
    }

    private static String name(Row row, Map<Column, Integer> columns) {
        // "Name" beside "Surname" is a first name.
        String given = value(row, columns, columns.containsKey(Column.FIRST_NAME) ? Column.FIRST_NAME : Column.NAME);
        String whole = (given + " " + value(row, columns, Column.LAST_NAME)).strip();
        String named = value(row, columns, Column.NAME);
        return whole.isEmpty() || (columns.containsKey(Column.FIRST_NAME) && !named.isEmpty()) ? named : whole;
    }

    private static EntrantDetails details(Row row, Map<Column, Integer> columns) {
        String seed = optional(row, columns, Column.SEED);
        Matcher number = SEED.matcher(seed);
        if (!seed.isEmpty() && !number.matches()) {
            throw bad("Row " + row.line() + ": the seed " + RefusedException.quote(seed) + " is not a whole number.");
        }
        try {
            return Words.details(EntrantDetails.newBuilder()
                    .setName(name(row, columns))
                    .setClub(optional(row, columns, Column.CLUB))
                    .setAllegiance(optional(row, columns, Column.ALLEGIANCE))
                    .setSeed(seed.isEmpty() ? 0 : Integer.parseInt(number.group(1)))
                    .build());
        } catch (RefusedException refused) {
            throw bad("Row " + row.line() + ": " + refused.getMessage());
        }
    }

    /** Or everyone with "none" for a club would be clubmates. */
    private static String optional(Row row, Map<Column, Integer> columns, Column column) {
        String value = value(row, columns, column);
        return BLANK.matcher(value).matches() ? "" : value;
    }

    private static String value(Row row, Map<Column, Integer> columns, Column column) {
        int index = columns.getOrDefault(column, Integer.MAX_VALUE);
        return index < row.cells().size() ? row.cells().get(index) : "";
    }
}
