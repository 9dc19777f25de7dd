package dev.warptable.battle.challenge;

import dev.warptable.battle.card.RangedMode;
import dev.warptable.battle.card.RangedWeapon;
import dev.warptable.battle.estimate.ExpectedHarm;
import dev.warptable.battle.geometry.Plane;
import dev.warptable.battle.harm.Delivery;
import dev.warptable.battle.harm.Hit;
import dev.warptable.battle.harm.Wounding;
import dev.warptable.battle.reaction.ReactionWindows;
import dev.warptable.battle.rules.HooksInPlay;
import dev.warptable.battle.rules.RuleContext;
import dev.warptable.battle.rules.WeaponUses;
import dev.warptable.battle.rules.hook.Circumstance;
import dev.warptable.battle.rules.hook.Permission;
import dev.warptable.battle.rules.hook.Quantity;
import dev.warptable.battle.shooting.EffectiveRangedWeapon;
import dev.warptable.battle.state.Battle;
import dev.warptable.engine.decision.Choice;
import dev.warptable.engine.decision.Offers;
import dev.warptable.engine.flow.Procedure;
import dev.warptable.proto.battle.ChallengeStepKind;
import dev.warptable.proto.battle.HitsRolled;
import dev.warptable.proto.battle.Status;
import dev.warptable.proto.battle.Topic;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A duellist's shot at its opponent, with one weapon and from an inch away.
 *
 * @param permission what a weapon needs, to be fired at this moment
 */
record DuelFire(DuelSide side, Permission permission) {
    static final Procedure<Battle> BEFORE_STRIKES = new Procedure<Battle>("duel-shot")
            .decision(
                    "FIRE",
                    (battle, model, offers) -> beforeStrikes(battle, model).ask(offers),
                    (battle, model, choice) -> beforeStrikes(battle, model).fire(choice),
                    (battle, model) -> beforeStrikes(battle, model).fire(null))
            .stage("TALLY", (battle, model) -> Exchange.tally(DuelSide.of(battle, model)));

    private record Shot(int gun, EffectiveRangedWeapon weapon) {
        String verb() {
            return "duel-fire/" + gun + "/" + weapon.mode().number();
        }
    }

    static DuelFire onChoosing(Battle battle, int model) {
        return new DuelFire(DuelSide.of(battle, model), Permission.FIRE_IN_FACE_OFF);
    }

    private static DuelFire beforeStrikes(Battle battle, int model) {
        return new DuelFire(DuelSide.of(battle, model), Permission.FIRE_BEFORE_STRIKES);
    }

    /** Whoever has the Advantage shoots first. */
    static void beforeStrikes(Duel duel) {
        DuelSide holder = duel.advantage();
        if (holder != null && HooksInPlay.include(duel.battle(), Permission.FIRE_BEFORE_STRIKES)) {
            duel.battle().flow().call(BEFORE_STRIKES, holder.model().id());
            duel.battle().flow().call(BEFORE_STRIKES, holder.foe().model().id());
        }
    }

    /** The likeliest to do most harm first. */
    private List<Shot> shots() {
        Battle battle = side.battle();
        List<Shot> shots = new ArrayList<>();
        if (!HooksInPlay.include(battle, permission) || !side.duel().isOn()) {
            return shots;
        }
        for (RangedWeapon gun : side.model().guns()) {
            for (RangedMode mode : gun.modes()) {
                RuleContext context = RuleContext.of(battle, side.model(), mode)
                        .against(side.foe().model())
                        .inCombat(side.melee().id())
                        .during(Circumstance.SHOOTING)
                        .during(Circumstance.CHALLENGE)
                        .atRange(Plane.INCH);
                boolean snap = battle.has(side.unit(), Status.STATUS_SUPPRESSED) || !context.may(Permission.AIM);
                EffectiveRangedWeapon weapon =
                        new EffectiveRangedWeapon(context.during(Circumstance.SNAP_SHOTS, snap), mode);
                if (context.may(permission)
                        && WeaponUses.canUse(context, gun.index())
                        && !mode.profile().template()
                        && mode.profile().minRange() <= 1
                        && weapon.blastSize() == 0
                        && weapon.skill().value() > 0) {
                    shots.add(new Shot(gun.index(), weapon));
                }
            }
        }
        shots.sort(Comparator.comparingDouble(shot -> -ExpectedHarm.ofShots(shot.weapon)));
        return shots;
    }

    /** A plain shot can only help, so one that is the only one is taken unasked. */
    void ask(Offers offers) {
        List<Shot> shots = shots();
        if (!side.battle().delegates(side.seat(), Topic.TOPIC_WEAPONS)
                && (shots.size() > 1
                        || shots.stream().anyMatch(shot -> shot.weapon.mode().needsThought()))) {
            offers.ask(side.seat(), "What does " + side.model().title() + " fire at its opponent?");
            shots.forEach(shot -> offers.add(
                    shot.verb(), side.model().id(), shot.weapon.mode().name()));
            offers.add(ReactionWindows.PASS, 0, "Hold fire");
        }
    }

    /** The choice is null when there was nothing to ask. */
    void fire(@Nullable Choice choice) {
        shots().stream()
                .filter(shot -> choice == null || choice.verb().equals(shot.verb()))
                .findFirst()
                .ifPresent(this::roll);
    }

    private void roll(Shot shot) {
        EffectiveRangedWeapon weapon = shot.weapon;
        RuleContext context = weapon.context();
        Exchange.watch(side);
        WeaponUses.spend(context, shot.gun);
        side.report(ChallengeStepKind.CHALLENGE_STEP_KIND_FIRED, Objects.requireNonNull(context.allowedBy(permission)));
        int skill = weapon.skill().value();
        int misfiresOn = context.value(Quantity.MISFIRE_ROLL, 0);
        List<Hit> misfires = new ArrayList<>();
        HitsRolled.Builder event = HitsRolled.newBuilder()
                .setWeapon(weapon.mode().name())
                .setShots(weapon.shots())
                .setSnapShots(weapon.isSnap());
        List<Hit> hits = weapon.hitTest(skill).roll(event, weapon.isUnerring(skill), false, face -> {
            if (face <= misfiresOn) {
                misfires.add(Hit.PLAIN);
            }
        });
        Delivery delivery = Exchange.delivery(side, false);
        Wounding.strike(side.foe().unit(), weapon.hitProfile(), hits, delivery);
        Wounding.strike(
                side.unit(),
                new EffectiveRangedWeapon(context.only(Circumstance.MISFIRE.bit()), weapon.mode()).hitProfile(),
                misfires,
                delivery);
    }
}
