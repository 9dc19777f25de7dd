package dev.warptable.encounter.state;

import dev.warptable.content.Names;
import dev.warptable.engine.decision.Choice;
import dev.warptable.engine.decision.Offers;
import dev.warptable.engine.decision.Parameters;
import dev.warptable.engine.flow.Procedure;
import dev.warptable.engine.state.Audience;
import dev.warptable.proto.encounter.EncounterEntity;
import dev.warptable.proto.encounter.Judgement;

/** Stops play for what the rules leave to the game master, who may intervene before going on. */
public final class GameMasterRulings {
    private GameMasterRulings() {}

    /**
     * Returns the procedure that waits for a ruling. A ruleset keeps one, lists it among its procedures, and calls it
     * with the result of {@link #pose}.
     */
    public static <C extends Context<C>> Procedure<C> procedure() {
        return new Procedure<C>("judgement").decision("RULE", GameMasterRulings::offer, GameMasterRulings::rule);
    }

    public static int pose(Encounter encounter, String question) {
        int id = encounter.draft().freeId(Audience.NOBODY);
        encounter.put(
                id,
                EncounterEntity.newBuilder().setJudgement(Judgement.newBuilder().setQuestion(question)));
        return id;
    }

    private static void offer(Context<?> context, int id, Offers offers) {
        Judgement judgement = context.encounter().draft().get(id).getEncounter().getJudgement();
        Encounter.ask(offers, Encounter.GAME_MASTER, judgement.getQuestion());
        offers.add("rule", 0, "Go on").addParameters(Parameters.line("ruling", "What you tell the table", ""));
    }

    private static void rule(Context<?> context, int id, Choice choice) {
        String ruling = Names.tidy(choice.text("ruling"));
        if (!ruling.isEmpty()) {
            context.encounter().rule(Audience.EVERYONE, "rules: " + ruling);
        }
        context.encounter().draft().remove(id);
    }
}
