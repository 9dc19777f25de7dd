package dev.warptable.d100.pack;

import dev.warptable.d100.check.HitCount;
import dev.warptable.encounter.map.Scale;
import dev.warptable.encounter.setup.NamedEnum;
import dev.warptable.encounter.state.Labels;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A psychic power. Its formulas know P, the effective psy rating.
 *
 * @param range in metres
 * @param targets how many it can take besides the psyker; one unless given
 * @param sustain the action that keeps it up each turn, if it can be kept up
 * @param order whether it carries an order, which is resisted at +20 when suicidal
 * @param recharge the hours before the psyker can use it again
 * @param then what happens to each target that it affects or hits
 */
public record Power(
        String name,
        String text,
        ActionCost action,
        Set<Subtype> subtypes,
        Ability test,
        int difficulty,
        @Nullable Ability opposedBy,
        Aim aim,
        @Nullable Formula range,
        @Nullable Formula targets,
        @Nullable ActionCost sustain,
        boolean order,
        int recharge,
        @Nullable Impact hit,
        List<Instruction> then) {

    public enum Aim implements NamedEnum {
        SELF,
        /** The psyker and chosen allies. */
        ALLIES,
        FOES
    }

    public enum Shape implements NamedEnum {
        BOLT(HitCount.SINGLE),
        BARRAGE(HitCount.BURST),
        STORM(HitCount.STREAM),
        /** Round a point in range or, when aimed at the self, round the psyker and sparing him. */
        BLAST(HitCount.SINGLE),
        /** One hit that cannot be evaded. */
        GRIP(HitCount.SINGLE);

        private final HitCount volley;

        Shape(HitCount volley) {
            this.volley = volley;
        }

        public HitCount volley() {
            return volley;
        }
    }

    public record Impact(
            Shape shape,
            @Nullable Formula radius,
            Formula damage,
            DamageType type,
            @Nullable Formula penetration,
            Map<Quality, Formula> qualities) {
        public Impact {
            if ((shape == Shape.BLAST) != (radius != null)) {
                throw new IllegalArgumentException("a blast, and only a blast, has a radius");
            }
            Stream.concat(Stream.of(radius, penetration), qualities.values().stream())
                    .forEach(Power::requireOfRating);
        }
    }

    public Power {
        name = Labels.name(name);
        text = Labels.prose(text);
        SheetValue.require("recharge", recharge);
        Stream.of(range, targets).forEach(Power::requireOfRating);
        if ((aim == Aim.SELF) != (range == null)) {
            throw new IllegalArgumentException("a power has a range unless it is aimed at the self");
        }
        if (action == ActionCost.REACTION && (aim != Aim.SELF || hit != null)) {
            throw new IllegalArgumentException("a Reaction power is used as Evasion: aim it at the self, with no hit");
        }
        if (opposedBy != null && (aim != Aim.FOES || (hit != null && hit.shape == Shape.BLAST))) {
            throw new IllegalArgumentException("only a power aimed at foes, and no blast, can be opposed");
        }
    }

    private static void requireOfRating(@Nullable Formula formula) {
        if (formula != null) {
            formula.requirePlain("this number", Formula.Variable.P);
        }
    }

    public boolean isHelpful() {
        return aim != Aim.FOES && hit == null;
    }

    public boolean isBlast() {
        return hit != null && hit.shape == Shape.BLAST;
    }

    /** Returns the power's range at this rating, in hundredths of a metre. */
    public int reach(int rating) {
        return range == null ? 0 : Math.max(0, range.at(rating)) * Scale.UNIT;
    }

    public int mostTargets(int rating) {
        return targets == null ? 1 : targets.at(rating);
    }
}
