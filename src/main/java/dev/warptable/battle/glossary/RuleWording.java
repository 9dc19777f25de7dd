package dev.warptable.battle.glossary;

import dev.warptable.battle.army.ArmyLimits;
import dev.warptable.battle.army.SpecialRule;
import dev.warptable.battle.army.TypeRule;
import dev.warptable.battle.rules.bound.RuleDefinition;
import dev.warptable.battle.rules.entry.ArgumentKind;
import dev.warptable.battle.rules.entry.ArmyChoice;
import dev.warptable.battle.rules.entry.RuleEntry;
import dev.warptable.content.Names;
import dev.warptable.content.Phrases;
import dev.warptable.proto.RuleDescription;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Describes a special rule: by its text with X filled in or, if it has none, by what its entry does. */
final class RuleWording {
    private static final Pattern X = Pattern.compile("\\bX\\b");
    private static final Pattern ONE_OF_SEVERAL = Pattern.compile(
            "\\b(1 (?:more )?(?:attack|hit|inch|model|place|reaction point|status|time|victory point|weapon|wound))e?s\\b");

    private RuleWording() {}

    /** With an empty X, or the letter itself, the text keeps its X. */
    static RuleDescription describe(RuleEntry entry, String x) {
        boolean given = entry.x() != null && !x.isEmpty() && !Names.same(x, "X");
        SpecialRule listed = given ? listed(entry, x) : null;
        String name = TypeRule.shortName(entry.name());
        String text = entry.text() == null ? fromEffects(entry, listed) : filled(entry.text(), listed);
        return RuleDescription.newBuilder()
                .setName(entry.x() == null ? name : name + " (" + (listed == null ? "X" : listed.argument()) + ")")
                .setKind(kind(entry))
                .setText(withRuling(
                        given && listed == null
                                ? text + " It does nothing with the X given: write it as in " + entry.example() + "."
                                : text,
                        entry.ruling()))
                .addAllNotEnforced(entry.notEnforced())
                .build();
    }

    static String withRuling(String text, @Nullable String ruling) {
        return ruling == null ? text : text + " Ruling: " + ruling;
    }

    private static String kind(RuleEntry entry) {
        String ending = entry.name().substring(TypeRule.shortName(entry.name()).length());
        return entry.gambit() != null
                ? "gambit"
                : ending.isEmpty() ? "rule" : ending.strip().toLowerCase(Locale.ROOT);
    }

    /** The rule with that X as an army would print it, or null if it cannot work with it. */
    static @Nullable SpecialRule listed(RuleEntry entry, String x) {
        if (x.length() > ArmyLimits.NAME_LENGTH) {
            return null;
        }
        SpecialRule typed = new SpecialRule(entry.example().name(), x);
        if (new RuleDefinition(entry).bind(typed) == null) {
            return null;
        }
        ArgumentKind kind = Objects.requireNonNull(entry.x());
        return new SpecialRule(
                typed.name(),
                switch (kind) {
                    case FACE -> typed.x() + "+";
                    case NUMBER, LIMIT, PENALTY -> Integer.toString(typed.x());
                    case WEAPON_STAT, MODEL_STAT, STAT -> x.toUpperCase(Locale.ROOT);
                    default -> x;
                });
    }

    private static String filled(String text, @Nullable SpecialRule listed) {
        if (listed == null) {
            return text;
        }
        String filled = X.matcher(text).replaceAll(Matcher.quoteReplacement(listed.argument()));
        return ONE_OF_SEVERAL.matcher(filled).replaceAll("$1");
    }

    private static String fromEffects(RuleEntry entry, @Nullable SpecialRule listed) {
        if (entry.listOnly()) {
            return "It matters only while an army list is built.";
        }
        List<String> sentences = new ArrayList<>();
        if (entry.trait() != null) {
            sentences.add("Only a model with the trait " + entry.trait() + " has it.");
        }
        if (entry.x() != null && listed == null) {
            sentences.add("Take " + entry.example() + " as an example.");
        }
        if (entry.isOfWeapons()) {
            List<String> uses = entry.of().stream()
                    .filter(holder -> holder != RuleEntry.Holder.MODEL)
                    .map(Names::of)
                    .toList();
            sentences.add("It works in the attacks of a " + Phrases.any(uses) + " weapon.");
        }
        if (entry.separate()) {
            sentences.add("Each model plays as a unit of its own.");
        }
        List<?> gifts = gifts(entry);
        if (!gifts.isEmpty()) {
            sentences.add("The model has " + Phrases.all(gifts) + ".");
        }
        entry.weapons()
                .forEach(some -> sentences.add("The model's " + ConditionWording.weapons(some.only()) + " have "
                        + (some.gain().isEmpty() ? "nothing more" : Phrases.all(some.gain())) + "."));
        entry.choices()
                .forEach(choice -> sentences.add("The army's " + choice.name() + " is "
                        + Phrases.any(choice.options().stream()
                                .map(ArmyChoice.Option::name)
                                .toList()) + "."));
        entry.profile().forEach(change -> sentences.add(ProfileWording.of(change)));
        Objects.requireNonNull(entry.clauses(listed == null ? entry.example() : listed))
                .forEach(clause -> sentences.add(Phrases.sentence(ClauseWording.of(clause))));
        if (entry.gambit() != null) {
            sentences.add(GambitWording.of(entry.gambit()));
        }
        return String.join(" ", sentences);
    }

    private static List<?> gifts(RuleEntry entry) {
        return Stream.<Stream<?>>of(
                        Stream.of(EffectWording.ward(entry.invulnerable())).filter(save -> entry.invulnerable() > 0),
                        entry.gain().stream(),
                        entry.subTypes().stream().sorted().map(subType -> "the " + TypeRule.of(subType)),
                        entry.traits().stream().map(trait -> "the trait " + trait),
                        entry.disciplines().stream().map(name -> "the discipline " + name),
                        entry.powers().stream())
                .flatMap(some -> some)
                .toList();
    }
}
