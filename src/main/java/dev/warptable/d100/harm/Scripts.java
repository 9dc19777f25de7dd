package dev.warptable.d100.harm;

import dev.warptable.content.DiceExpression;
import dev.warptable.d100.check.TestScore;
import dev.warptable.d100.pack.Instruction;
import dev.warptable.d100.pack.RollTable;
import dev.warptable.d100.pack.Trait;
import dev.warptable.d100.sheet.Actor;
import dev.warptable.d100.sheet.Game;
import dev.warptable.encounter.state.GameMasterRulings;
import dev.warptable.engine.flow.Procedure;
import dev.warptable.proto.d100.D100Entity;
import dev.warptable.proto.d100.Script;
import dev.warptable.proto.d100.TableRow;
import dev.warptable.proto.encounter.Effect;
import java.util.List;

/** Runs a list of steps from the content, one a stage, so that any of them can wait on a decision. */
public final class Scripts {
    public static final Procedure<Game> SCRIPT = new Procedure<Game>("script").stage("STEP", Scripts::step);
    public static final Procedure<Game> JUDGEMENT = GameMasterRulings.procedure();

    private Scripts() {}

    /** The start of a script. The cause is what the narration says its dice are for. */
    public static Script.Builder on(Actor subject, Actor source, String cause) {
        return Script.newBuilder()
                .setSubject(subject.id())
                .setSource(source.id())
                .setCause(cause);
    }

    /** The start of a script that belongs to a condition. */
    public static Script.Builder of(Actor actor, Effect effect) {
        Actor source = effect.getSource() == 0 ? actor : actor.game().actor(effect.getSource());
        return on(actor, source, effect.getName())
                .setRating(effect.getStrength())
                .setAmount(effect.getAmount());
    }

    public static void run(List<Instruction> steps, Script.Builder script, Game game) {
        if (!steps.isEmpty()) {
            script.setSteps(game.contentIndex().numberOf(steps)).clearNext().clearTrials();
            game.flow().call(SCRIPT, game.open(D100Entity.newBuilder().setScript(script)));
        }
    }

    public static void routine(String name, Script.Builder script, Game game) {
        run(game.contentIndex().routine(name), script, game);
    }

    /** Makes the script's subject test against Fear of its source. */
    public static void frighten(Game game, Script.Builder script, int level) {
        Actor actor = game.actor(script.getSubject());
        if (!actor.is(Trait.FEARLESS)) {
            actor.put(actor.sheet().toBuilder()
                    .setFearFaced(Math.max(level, actor.sheet().getFearFaced())));
            routine("fear", script.setAmount(level).setCause("Fear " + level), game);
        }
    }

    /** Rolls on a table for the script's subject, and runs the row. Taint counts on the two psychic tables. */
    public static void consult(Game game, RollTable.Kind table, int modifier, Script.Builder script) {
        Actor actor = game.actor(script.getSubject());
        int plus = modifier
                + (table == RollTable.Kind.SHOCK ? 0 : actor.mind().sheet().getTaint());
        int limit = DiceExpression.MAX_BONUS;
        int total = actor.roll(
                table.title(), new DiceExpression(1, TestScore.DIE, Math.max(-limit, Math.min(limit, plus))));
        RollTable.Row row = game.contentIndex().table(table).at(total);
        TableRow told =
                TableRow.newBuilder().setName(row.name()).setText(row.text()).build();
        game.announce(
                switch (table) {
                    case PHENOMENA -> actor.event().setPhenomenon(told);
                    case PERILS -> actor.event().setPerils(told);
                    case SHOCK -> actor.event().setShock(told);
                });
        run(row.then(), script.setCause(row.name()), game);
    }

    private static void step(Game game, int id) {
        Script.Builder script = game.action(id).getScript().toBuilder();
        List<Instruction> steps = game.contentIndex().script(script.getSteps());
        new BranchSteps(new ScriptContext(game, script)).perform(steps.get(script.getNext()));
        if (script.getTrialsCount() == 0) {
            script.setNext(script.getNext() + 1);
        }
        if (script.getNext() == steps.size()) {
            game.close(id);
        } else {
            game.put(id, D100Entity.newBuilder().setScript(script));
            game.flow().repeat();
        }
    }
}
