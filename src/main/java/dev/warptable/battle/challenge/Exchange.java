package dev.warptable.battle.challenge;

import dev.warptable.battle.army.WeaponProfile;
import dev.warptable.battle.assault.EffectiveMeleeWeapon;
import dev.warptable.battle.assault.Strikes;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.geometry.Facing;
import dev.warptable.battle.harm.Casualties;
import dev.warptable.battle.harm.DamageOrigins;
import dev.warptable.battle.harm.Delivery;
import dev.warptable.battle.rules.HooksInPlay;
import dev.warptable.battle.rules.ModifiedStat;
import dev.warptable.battle.rules.RuleContext;
import dev.warptable.battle.rules.Triggers;
import dev.warptable.battle.rules.hook.Circumstance;
import dev.warptable.battle.rules.hook.Permission;
import dev.warptable.battle.rules.hook.Quantity;
import dev.warptable.battle.rules.hook.Step;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.Duels;
import dev.warptable.battle.state.Rolls;
import dev.warptable.content.DiceExpression;
import dev.warptable.engine.flow.Procedure;
import dev.warptable.proto.battle.BattleEntity;
import dev.warptable.proto.battle.Blows;
import dev.warptable.proto.battle.ChallengeStepKind;
import dev.warptable.proto.battle.Damage;
import dev.warptable.proto.battle.Duellist;
import dev.warptable.proto.battle.Model;
import dev.warptable.proto.battle.RollKind;
import dev.warptable.proto.battle.Wound;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.IntSupplier;
import java.util.stream.Stream;

/** The blows of a round. The action of each procedure is the duellist who strikes. */
final class Exchange {
    static final Procedure<Battle> OPENING = new Procedure<Battle>("opening")
            .stage("STRIKE", (battle, model) -> strikeOpening(DuelSide.of(battle, model)))
            .stage("END", (battle, model) -> endOpening(DuelSide.of(battle, model)));

    static final Procedure<Battle> STRIKES = new Procedure<Battle>("duel")
            .decision(
                    "CALL_FIRE",
                    (battle, model, offers) -> new CalledFire(DuelSide.of(battle, model)).ask(offers),
                    (battle, model, choice) -> new CalledFire(DuelSide.of(battle, model)).call(choice))
            .stage("STRIKE", (battle, model) -> strike(DuelSide.of(battle, model)))
            .stage("END", (battle, model) -> endStrikes(DuelSide.of(battle, model)));

    private static final DiceExpression D3 = new DiceExpression(1, 3, 0);
    private static final int MOST_D3S = 10;

    private Exchange() {}

    /** Attacks that a rule gives before the Focus roll. */
    static void open(Duel duel) {
        if (duel.isOn() && HooksInPlay.include(duel.battle(), Quantity.OPENING_ATTACKS)) {
            duel.inOrder().stream()
                    .filter(side -> side.armed().value(Quantity.OPENING_ATTACKS, 0) > 0)
                    .forEach(side ->
                            duel.battle().flow().call(OPENING, side.model().id()));
        }
    }

    private static void strikeOpening(DuelSide side) {
        if (!side.duel().isOn()) {
            side.battle().flow().stop();
            return;
        }
        RuleContext context = side.armed().during(Circumstance.OPENING_ATTACK);
        roll(side, context, weapon -> context.explain(Quantity.OPENING_ATTACKS, 0), false, face -> {});
        boolean wounded = !pendingWounds(side.battle()).isEmpty();
        side.update(state -> state.setOpenedWithWound(wounded));
    }

    private static void endOpening(DuelSide side) {
        tally(side);
        String rule = side.context().forbiddenBy(Permission.OUTLIVE_OPENING);
        if (rule != null && side.duel().isOn()) {
            side.report(ChallengeStepKind.CHALLENGE_STEP_KIND_FELL, rule);
            Casualties.remove(side.battle(), side.unit(), List.of(side.model()));
        }
    }

    /** Whoever has the Advantage strikes first. */
    static void strike(Duel duel, boolean first) {
        DuelSide holder = duel.advantage();
        if (holder != null && duel.isOn()) {
            duel.battle()
                    .flow()
                    .call(STRIKES, (first ? holder : holder.foe()).model().id());
        }
    }

    private static void strike(DuelSide side) {
        tally(side);
        if (!side.duel().isOn()) {
            return;
        }
        boolean advantage = side.equals(side.duel().advantage());
        RuleContext context = side.armed();
        Blows.Builder blows = Blows.newBuilder();
        int hits = roll(
                side,
                context,
                weapon -> attacks(
                        context,
                        weapon.rollAttacks(),
                        advantage,
                        () -> rollD3(side, context, Quantity.ATTACK_DICE, RollKind.ROLL_KIND_SHOTS)),
                advantage && side.foe().context().may(Permission.STRIKE_WHEN_SLAIN),
                face -> blows.setMisses(blows.getMisses() + 1).setFumbles(blows.getFumbles() + (face == 1 ? 1 : 0)));
        side.update(state -> state.setBlows(blows.setHits(hits).setMisses(blows.getMisses() - hits)));
        if (context.may(Permission.SPILL_WOUNDS)) {
            spill(side);
        }
    }

    private static int rollD3(DuelSide side, RuleContext context, Quantity dice, RollKind kind) {
        return Rolls.total(
                side.battle(), kind, side.unit(), D3, context.explain(dice, 0).lastSource());
    }

