package dev.warptable.server.competition.tournament;

import static dev.warptable.server.competition.tournament.SpreadsheetReader.bad;

import dev.warptable.content.Names;
import dev.warptable.engine.RefusedException;
import dev.warptable.proto.EntrantDetails;
import dev.warptable.server.competition.tournament.SpreadsheetReader.Row;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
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

    private static final int ROWS_ABOVE_HEADINGS = 20;
    // "# 1 Fan" is a name.
    private static final Pattern COMMENT = Pattern.compile("(?i)# \\D.*|```\\w*|sep=.?");
    private static final Pattern TOTAL = Pattern.compile("(?i)(?:grand |sub)?totals?\\b\\W*+(\\d*+)[\\W\\d]*+");
    private static final Pattern NO_LETTERS = Pattern.compile("\\P{L}*");
    // Alone on a line below others, each is likelier to be a player than a heading.
    private static final Set<String> ALSO_NAMES = Set.of("bot", "first", "last");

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
        String text = SpreadsheetReader.text(file);
        Sheet best = null;
        List<List<Row>> readings = new ArrayList<>();
        RefusedException unreadable = null;
        for (char separator : SEPARATORS) {
            try {
                List<Row> rows = SpreadsheetReader.rows(text, separator);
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
        TournamentTexts.atMost("The number of players", list.players.size(), Plans.MOST_ENTRANTS);
        return list;
    }

    private static @Nullable Sheet headed(List<Row> rows) {
        Sheet best = null;
        int passed = 0;
        for (int index = 0; index < rows.size() && passed < ROWS_ABOVE_HEADINGS; index++) {
            List<String> keys = rows.get(index).cells().stream().map(Names::key).toList();
            boolean comment = isComment(rows.get(index));
            passed += comment ? 0 : 1;
            if (keys.size() == 1 && (comment || (passed > 1 && ALSO_NAMES.contains(keys.get(0))))) {
                continue;
            }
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

    private static boolean isComment(Row row) {
        return COMMENT.matcher(row.cells().get(0)).matches();
    }

    /** "Total 90" is a name, unless 90 players stand above it. Nor is a row a total if it names someone. */
    private static boolean isTotal(Row row, String name, int playersAbove) {
        String first = row.cells().get(0);
        Matcher total = TOTAL.matcher(first);
        return total.matches()
                && (total.group(1).isEmpty()
                        || first.contains(":")
                        || total.group(1).equals(Integer.toString(playersAbove)))
                && (TOTAL.matcher(name).matches() || NO_LETTERS.matcher(name).matches());
    }

    private static PlayerList bare(List<List<Row>> readings) {
        // Every reading must find one name to a line.
        return readings.stream().map(PlayerList::bareReading).toList().get(0);
    }

    private static PlayerList bareReading(List<Row> rows) {
        List<EntrantDetails> players = new ArrayList<>();
        List<Row> remarks = new ArrayList<>();
        for (Row row : rows) {
            if (isComment(row) || isTotal(row, row.cells().get(0), players.size())) {
                remarks.add(row);
            } else if (row.cells().size() > 1) {
                throw bad(
                        "Row " + row.line()
                                + " has several columns, but none is headed Name. Add a row of headings, or put a name with a comma in quotation marks.");
            } else {
                players.add(details(row, Map.of(Column.NAME, 0)));
            }
        }
        List<String> notes = new ArrayList<>(List.of("There are no headings, so each line is taken as a name."));
        noteLeftOut(notes, "as a total or a comment", remarks);
        return new PlayerList(players, notes);
    }

    private static void noteLeftOut(List<String> notes, String why, List<Row> rows) {
        if (!rows.isEmpty()) {
            notes.add("Left out " + why + ": "
                    + TournamentTexts.some(rows.stream().map(Row::quoted).toList()) + ".");
        }
    }

    private static PlayerList read(Sheet sheet) {
        Row header = sheet.rows.get(sheet.header);
        int width = header.cells().size();
        List<EntrantDetails> players = new ArrayList<>();
        List<Row> remarks = new ArrayList<>();
        List<Row> nameless = new ArrayList<>();
        // A lone heading could have been meant as a name.
        List<Row> headings = new ArrayList<>(width == 1 ? List.of(header) : List.of());
        for (Row row : sheet.rows.subList(sheet.header + 1, sheet.rows.size())) {
            String name = name(row, sheet.columns);
            int cells = row.cells().size();
            if ((isComment(row) && (cells == 1 || cells > width)) || isTotal(row, name, players.size())) {
                remarks.add(row);
            } else if (cells > width) {
                throw bad(
                        "Row " + row.line()
                                + " has more columns than there are headings. Head each column, or put a name with a comma in quotation marks.");
            } else if (name.isEmpty()) {
                nameless.add(row);
            } else if (row.cells().equals(header.cells())) {
                headings.add(row);
            } else {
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
            notes.add("Columns that are not used: " + TournamentTexts.some(unused) + ".");
        }
        noteLeftOut(notes, "as it is above the headings in row " + header.line(), sheet.rows.subList(0, sheet.header));
        noteLeftOut(notes, "as headings", headings);
        noteLeftOut(notes, "as a total or a comment", remarks);
        noteLeftOut(notes, "as it has no name", nameless);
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
            return TournamentTexts.details(EntrantDetails.newBuilder()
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
