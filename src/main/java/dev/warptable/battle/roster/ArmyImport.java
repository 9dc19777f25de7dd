package dev.warptable.battle.roster;

import dev.warptable.battle.army.Army;
import dev.warptable.battle.army.Limits;
import dev.warptable.battle.army.SpecialRule;
import dev.warptable.battle.army.UnitSheet;
import dev.warptable.battle.army.Weapon;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Walks a roster's forces for its units, and for what belongs to the army as a whole. */
final class ArmyImport {
    private final List<UnitSheet> units = new ArrayList<>();
    private final Set<SpecialRule> rules = new LinkedHashSet<>();
    private final Set<String> other = new LinkedHashSet<>();
    private int models;

    private ArmyImport() {}

    static Army of(Entry roster) {
        return RosterException.at("", () -> new ArmyImport().army(roster));
    }

    private Army army(Entry roster) {
        visit(roster, "");
        if (units.isEmpty()) {
            throw new RosterException("the roster has no unit that can be played");
        }
        String name = roster.name().isEmpty() ? "Unnamed army" : roster.name();
        return new Army(name, (int) Math.round(roster.points()), units, List.copyOf(rules), List.copyOf(other));
    }

    private void visit(Entry entry, String inherited) {
        String faction = entry.catalogue().isEmpty() ? inherited : entry.catalogue();
        if (entry.isUnit() || entry.isModel()) {
            add(entry, faction);
            entry.parts()
                    .flatMap(part -> part.children().stream())
                    .filter(Entry::isUnit)
                    .forEach(child -> visit(child, faction));
            return;
        }
        Gear gear = Gear.of(entry);
        rules.addAll(gear.rules());
        other.addAll(gear.other());
        other.addAll(gear.disciplines());
        other.addAll(gear.powers());
        gear.weapons().stream().map(Weapon::name).forEach(other::add);
        entry.children().forEach(child -> visit(child, faction));
    }

    private void add(Entry unit, String faction) {
        for (UnitSheet sheet :
                RosterException.at("unit '" + unit.name() + "'", () -> UnitImport.of(unit, faction, other::add))) {
            units.add(sheet);
            models += sheet.modelCount();
        }
        if (units.size() > Limits.UNITS || models > Limits.MODELS) {
            throw new RosterException(
                    "the roster has more than the limit of " + Limits.UNITS + " units or " + Limits.MODELS + " models");
        }
    }
}
