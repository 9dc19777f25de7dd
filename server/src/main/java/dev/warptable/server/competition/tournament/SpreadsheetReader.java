package dev.warptable.server.competition.tournament;

import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import dev.warptable.content.Names;
import dev.warptable.engine.RefusedException;
import dev.warptable.proto.RefusalCode;
import dev.warptable.server.request.Refusals;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;

/** Cuts a saved sheet or a typed list into rows of cells. What cannot be read is refused as bad content. */
final class SpreadsheetReader {
    /** Lines count from one. */
    record Row(int line, List<String> cells) {
        /** For a note on what became of it. */
        String quoted() {
            String text = cells.stream().filter(cell -> !cell.isEmpty()).collect(Collectors.joining(", "));
            return "row " + line + " (" + RefusedException.quote(text) + ")";
        }
    }

    private static final int MOST_BYTES = 4 << 20;
    private static final int MOST_ROWS = 2 * Plans.MOST_ENTRANTS;
    private static final int MOST_CELLS = 250_000;
    private static final CsvMapper CSV =
            CsvMapper.builder().enable(CsvParser.Feature.TRIM_SPACES).build();

    private SpreadsheetReader() {}

    static String text(byte[] file) {
        if (file.length > MOST_BYTES) {
            throw Refusals.limit("A player list may have at most " + (MOST_BYTES >> 20) + " MiB.");
        }
        if (file.length > 3 && file[0] == 'P' && file[1] == 'K' && file[2] == 3) {
            throw bad("This is a workbook. Save its sheet as CSV UTF-8.");
        }
        try {
            return StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(file))
                    .toString()
                    .replace("\uFEFF", "");
        } catch (CharacterCodingException e) {
            throw bad("This is not UTF-8 text. Save it as CSV UTF-8.");
        }
    }

    /** Those that are not blank, without their empty last cells. */
    static List<Row> rows(String text, char separator) {
        List<Row> rows = new ArrayList<>();
        int line = 1;
        int room = MOST_CELLS;
        try (CsvParser parser = CSV.getFactory().createParser(text)) {
            parser.setSchema(CsvSchema.emptySchema().withColumnSeparator(separator));
            for (; parser.nextToken() == JsonToken.START_ARRAY; line++) {
                List<String> cells = cells(parser, room);
                room -= cells.size();
                if (!cells.isEmpty()) {
                    rows.add(new Row(line, cells));
                }
                TournamentTexts.atMost("The number of rows in a player list", rows.size(), MOST_ROWS);
            }
        } catch (IOException e) {
            throw bad("Row " + line + " has a quotation mark that is misplaced or never closed.");
        }
        return rows;
    }

    /** One at a time, since a single row can have millions. */
    private static List<String> cells(CsvParser parser, int room) throws IOException {
        List<String> cells = new ArrayList<>();
        for (int column = 0; parser.nextToken() == JsonToken.VALUE_STRING; column++) {
            String cell = parser.getTextLength() == 0 ? "" : cell(parser.getText());
            if (!cell.isEmpty()) {
                if (column >= room) {
                    throw Refusals.limit("A player list may have at most " + MOST_CELLS + " cells.");
                }
                cells.addAll(Collections.nCopies(column - cells.size(), ""));
                cells.add(cell);
            }
        }
        return cells;
    }

    /** Without the apostrophe that keeps a spreadsheet from running it. */
    private static String cell(String raw) {
        return Names.tidy(raw).replaceFirst("^'(?=[=+@-])", "");
    }

    static RefusedException bad(String cause) {
        return new RefusedException(RefusalCode.REFUSAL_CODE_BAD_CONTENT, cause);
    }
}
