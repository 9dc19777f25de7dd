package dev.warptable.encounter.state;

import dev.warptable.content.DiceExpression;
import dev.warptable.encounter.map.MapGeometry;
import dev.warptable.encounter.map.Scale;
import dev.warptable.engine.decision.Offers;
import dev.warptable.engine.state.Audience;
import dev.warptable.engine.state.Draft;
import dev.warptable.proto.Entity;
import dev.warptable.proto.Event;
import dev.warptable.proto.encounter.EncounterEntity;
import dev.warptable.proto.encounter.EncounterEvent;
import dev.warptable.proto.encounter.Rolled;
import dev.warptable.proto.encounter.Ruled;
import dev.warptable.proto.encounter.Scene;
import dev.warptable.proto.table.Roll;
import java.util.ArrayList;
import java.util.List;

/** One command's encounter: the scene, and the way to its figures, effects, map and dice. */
public final class Encounter {
    public static final int GAME_MASTER = 0;
    public static final int ONLY_GAME_MASTER = Audience.seat(GAME_MASTER);

    static final int SCENE = 1;

    private final Draft draft;
    private final Figures figures = new Figures(this);
    private final FigureEffects effects = new FigureEffects(this);
    private final MapFeatures terrain;

    public Encounter(Draft draft, Scale scale) {
        this.draft = draft;
        this.terrain = new MapFeatures(this, scale);
    }

    public Draft draft() {
        return draft;
    }

    public Figures figures() {
        return figures;
    }

    public FigureEffects effects() {
        return effects;
    }

    public MapFeatures terrain() {
        return terrain;
    }

    public MapGeometry geometry() {
        return terrain.geometry();
    }

    public Scene scene() {
        return draft.get(SCENE).getEncounter().getScene();
    }

    public void put(Scene.Builder scene) {
        put(SCENE, EncounterEntity.newBuilder().setScene(scene));
    }

    void put(int id, EncounterEntity.Builder entity) {
        draft.put(Entity.newBuilder().setId(id).setEncounter(entity).build());
    }

    /** Whether it is this figure's turn. A turn must end early once this is false. */
    public boolean isActing(int figure) {
        Scene scene = scene();
        return scene.getInInitiative() && scene.getActing() == figure;
    }

    /** Moves a figure in the order to just before or after another, whatever it rolled. */
    public void reorder(int figure, int other, boolean after) {
        List<Integer> order = new ArrayList<>(scene().getOrderList());
        if (figure != other && order.contains(other)) {
            order.remove(Integer.valueOf(figure));
            order.add(order.indexOf(other) + (after ? 1 : 0), figure);
            figures.setInitiative(figure, figures.veil(other).getInitiativeList());
            put(scene().toBuilder().clearOrder().addAllOrder(order));
        }
    }

    /** Who sees the dice that a seat rolls: the game master's are secret. */
    public static int rollAudience(int seat) {
        return seat == GAME_MASTER ? ONLY_GAME_MASTER : Audience.EVERYONE;
    }

    /** Puts a question to a seat. Only it and the game master see the options. */
    public static void ask(Offers offers, int seat, String prompt) {
        offers.ask(seat, prompt);
        offers.showOnlyTo(Audience.seat(seat) | ONLY_GAME_MASTER);
    }

    /** Rolls for a figure, or for nobody with zero, and tells of it. Returns the total. */
    public int roll(int audience, int seat, int figure, String purpose, DiceExpression dice) {
        if (dice.isFixed()) {
            return dice.bonus();
        }
        Roll roll = throwDice(audience, seat, dice.count(), dice.sides());
        int total = roll.getDiceList().stream().mapToInt(Integer::intValue).sum() + dice.bonus();
        report(audience, figure, purpose, roll, dice.bonus(), total);
        return total;
    }

    /** The caller must put the roll in an event before it rolls again. */
    public Roll throwDice(int audience, int seat, int count, int sides) {
        Roll.Builder roll = Roll.newBuilder().setSides(sides).setSeat(seat);
        for (int i = 0; i < count; i++) {
            roll.addDice(draft.roll(sides, audience));
        }
        return roll.build();
    }

    public void report(int audience, int figure, String purpose, Roll roll, int bonus, int total) {
        Rolled.Builder rolled =
                Rolled.newBuilder().setPurpose(purpose).setBonus(bonus).setTotal(total);
        draft.emit(Event.newBuilder()
                .setAudience(audience)
                .addRolls(roll)
                .setEncounter(about(figure).setRolled(rolled))
                .build());
    }

    /** The start of an event about a figure, or about nobody with zero. */
    public EncounterEvent.Builder about(int figure) {
        EncounterEvent.Builder event = EncounterEvent.newBuilder();
        return figure == 0 ? event : event.setWho(figures.who(figure));
    }

    public void tell(int audience, EncounterEvent.Builder event) {
        draft.emit(Event.newBuilder().setAudience(audience).setEncounter(event).build());
    }

    public void announce(EncounterEvent.Builder event) {
        tell(Audience.EVERYONE, event);
    }

    /** Tells of an act of the game master's. The text completes "The game master ...". */
    public void rule(int audience, String text) {
        tell(audience, about(0).setRuled(Ruled.newBuilder().setText(text)));
    }
}
