package dev.warptable.battle.roster;

import dev.warptable.battle.army.Weapon;
import dev.warptable.content.Names;
import java.util.List;
import java.util.stream.Stream;

/**
 * One copy of a selection as its bearer takes it.
 *
 * @param weapons those of the gear, counted and mounted
 * @param standard whether the bearer's own entry comes with it, so that the owner did not choose or buy it
 */
record Kit(RosterEntry selection, SelectionGear gear, List<Weapon> weapons, boolean standard) {
    private static final String DEFAULT = "(default)";

    /** The holders are the upgrades that the selection is inside, innermost first. */
    static Kit of(RosterEntry selection, List<RosterEntry> holders, ModelBuilder bearer) {
        SelectionGear gear = SelectionGear.of(selection);
        var placement = new WeaponPlacement(selection, holders, bearer.isVehicle() ? bearer.name() : null);
        boolean standard = gear.disciplines().isEmpty()
                && isStandard(selection)
                && holders.stream().allMatch(Kit::isStandard);
        return new Kit(selection, gear, placement.of(gear), standard);
    }

    /** What may be exchanged is in a group with its alternatives, whose heading names it. */
    private static boolean isStandard(RosterEntry selection) {
        return !selection.isUpgrade()
                || (selection.points() <= 0
                        && (selection.group().isEmpty()
                                || selection.name().endsWith(DEFAULT)
                                || WeaponLabel.mentions(selection.group().replaceFirst(".*::", ""), selection.name())));
    }

    /** By ruling, such a bearer may use the Psychic weapons that it has as standard. */
    List<Weapon> weaponsOfNoPsyker() {
        return weapons.stream()
                .map(weapon -> standard && weapon.psychic() ? weapon.asInnate() : weapon)
                .toList();
    }

    /** "Two cannons" has a number of 1 for each bearer in some catalogues, and in others of 2, which counts the cannons again. */
    int copiesFor(int bearers) {
        boolean countsWeapons = gear.weapons().size() == 1 && selection.number() == weapons.size() * bearers;
        return countsWeapons ? bearers : selection.number();
    }

    /** Whether it is like "Fire shells", which does not name the "Cannon" of its one profile, "Cannon (Fire shells)". */
    boolean mayBeAmmunition() {
        return selection.isUpgrade()
                && weapons.size() == 1
                && !WeaponLabel.mentions(selection.name(), weapons.get(0).name())
                && weapons.get(0).melee().isEmpty()
                && weapons.get(0).ranged().stream()
                        .allMatch(mode -> !Names.same(mode.name(), selection.name())
                                && WeaponLabel.mentions(mode.name(), selection.name()));
    }

    /** Adds the ammunition's modes to every gun that fires it. With no such gun, it is one. */
    void loadInto(List<Weapon> carried) {
        Weapon shells = weapons.get(0);
        if (carried.stream().noneMatch(gun -> Names.same(gun.name(), shells.name()))) {
            carried.add(shells);
            return;
        }
        carried.replaceAll(gun -> Names.same(gun.name(), shells.name())
                ? gun.withModes(
                        Stream.concat(gun.ranged().stream(), shells.ranged().stream())
                                .distinct()
                                .toList(),
                        gun.melee())
                : gun);
    }
}
