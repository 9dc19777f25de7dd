package dev.warptable.d20.pack;

import dev.warptable.encounter.setup.EncounterDefinition;
import dev.warptable.encounter.setup.FileSource;
import dev.warptable.encounter.setup.MapPlan;
import dev.warptable.encounter.setup.NpcPlacement;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a game master brings. Its characters, powers and weapons join the core ones, and replace any of the same name.
 *
 * @param exploring whether it opens outside initiative
 */
public record EncounterFile(
        @Nullable String ruleset,
        @Nullable Integer version,
        String title,
        @Nullable String introduction,
        boolean exploring,
        MapPlan map,
        List<NpcPlacement> cast,
        List<CharacterFile> characters,
        List<Power> powers,
        List<Weapon> weapons)
        implements EncounterDefinition {
    public EncounterFile {
        FileSource.requireFormat("d20", CharacterFile.VERSION, ruleset, version);
        if (map.width() % 5 != 0 || map.height() % 5 != 0) {
            throw new IllegalArgumentException("the width and the height must be whole squares of 5 feet");
        }
    }

    @Override
    public boolean hasHouseContent() {
        return !powers.isEmpty();
    }
}
