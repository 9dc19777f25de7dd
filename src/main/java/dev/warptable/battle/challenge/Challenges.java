package dev.warptable.battle.challenge;

import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.assault.Melee;
import dev.warptable.battle.assault.MeleeWeaponChoice;
import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.field.Contact;
import dev.warptable.battle.geometry.Base;
import dev.warptable.battle.reaction.ReactionWindows;
import dev.warptable.battle.rules.hook.Permission;
import dev.warptable.battle.state.Battle;
import dev.warptable.engine.decision.Choice;
import dev.warptable.engine.decision.Offers;
import dev.warptable.engine.flow.Procedure;
import dev.warptable.proto.battle.ChallengeStepKind;
import dev.warptable.proto.battle.Combat;
import dev.warptable.proto.battle.Status;
import dev.warptable.proto.battle.Trigger;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A duel between two champions of a combat, who then take no part in its main fight. */
public final class Challenges {
    public static final Procedure<Battle> PROCEDURE = new Procedure<Battle>("challenge")
            .decision("ISSUE", Challenges::askIssue, Challenges::issue, Challenges::invite)
            .decision("ANSWER", Challenges::askAnswer, Challenges::answer, Challenges::end)
            .decision(
                    "DISGRACE",
                    Challenges::askDisgrace,
                    (battle, id, choice) -> disgrace(battle, id, battle.lineup().model(choice.subject())),
                    (battle, id) -> answerers(battle, id).stream()
                            .findFirst()
                            .ifPresentOrElse(model -> disgrace(battle, id, model), () -> end(battle, id)))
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
            .stage("FOCUS", (battle, id) -> new Duel(new Melee(battle, id)).focus())
            .stage("FIRST_STRIKE", (battle, id) -> new Duel(new Melee(battle, id)).strike(true))
            .stage("SECOND_STRIKE", (battle, id) -> new Duel(new Melee(battle, id)).strike(false))
            .decision("GLORY", Challenges::askGlory, Challenges::glory)
            .stage("SCORE", (battle, id) -> new Duel(new Melee(battle, id)).score());

    static final String CHALLENGE = "challenge";

    /** In the order of the duellists. */
    private static final List<String> WEAPON_STAGES = List.of("CHALLENGER_WEAPON", "ACCEPTOR_WEAPON");

    private Challenges() {}

    /** Empty unless both sides have someone. */
    static List<ModelCard> champions(Melee melee, int seat) {
        IntFunction<List<ModelCard>> able = side -> melee.models(side).stream()
                .filter(model -> melee.context(model).may(Permission.DUEL)
                        && !melee.battle().has(melee.battle().unitOf(model), Status.STATUS_ROUTED))
                .toList();
        List<ModelCard> own = able.apply(Battle.enemyOf(seat)).isEmpty() ? List.of() : able.apply(seat);
        List<ModelCard> bound = own.stream()
                .filter(model -> whyBound(melee, List.of(model)) != null)
                .toList();
        return bound.isEmpty() ? own : bound;
    }

    /** Why one of them must fight, or null if none must. */
    private static @Nullable String whyBound(Melee melee, List<ModelCard> champions) {
        return champions.stream()
                .flatMap(model -> Stream.ofNullable(melee.context(model).whyNot(Permission.REFUSE_CHALLENGES)))
                .findFirst()
                .orElse(null);
    }

    private static void askIssue(Battle battle, int id, Offers offers) {
        offers.ask(battle.activeSeat(), "Issue a challenge?");
        List<ModelCard> champions = champions(new Melee(battle, id), battle.activeSeat());
        champions.forEach(model -> offers.add(CHALLENGE, model.id(), "Challenge with " + model.shortTitle()));
        if (offers.allows(ReactionWindows.PASS, 0, whyBound(new Melee(battle, id), champions))) {
            offers.orElse(ReactionWindows.PASS, "Issue no challenge");
        }
    }

    private static void issue(Battle battle, int id, Choice choice) {
        if (choice.verb().equals(CHALLENGE)) {
            issue(new Melee(battle, id), battle.lineup().model(choice.subject()));
            ReactionWindows.open(battle, Trigger.TRIGGER_CHALLENGED, id);
        } else {
            invite(battle, id);
        }
    }

    static void issue(Melee melee, ModelCard challenger) {
        melee.put(melee.state().toBuilder().addDuellists(challenger.id()));
        Duel.report(melee.battle(), ChallengeStepKind.CHALLENGE_STEP_KIND_ISSUED, challenger.id());
    }

    private static void invite(Battle battle, int id) {
        ReactionWindows.open(battle, Trigger.TRIGGER_NO_CHALLENGE, id);
    }

    private static List<ModelCard> answerers(Battle battle, int id) {
        Melee melee = new Melee(battle, id);
        return melee.state().getDuellistsCount() == 0
                ? List.of()
                : champions(melee, Battle.enemyOf(challenger(battle, id).seat()));
    }

