package dev.warptable.battle.army.review;

import dev.warptable.battle.army.Army;
import dev.warptable.battle.army.MeleeProfile;
import dev.warptable.battle.army.ModelSheet;
import dev.warptable.battle.army.RangedProfile;
import dev.warptable.battle.army.Rule;
import dev.warptable.battle.army.SpecialRule;
import dev.warptable.battle.army.SubType;
import dev.warptable.battle.army.TypeRule;
import dev.warptable.battle.army.Weapon;
import dev.warptable.content.Names;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Sorts everything that an army has into what play enforces and what it does not. */
final class EnforcementAudit {
    /** These choose detachments or options, or change a profile that a roster exports already changed. */
    private static final List<String> ARMY_BUILDING = List.of(
            "Officer of the Line",
            "Logistical Benefit",
            "Master Sergeant",
            "Order Exemplars",
            "Paladin of the Hekatonystika",
            "Tank Commander",
            "Tip of the Spear",
            "Inductii",
            "Independent Sentries",
            "Combat Veterans",
            "Paragon of Battle",
            "Special Assignment",
            "Panoply of Old",
            "Pride is our Armour",
            "The Taint of the Xenos",
            "The Weapons of Desperation");

    private final Predicate<String> known;
    private final Map<String, String> enforced = new HashMap<>();
    private final Map<String, String> notEnforced = new HashMap<>();
    private final Map<String, String> other = new HashMap<>();

    EnforcementAudit(Predicate<String> known) {
        this.known = known;
    }

    void armyWide(Army army) {
        army.rules().forEach(rule -> placed(rule, false, army.name()));
        army.other().forEach(this::item);
    }

    void model(ModelSheet model) {
        for (SpecialRule rule : model.rules()) {
            Rule kind = rule.rule();
            placed(rule, kind != null && kind.ofModel(), model.name());
        }
        model.subTypes().stream()
                .filter(subType -> !subType.enforced())
                .forEach(subType ->
                        note(notEnforced, TypeRule.ofSubType(title(subType)).name()));
        model.wargear().forEach(this::item);
        Stream.concat(model.disciplines().stream(), model.powers().stream()).forEach(name -> {
            if (usable(name, true, model) && !known.test(name)) {
                note(other, name);
            }
        });
        model.weapons().forEach(weapon -> weapon(weapon, model));
    }

    /** An import writes "Rule from Upgrade" for what an upgrade mentions; a pack that defines the upgrade covers it. */
    private void item(String name) {
        if (!known.test(name) && !known.test(name.replaceFirst(".* from ", ""))) {
            note(other, name);
        }
    }

    private void weapon(Weapon weapon, ModelSheet model) {
        for (MeleeProfile mode : weapon.melee()) {
            if (!mode.playable()) {
                note(other, mode.name() + " (IM, AM or SM is not understood)");
            } else if (usable(weapon.name(), mode.psychic(), model)) {
                mode.rules()
                        .forEach(rule ->
                                placed(rule, rule.rule() != null && rule.rule().ofMelee(), weapon.name()));
            }
            mode.rules().forEach(this::idle);
        }
        for (RangedProfile mode : weapon.ranged()) {
            if ((mode.range() == 0 && !mode.template()) || mode.firepower().max() == 0) {
                note(other, mode.name() + " (no range or no firepower)");
            } else if (usable(weapon.name(), mode.psychic(), model)) {
                mode.rules()
                        .forEach(rule ->
                                placed(rule, rule.rule() != null && rule.rule().ofRanged(), weapon.name()));
            }
            mode.rules().forEach(this::idle);
        }
    }

    private boolean usable(String name, boolean psychic, ModelSheet model) {
        if (psychic && !model.psyker()) {
            note(other, name + " (unusable: " + model.name() + " is not a Psyker)");
            return false;
        }
        return true;
    }

    /** A rule that works elsewhere in the army would hide that it does nothing here, so such a case gets its own line. */
    private void placed(SpecialRule rule, boolean works, String owner) {
        Rule named = Rule.named(rule.name());
        if (named != null && works) {
            note(enforced, named.title());
            return;
        }
        if (named == null && known.test(rule.name())) {
            note(enforced, rule.name());
            return;
        }
        idle(rule);
        if (named != null) {
            note(
                    other,
                    rule + " on " + owner + (rule.rule() == null ? " (X is not understood)" : " (no effect there)"));
        }
    }

    private void idle(SpecialRule rule) {
        if (!TypeRule.isKnown(rule) && !Names.among(rule.name(), ARMY_BUILDING)) {
            note(notEnforced, rule.name());
        }
    }

    List<String> enforced() {
        return sorted(enforced.values().stream());
    }

    List<String> notEnforced() {
        return sorted(notEnforced.entrySet().stream()
                .filter(rule -> !enforced.containsKey(rule.getKey()))
                .map(Map.Entry::getValue));
    }

    List<String> other() {
        return sorted(other.values().stream());
    }

    private static List<String> sorted(Stream<String> names) {
        return names.sorted().toList();
    }

    private static void note(Map<String, String> list, String name) {
        list.putIfAbsent(Names.key(name), name);
    }

    private static String title(SubType subType) {
        String name = subType.name();
        return name.charAt(0) + name.substring(1).toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
