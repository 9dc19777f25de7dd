package dev.warptable.battle.reaction;

import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.Response;
import dev.warptable.engine.Choice;
import dev.warptable.engine.Offers;
import dev.warptable.engine.Procedure;
import dev.warptable.proto.battle.Trigger;
import java.util.Collection;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;

/** The one stage that asks a player whether to use a power or react. Each trigger has a procedure made of it. */
public final class Windows {
    public static final String PASS = "pass";

    private static final Map<Trigger, Procedure<Battle>> PROCEDURES = new EnumMap<>(Trigger.class);

    static {
        define(Trigger.TRIGGER_START_PHASE, false, (battle, cause) -> "Start phase: use a psychic power?");
        define(
                Trigger.TRIGGER_ENEMY_MOVED,
                true,
                (battle, cause) -> battle.lineup().unit(cause).title() + " has moved. React?");
        define(
                Trigger.TRIGGER_SHOT_AT,
                true,
                (battle, cause) -> attacker(battle, cause) + " is shooting at " + target(battle, cause) + ". React?");
        define(
                Trigger.TRIGGER_SHOOTING,
                false,
                (battle, cause) -> attacker(battle, cause) + " is about to fire. Use a psychic power?");
        define(
                Trigger.TRIGGER_CASUALTIES,
                true,
                (battle, cause) -> target(battle, cause) + " is about to remove casualties. React?");
        define(
                Trigger.TRIGGER_RESISTANCE_FAILED,
                true,
                (battle, cause) -> battle.get(cause).getCast().getPower() + " was not resisted. Nullify it?");
    }

    private interface Prompt {
        String of(Battle battle, int cause);
    }

    private Windows() {}

    private static void define(Trigger trigger, boolean reactive, Prompt prompt) {
        Procedure.Question<Battle> question = (battle, cause, offers) -> {
            offer(battle, trigger, cause, offers);
            if (!offers.isEmpty()) {
                offers.ask(reactive ? battle.reactiveSeat() : battle.activeSeat(), prompt.of(battle, cause));
                offers.asReaction(reactive);
                offers.orElse(PASS, reactive ? "Do not react" : "Use no power");
            }
        };
        Procedure.Reply<Battle> reply = (battle, cause, choice) -> {
            if (!choice.verb().equals(PASS)) {
                take(battle, trigger, cause, choice);
            }
        };
        PROCEDURES.put(
                trigger,
                new Procedure<Battle>("window")
                        .decision(trigger.name().substring("TRIGGER_".length()), question, reply));
    }

    public static Collection<Procedure<Battle>> procedures() {
        return PROCEDURES.values();
    }

    public static void open(Battle battle, Trigger trigger, int cause) {
        battle.flow().call(Objects.requireNonNull(PROCEDURES.get(trigger)), cause);
    }

    /** For a window that shares another stage's decision. */
    public static void offer(Battle battle, Trigger trigger, int cause, Offers offers) {
        for (Response response : battle.responses(trigger)) {
            response.offer(battle, trigger, cause, offers);
        }
    }

    public static void take(Battle battle, Trigger trigger, int cause, Choice choice) {
        battle.flow().repeat();
        String verb = choice.verb();
        for (Response response : battle.responses(trigger)) {
            if (response.owns(verb)) {
                response.take(battle, cause, choice);
            }
        }
    }

    private static String attacker(Battle battle, int attack) {
        return battle.lineup()
                .unit(battle.get(attack).getAttack().getAttacker())
                .title();
    }

    private static String target(Battle battle, int attack) {
        return battle.lineup().unit(battle.get(attack).getAttack().getTarget()).title();
    }
}
