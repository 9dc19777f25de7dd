package dev.warptable.battle.roster;

import dev.warptable.battle.army.ModelSheet;
import dev.warptable.battle.army.ModelType;
import dev.warptable.battle.army.Profile;
import dev.warptable.battle.army.SpecialRule;
import dev.warptable.battle.army.SubType;
import dev.warptable.battle.army.TypeRule;
import dev.warptable.battle.army.Weapon;
import dev.warptable.battle.roster.RosterEntry.Line;
import dev.warptable.content.Names;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** One model while it is being equipped. */
final class ModelBuilder {
    private final Line line;
    private final List<SelectionGear> gear = new ArrayList<>();
    private int guns;
    private int meleeWeapons;

    ModelBuilder(Line line) {
        this.line = line;
    }

    void take(SelectionGear item) {
        gear.add(item);
        if (item.shoots()) {
            guns++;
        } else if (!item.weapons().isEmpty()) {
            meleeWeapons++;
        }
    }

    int weaponsLike(SelectionGear item) {
        return item.shoots() ? guns : meleeWeapons;
    }

    boolean isVehicle() {
        return Names.same(line.type(), "Vehicle");
    }

    ModelSheet sheet() {
        return RosterException.at("model '" + line.name() + "'", this::build);
    }

    private ModelSheet build() {
        Profile profile = Profile.parse(stats());
        ModelType type = ModelType.usualFor(profile);
        Set<SubType> subTypes = EnumSet.noneOf(SubType.class);
        Set<SpecialRule> rules = new LinkedHashSet<>();
        // Such as "Infantry (Sergeant, Heavy)".
        List<String> words = Arrays.stream(line.value("Type").split("[(),]"))
                .map(String::strip)
                .filter(word -> !word.isEmpty())
                .toList();
        for (int i = 0; i < words.size(); i++) {
            ModelType named = TypeRule.type(words.get(i));
            SubType subType = TypeRule.subType(words.get(i));
            if (i == 0 && named != null && (named == ModelType.VEHICLE) == (type == ModelType.VEHICLE)) {
                type = named;
            } else if (subType != null) {
                subTypes.add(subType);
            } else {
                rules.add(i == 0 ? TypeRule.ofType(words.get(i)) : TypeRule.ofSubType(words.get(i)));
            }
        }
        all(SelectionGear::rules).stream()
                .filter(rule -> !TypeRule.isKnown(rule))
                .forEach(rules::add);
        List<Weapon> weapons =
                gear.stream().flatMap(item -> item.weapons().stream()).toList();
        return new ModelSheet(
                line.name(),
                1,
                type,
                subTypes,
                profile,
                0,
                0,
                traits(),
                List.copyOf(rules),
                weapons,
                all(SelectionGear::disciplines),
                all(SelectionGear::powers),
                wargear());
    }

    private Map<String, String> stats() {
        Map<String, String> stats = new LinkedHashMap<>(line.values());
        stats.keySet().removeIf(heading -> !Profile.isHeading(heading));
        return stats;
    }

    private List<String> wargear() {
        Set<String> wargear = new LinkedHashSet<>(all(SelectionGear::other));
        all(SelectionGear::statLines).stream()
                .filter(other -> !other.equals(line))
                .forEach(other -> wargear.add(other.name() + " (another profile)"));
        return List.copyOf(wargear);
    }

    private <T> List<T> all(Function<SelectionGear, List<T>> part) {
        return gear.stream()
                .distinct()
                .flatMap(item -> part.apply(item).stream())
                .distinct()
                .toList();
    }

    private List<String> traits() {
        String access = Names.key(line.value("Access Points"));
        Stream<String> doors = Stream.of("Front", "Side", "Rear")
                .filter(facing -> access.contains(Names.key(facing)))
                .map(facing -> facing + ModelSheet.ACCESS);
        return Stream.concat(all(SelectionGear::traits).stream(), doors).toList();
    }
}
