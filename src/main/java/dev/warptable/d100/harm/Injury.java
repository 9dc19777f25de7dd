package dev.warptable.d100.harm;

import dev.warptable.content.DiceExpression;
import dev.warptable.d100.check.HitLocation;
import dev.warptable.d100.pack.Ability;
import dev.warptable.d100.pack.CorePack;
import dev.warptable.d100.pack.DamageType;
import dev.warptable.d100.pack.ModifierTarget;
import dev.warptable.d100.pack.SheetValue;
import dev.warptable.d100.pack.Trait;
import dev.warptable.d100.sheet.Actor;
import dev.warptable.d100.sheet.Conditions;
import dev.warptable.d100.sheet.Game;
import dev.warptable.engine.state.Audience;
import dev.warptable.proto.d100.Damaged;
import dev.warptable.proto.d100.Sheet;
import dev.warptable.proto.d100.Wounded;

/**
 * One hit's damage, on its way through Toughness and armour.
 *
 * @param naturalTen whether a damage die of an attack showed 10
 */
record Injury(
        Actor source,
        String cause,
        int amount,
        DamageType type,
        HitLocation location,
        int penetration,
        boolean ignoresArmour,
        boolean ignoresToughness,
        boolean naturalTen) {

    private static final DiceExpression D5 = new DiceExpression(1, 5, 0);

    void inflictOn(Actor victim) {
        if (victim.isGone() || victim.conditions().find(Conditions.DYING) != null) {
            return;
        }
        int toughness = ignoresToughness ? 0 : victim.abilities().bonus(Ability.TOUGHNESS);
        int armour = ignoresArmour ? 0 : Math.max(0, protection(victim) - penetration);
        int through = Math.max(0, amount - toughness - armour);
        int taken = naturalTen ? Math.max(1, through) : through;
        victim.put(SheetValue.DAMAGE.set(victim.sheet(), victim.sheet().getDamage() + taken));
        tell(victim, toughness, armour, taken);
        if (!ignoresArmour) {
            wearCover(victim);
        }
        if (taken > 0) {
            sufferCriticals(victim, naturalTen && through > 0);
        }
        Vitals.review(victim);
    }

    private int protection(Actor victim) {
        int worn =
                victim.sheet().getArmour(location.index()) + victim.conditions().total(ModifierTarget.ARMOUR);
        return Math.max(0, worn) + Math.max(0, victim.conditions().total(ModifierTarget.COVER));
    }

    private void wearCover(Actor victim) {
        Conditions conditions = victim.conditions();
        conditions.revise(effect -> {
            int cover = conditions.meaning(effect) == null ? 0 : conditions.bonus(effect, ModifierTarget.COVER);
            if (cover <= 0 || amount <= cover) {
                return effect;
            }
            return cover == 1
                    ? null
                    : effect.toBuilder().setAmount(effect.getAmount() + 1).build();
        });
    }

    private void sufferCriticals(Actor victim, boolean fury) {
        Game game = victim.game();
        int critical = victim.sheet().getDamage() - victim.sheet().getWounds();
        CorePack.Fatal fatal = game.contentIndex().fatal(type, location.part());
        if (critical >= fatal.at() || (fury && victim.is(Trait.MINOR))) {
            Vitals.kill(victim, cause);
            return;
        }
        if (critical == fatal.at() - 1 && fatal.riskBelow()) {
            Scripts.routine("mortal wound", Scripts.on(victim, source, "a mortal wound"), game);
        }
        if (critical > 0) {
            Scripts.routine(
                    "critical", Scripts.on(victim, source, "critical damage").setAmount(critical), game);
        }
        if (fury) {
            int effect = source.roll("the critical effect of a natural 10", D5);
            Scripts.routine(
                    "critical", Scripts.on(victim, source, "a natural 10").setAmount(effect), game);
        }
    }

    private void tell(Actor victim, int toughness, int armour, int taken) {
        Sheet sheet = victim.sheet();
        Damaged.Builder damaged = Damaged.newBuilder()
                .setCause(cause)
                .setType(type.words())
                .setLocation(location.words())
                .setAmount(amount)
                .setToughness(toughness)
                .setArmour(armour)
                .setTaken(taken)
                .setDamage(sheet.getDamage())
                .setWounds(sheet.getWounds());
        victim.game().tell(victim.sheetAudience(), victim.event().setDamaged(damaged));
        if (victim.sheetAudience() != Audience.EVERYONE) {
            Wounded.Builder seen = Wounded.newBuilder()
                    .setLocation(location.words())
                    .setHealth(taken == 0 ? "" : Vitals.health(sheet));
            victim.game().announce(victim.event().setWounded(seen));
        }
    }
}
