package dev.warptable.battle.roster;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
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

    static byte[] unpack(byte[] archive) {
        List<byte[]> rosters = new ArrayList<>();
        // Only the extension of a name matters, and this charset accepts any bytes before it.
        try (var zip = new ZipInputStream(new ByteArrayInputStream(archive), ISO_8859_1)) {
            int room = MAX_BYTES;
            int entries = 0;
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                // Skipping an entry inflates it too, so all of them count. Their stated sizes may be lies.
                byte[] content = zip.readNBytes(room + 1);
                room -= content.length;
                if (room < 0 || ++entries > MAX_ENTRIES) {
                    throw new RosterException("the archive unpacks to more than the limit of " + (MAX_BYTES >> 20)
                            + " MiB or " + MAX_ENTRIES + " files");
                }
                if (isRoster(entry.getName())) {
                    rosters.add(content);
                }
            }
        } catch (IOException | IllegalArgumentException e) {
            throw new RosterException("the archive is damaged or encrypted: export the roster again");
        }
        if (rosters.size() != 1) {
            throw new RosterException("the archive must hold one .ros roster, and it holds " + rosters.size());
        }
        return rosters.get(0);
    }

    private static boolean isRoster(String name) {
        return name.toLowerCase(Locale.ROOT).endsWith(".ros") && !name.startsWith("__MACOSX/");
    }
}
