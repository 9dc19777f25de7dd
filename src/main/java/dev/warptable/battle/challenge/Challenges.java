package dev.warptable.battle.challenge;

import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.assault.Melee;
import dev.warptable.battle.assault.MeleeWeaponChoice;
import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.rules.hook.Step;
import dev.warptable.battle.state.Battle;
import dev.warptable.engine.decision.Choice;
import dev.warptable.engine.flow.Procedure;
import dev.warptable.proto.battle.Combat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A duel between two champions of a combat, who then take no part in its main fight. */
public final class Challenges {
    public static final Procedure<Battle> PROCEDURE = new Procedure<Battle>("challenge")
            .decision("ISSUE", Declaration::askIssue, Declaration::issue, Declaration::invite)
            .decision("NAME", Declaration::askName, Declaration::name, Declaration::nameByDefault)
            .decision("ANSWER", Declaration::askAnswer, Declaration::answer, Challenges::end)
            .decision("DISGRACE", Declaration::askDisgrace, Declaration::disgrace, Declaration::disgraceByDefault)
            .stage("FACE_OFF", (battle, id) -> FaceOff.begin(duel(battle, id)))
            .stage("STAND_INS", (battle, id) -> StandIns.offer(duel(battle, id)))
            .stage("FOCUS_START", (battle, id) -> beginFocus(duel(battle, id)))
            .decision(
                    "ACCEPTOR_WEAPON",
                    (battle, id, offers) -> weaponChoice(battle, id, 1).ask(offers),
                    (battle, id, choice) -> arm(battle, id, 1, choice),
                    (battle, id) -> arm(battle, id, 1, null))
            .decision(
                    "CHALLENGER_WEAPON",
                    (battle, id, offers) -> weaponChoice(battle, id, 0).ask(offers),
                    (battle, id, choice) -> arm(battle, id, 0, choice),
                    (battle, id) -> arm(battle, id, 0, null))
            .stage("OPENING", (battle, id) -> Exchange.open(duel(battle, id)))
            .stage("FOCUS", (battle, id) -> Focus.settle(duel(battle, id)))
            .stage("SHOTS", (battle, id) -> DuelFire.beforeStrikes(duel(battle, id)))
            .stage("FIRST_STRIKE", (battle, id) -> Exchange.strike(duel(battle, id), true))
            .stage("SECOND_STRIKE", (battle, id) -> Exchange.strike(duel(battle, id), false))
            .stage("FUMBLES", (battle, id) -> Exchange.finish(duel(battle, id)))
            .stage("ROUND_END", (battle, id) -> Glory.endRound(duel(battle, id)))
            .decision(
                    "ACCEPTOR_EXIT",
                    (battle, id, offers) -> Glory.askExit(duel(battle, id).side(1), offers),
                    (battle, id, choice) -> Glory.exit(duel(battle, id).side(1), choice))
            .decision(
                    "CHALLENGER_EXIT",
                    (battle, id, offers) -> Glory.askExit(duel(battle, id).side(0), offers),
                    (battle, id, choice) -> Glory.exit(duel(battle, id).side(0), choice))
            .decision(
                    "GLORY",
                    (battle, id, offers) -> Glory.ask(duel(battle, id), offers),
                    (battle, id, choice) -> Glory.answer(battle, choice),
                    (battle, id) -> Glory.goOnIfBound(duel(battle, id)))
            .stage("SCORE", (battle, id) -> Glory.score(duel(battle, id)))
            .decision("ANOTHER", Declaration::askAnother, Declaration::another, Challenges::end);

    /** It and the procedures that it calls, whose action is a duellist. */
    public static final List<Procedure<Battle>> PROCEDURES = List.of(
            PROCEDURE,
            FaceOff.PROCEDURE,
            StandIns.PROCEDURE,
            Exchange.OPENING,
            Exchange.STRIKES,
            DuelFire.BEFORE_STRIKES);

    /** In the order of the duellists. */
    private static final List<String> WEAPON_STAGES = List.of("CHALLENGER_WEAPON", "ACCEPTOR_WEAPON");

    private Challenges() {}

    private static Duel duel(Battle battle, int id) {
        return new Duel(new Melee(battle, id));
    }

    /** Whether the unit has models that could accept the challenge, all of higher printed Weapon Skill than its issuer. */
    public static boolean outclasses(Melee melee, UnitCard unit) {
        Champions champions = new Champions(melee);
        List<ModelCard> own = champions.answerers().stream()
                .filter(model -> melee.battle().unitOf(model) == unit)
                .toList();
        return !own.isEmpty()
                && own.stream()
                        .allMatch(model ->
                                model.base(Stat.WS) > champions.challenger().base(Stat.WS));
    }

    /** The Reactive player picks a weapon first, whoever issued the challenge. */
    private static void beginFocus(Duel duel) {
        if (duel.isOn()) {
            duel.inOrder().forEach(side -> side.fire(Step.FOCUS_START));
        }
        boolean intervened = duel.side(0).seat() == duel.battle().reactiveSeat();
        duel.battle().flow().goTo(WEAPON_STAGES.get(intervened ? 0 : 1));
    }

    private static void arm(Battle battle, int id, int index, @Nullable Choice choice) {
        weaponChoice(battle, id, index).declare(choice);
        Duel duel = duel(battle, id);
        boolean waits = duel.isOn() && duel.side(1 - index).declared().isEmpty();
        battle.flow().goTo(waits ? WEAPON_STAGES.get(1 - index) : "OPENING");
    }

    private static MeleeWeaponChoice weaponChoice(Battle battle, int id, int index) {
        Duel duel = duel(battle, id);
        return new MeleeWeaponChoice(
                duel.melee(), duel.isOn() ? List.of(duel.side(index).model()) : List.of());
    }

    /** Whoever has duelled stays out of the main fight. */
    static void end(Battle battle, int id) {
        Melee melee = new Melee(battle, id);
        new Duel(melee).close();
        Combat combat = melee.state();
        melee.put(combat.toBuilder().addAllDuellists(combat.getFoughtList()));
        battle.flow().stop();
    }
}
