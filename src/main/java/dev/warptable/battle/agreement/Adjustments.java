package dev.warptable.battle.agreement;

import dev.warptable.battle.army.stat.Stat;
import dev.warptable.battle.card.Lineup;
import dev.warptable.battle.card.ModelCard;
import dev.warptable.battle.card.UnitCard;
import dev.warptable.battle.field.Contact;
import dev.warptable.battle.field.ModelPath;
import dev.warptable.battle.field.Placing;
import dev.warptable.battle.geometry.Plane;
import dev.warptable.battle.harm.Casualties;
import dev.warptable.battle.harm.Healing;
import dev.warptable.battle.morale.Statuses;
import dev.warptable.battle.movement.Manoeuvre;
import dev.warptable.battle.movement.MovePlanner;
import dev.warptable.battle.state.Battle;
import dev.warptable.battle.state.Rolls;
import dev.warptable.content.DiceExpression;
import dev.warptable.content.Names;
import dev.warptable.engine.RefusedException;
import dev.warptable.engine.decision.Choice;
import dev.warptable.engine.decision.Offers;
import dev.warptable.engine.decision.Parameters;
import dev.warptable.proto.Parameter;
import dev.warptable.proto.battle.Duration;
import dev.warptable.proto.battle.LastingEffect;
import dev.warptable.proto.battle.MoveKind;
import dev.warptable.proto.battle.Points;
import dev.warptable.proto.battle.Proposal;
import dev.warptable.proto.battle.Relocation;
import dev.warptable.proto.battle.Reroll;
import dev.warptable.proto.battle.RollKind;
import dev.warptable.proto.battle.Side;
import dev.warptable.proto.battle.Tweak;
import dev.warptable.proto.table.Point;
import java.util.List;
import java.util.function.Supplier;

/** The changes that a player may propose, for whatever the rules do not model. */
final class Adjustments {
    static final String PROPOSE = "Propose";

    private static final String SUBJECT = "subject";
    private static final String VALUE = "value";
    private static final String KIND = "kind";
    private static final String UNTIL = "until";
    private static final String SIDE = "side";
    private static final String NAME = "Agreed adjustment";
    private static final int MAX_CHANGE = 10;

    private static final List<Duration> DURATIONS = List.of(
            Duration.DURATION_PHASE,
            Duration.DURATION_PLAYER_TURN,
            Duration.DURATION_NEXT_TURN,
            Duration.DURATION_BATTLE);
    private static final List<Reroll> REROLLS = List.of(
            Reroll.REROLL_HITS, Reroll.REROLL_WOUNDS, Reroll.REROLL_SAVES, Reroll.REROLL_CHECKS, Reroll.REROLL_CHARGES);
    private static final List<String> POINTS = List.of("victory points", "reaction points");

    private Adjustments() {}

    /** @param verb begins each label */
    static void offer(Battle battle, String verb, Offers offers) {
        List<UnitCard> units =
                battle.lineup().units().stream().filter(battle::onTable).toList();
        if (!units.isEmpty()) {
            List<ModelCard> models = units.stream()
                    .flatMap(unit -> battle.members(unit).stream())
                    .toList();
            Parameter unit = Parameters.entity(
                    SUBJECT, "Unit", units.stream().map(UnitCard::id).toList());
            Parameter status = choice(KIND, "Status", Statuses.ALL);
            Parameter until = choice(UNTIL, "For the rest of the", DURATIONS);
            offers.add("wounds", 0, verb + " a model's wounds")
                    .addParameters(Parameters.entity(SUBJECT, "Model", Battle.ids(models)))
                    .addParameters(Parameters.number(
                            VALUE,
                            "Wounds left; more than it can have means all",
                            0,
                            models.stream()
                                    .mapToInt(model -> model.base(Stat.W))
                                    .max()
                                    .orElseThrow(),
                            1));
            offers.add("gain", 0, verb + " that a unit gains a status")
                    .addParameters(unit)
                    .addParameters(status);
            offers.add("lose", 0, verb + " that a unit loses a status")
                    .addParameters(unit)
                    .addParameters(status);
            offers.add("modifier", 0, verb + " a modifier")
                    .addParameters(unit)
                    .addParameters(Parameters.choice(
                            KIND,
                            "Characteristic",
                            Stat.CHANGEABLE.stream().map(Stat::name).toList()))
                    .addParameters(Parameters.number(VALUE, "Change", -MAX_CHANGE, MAX_CHANGE, 1))
                    .addParameters(until);
            offers.add("reroll", 0, verb + " that a unit re-rolls failures")
                    .addParameters(unit)
                    .addParameters(choice(KIND, "Rolls", REROLLS))
                    .addParameters(until);
        }
        offers.add("points", 0, verb + " a change of points")
                .addParameters(Parameters.choice(SIDE, "Side", Lineup.SEAT_NAMES))
                .addParameters(Parameters.choice(KIND, "Points", POINTS))
                .addParameters(Parameters.number(VALUE, "Change", -MAX_CHANGE, MAX_CHANGE, 1));
        if (verb.equals(PROPOSE)) {
            offers.add("roll", 0, "Propose a free roll").addParameters(Parameters.line(VALUE, "Dice", "D6"));
        }
        boolean fighting = !battle.loose(entity -> entity.hasAttack() || entity.hasCombat())
                .isEmpty();
        units.forEach(unit -> Manoeuvre.RELOCATE.offer(
                battle,
                unit,
                fighting ? "No unit can be moved by agreement in the middle of an attack or a combat." : null,
                offers));
    }

