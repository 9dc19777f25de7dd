package dev.warptable.battle.harm;

import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.rules.ModifiedStat;
import dev.warptable.battle.rules.RuleContext;
import dev.warptable.battle.rules.hook.Circumstance;
import dev.warptable.battle.rules.hook.Permission;
import dev.warptable.battle.rules.hook.Quantity;
import dev.warptable.battle.state.Rolls;
import dev.warptable.proto.battle.Wound;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What one model can do against the wounds of one attack. It rolls no die. A face that it lacks is {@link Rolls#NEVER}.
 *
 * @param context of the model, against the attacker
 * @param mitigation the face on which it ignores a wound that it did not save
 */
public record SaveTest(
        RuleContext context,
        ModifiedStat armour,
        ModifiedStat invulnerable,
        ModifiedStat cover,
        ModifiedStat mitigation) {
    private static final ModifiedStat NONE = ModifiedStat.plain(Rolls.NEVER);
    private static final long WITHOUT_COVER =
            Circumstance.MELEE.bit() | Circumstance.OVERWATCH.bit() | Circumstance.CAST_HITS.bit();

    /** Works out its faces. The cover is the save of the terrain that shelters it from these wounds, or 0. */
    public static SaveTest of(RuleContext context, int cover, boolean invulnerableOnly) {
        ModelCard model = Objects.requireNonNull(context.self().model());
        ModifiedStat invulnerable = context.explain(Quantity.INVULNERABLE_SAVE, orNever(model.base(Stat.INV)));
        if (invulnerableOnly) {
            return new SaveTest(context, NONE, invulnerable, NONE, NONE);
        }
        int shelter = cover > 0 && context.may(Permission.TAKE_COVER) ? cover : Rolls.NEVER;
        return new SaveTest(
                context,
                model.vehicle() ? NONE : context.explain(Quantity.ARMOUR_SAVE, orNever(model.base(Stat.SAV))),
                invulnerable,
                allowsCover(context) ? context.explain(Quantity.COVER_SAVE, shelter) : NONE,
                context.explain(Quantity.MITIGATION_ROLL, Rolls.NEVER));
    }

    static boolean allowsCover(RuleContext context) {
        return (context.circumstances() & WITHOUT_COVER) == 0;
    }

    private static int orNever(int save) {
        return save == 0 ? Rolls.NEVER : save;
    }

    private ModifiedStat armourAgainst(Wound wound) {
        return wound.getArmourPenetration() != 0 && wound.getArmourPenetration() <= armour.value() ? NONE : armour;
    }

    /** The face of its best save. */
    public ModifiedStat best(Wound wound) {
        ModifiedStat worn = armourAgainst(wound);
        ModifiedStat other = invulnerable.value() <= cover.value() ? invulnerable : cover;
        return worn.value() <= other.value() ? worn : other;
    }

    /** Which save that is. */
    String label(Wound wound) {
        int best = best(wound).value();
        return best == armourAgainst(wound).value()
                ? "armour save"
                : best == invulnerable.value() ? "invulnerable save" : "cover save";
    }

    /** The rule by which it rolls a failed save once more, or null. */
    public @Nullable String rerolledBy() {
        return context.allowedBy(Permission.REROLL_SAVES);
    }

    /** What it loses if nothing stops a wound of that damage. */
    public ModifiedStat loss(int damage) {
        return damage == 0
                ? ModifiedStat.plain(0)
                : context.explain(Quantity.DAMAGE_TAKEN, damage).within(1, Integer.MAX_VALUE);
    }
}
