package dev.warptable.battle.roster;

import com.fasterxml.jackson.databind.JsonNode;
import dev.warptable.battle.army.Army;
import dev.warptable.content.ContentException;
import dev.warptable.content.Packs;
import dev.warptable.content.ParseErrors;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.Reader;
import java.util.regex.Pattern;
import org.yaml.snakeyaml.reader.UnicodeReader;

/** Reads any file that holds an army: a list builder's roster, or an army in our own format. */
public final class ArmyFiles {
    /** List builders also export these, for people to read. They hold too little to play with. */
    private static final Pattern PRINTOUT = Pattern.compile("(?i)\\.(txt|pdf)$");

    private ArmyFiles() {}

    /**
     * Reads a roster ({@code .rosz}, {@code .ros} or New Recruit's JSON) or an army in our own YAML or JSON. Rosters are
     * told by their content, as downloads and uploads often lose their extension.
     *
     * @throws ContentException for anything wrong with the file
     */
    public static Army read(String fileName, byte[] bytes) {
        Packs.requireSize(fileName, bytes.length, Packs.MAX_UPLOAD_BYTES);
        try {
            JsonNode roster;
            if (RosterArchive.isZip(bytes)) {
                roster = RosterArchive.read(bytes, RosterXml::read);
            } else if (RosterXml.isXml(bytes)) {
                roster = RosterXml.read(new ByteArrayInputStream(bytes));
            } else if (RosterJson.isRoster(text(bytes))) {
                roster = RosterJson.read(text(bytes));
            } else if (PRINTOUT.matcher(fileName).find()) {
                throw RosterGameCheck.notARoster();
            } else {
                return Packs.read(fileName, bytes, Army.class);
            }
            RosterGameCheck.check(roster);
            return ArmyImport.of(RosterEntry.of("roster", roster));
        } catch (IOException e) {
            throw ParseErrors.ofSyntax(fileName, e);
        } catch (RosterException e) {
            throw new ContentException(fileName, e.place(), e.problem());
        }
    }

    /** Whether {@link #read} takes the file for a list builder's export. */
    public static boolean isRoster(byte[] bytes) {
        return RosterArchive.isZip(bytes) || RosterXml.isXml(bytes) || RosterJson.isRoster(text(bytes));
    }

    static Reader text(byte[] bytes) {
        return new UnicodeReader(new ByteArrayInputStream(bytes));
    }
}
