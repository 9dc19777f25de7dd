package dev.warptable.battle.roster;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/** A {@code .rosz}: a ZIP archive around one {@code .ros}. */
final class RosterArchive {
    static final int MAX_BYTES = 16 << 20;
    private static final int MAX_ENTRIES = 100;

    private RosterArchive() {}

    static boolean isZip(byte[] bytes) {
        return bytes.length >= 4 && bytes[0] == 'P' && bytes[1] == 'K' && bytes[2] < '\t';
    }

    /** The reader gets the roster as it is inflated, so that it is never in memory whole. */
    static <T> T read(byte[] archive, Function<InputStream, T> reader) {
        try (ZipInputStream zip = open(archive)) {
            for (int skipped = rosterIndex(archive); skipped >= 0; skipped--) {
                zip.getNextEntry();
            }
            return reader.apply(zip);
        } catch (IOException | IllegalArgumentException e) {
            throw new RosterException("the archive is damaged or encrypted: export the roster again");
        }
    }

    /** Checks the whole archive, and says which of its entries is the one roster. */
    private static int rosterIndex(byte[] archive) throws IOException {
        List<Integer> rosters = new ArrayList<>();
        try (ZipInputStream zip = open(archive)) {
            long room = MAX_BYTES;
            int entries = 0;
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                if (isRoster(entry.getName())) {
                    rosters.add(entries);
                }
                // Skipping an entry inflates it, so all of them count. Their stated sizes may be lies.
                room -= zip.skip(room + 1);
                if (room < 0 || ++entries > MAX_ENTRIES) {
                    throw new RosterException("the archive unpacks to more than the limit of " + (MAX_BYTES >> 20)
                            + " MiB or " + MAX_ENTRIES + " files");
                }
            }
        }
        if (rosters.size() != 1) {
            throw new RosterException("the archive must hold one .ros roster, and it holds " + rosters.size());
        }
        return rosters.get(0);
    }

    private static ZipInputStream open(byte[] archive) {
        // Only the extension of a name matters, and this charset accepts any bytes before it.
        return new ZipInputStream(new ByteArrayInputStream(archive), ISO_8859_1);
    }

    private static boolean isRoster(String name) {
        return name.toLowerCase(Locale.ROOT).endsWith(".ros") && !name.startsWith("__MACOSX/");
    }
}
