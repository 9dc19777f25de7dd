package dev.warptable.battle.roster;

import dev.warptable.content.Names;
import dev.warptable.content.Packs;
import java.util.List;
import java.util.Optional;

/** The table of mounts that rosters leave out, by the names of the vehicle and the gun. */
record KnownMounts(List<Fact> mounts) {
    record Fact(String vehicle, String mount, List<String> guns) {}

    private static final KnownMounts TABLE = Packs.bundled(KnownMounts.class, "mounts.yaml", KnownMounts.class);

    /** A gun may go by several names: its selection's and its profile's. */
    static Optional<String> of(String vehicle, List<String> names) {
        String key = Names.key(vehicle);
        return TABLE.mounts().stream()
                .filter(fact -> key.contains(Names.key(fact.vehicle())))
                .filter(fact -> names.stream().anyMatch(name -> Names.among(name, fact.guns())))
                .map(Fact::mount)
                .findFirst();
    }
}
