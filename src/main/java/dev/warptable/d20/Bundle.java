package dev.warptable.d20;

import dev.warptable.d20.pack.CharacterFile;
import dev.warptable.d20.pack.CorePack;
import dev.warptable.d20.pack.EncounterFile;
import dev.warptable.d20.pack.Library;
import dev.warptable.encounter.setup.Stock;
import java.util.List;

/** The content that ships with the ruleset, read once. */
final class Bundle {
    static final CorePack CORE = CorePack.bundled();
    static final Library LIBRARY = Library.of(CORE, List.of(), List.of(), List.of());
    static final Stock<EncounterFile> ENCOUNTERS = new Stock<>(
            Bundle.class, "encounter", EncounterFile.class, EncounterFile::title, "silent-relay", "empty-room");
    static final Stock<CharacterFile> CHARACTERS = new Stock<>(
            Bundle.class,
            "character",
            CharacterFile.class,
            CharacterFile::name,
            "ilse",
            "maren",
            "dace",
            "harl",
            "quill");

    private Bundle() {}
}
