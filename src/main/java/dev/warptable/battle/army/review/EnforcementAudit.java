package dev.warptable.battle.army.review;

import dev.warptable.battle.army.Army;
import dev.warptable.battle.army.MeleeProfile;
import dev.warptable.battle.army.ModelSheet;
import dev.warptable.battle.army.RangedProfile;
import dev.warptable.battle.army.SpecialRule;
import dev.warptable.battle.army.TypeRule;
import dev.warptable.battle.army.Weapon;
import dev.warptable.battle.pack.Rulebook;
import dev.warptable.battle.rules.bound.RuleDefinition;
import dev.warptable.battle.rules.entry.RuleEntry;
import dev.warptable.content.Names;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Sorts everything that an army has into what play enforces and what it does not. */
final class EnforcementAudit {
    private final Rulebook rulebook;
    private final Map<String, String> enforced = new HashMap<>();
    private final Map<String, String> notEnforced = new HashMap<>();
    private final Map<String, String> other = new HashMap<>();

    EnforcementAudit(Rulebook rulebook) {
        this.rulebook = rulebook;
    }

    void armyWide(Army army) {
        army.rules().forEach(rule -> placed(rule, rulebook.knows(rule.name()), army.name()));
        army.other().forEach(this::item);
    }

    void model(ModelSheet model) {
        for (SpecialRule rule : model.rules()) {
            placed(rule, RuleEntry.Holder.MODEL, model.name());
        }
        model.subTypes().stream()
                .filter(subType -> !subType.enforced())
                .forEach(subType -> note(notEnforced, TypeRule.of(subType).name()));
        model.wargear().forEach(this::item);
        Stream.concat(model.disciplines().stream(), model.powers().stream()).forEach(name -> {
            if (usable(name, true, model) && !rulebook.knows(name)) {
                note(other, name);
            }
        });
        model.weapons().forEach(weapon -> weapon(weapon, model));
    }

    /** An import writes "Rule from Upgrade" for what an upgrade mentions; a pack that defines the upgrade covers it. */
    private void item(String name) {
        if (!rulebook.knows(name) && !rulebook.knows(name.replaceFirst(".* from ", ""))) {
            note(other, name);
        }
    }

    private void weapon(Weapon weapon, ModelSheet model) {
        for (MeleeProfile mode : weapon.melee()) {
            if (!mode.playable()) {
                note(other, mode.name() + " (IM, AM or SM is not understood)");
            } else if (usable(weapon.name(), mode.psychic(), model)) {
                mode.rules().forEach(rule -> placed(rule, RuleEntry.Holder.MELEE, weapon.name()));
            }
            mode.rules().forEach(this::idle);
        }
        for (RangedProfile mode : weapon.ranged()) {
            if ((mode.range() == 0 && !mode.template()) || mode.firepower().max() == 0) {
                note(other, mode.name() + " (no range or no firepower)");
            } else if (usable(weapon.name(), mode.psychic(), model)) {
                mode.rules().forEach(rule -> placed(rule, RuleEntry.Holder.RANGED, weapon.name()));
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

    private void placed(SpecialRule rule, RuleEntry.Holder holder, String owner) {
        boolean works = rulebook.definition(rule.name()) == null
                ? rulebook.knows(rule.name())
                : rulebook.printed(rule, holder) != null;
        placed(rule, works, owner);
    }

    /** A rule that works elsewhere in the army would hide that it does nothing here, so such a case gets its own line. */
    private void placed(SpecialRule rule, boolean works, String owner) {
        if (isNoMatterOfPlay(rule)) {
            return;
        }
        RuleDefinition named = rulebook.definition(rule.name());
        if (works) {
            note(
                    enforced,
                    named == null || named.entry().effects().isEmpty()
                            ? rule.name()
                            : named.entry().name());
            return;
        }
        idle(rule);
        if (named != null) {
            note(
                    other,
                    rule + " on " + owner
                            + (named.bind(rule) == null ? " (X is not understood)" : " (no effect there)"));
        }
    }

    private boolean isNoMatterOfPlay(SpecialRule rule) {
        RuleDefinition named = rulebook.definition(rule.name());
        return TypeRule.isKnown(rule) || (named != null && named.entry().listOnly());
    }

    private void idle(SpecialRule rule) {
        if (!isNoMatterOfPlay(rule)) {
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
}
