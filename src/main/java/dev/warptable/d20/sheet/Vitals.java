package dev.warptable.d20.sheet;

import dev.warptable.d20.check.DifficultyClasses;
import dev.warptable.d20.check.Energy;
import dev.warptable.d20.check.Stat;
import dev.warptable.d20.pack.CharacterFile;
import dev.warptable.d20.pack.Condition;
import dev.warptable.d20.pack.ConditionFlag;
import dev.warptable.d20.pack.SheetValue;
import dev.warptable.encounter.state.Encounter;
import dev.warptable.encounter.state.Figures;
import dev.warptable.proto.d20.D20Event;
import dev.warptable.proto.d20.HitPointsChanged;
import dev.warptable.proto.d20.Loss;
import dev.warptable.proto.d20.Possessed;
import dev.warptable.proto.encounter.Figure;
import dev.warptable.proto.encounter.Presence;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Hit points, dying, and what follows from a character's state. */
public final class Vitals {
    public static final String DAEMONS = "daemons";
    private static final int MASSIVE = 50;
    private static final int DRAIN = 2;

    private Vitals() {}

    public static int hurtByWeapon(Actor actor, int amount, String cause) {
        return hurt(actor, amount - actor.stats().highest(Stat.DAMAGE_REDUCTION), cause);
    }

    /**
     * Deals damage less any resistance to its energy, and returns the damage taken. With no energy, nothing resists it.
     */
    public static int hurtByEnergy(Actor actor, int amount, @Nullable Energy energy, String cause) {
        int halved = halves(actor, energy) ? amount / 2 : amount;
        return hurt(actor, halved - (energy == null ? 0 : actor.stats().highest(energy.resistance())), cause);
    }

    public static boolean halves(Actor actor, @Nullable Energy energy) {
        return energy != null
                && actor.activeEffects().powers().stream()
                        .map(working -> working.power().version(working.effect().getVersion()))
                        .anyMatch(version -> version != null && version.halves() == energy);
    }

    /**
     * Deals damage that nothing reduces, and returns the damage taken. It tests the concentration of one who is
     * casting.
     */
    public static int hurt(Actor actor, int damage, String cause) {
        if (!actor.isPresent()) {
            return 0;
        }
        int amount = Math.max(0, damage);
        int absorbed = Math.min(amount, actor.base(SheetValue.TEMPORARY_HIT_POINTS));
        actor.set(SheetValue.TEMPORARY_HIT_POINTS, actor.base(SheetValue.TEMPORARY_HIT_POINTS) - absorbed);
        actor.set(SheetValue.DAMAGE, actor.base(SheetValue.DAMAGE) + amount - absorbed);
        actor.tell(actor.audience(), D20Event.newBuilder().setDamaged(change(actor, amount, cause)));
        if (amount == 0) {
            return 0;
        }
        actor.mark(Condition.STABLE, false);
        endAll(actor, ConditionFlag.WAKES);
        if (amount >= MASSIVE
                && actor.stats().hitPoints() > CharacterFile.DEATH
                && !D20Roll.of(actor, Stat.FORTITUDE, "a Fortitude save against massive damage")
                        .passes(15)) {
            actor.mark(Condition.DEAD, true);
        }
        review(actor);
        Concentration.check(actor, "injury", level -> DifficultyClasses.injury(amount, level), false);
        return amount;
    }

    public static void endAll(Actor actor, ConditionFlag flag) {
        if (actor.has(flag)) {
            actor.end(effect -> ActiveEffects.brings(actor.game().contentIndex(), effect, flag));
        }
    }

    public static void heal(Actor actor, int amount, String cause) {
        actor.set(SheetValue.DAMAGE, actor.base(SheetValue.DAMAGE) - amount);
        actor.tell(actor.audience(), D20Event.newBuilder().setHealed(change(actor, amount, cause)));
        stabilise(actor);
    }

    private static HitPointsChanged.Builder change(Actor actor, int amount, String cause) {
        return HitPointsChanged.newBuilder()
                .setAmount(amount)
                .setHitPoints(actor.stats().hitPoints())
                .setCause(cause);
    }

    public static void stabilise(Actor actor) {
        actor.mark(Condition.STABLE, actor.stats().hitPoints() < 0);
        review(actor);
    }

    /** Plays one turn of a dying character. */
    public static void bleed(Actor actor) {
        if (actor.chance("stabilising", 10)) {
            stabilise(actor);
        } else {
            strain(actor, "bleeding");
        }
    }

    /** Loses a hit point, which is not damage. */
    public static void strain(Actor actor, String cause) {
        actor.set(SheetValue.DAMAGE, actor.base(SheetValue.DAMAGE) + 1);
        actor.tell(actor.audience(), D20Event.newBuilder().setDamaged(change(actor, 1, cause)));
        review(actor);
    }

