package dev.warptable.encounter.setup;

import dev.warptable.encounter.state.Labels;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What every ruleset's encounter file has. A ruleset's record implements this, and adds its own kinds of content. */
public interface EncounterDefinition {
    String title();

    @Nullable
    String introduction();

    /** Whether the encounter opens outside initiative. */
    boolean exploring();

    MapPlan map();

    List<NpcPlacement> cast();

    /** Whether the file defines powers or conditions of its own, which may do any amount of work. */
    boolean hasHouseContent();

    /** Returns how the encounter opens. Throws IllegalArgumentException, naming the cause, if it cannot. */
    default OpeningScene openingScene() {
        return new OpeningScene(title(), Labels.prose(introduction()), exploring(), map(), cast());
    }
}
