package dev.warptable.battle.roster;

import dev.warptable.battle.army.ArmyLimits;
import dev.warptable.battle.army.Weapon;
import dev.warptable.battle.army.mount.WeaponMount;
import dev.warptable.battle.army.mount.WeaponMount.Mention;
import dev.warptable.content.Names;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Works out how many of each weapon a selection gives, and on which mounts. A roster says so only in names: of the
 * selection, of its groups, and of the upgrades that hold it. The nearest that speaks is believed, and then
 * {@link KnownMounts}.
 */
final class WeaponPlacement {
    private final RosterEntry entry;
    private final List<RosterEntry> holders;
    private final @Nullable String vehicle;

    /**
     * @param holders the upgrades that the selection is inside, innermost first
     * @param vehicle the bearer's name, if it is a vehicle; other models have no mounts
     */
    WeaponPlacement(RosterEntry entry, List<RosterEntry> holders, @Nullable String vehicle) {
        this.entry = entry;
        this.holders = holders;
        this.vehicle = vehicle;
    }

    /** The weapons of one copy of the selection. */
    List<Weapon> of(SelectionGear gear) {
        boolean named = entry.isUpgrade() && gear.disciplines().isEmpty();
        return gear.weapons().stream()
                .flatMap(weapon -> copies(weapon, labels(weapon, named)))
                .limit(ArmyLimits.WEAPONS_ON_MODEL + 1)
                .toList();
    }

    private Stream<Weapon> copies(Weapon weapon, List<WeaponLabel> labels) {
        WeaponLabel mounting = mounting(labels);
        int count = isCountedByProfile(weapon)
                ? 1
                : labels.stream()
                        .filter(label -> label.mounts().isEmpty() || isAlike(label, mounting))
                        .mapToInt(WeaponLabel::count)
                        .filter(stated -> stated > 0)
                        .findFirst()
                        .orElse(1);
        List<Mention> mounts = vehicle == null || weapon.ranged().isEmpty() ? List.of() : mounting.mounts();
        return IntStream.range(0, count)
                .mapToObj(copy -> mounts.isEmpty()
                        ? weapon
                        : mounts.get(copy % mounts.size()).mount().carrying(weapon));
    }

    /** The nearest label with a mount, unless one further out says which way a mount of that kind points. */
    private static WeaponLabel mounting(List<WeaponLabel> labels) {
        List<WeaponLabel> mounted =
                labels.stream().filter(label -> !label.mounts().isEmpty()).toList();
        return mounted.stream()
                .filter(label ->
                        isAlike(label, mounted.get(0)) && !label.mounts().get(0).plain())
                .findFirst()
                .orElse(mounted.isEmpty() ? WeaponLabel.SILENT : mounted.get(0));
    }

    private static boolean isAlike(WeaponLabel one, WeaponLabel other) {
        return one.mounts().get(0).mount().kind()
                == other.mounts().get(0).mount().kind();
    }

    /** A profile such as "Pair of claws" already stands for both. */
    private static boolean isCountedByProfile(Weapon weapon) {
        return WeaponLabel.count(weapon.name()) > 1
                && WeaponImport.modeNames(weapon).allMatch(mode -> mode.startsWith(weapon.name()));
    }

    /** Nearest first. */
    private List<WeaponLabel> labels(Weapon weapon, boolean named) {
        List<WeaponLabel> labels = new ArrayList<>();
        WeaponMount.of(weapon).ifPresent(mount -> labels.add(WeaponLabel.ofGroup(mount.toString())));
        if (named) {
            labels.add(WeaponLabel.ofSelection(entry.name(), weapon));
            labels.addAll(groups(entry));
        }
        for (RosterEntry holder : holders) {
            WeaponLabel label = WeaponLabel.ofHolder(holder.name(), weapon);
            labels.add(isOnlySource(holder, weapon) ? label : label.uncounted());
            labels.addAll(groups(holder));
        }
        if (vehicle != null && labels.stream().allMatch(label -> label.mounts().isEmpty())) {
            KnownMounts.of(vehicle, List.of(entry.name(), weapon.name()))
                    .ifPresent(mount -> labels.add(WeaponLabel.ofFact(mount, weapon)));
        }
        return labels;
    }

    /** "Two pistols" may hold one selection that stands for both, or one for each. */
    private static boolean isOnlySource(RosterEntry holder, Weapon weapon) {
        return holder.parts()
                        .filter(part -> part.profiles().stream()
                                .anyMatch(line -> Names.same(WeaponImport.withoutMode(line), weapon.name())))
                        .limit(2)
                        .count()
                < 2;
    }

    /** An export writes a group within a group as {@code Outer::Inner}. */
    private List<WeaponLabel> groups(RosterEntry selection) {
        List<String> headings = Arrays.asList(selection.group().split("::", -1));
        Collections.reverse(headings);
        return vehicle == null
                ? List.of()
                : headings.stream().map(WeaponLabel::ofGroup).toList();
    }
}