    private static Parameter choice(String name, String label, List<? extends Enum<?>> values) {
        return Parameters.choice(name, label, values.stream().map(Names::of).toList());
    }

    private static <T extends Enum<?>> T chosen(Choice choice, String name, List<T> values) {
        return values.stream()
                .filter(value -> Names.of(value).equals(choice.text(name)))
                .findFirst()
                .orElseThrow();
    }

    static Proposal.Builder read(Battle battle, int seat, Choice choice) {
        Proposal.Builder proposal =
                Proposal.newBuilder().setSubject(choice.has(SUBJECT) ? choice.entity(SUBJECT) : choice.subject());
        Supplier<String> unit =
                () -> battle.lineup().unit(proposal.getSubject()).title();
        return switch (choice.verb()) {
            case "wounds" -> {
                ModelCard model = battle.lineup().model(proposal.getSubject());
                int wounds = Math.min(choice.number(VALUE), model.base(Stat.W));
                yield proposal.setWounds(wounds)
                        .setDescription(model.title() + " has " + wounds + " of its " + model.base(Stat.W) + " wounds");
            }
            case "gain" ->
                proposal.setGain(chosen(choice, KIND, Statuses.ALL))
                        .setDescription(unit.get() + " is " + Statuses.title(proposal.getGain()));
            case "lose" ->
                proposal.setLose(chosen(choice, KIND, Statuses.ALL))
                        .setDescription(unit.get() + " is no longer " + Statuses.title(proposal.getLose()));
            case "modifier" ->
                lasting(
                        proposal,
                        seat,
                        choice,
                        Tweak.newBuilder().setStat(choice.text(KIND)).setAmount(choice.number(VALUE)),
                        unit.get() + " has " + signed(choice.number(VALUE)) + " " + choice.text(KIND));
            case "reroll" ->
                lasting(
                        proposal,
                        seat,
                        choice,
                        Tweak.newBuilder().setReroll(chosen(choice, KIND, REROLLS)),
                        unit.get() + " re-rolls failed " + choice.text(KIND));
            case "points" -> {
                Points.Builder points = Points.newBuilder().setSeat(Lineup.SEAT_NAMES.indexOf(choice.text(SIDE)));
                yield proposal.setPoints(
                                choice.text(KIND).equals(POINTS.get(0))
                                        ? points.setVictory(choice.number(VALUE))
                                        : points.setReaction(choice.number(VALUE)))
                        .setDescription(
                                choice.text(SIDE) + " gets " + signed(choice.number(VALUE)) + " " + choice.text(KIND));
            }
            case "roll" ->
                proposal.setDice(dice(choice.text(VALUE)))
                        .setDescription(Lineup.SEAT_NAMES.get(seat) + " rolls " + proposal.getDice());
            default -> {
                List<ModelPath> modelPaths = new MovePlanner(battle, Manoeuvre.RELOCATE, choice).plan(choice);
                Point place = modelPaths.isEmpty()
                        ? Point.getDefaultInstance()
                        : Plane.point(modelPaths.get(0).end());
                yield proposal.setPosition(Relocation.newBuilder()
                                .addAllRoutes(modelPaths.stream()
                                        .map(ModelPath::route)
                                        .toList()))
                        .setDescription(unit.get()
                                + (modelPaths.isEmpty()
                                        ? " stays, finding no room"
                                        : " is put down at (" + place.getX() / Plane.INCH + "\", "
                                                + place.getY() / Plane.INCH + "\")"));
            }
        };
    }