    /** All of a duellist's attacks, from those that it has with its weapon. */
    static ModifiedStat attacks(RuleContext context, ModifiedStat withWeapon, boolean advantage, IntSupplier d3) {
        ModifiedStat dice = context.explain(Quantity.ATTACK_DICE, 0);
        int rolled = 0;
        for (int i = 0; i < Math.min(dice.value(), MOST_D3S); i++) {
            rolled += d3.getAsInt();
        }
        return context.modifiers(Quantity.DUEL_ATTACKS)
                .apply(withWeapon.plus(dice.lastSource(), rolled).plus("the Focus roll", advantage ? 1 : 0));
    }

    /** Returns the number of hits. */
    private static int roll(
            DuelSide side,
            RuleContext context,
            Function<EffectiveMeleeWeapon, ModifiedStat> attacks,
            boolean deferred,
            IntConsumer onFace) {
        watch(side);
        return new Strikes(side.melee())
                .rollInDuel(side.declared().orElseThrow(), context, attacks, delivery(side, deferred), onFace);
    }

    /** How hits reach the opponent and nobody else. */
    static Delivery delivery(DuelSide side, boolean deferred) {
        return new Delivery(Facing.REAR, new Duels(side.battle()).bystanders(), 0, deferred);
    }

    private static List<Integer> pendingWounds(Battle battle) {
        return battle.loose(entity -> entity.getDamage().getWoundsCount() > 0);
    }

    /** Lets what the opponent's death leaves of the wounds pass to its own unit, and then to the others of the combat. */
    private static void spill(DuelSide side) {
        Battle battle = side.battle();
        List<Integer> units = Stream.concat(
                        Stream.of(side.foe().unit()),
                        side.melee().units(side.foe().seat()).stream())
                .filter(unit -> !unit.vehicle())
                .map(UnitCard::id)
                .distinct()
                .toList();
        for (int id : pendingWounds(battle)) {
            Damage damage = battle.get(id).getDamage();
            if (damage.getOrigin().getModel() == side.model().id()) {
                battle.put(
                        id,
                        BattleEntity.newBuilder().setDamage(damage.toBuilder().addAllSpill(units)));
            }
        }
    }

    /** Notes how the opponent stands before an attack, for {@link #tally}. */
    static void watch(DuelSide side) {
        Model foe = side.battle().state(side.foe().model());
        side.update(
                state -> state.getWatchedBuilder().setWounds(foe.getWounds()).setSurvivalRolls(foe.getSurvivalRolls()));
    }

    /** Credits the duellist with what its opponent has lost since {@link #watch}. Returns whether a wound got through. */
    static boolean tally(DuelSide side) {
        if (!side.state().hasWatched()) {
            return false;
        }
        Duellist.Watched before = side.state().getWatched();
        Model foe = side.battle().state(side.foe().model());
        int lost = Math.max(0, before.getWounds() - foe.getWounds());
        boolean felled = foe.getSurvivalRolls() > before.getSurvivalRolls();
        side.update(state -> state.clearWatched().setDealt(state.getDealt() + lost));
        if (felled && foe.getWounds() > 0) {
            side.foe().update(state -> state.setCheatedDeath(true));
        }
        return lost > 0 || felled;
    }

    private static void endStrikes(DuelSide side) {
        boolean drewBlood = tally(side);
        side.update(state -> state.getBlowsBuilder().setDrewBlood(drewBlood));
        if (side.battle().isStanding(side.foe().model())) {
            side.foe().fire(Step.OPPONENTS_STRIKES);
        }
    }

    /** Removes a duellist that was left to strike back, and sets off what follows hit rolls of 1. */
    static void finish(Duel duel) {
        Battle battle = duel.battle();
        for (DuelSide side : duel.inOrder()) {
            if (battle.onTable(side.unit())) {
                Casualties.remove(battle, side.unit(), battle.slain(side.unit()));
            }
            int fumbles = side.state().getBlows().getFumbles();
            if (fumbles > 0 && battle.isStanding(side.model())) {
                Triggers.fire(side.context(), Step.FUMBLES, 0, fumbles, false, List.of());
            }
        }
    }

    /** Deals the wounds that a rule lets a slain duellist leave its opponent, with the AP and Damage of its weapon. */
    static void part(DuelSide side) {
        Battle battle = side.battle();
        if (side.declared().isEmpty()
                || battle.isStanding(side.model())
                || !battle.isStanding(side.foe().model())) {
            return;
        }
        RuleContext context = side.armed();
        ModifiedStat dice = context.explain(Quantity.PARTING_DICE, 0);
        WeaponProfile weapon = Objects.requireNonNull(context.self().weapon()).profile();
        Damage.Builder damage = Damage.newBuilder()
                .setUnit(side.foe().unit().id())
                .setSeat(side.seat())
                .setSource(dice.lastSource())
                .setOrigin(DamageOrigins.of(RuleContext.ofNobody(battle).during(Circumstance.MELEE)))
                .addAllSpared(new Duels(battle).bystanders());
        for (int i = 0; i < Math.min(dice.value(), MOST_D3S); i++) {
            damage.addAllWounds(Collections.nCopies(
                    rollD3(side, context, Quantity.PARTING_DICE, RollKind.ROLL_KIND_WOUNDS),
                    Wound.newBuilder()
                            .setArmourPenetration(weapon.ap())
                            .setDamage(weapon.damage())
                            .build()));
        }
        if (damage.getWoundsCount() > 0) {
            battle.inflict(damage);
        }
    }
}