    /** Whether the unit has models that could accept the challenge, all of higher printed Weapon Skill than its issuer. */
    public static boolean outclasses(Melee melee, UnitCard unit) {
        Battle battle = melee.battle();
        List<ModelCard> own = answerers(battle, melee.id()).stream()
                .filter(model -> battle.unitOf(model) == unit)
                .toList();
        return !own.isEmpty()
                && own.stream()
                        .allMatch(model -> model.base(Stat.WS)
                                > challenger(battle, melee.id()).base(Stat.WS));
    }

    private static ModelCard challenger(Battle battle, int id) {
        return battle.lineup().model(battle.get(id).getCombat().getDuellists(0));
    }

    private static void askAnswer(Battle battle, int id, Offers offers) {
        List<ModelCard> answerers = answerers(battle, id);
        if (!answerers.isEmpty()) {
            offers.ask(answerers.get(0).seat(), challenger(battle, id).title() + " has issued a challenge.");
            answerers.forEach(model -> offers.add("accept", model.id(), "Accept with " + model.shortTitle()));
            if (offers.allows("refuse", 0, whyBound(new Melee(battle, id), answerers))) {
                offers.add("refuse", 0, "Refuse, and have one of them Disgraced");
            }
        }
    }

    private static void answer(Battle battle, int id, Choice choice) {
        if (choice.subject() != 0) {
            Melee melee = new Melee(battle, id);
            Combat.Builder combat = melee.state().toBuilder().addDuellists(choice.subject());
            combat.getDuellistsList()
                    .forEach(model ->
                            combat.addDuelWounds(battle.get(model).getModel().getWounds()));
            melee.put(combat);
            Duel.report(battle, ChallengeStepKind.CHALLENGE_STEP_KIND_ACCEPTED, choice.subject());
            closeRanks(melee);
            beginRound(melee);
        }
    }

    /** If only the duellists held the two sides together, the rest pile in. */
    private static void closeRanks(Melee melee) {
        Battle battle = melee.battle();
        List<ModelCard> active = melee.fighters(battle.activeSeat());
        List<ModelCard> reactive = melee.fighters(battle.reactiveSeat());
        List<Base> bases = reactive.stream().map(battle::base).toList();
        if (active.stream().allMatch(model -> battle.base(model).gapToNearest(bases) > Contact.GAP)) {
            melee.pileIn(model -> active.contains(model) || reactive.contains(model));
        }
    }

    /** The Reactive player picks a weapon first, whoever issued the challenge. */
    private static void beginRound(Melee melee) {
        boolean intervened =
                new Duel(melee).duellist(0).seat() == melee.battle().reactiveSeat();
        melee.battle().flow().goTo(WEAPON_STAGES.get(intervened ? 0 : 1));
    }

    private static void arm(Battle battle, int id, int duellist, @Nullable Choice choice) {
        weaponChoice(battle, id, duellist).declare(choice);
        Duel duel = new Duel(new Melee(battle, id));
        int other = 1 - duellist;
        boolean waits = duel.isOn() && duel.declared(duel.duellist(other)).isEmpty();
        battle.flow().goTo(waits ? WEAPON_STAGES.get(other) : "FOCUS");
    }

    private static void askDisgrace(Battle battle, int id, Offers offers) {
        List<ModelCard> answerers = answerers(battle, id);
        if (answerers.size() > 1) {
            offers.ask(challenger(battle, id).seat(), "The challenge was refused. Who is Disgraced?");
            answerers.forEach(model -> offers.add("disgrace", model.id(), model.title()));
        }
    }

    private static void disgrace(Battle battle, int id, ModelCard model) {
        battle.put(model, battle.state(model).toBuilder().setDisgraced(true));
        Duel.report(battle, ChallengeStepKind.CHALLENGE_STEP_KIND_DISGRACED, model.id());
        end(battle, id);
    }

    private static void end(Battle battle, int id) {
        Melee melee = new Melee(battle, id);
        melee.put(melee.state().toBuilder().clearDuellists());
        battle.flow().stop();
    }

    private static MeleeWeaponChoice weaponChoice(Battle battle, int id, int duellist) {
        Melee melee = new Melee(battle, id);
        return new MeleeWeaponChoice(
                melee,
                new Duel(melee).isOn()
                        ? List.of(battle.lineup().model(melee.state().getDuellists(duellist)))
                        : List.of());
    }

    private static void askGlory(Battle battle, int id, Offers offers) {
        Melee melee = new Melee(battle, id);
        if (new Duel(melee).isOn() && melee.state().getAdvantage() != 0) {
            offers.ask(
                    battle.lineup().model(melee.state().getAdvantage()).seat(),
                    "Both duellists stand. Fight another round?");
            offers.add("again", 0, "Fight on");
            offers.orElse(ReactionWindows.PASS, "End the challenge");
        }
    }

    private static void glory(Battle battle, int id, Choice choice) {
        if (!choice.verb().equals(ReactionWindows.PASS)) {
            Melee melee = new Melee(battle, id);
            melee.put(melee.state().toBuilder().clearStrikes().clearAdvantage());
            beginRound(melee);
        }
    }
}
