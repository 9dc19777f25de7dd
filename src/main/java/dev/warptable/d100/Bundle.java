package dev.warptable.d100;

import dev.warptable.d100.pack.CharacterFile;
import dev.warptable.d100.pack.CorePack;
import dev.warptable.d100.pack.EncounterFile;
import dev.warptable.d100.pack.Library;
import dev.warptable.encounter.setup.Stock;
import java.util.List;

/** The content that ships with the ruleset, read once. */
final class Bundle {
    static final CorePack CORE = CorePack.bundled();
    static final Library LIBRARY = new Library(CORE, List.of(), List.of(), List.of());
    static final Stock<EncounterFile> ENCOUNTERS = new Stock<>(
            Bundle.class, "encounter", EncounterFile.class, EncounterFile::title, "drowned-chapel", "empty-room");
    static final Stock<CharacterFile> CHARACTERS = new Stock<>(
            Bundle.class,
            "character",
            CharacterFile.class,
            CharacterFile::name,
            "vessa",
            "brandt",
            "wick",
            "oriel",
            "tamsin",
            "kord");

    private Bundle() {}
}
