package dev.warptable.battle.army;

import dev.warptable.content.ContentException;
import dev.warptable.content.Names;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Base diameters in millimetres: the usual ones, since rosters state none, and a player's corrections. */
public final class Bases {
    private static final Pattern SIZE = Pattern.compile("(?i)(\\d{1,4}) ?(?:mm)?");

    private Bases() {}

    /** By the model's name, in the army's order. */
    public static Map<String, Integer> of(Army army) {
        Map<String, Integer> bases = new LinkedHashMap<>();
        army.units().forEach(unit -> unit.models().forEach(model -> bases.putIfAbsent(model.name(), model.base())));
        return bases;
    }

    /** Puts every model of each name on a base such as {@code 40} or {@code 40 mm}. */
    public static Army corrected(Army army, Map<String, String> byName) {
        Set<String> names = of(army).keySet();
        Set<String> known = names.stream().map(Names::key).collect(Collectors.toSet());
        Map<String, Integer> byKey = new HashMap<>();
        byName.forEach((name, text) -> {
            if (!known.contains(Names.key(name))) {
                throw new ContentException(army.name(), "there is no model '" + name + "' (choose from " + names + ")");
            }
            Matcher size = SIZE.matcher(Names.tidy(text));
            int diameter = size.matches() ? Integer.parseInt(size.group(1)) : 0;
            if (diameter < Limits.SMALLEST_BASE || diameter > Limits.BASE) {
                throw new ContentException(
                        army.name(),
                        "the base of " + name + " must be " + Limits.SMALLEST_BASE + " to " + Limits.BASE
                                + " whole millimetres, not '" + text + "'");
            }
            byKey.put(Names.key(name), diameter);
        });
        List<UnitSheet> units = army.units().stream()
                .map(unit -> unit.with(unit.models().stream()
                        .map(model -> model.on(byKey.getOrDefault(Names.key(model.name()), model.base())))
                        .toList()))
                .toList();
        return new Army(army.name(), army.points(), units, army.rules(), army.other());
    }

    static int usual(ModelType type, Set<SubType> subTypes, Profile profile) {
        int wounds = profile.get(Stat.W);
        return switch (type) {
            case INFANTRY -> infantry(subTypes, profile);
            case PARAGON -> 40;
            case CAVALRY, AUTOMATA -> 50;
            case WALKER -> 60;
            case VEHICLE -> wounds <= 5 ? 90 : wounds <= 9 ? 120 : 160;
        };
    }

    private static int infantry(Set<SubType> subTypes, Profile profile) {
        if (profile.get(Stat.T) <= 3) {
            return 25;
        }
        return subTypes.contains(SubType.HEAVY) && profile.get(Stat.W) > 1 ? 40 : 32;
    }
}