    public static void drainSoul(Actor actor) {
        actor.set(SheetValue.CONSTITUTION_DRAIN, actor.base(SheetValue.CONSTITUTION_DRAIN) + DRAIN);
        actor.set(SheetValue.TEMPORARY_HIT_POINTS, 0);
        actor.set(SheetValue.DAMAGE, actor.stats().maxHitPoints() + 1);
        actor.mark(Condition.SOUL_TORN, true);
        review(actor);
    }

    /** Brings the conditions, the presence and the look of a figure into line with its numbers. */
    public static void review(Actor actor) {
        Figures figures = actor.game().encounter().figures();
        Presence before = actor.figure().getPresence();
        if (before != Presence.PRESENCE_REMOVED
                && actor.sheet().getSummoned()
                && actor.activeEffects().powers().stream()
                        .allMatch(working -> working.power().summons().isEmpty())) {
            figures.remove(actor.id());
            figures.setController(actor.id(), Encounter.GAME_MASTER);
        } else if (before != Presence.PRESENCE_REMOVED) {
            if (before == Presence.PRESENCE_DEAD && !actor.is(Condition.DEAD)) {
                revive(actor);
            }
            reviewLife(actor);
            reviewLook(actor);
        }
        GrappleState.review(actor);
        if (!actor.canAct()) {
            actor.mark(Condition.READIED, false);
            actor.mark(Condition.RITUAL, false);
        }
        if (actor.has(ConditionFlag.DROPS_ITEMS)) {
            actor.mark(Condition.WIELDING, false);
        }
        boolean lifted = actor.sheet().getCast().getWaiting() && !actor.is(Condition.CASTING);
        if (actor.sheet().hasCast() && (lifted || !actor.canAct())) {
            Concentration.lose(actor, Loss.LOSS_CONCENTRATION);
        }
    }

    private static void revive(Actor actor) {
        actor.set(
                SheetValue.CONSTITUTION_DRAIN,
                Math.min(actor.base(SheetValue.CONSTITUTION_DRAIN), actor.base(Stat.CONSTITUTION) - 1));
        actor.set(
                SheetValue.DAMAGE,
                Math.min(actor.base(SheetValue.DAMAGE), actor.stats().maxHitPoints() - 1));
    }

    private static void reviewLife(Actor actor) {
        boolean dead = actor.is(Condition.DEAD)
                || actor.stats().hitPoints() <= CharacterFile.DEATH
                || actor.stats().score(Stat.CONSTITUTION) == 0;
        if (dead && actor.is(Condition.SOUL_TORN)) {
            possess(actor);
            dead = false;
        }
        int hitPoints = actor.stats().hitPoints();
        boolean down = !dead && hitPoints < 0;
        actor.mark(Condition.DEAD, dead);
        actor.mark(Condition.STABLE, down && actor.is(Condition.STABLE));
        actor.mark(Condition.DYING, down && !actor.is(Condition.STABLE));
        actor.mark(Condition.DISABLED, !dead && hitPoints == 0);
        actor.mark(Condition.SOUL_TORN, actor.is(Condition.SOUL_TORN) && actor.is(Condition.DYING));
        if (down) {
            actor.mark(Condition.PRONE, true);
        }
    }

    private static void reviewLook(Actor actor) {
        Figure figure = actor.figure();
        int hitPoints = actor.stats().hitPoints();
        int max = actor.stats().maxHitPoints();
        boolean dead = actor.is(Condition.DEAD);
        Presence alive = actor.has(ConditionFlag.DOWN) ? Presence.PRESENCE_DOWN : Presence.PRESENCE_STANDING;
        Presence presence = dead ? Presence.PRESENCE_DEAD : alive;
        String hurt = 2 * hitPoints > max ? "hurt" : "badly hurt";
        String health = dead ? "dead" : hitPoints == max ? "unhurt" : hurt;
        if (presence != figure.getPresence() || !health.equals(figure.getHealth())) {
            actor.game()
                    .encounter()
                    .figures()
                    .put(actor.id(), figure.toBuilder().setPresence(presence).setHealth(health));
        }
    }

    private static void possess(Actor actor) {
        Figures figures = actor.game().encounter().figures();
        actor.announce(D20Event.newBuilder().setPossessed(Possessed.getDefaultInstance()));
        actor.set(SheetValue.CONSTITUTION_DRAIN, actor.base(SheetValue.CONSTITUTION_DRAIN) - DRAIN);
        actor.set(SheetValue.DAMAGE, 0);
        Stream.of(Condition.DEAD, Condition.SOUL_TORN, Condition.PRONE)
                .forEach(condition -> actor.mark(condition, false));
        actor.mark(Condition.POSSESSED, true);
        figures.setController(actor.id(), Encounter.GAME_MASTER);
        figures.put(actor.id(), actor.figure().toBuilder().setSide(DAEMONS));
        actor.game()
                .askGameMaster("What daemon has taken " + actor.name()
                        + "? It withdraws until it can take physical form, by a ritual of two hours.");
    }
}
