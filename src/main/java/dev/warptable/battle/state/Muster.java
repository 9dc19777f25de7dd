package dev.warptable.battle.state;

import dev.warptable.battle.army.Army;
import dev.warptable.battle.army.ModelSheet;
import dev.warptable.battle.army.RangedProfile;
import dev.warptable.battle.army.UnitSheet;
import dev.warptable.battle.army.Weapon;
import dev.warptable.battle.pack.Pack;
import dev.warptable.content.Names;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Turns a match's armies into cards, giving out entity ids in order. */
final class Muster {
    private final Pack pack;
    private final Map<RangedProfile, WeaponMode> modes = new LinkedHashMap<>();
    private int nextId;

    Muster(Pack pack, int firstId) {
        this.pack = pack;
        this.nextId = firstId;
    }

    int nextId() {
        return nextId;
    }

    List<WeaponMode> modes() {
        return List.copyOf(modes.values());
    }

    List<UnitCard> units(int seat, Army army) {
        List<String> names = numbered(army.units().stream().map(UnitSheet::name).toList());
        List<UnitCard> units = new ArrayList<>();
        for (UnitSheet sheet : army.units()) {
            units.add(new UnitCard(nextId++, seat, names.get(units.size()), unit -> models(unit, sheet)));
        }
        return List.copyOf(units);
    }

    private List<ModelCard> models(UnitCard unit, UnitSheet unitSheet) {
        List<String> names = numbered(unitSheet.models().stream()
                .flatMap(sheet -> Collections.nCopies(sheet.count(), sheet.name()).stream())
                .toList());
        List<ModelCard> models = new ArrayList<>();
        for (ModelSheet sheet : unitSheet.models()) {
            List<Gun> guns = guns(sheet);
            List<PowerCard> powers = sheet.powers().stream()
                    .flatMap(name -> pack.power(name).stream())
                    .distinct()
                    .map(PowerCard::new)
                    .toList();
            for (int i = 0; i < sheet.count(); i++) {
                models.add(new ModelCard(
                        nextId++, unit, names.get(models.size()), names.size() == 1, sheet, guns, powers));
            }
        }
        return models;
    }

    private List<Gun> guns(ModelSheet sheet) {
        List<Gun> guns = new ArrayList<>();
        for (int index = 0; index < sheet.weapons().size(); index++) {
            Weapon weapon = sheet.weapons().get(index);
            List<WeaponMode> ranged = weapon.ranged().stream()
                    .filter(profile -> !profile.template())
                    .map(this::mode)
                    .toList();
            if (!ranged.isEmpty()) {
                boolean mounted = weapon.ranged().stream()
                        .flatMap(profile -> profile.traits().stream())
                        .map(Names::key)
                        .anyMatch(trait -> trait.startsWith("pintle") || trait.startsWith("sponson"));
                guns.add(new Gun(index, weapon.name(), ranged, weapon.psychic(), mounted));
            }
        }
        return List.copyOf(guns);
    }

    private WeaponMode mode(RangedProfile profile) {
        return modes.computeIfAbsent(
                profile,
                unseen -> new WeaponMode(modes.size(), profile, new SpecialRules(profile.rules()), profile.psychic()));
    }

    /** Names that repeat get a number each. */
    private static List<String> numbered(List<String> names) {
        Map<String, Long> totals = names.stream().collect(Collectors.groupingBy(name -> name, Collectors.counting()));
        Map<String, Integer> seen = new HashMap<>();
        return names.stream()
                .map(name -> totals.getOrDefault(name, 0L) == 1 ? name : name + " " + seen.merge(name, 1, Integer::sum))
                .toList();
    }
}
