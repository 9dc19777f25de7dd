package dev.warptable.d20;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.warptable.content.ContentException;
import dev.warptable.content.Names;
import dev.warptable.content.Packs;
import dev.warptable.d20.check.DifficultyClasses;
import dev.warptable.d20.check.PsychicCheck;
import dev.warptable.d20.check.Tradition;
import dev.warptable.d20.pack.SheetValue;
import dev.warptable.engine.dice.Dice;
import dev.warptable.engine.dice.ListedDice;
import dev.warptable.engine.dice.Odds;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Rules on one psychic check for a physical table, or gives its exact odds. */
final class PsychicCheckResolver {
    private static final String SOURCE = "the situation";

    enum Kind {
        PSYCHIC
    }

    record Situation(
            @Nullable String ruleset,
            Kind check,
            Integer powerLevel,
            Integer psychicLevel,
            Integer psychicSense,
            Integer willSave,
            @Nullable List<Integer> dice) {
        Situation {
            SheetValue.require("powerLevel", powerLevel, 0, Tradition.MAX_POWER_LEVEL);
            SheetValue.require("psychicLevel", psychicLevel, 1, 100);
            SheetValue.require("psychicSense", psychicSense, -100, 100);
            SheetValue.require("willSave", willSave, -100, 100);
        }
    }

    private record AtTable(Situation situation, Dice dice) implements PsychicCheck.Psyker {
        PsychicCheck rule() {
            return PsychicCheck.make(situation.powerLevel, this);
        }

        @Override
        public int check(int dc) {
            return dice.roll(DifficultyClasses.DIE) + situation.psychicSense + situation.psychicLevel;
        }

        @Override
        public int backlash() {
            return dice.roll(DifficultyClasses.DIE);
        }

        @Override
        public boolean savesWill(int dc) {
            return DifficultyClasses.passes(dice.roll(DifficultyClasses.DIE), situation.willSave, dc, true);
        }
    }

    private PsychicCheckResolver() {}

    static JsonNode resolve(JsonNode json) {
        Situation situation = Packs.convert(SOURCE, json, Situation.class);
        ObjectNode answer = JsonNodeFactory.instance.objectNode();
        if (situation.dice == null) {
            Odds<PsychicCheck.Outcome> odds =
                    Odds.of(dice -> new AtTable(situation, dice).rule().outcome());
            ObjectNode chances = answer.putObject("odds");
            Stream.of(PsychicCheck.Outcome.values())
                    .forEach(outcome -> chances.put(
                            name(outcome), odds.that(outcome::equals).toString()));
            return answer;
        }
        try {
            PsychicCheck check = new AtTable(situation, new ListedDice(situation.dice)).rule();
            return answer.put("outcome", name(check.outcome())).put("damage", check.damage());
        } catch (IllegalArgumentException e) {
            throw new ContentException(SOURCE, Objects.requireNonNull(e.getMessage()));
        }
    }

    private static String name(PsychicCheck.Outcome outcome) {
        return switch (outcome) {
            case ATTACK_RESISTED -> "attackResisted";
            case SOUL_DRAINED -> "soulDrained";
            default -> Names.of(outcome);
        };
    }
}
