package dev.warptable.d100.pack;

import dev.warptable.encounter.setup.EncounterDefinition;
import dev.warptable.encounter.setup.MapPlan;
import dev.warptable.encounter.setup.NpcPlacement;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a game master brings. Its characters, powers and conditions join the core ones. A character or a power
 * replaces any of the same name.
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
        List<Condition> conditions)
        implements EncounterDefinition {

    public EncounterFile {
        CharacterFile.requireOurs(ruleset, version);
    }

    @Override
    public boolean hasHouseContent() {
        return !powers.isEmpty() || !conditions.isEmpty();
    }
}
