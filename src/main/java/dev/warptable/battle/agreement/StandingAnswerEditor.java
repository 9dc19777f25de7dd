package dev.warptable.battle.agreement;

import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.state.Battle;
import dev.warptable.content.Names;
import dev.warptable.engine.decision.Choice;
import dev.warptable.engine.decision.Offers;
import dev.warptable.engine.decision.Parameters;
import dev.warptable.proto.Argument;
import dev.warptable.proto.Intervention;
import dev.warptable.proto.Option;
import dev.warptable.proto.battle.BattleEvent;
import dev.warptable.proto.battle.StandingAnswers;
import dev.warptable.proto.battle.StandingAnswersSet;
import dev.warptable.proto.battle.Topic;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Lets a player change, at any time, which routine questions the server answers for them. */
public final class StandingAnswerEditor {
    public static final String VERB = "standing-answers";

    private static final String ASK = "Ask me";
    private static final String DECIDE = "Decide for me";
    private static final String CLOSING = "closing";
    private static final String NO_REPOSITION = "no-reposition";
    private static final Map<Topic, String> TOPICS = new EnumMap<>(Map.of(
            Topic.TOPIC_ALLOCATION,
            "Who takes wounds",
            Topic.TOPIC_WILLPOWER,
            "Whose Willpower resists a Curse (the best)",
            Topic.TOPIC_WEAPONS,
            "Which weapons to use",
            Topic.TOPIC_ORDER,
            "The order of fire groups, split fire and combats, and whether to Seize the Initiative (try)",
            Topic.TOPIC_GAMBITS,
            "Which Gambit to choose in a challenge (the first that is open)",
            Topic.TOPIC_MARKERS,
            "Which markers my units hold (the most points)",
            Topic.TOPIC_AFTERMATH,
            "What to do after a combat (hold), a wreck or a repair"));

    private StandingAnswerEditor() {}

    /**
     * Offers the intervention that sets standing answers. A topic that is left out stays as it is; the list of units is
     * always replaced.
     */
    public static void offer(Battle battle, int seat, Offers offers) {
        Option.Builder option = offers.add(VERB, 0, "Set my standing answers");
        TOPICS.forEach((topic, label) -> option.addParameters(Parameters.choice(
                Names.of(topic), label, battle.delegates(seat, topic) ? List.of(DECIDE, ASK) : List.of(ASK, DECIDE))));
        option.addParameters(Parameters.choice(
                CLOSING,
                "Where each model goes in a charge, pile-in or pursuit",
                battle.side(seat).getStanding().getSteers() ? List.of(ASK, DECIDE) : List.of(DECIDE, ASK)));
        List<Integer> units =
                battle.lineup().units(seat).stream().map(UnitCard::id).toList();
        option.addParameters(
                Parameters.entities(NO_REPOSITION, "Never ask about Reposition for", units, 0, units.size()));
    }

    /** The intervention that leaves every topic to the server. */
    public static Intervention everything() {
        Intervention.Builder intervention = Intervention.newBuilder().setOption(VERB);
        TOPICS.keySet()
                .forEach(topic -> intervention.addArguments(
                        Argument.newBuilder().setName(Names.of(topic)).setChoice(DECIDE)));
        return intervention.build();
    }

    public static void set(Battle battle, int seat, Choice choice) {
        StandingAnswers.Builder standing = StandingAnswers.newBuilder()
                .addAllNoReposition(choice.entities(NO_REPOSITION))
                .setSteers(choice.text(CLOSING).equals(ASK));
        TOPICS.keySet().stream()
                .filter(topic -> choice.text(Names.of(topic)).equals(DECIDE))
                .forEach(standing::addTopics);
        battle.put(battle.side(seat).toBuilder().setStanding(standing));
        battle.emit(BattleEvent.newBuilder()
                .setStandingAnswers(StandingAnswersSet.newBuilder().setSeat(seat)));
    }
}
