package dev.warptable.server.tournament;

import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import dev.warptable.content.Names;
import dev.warptable.engine.RefusedException;
import dev.warptable.proto.RefusalCode;
import dev.warptable.server.match.Refusals;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Cuts a saved sheet or a typed list into rows of cells. What cannot be read is refused as bad content. */
final class Spreadsheet {
    /** Lines count from one. */
    record Row(int line, List<String> cells) {}

    private static final int MOST_BYTES = 4 << 20;
    private static final CsvMapper CSV = CsvMapper.builder()
            .enable(CsvParser.Feature.WRAP_AS_ARRAY)
            .enable(CsvParser.Feature.TRIM_SPACES)
            .build();
    private static final Pattern NO_PLAYER = Pattern.compile("(?i)# .*|```\\w*|sep=.?|(?:grand )?totals?\\b[\\W\\d]*");

    private Spreadsheet() {}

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

    /** Those that may hold a player or headings, without their empty last cells. */
    static List<Row> rows(String text, char separator) {
        List<Row> rows = new ArrayList<>();
        int line = 0;
        try (MappingIterator<String[]> read = CSV.readerFor(String[].class)
                .with(CsvSchema.emptySchema().withColumnSeparator(separator))
                .readValues(text)) {
            while (read.hasNextValue()) {
                line++;
                List<String> cells = Stream.of(read.nextValue())
                        .map(Spreadsheet::cell)
                        .collect(Collectors.toCollection(ArrayList::new));
                while (!cells.isEmpty() && cells.get(cells.size() - 1).isEmpty()) {
                    cells.remove(cells.size() - 1);
                }
                if (!cells.isEmpty() && !NO_PLAYER.matcher(cells.get(0)).matches()) {
                    rows.add(new Row(line, cells));
                }
            }
        } catch (IOException e) {
            throw bad("Row " + Math.max(1, line) + " has a quotation mark that is misplaced or never closed.");
        }
        return rows;
    }

    /** Without the apostrophe that keeps a spreadsheet from running it. */
    private static String cell(String raw) {
        return Names.tidy(raw).replaceFirst("^'(?=[=+@-])", "");
    }

    static RefusedException bad(String cause) {
        return new RefusedException(RefusalCode.REFUSAL_CODE_BAD_CONTENT, cause);
    }
}
