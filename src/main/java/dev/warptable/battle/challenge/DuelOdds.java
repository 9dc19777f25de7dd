package dev.warptable.battle.challenge;

import dev.warptable.battle.assault.EffectiveMeleeWeapon;
import dev.warptable.battle.card.MeleeWeapon;
import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.estimate.ExpectedHarm;
import dev.warptable.battle.rules.ModifiedStat;
import dev.warptable.battle.rules.RuleContext;
import dev.warptable.battle.rules.WeaponUses;
import dev.warptable.battle.rules.hook.Permission;
import dev.warptable.battle.rules.hook.Quantity;
import dev.warptable.battle.state.Rolls;
import dev.warptable.content.DiceExpression;
import java.util.Comparator;

/**
 * The rough chances that a duellist slays its opponent in one round, and that it is slain. They weigh the Focus roll and
 * the blows of both, and leave out shots and the effects that follow a step.
 */
public record DuelOdds(ModelCard own, ModelCard foe, double kills, double dies) {
    private static final int MEAN_D3 = 2;

    /** A duellist with its best weapon: the chance of each Focus total, and the wounds that it deals with the Advantage and without. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Outlook(boolean certain, int[] totals, double[] chances, double ahead, double behind) {}

    static DuelOdds of(DuelSide side) {
        Outlook own = outlook(side);
        Outlook foe = outlook(side.foe());
        double first = own.certain ? 1 : foe.certain ? 0 : chanceToWin(own, foe);
        double killsFirst = fells(own.ahead, side.foe());
        double diesFirst = fells(foe.ahead, side);
        return new DuelOdds(
                side.model(),
                side.foe().model(),
                first * killsFirst + (1 - first) * (1 - diesFirst) * fells(own.behind, side.foe()),
                (1 - first) * diesFirst + first * (1 - killsFirst) * fells(foe.behind, side));
    }

    /** A rough chance that so many wounds on average fell the victim. */
    private static double fells(double wounds, DuelSide victim) {
        return 1 - Math.exp(-wounds / Math.max(1, victim.wounds()));
    }

    private static double chanceToWin(Outlook own, Outlook foe) {
        double wins = 0;
        double losses = 0;
        for (int i = 0; i < Rolls.D6; i++) {
            for (int j = 0; j < Rolls.D6; j++) {
                wins += own.totals[i] > foe.totals[j] ? own.chances[i] * foe.chances[j] : 0;
                losses += own.totals[i] < foe.totals[j] ? own.chances[i] * foe.chances[j] : 0;
            }
        }
        return wins + losses == 0 ? 0.5 : wins / (wins + losses);
    }

    private static Outlook outlook(DuelSide side) {
        return side.model().meleeWeapons().stream()
                .filter(weapon -> weapon.index() == MeleeWeapon.BARE_HANDS
                        || WeaponUses.canUse(side.melee().context(side.model(), weapon.mode()), weapon.index()))
                .map(weapon -> outlook(
                        side,
                        new EffectiveMeleeWeapon(side.melee().context(side.model(), weapon.mode()), weapon.mode())))
                .max(Comparator.comparingDouble(Outlook::ahead))
                .orElseThrow();
    }

    private static Outlook outlook(DuelSide side, EffectiveMeleeWeapon weapon) {
        RuleContext context = weapon.context();
        ModifiedStat initiative =
                ModifiedStat.plain(0).plus("Initiative", weapon.initiative().value());
        int dice = Focus.dice(context).value();
        boolean high = context.may(Permission.KEEP_HIGHER_FOCUS_DIE);
        int[] totals = new int[Rolls.D6];
        double[] chances = new double[Rolls.D6];
        for (int face = 1; face <= Rolls.D6; face++) {
            int rank = high ? face : Rolls.NEVER - face;
            totals[face - 1] = new Focus(side).total(context, initiative, face).unbounded();
            chances[face - 1] = (Math.pow(rank, dice) - Math.pow(rank - 1, dice)) / Math.pow(Rolls.D6, dice);
        }
        double each = ExpectedHarm.ofBlow(weapon, side.foe().model());
        DiceExpression more = weapon.mode().attacks().plus();
        ModifiedStat attacks = ModifiedStat.plain(weapon.attacks((more.min() + more.max()) / 2));
        int opening = context.value(Quantity.OPENING_ATTACKS, 0);
        double survives = context.may(Permission.OUTLIVE_OPENING) ? 1 : 0;
        return new Outlook(
                context.may(Permission.TAKE_ADVANTAGE),
                totals,
                chances,
                survives
                        * each
                        * (opening
                                + Exchange.attacks(context, attacks, true, () -> MEAN_D3)
                                        .value()),
                survives
                        * each
                        * (opening
                                + Exchange.attacks(context, attacks, false, () -> MEAN_D3)
                                        .value()));
    }
}