    private static String signed(int amount) {
        return (amount < 0 ? "" : "+") + amount;
    }

    private static String dice(String text) {
        try {
            DiceExpression dice = DiceExpression.parse(text);
            if (dice.isFixed()) {
                throw RefusedException.malformed("Name some dice, such as 2D6.");
            }
            return dice.toString();
        } catch (IllegalArgumentException unreadable) {
            throw RefusedException.malformed(String.valueOf(unreadable.getMessage()));
        }
    }

    private static Proposal.Builder lasting(
            Proposal.Builder proposal, int seat, Choice choice, Tweak.Builder tweak, String description) {
        Duration duration = chosen(choice, UNTIL, DURATIONS);
        String until = duration == Duration.DURATION_NEXT_TURN
                ? " until " + Lineup.SEAT_NAMES.get(seat) + "'s next turn"
                : " for the rest of the " + Names.of(duration);
        return proposal.setDescription(description + until)
                .setEffect(LastingEffect.newBuilder()
                        .setPower(NAME)
                        .setTarget(proposal.getSubject())
                        .setSeat(seat)
                        .setDuration(duration)
                        .setTweak(tweak));
    }

    static void apply(Battle battle, Proposal proposal) {
        switch (proposal.getChangeCase()) {
            case WOUNDS -> setWounds(battle, battle.lineup().model(proposal.getSubject()), proposal.getWounds());
            case GAIN ->
                Statuses.gain(battle, battle.lineup().unit(proposal.getSubject()), proposal.getGain(), "an adjustment");
            case LOSE ->
                Statuses.lose(battle, battle.lineup().unit(proposal.getSubject()), proposal.getLose(), "an adjustment");
            case EFFECT -> battle.effects().add(proposal.getEffect().toBuilder());
            case POSITION -> {
                List<ModelPath> modelPaths = proposal.getPosition().getRoutesList().stream()
                        .map(route -> new ModelPath(
                                battle.lineup().model(route.getEntity()), List.of(Plane.of(route.getPoints(0)))))
                        .toList();
                Placing.put(
                        battle, battle.lineup().unit(proposal.getSubject()), MoveKind.MOVE_KIND_ADJUSTED, modelPaths);
                battle.lineup().units().forEach(unit -> Contact.release(battle, unit));
            }
            case POINTS -> {
                Points points = proposal.getPoints();
                Side side = battle.side(points.getSeat());
                battle.put(side.toBuilder()
                        .setVictoryPoints(Math.max(0, side.getVictoryPoints() + points.getVictory()))
                        .setReactionPoints(
                                side.getSeat() == battle.activeSeat()
                                                || battle.turn().getBattleTurn() == 0
                                        ? 0
                                        : Math.max(0, side.getReactionPoints() + points.getReaction())));
            }
            case DICE ->
                Rolls.total(
                        battle,
                        RollKind.ROLL_KIND_FREE,
                        battle.lineup().units(proposal.getSeat()).get(0),
                        DiceExpression.parse(proposal.getDice()),
                        proposal.getDice());
            case TAKE_BACK, CHANGE_NOT_SET ->
                throw new IllegalArgumentException("Not an adjustment: " + proposal.getChangeCase());
        }
    }

    private static void setWounds(Battle battle, ModelCard model, int wounds) {
        if (wounds > 0) {
            Healing.raiseTo(battle, model, wounds);
        } else if (battle.isPresent(model)) {
            Casualties.remove(battle, battle.unitOf(model), List.of(model));
        }
    }
}
