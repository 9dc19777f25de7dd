package dev.warptable.sdk.bots.battle;

import dev.warptable.battle.army.ModelType;
import dev.warptable.battle.army.RangedProfile;
import dev.warptable.battle.army.Rule;
import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.army.stat.WeaponStat;
import dev.warptable.battle.card.Lineup;
import dev.warptable.battle.card.MeleeMode;
import dev.warptable.battle.card.MeleeWeapon;
import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.card.RangedMode;
import dev.warptable.battle.card.RangedWeapon;
import dev.warptable.battle.card.SpecialRules;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.harm.Wounding;
import dev.warptable.battle.pack.MeleeTable;
import dev.warptable.battle.shooting.HitTable;
import dev.warptable.battle.state.CurrentStats;
import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/** Roughly how many wounds each unit at full strength takes off each enemy unit, from the printed profiles. */
final class ExpectedWounds {
    private static final int BAND_INCHES = 2;
    private static final int BANDS = 38;
    private static final int TEMPLATE_INCHES = 8;
    private static final double GLANCE = 0.3;
    private static final Map<Lineup, ExpectedWounds> KNOWN = Collections.synchronizedMap(new WeakHashMap<>());

    /** The wounds that one unit does to another. The two shooting arrays are indexed by band of range. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared, and read in the search's innermost loop.
    private record Matchup(float[] moving, float[] still, double melee) {}

    private final MeleeTable meleeHits;
    private final int[] indexes;
    private final int units;
    // Filled on demand, since a large army never meets most of its matchups.
    private final AtomicReferenceArray<@Nullable Matchup> matchups;

    private ExpectedWounds(Lineup lineup) {
        meleeHits = Objects.requireNonNull(lineup.content().pack().meleeHits());
        units = lineup.units().size();
        indexes = new int[lineup.firstLooseId()];
        for (int index = 0; index < units; index++) {
            indexes[lineup.units().get(index).id()] = index;
        }
        matchups = new AtomicReferenceArray<>(units * units);
    }

    static ExpectedWounds of(Lineup lineup) {
        return KNOWN.computeIfAbsent(lineup, ExpectedWounds::new);
    }

    double shooting(UnitCard attacker, UnitCard target, double inches, boolean still) {
        Matchup matchup = matchup(attacker, target);
        int band = Math.max(0, Math.min(BANDS - 1, (int) Math.ceil(inches / BAND_INCHES)));
        return (still ? matchup.still : matchup.moving)[band];
    }

    double melee(UnitCard attacker, UnitCard target) {
        return matchup(attacker, target).melee;
    }

    private Matchup matchup(UnitCard attacker, UnitCard target) {
        int slot = indexes[attacker.id()] * units + indexes[target.id()];
        Matchup known = matchups.get(slot);
        if (known == null) {
            known = new Matchup(
                    byRange(attacker, target, false),
                    byRange(attacker, target, true),
                    attacker.models().stream()
                            .mapToDouble(model -> blows(model, typical(target)))
                            .sum());
            matchups.set(slot, known);
        }
        return known;
    }

    static ModelCard typical(UnitCard unit) {
        return CurrentStats.majority(unit.models(), Stat.W);
    }

    private static float[] byRange(UnitCard attacker, UnitCard target, boolean still) {
        float[] wounds = new float[BANDS];
        for (ModelCard model : attacker.models()) {
            boolean firesAll = model.is(ModelType.VEHICLE) || model.is(ModelType.WALKER);
            for (int band = 0; band < BANDS; band++) {
                double total = 0;
                for (RangedWeapon gun : model.guns()) {
                    double best = 0;
                    for (RangedMode mode : gun.modes()) {
                        best = Math.max(best, shots(model, mode, target, band * BAND_INCHES, still));
                    }
                    total = firesAll ? total + best : Math.max(total, best);
                }
                wounds[band] += (float) total;
            }
        }
        return wounds;
    }

    static double shots(ModelCard model, RangedMode mode, UnitCard target, double inches, boolean still) {
        RangedProfile profile = mode.profile();
        SpecialRules rules = mode.rules();
        if (model.base(Stat.BS) == 0
                || rules.has(Rule.GRENADE)
                || inches > (profile.template() ? TEMPLATE_INCHES : profile.range())) {
            return 0;
        }
        double covered = profile.template() ? 3 : Math.max(1, rules.x(Rule.BLAST) * 0.6);
        double hits = braced(rules, WeaponStat.FP, Chances.mean(profile.firepower()), still)
                * Math.min(covered, target.models().size())
                * (profile.template() ? 1 : Chances.test(HitTable.target(model.base(Stat.BS), false)))
                * (rules.has(Rule.LIMITED) ? 0.3 : 1);
        int strength = (int) braced(rules, WeaponStat.RS, profile.strength(), still);
        int damage = (int) braced(rules, WeaponStat.D, profile.damage(), still);
        ModelCard victim = typical(target);
        int armour = (victim.base(Stat.FRONT) + victim.base(Stat.SIDE) + 1) / 2;
        return hits * perHit(strength, profile.ap(), damage, rules, victim, armour);
    }

    private static double braced(SpecialRules rules, WeaponStat stat, double value, boolean still) {
        return !still
                ? value
                : value * (rules.improves(Rule.ORDNANCE, stat) ? 2 : 1) + (rules.improves(Rule.HEAVY, stat) ? 1 : 0);
    }

    private double blows(ModelCard model, ModelCard victim) {
        double best = 0;
        for (MeleeWeapon blade : model.meleeWeapons()) {
            MeleeMode mode = blade.mode();
            double attacks = model.base(Stat.A) * mode.attacks().times()
                    + Chances.mean(mode.attacks().plus());
            double hits =
                    attacks * Chances.test(meleeHits.target(model.base(Stat.WS), Math.max(1, victim.base(Stat.WS))));
            int strength = mode.strength().apply(model.base(Stat.S));
            best = Math.max(
                    best,
                    hits
                            * perHit(
                                    strength,
                                    mode.profile().ap(),
                                    mode.profile().damage(),
                                    mode.rules(),
                                    victim,
                                    victim.base(Stat.REAR)));
        }
        return model.is(ModelType.VEHICLE) ? 0 : best;
    }

    /** @param armour counts only for a vehicle */
    static double perHit(int strength, int ap, int damage, SpecialRules rules, ModelCard victim, int armour) {
        int loss = Math.min(damage, victim.base(Stat.W));
        if (victim.is(ModelType.VEHICLE)) {
            double reaches = Chances.clamp((7 - armour + strength) / 6.0);
            double pierces = rules.has(Rule.ARMOURBANE) ? reaches : Chances.clamp((6 - armour + strength) / 6.0);
            return pierces * loss + (reaches - pierces) * GLANCE;
        }
        double wounds = Chances.test(Math.min(rules.on(Rule.POISONED), Wounding.target(strength, victim.base(Stat.T))));
        double rends = Chances.test(Math.min(rules.on(Rule.RENDING), rules.on(Rule.CRITICAL_HIT)));
        wounds += (1 - wounds) * rends;
        double breaches = Math.min(wounds, Chances.test(rules.on(Rule.BREACHING)));
        return (breaches * unsaved(victim, 2) + (wounds - breaches) * unsaved(victim, ap)) * loss;
    }

    static double unsaved(ModelCard victim, int ap) {
        int armour = victim.base(Stat.SAV);
        int invulnerable = victim.base(Stat.INV);
        int save = Math.min(
                armour == 0 || (ap != 0 && ap <= armour) ? SpecialRules.NEVER : armour,
                invulnerable == 0 ? SpecialRules.NEVER : invulnerable);
        int shrug =
                Math.min(victim.rules().on(Rule.FEEL_NO_PAIN), victim.rules().on(Rule.SHROUDED));
        return (1 - Chances.test(save)) * (1 - Chances.test(shrug));
    }
}
