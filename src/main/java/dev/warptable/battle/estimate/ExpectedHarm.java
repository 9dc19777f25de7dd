package dev.warptable.battle.estimate;

import dev.warptable.battle.army.RangedProfile;
import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.assault.EffectiveMeleeWeapon;
import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.geometry.Facing;
import dev.warptable.battle.harm.Hit;
import dev.warptable.battle.harm.HitProfile;
import dev.warptable.battle.harm.HitTest;
import dev.warptable.battle.harm.SaveTest;
import dev.warptable.battle.harm.WoundTest;
import dev.warptable.battle.rules.CurrentStats;
import dev.warptable.battle.rules.RuleContext;
import dev.warptable.battle.rules.hook.Quantity;
import dev.warptable.battle.shooting.EffectiveRangedWeapon;
import dev.warptable.battle.state.Rolls;
import dev.warptable.content.DiceExpression;
import dev.warptable.proto.battle.Wound;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The mean wounds that attacks take off a unit, by the same tests that play rolls against. It leaves out cover, what
 * follows an attack, such as further hits, and wounds lost by slaying a model that was already hurt.
 */
public final class ExpectedHarm {
    /** What a glancing hit is reckoned as, in hull points. */
    private static final double GLANCE = 0.3;

    private static final int MODELS_UNDER_A_TEMPLATE = 3;
    private static final double MODELS_FOR_AN_INCH_OF_BLAST = 0.6;

    private ExpectedHarm() {}

    /** The model that stands for the unit as a victim. */
    public static ModelCard typical(UnitCard unit) {
        return CurrentStats.majority(unit.models(), Stat.W);
    }

    /** Of one model's shots. The weapon's context is against the target. A vehicle is hit on its front or side. */
    public static double ofShots(EffectiveRangedWeapon weapon) {
        RuleContext context = weapon.context();
        UnitCard target = Objects.requireNonNull(context.other().unit());
        RangedProfile profile = weapon.mode().profile();
        double covered = profile.template()
                ? MODELS_UNDER_A_TEMPLATE
                : Math.max(1, weapon.blastSize() * MODELS_FOR_AN_INCH_OF_BLAST);
        double shots = mean(profile.firepower(), rolled -> context.value(Quantity.FIREPOWER, rolled))
                * Math.min(covered, target.models().size());
        HitTest test = profile.template()
                ? null
                : weapon.hitTest(CurrentStats.of(context, Stat.BS).value());
        double front = ofOneAttack(test, weapon.hitProfile(), target, Facing.FRONT);
        return shots
                * (target.vehicle()
                        ? (front + ofOneAttack(test, weapon.hitProfile(), target, Facing.LEFT)) / 2
                        : front);
    }

    /** Of one model's blows in a round. The weapon's context is against the target. */
    public static double ofBlows(EffectiveMeleeWeapon weapon) {
        UnitCard target = Objects.requireNonNull(weapon.context().other().unit());
        return mean(weapon.mode().attacks().plus(), weapon::attacks)
                * ofOneAttack(weapon.hitTest(target.models()), weapon.hitProfile(), target, Facing.REAR);
    }

    /** Of one hit that needed no roll. */
    public static double ofHit(HitProfile profile, UnitCard target) {
        return ofOneAttack(null, profile, target, Facing.FRONT);
    }

    private static double mean(DiceExpression dice, IntUnaryOperator modified) {
        return (modified.applyAsInt(dice.min()) + modified.applyAsInt(dice.max())) / 2.0;
    }

    /** With no hit test, it always hits. */
    private static double ofOneAttack(@Nullable HitTest hitTest, HitProfile profile, UnitCard target, Facing facing) {
        ModelCard victim = typical(target);
        WoundTest woundTest = new WoundTest(profile, victim, facing);
        SaveTest saveTest = SaveTest.of(profile.context().against(victim).reversed(), 0, false);
        if (hitTest == null) {
            return ofHit(Hit.PLAIN, woundTest, saveTest);
        }
        double total = 0;
        int misses = 0;
        for (int face = 1; face <= Rolls.D6; face++) {
            Hit hit = hitTest.hitOn(face);
            total += hit == null ? 0 : ofHit(hit, woundTest, saveTest);
            misses += hit == null ? 1 : 0;
        }
        return overOneDie(total, hitTest.rerolls() ? misses : 0);
    }

    private static double ofHit(Hit hit, WoundTest woundTest, SaveTest saveTest) {
        if (woundTest.isAutomatic(hit)) {
            return ofRoll(hit, Rolls.D6, true, woundTest, saveTest);
        }
        double total = 0;
        int failures = 0;
        for (int face = 1; face <= Rolls.D6; face++) {
            total += ofRoll(hit, face, false, woundTest, saveTest);
            failures += woundTest.wounds(face, false) ? 0 : 1;
        }
        return overOneDie(total, woundTest.rerolls() ? failures : 0);
    }

    /** The mean of a die whose faces are worth this total, when so many of them are rolled again. */
    private static double overOneDie(double total, int rerolled) {
        return total / Rolls.D6 * (1 + (double) rerolled / Rolls.D6);
    }

    private static double ofRoll(Hit hit, int face, boolean automatic, WoundTest woundTest, SaveTest saveTest) {
        if (!woundTest.wounds(face, automatic)) {
            return woundTest.glances(face) ? GLANCE : 0;
        }
        Wound wound = woundTest.wound(hit, face);
        int most = Objects.requireNonNull(saveTest.context().self().model()).base(Stat.W);
        return unstopped(saveTest, wound)
                * Math.min(
                        most,
                        saveTest.loss(wound) + chance(woundTest.extraDamage().value()));
    }

    /** The chance that neither a save nor a mitigation roll stops the wound. */
    public static double unstopped(SaveTest test, Wound wound) {
        double fails = 1 - chance(test.best(wound));
        return (test.rerolls() ? fails * fails : fails)
                * (1 - chance(test.mitigation().value()));
    }

    /** The chance that one die reaches the target. A 1 always fails. */
    public static double chance(int target) {
        return (double) Math.max(0, Rolls.NEVER - Math.max(2, target)) / Rolls.D6;
    }
}
