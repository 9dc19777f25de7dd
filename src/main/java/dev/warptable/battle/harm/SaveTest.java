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

/**
 * What one model can do against the wounds of one attack. It rolls no die. A face that it lacks is {@link Rolls#NEVER}.
 *
 * @param context of the model, against the attacker
 * @param mitigation the face on which it ignores a wound that it did not save
 */
public record SaveTest(RuleContext context, int armour, int invulnerable, int cover, ModifiedStat mitigation) {
    /** Works out its faces. The cover is the save of the terrain that shelters it from these wounds, or 0. */
    public static SaveTest of(RuleContext context, int cover, boolean invulnerableOnly) {
        ModelCard model = Objects.requireNonNull(context.self().model());
        int invulnerable = context.value(Quantity.INVULNERABLE_SAVE, orNever(model.base(Stat.INV)));
        if (invulnerableOnly) {
            return new SaveTest(context, Rolls.NEVER, invulnerable, Rolls.NEVER, ModifiedStat.plain(Rolls.NEVER));
        }
        boolean coverApplies = context.isDuring(Circumstance.SHOOTING) && !context.isDuring(Circumstance.OVERWATCH);
        return new SaveTest(
                context,
                context.value(Quantity.ARMOUR_SAVE, orNever(model.base(Stat.SAV))),
                invulnerable,
                coverApplies ? context.value(Quantity.COVER_SAVE, orNever(cover)) : Rolls.NEVER,
                context.explain(Quantity.MITIGATION_ROLL, Rolls.NEVER));
    }

    private static int orNever(int save) {
        return save == 0 ? Rolls.NEVER : save;
    }

    private int armourAgainst(Wound wound) {
        return wound.getArmourPenetration() != 0 && wound.getArmourPenetration() <= armour ? Rolls.NEVER : armour;
    }

    /** The face of its best save. */
    public int best(Wound wound) {
        return Math.min(armourAgainst(wound), Math.min(invulnerable, cover));
    }

    /** Which save that is. */
    String label(Wound wound) {
        int best = best(wound);
        return best == armourAgainst(wound) ? "armour save" : best == invulnerable ? "invulnerable save" : "cover save";
    }

    public boolean rerolls() {
        return context.may(Permission.REROLL_SAVES);
    }

    /** What it loses if nothing stops the wound. */
    public int loss(Wound wound) {
        return wound.getDamage() == 0 ? 0 : Math.max(1, context.value(Quantity.DAMAGE_TAKEN, wound.getDamage()));
    }
}
