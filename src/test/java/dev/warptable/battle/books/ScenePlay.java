package dev.warptable.battle.books;

import com.fasterxml.jackson.databind.JsonNode;
import dev.warptable.battle.Fight;
import dev.warptable.battle.card.Lineup;
import dev.warptable.content.Names;
import dev.warptable.engine.Commands;
import dev.warptable.engine.RefusedException;
import dev.warptable.proto.Argument;
import dev.warptable.proto.Entity;
import dev.warptable.proto.Option;
import dev.warptable.proto.Parameter;
import dev.warptable.proto.battle.BattleEntity;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** Plays the steps of a written scene, and notes what came of them. docs/internals/rule-scenes.md lists the steps. */
final class ScenePlay {
    private final Fight fight;
    private final SceneChecks checks;
    private final List<String> offered = new ArrayList<>();
    private String failure;
    private int checked;

    /** A step that cannot be taken. It is a failure of the scene, where any other exception is a fault. */
    private static final class NeverReached extends RuntimeException {
        NeverReached(String message) {
            super(message);
        }
    }

    /** A failed check is noted and play goes on. A step that is refused, or never offered, ends it. */
    ScenePlay(JsonNode written, String without) {
        fight = SceneTable.of(written, without);
        checks = new SceneChecks(fight, this);
        for (JsonNode step : written.path("play")) {
            try {
                if (step.isTextual()) {
                    take(step.asText(), step);
                } else {
                    step.properties().forEach(part -> take(part.getKey(), part.getValue()));
                }
            } catch (RefusedException | NeverReached stopped) {
                fail(step + ": " + stopped.getMessage());
                break;
            }
        }
    }

    static Integer[] dice(JsonNode faces) {
        return SceneTable.texts(faces).stream().map(Integer::valueOf).toArray(Integer[]::new);
    }

    private void fail(String why) {
        failure = failure != null
                ? failure
                : why + "\nAt " + fight.decision().getKind() + " "
                        + fight.decision().getOptionsList().stream()
                                .map(Option::getId)
                                .toList() + ", after:\n  " + String.join("\n  ", fight.story());
    }

    /** The first step or check that failed, with the log so far, or null. */
    String failure() {
        return failure;
    }

    boolean hasChecks() {
        return checked > 0;
    }

    /** All that matters to play: what was offered, what each roll needed and where things ended, with no name of a cause. */
    List<Object> outcome() {
        var rolls = fight.events().stream()
                .flatMap(event -> event.getRollsList().stream())
                .map(roll -> roll.getDiceList() + " for " + roll.getTarget());
        var table = fight.entities().stream().map(Entity::getBattle).flatMap(ScenePlay::essence);
        noteOffers();
        return Stream.<Stream<?>>of(offered.stream(), rolls, table)
                .<Object>flatMap(part -> part)
                .toList();
    }

    private static Stream<?> essence(BattleEntity entity) {
        return switch (entity.getKindCase()) {
            case MODEL ->
                Stream.of(entity.getModel().getName() + " has "
                        + entity.getModel().getWounds() + " at "
                        + entity.getModel().getPosition().getX() + ","
                        + entity.getModel().getPosition().getY());
            case UNIT ->
                Stream.of(entity.getUnit().getName() + " " + entity.getUnit().getLocation()
                        + entity.getUnit().getStatusesList());
            case SIDE ->
                Stream.of(entity.getSide().getVictoryPoints() + " points, "
                        + entity.getSide().getReactionPoints() + " to react");
            default -> Stream.empty();
        };
    }

    private void take(String step, JsonNode value) {
        switch (step) {
            case "dice" -> fight.withoutDice().dice(dice(value));
            case "rolls" -> fight.withoutDice().thenAlways(value.asInt());
            case "pass" -> {
                for (int i = 0; i < value.asInt(1); i++) {
                    pass();
                }
            }
            case "to" -> passUntil(() -> fight.decision().getKind().equals(value.asText()), true);
            case "until" -> passUntil(() -> !checks.told(value.asText()).isEmpty(), true);
            case "turn" ->
                passUntil(
                        () -> halfTurn()
                                >= 2 * value.get(0).asInt()
                                        + Lineup.SEAT_NAMES.indexOf(value.get(1).asText()),
                        false);
            case "finish" -> finish(value.asText());
            case "move", "rush" ->
                answer(
                        step,
                        value.get(0).asText(),
                        List.of(Fight.toward(
                                value.get(1).asDouble(), value.get(2).asDouble())));
            case "shoot", "charge" ->
                answer(
                        step,
                        value.get(0).asText(),
                        List.of(fight.units("target", value.get(1).asText())));
            case "forget" -> checks.forgetLog();
            case "take" -> takeOption(value);
            case "show" -> System.out.println(String.join("\n", fight.story()) + "\n" + fight.decision());
            default -> {
                checked++;
                try {
                    checks.check(step, value);
                } catch (AssertionError failed) {
                    fail(step + " " + value + ": " + failed.getMessage());
                }
            }
        }
    }

    private int halfTurn() {
        var turn = fight.turn();
        return 2 * turn.getBattleTurn() + (turn.getActiveSeat() == turn.getFirstSeat() ? 0 : 1);
    }

    private void finish(String what) {
        int began = halfTurn();
        var phase = fight.turn().getPhase();
        passUntil(
                switch (what) {
                    case "attack" ->
                        () -> fight.entities().stream()
                                .noneMatch(entity -> entity.getBattle().hasAttack());
                    case "charge" ->
                        () -> fight.entities().stream()
                                .noneMatch(entity -> entity.getBattle().hasCharge());
                    case "phase" -> () -> fight.turn().getPhase() != phase || halfTurn() != began;
                    case "turn" -> () -> halfTurn() != began;
                    case "battle" -> () -> false;
                    default -> throw new IllegalArgumentException("cannot finish '" + what + "'");
                },
                false);
    }

    /** Takes defaults. If it must be reached, that is within one battle turn. */
    private void passUntil(BooleanSupplier reached, boolean must) {
        int began = Math.max(2, halfTurn());
        while (!reached.getAsBoolean()) {
            if (must && (fight.result() != null || halfTurn() > began + 1)) {
                throw new NeverReached("it never came to that");
            } else if (fight.result() != null) {
                return;
            }
            pass();
        }
    }

    private void pass() {
        noteOffers();
        fight.pass();
    }

    private void noteOffers() {
        for (Option option : fight.decision().getOptionsList()) {
            offered.add(fight.decision().getSeat() + " " + option.getId()
                    + option.getParametersList().stream()
                            .map(parameter -> parameter.getEntities().getCandidatesList() + ""
                                    + parameter.getChoice().getChoicesList())
                            .toList());
        }
    }

    /** The pending option of that verb, or for the power or rule of that name, and of that unit or model if one is named. */
    Optional<Option> option(String verb, String subject) {
        return fight.decision().getOptionsList().stream()
                .filter(option -> {
                    String own = option.getId().replaceFirst(":\\d+$", "");
                    return (Names.same(own, verb) || Names.same(own.substring(own.indexOf('/') + 1), verb))
                            && (subject == null
                                    || ids(subject)
                                            .anyMatch(id -> option.getId().endsWith(":" + id)));
                })
                .findFirst();
    }

    /** The unit of that name, and the model. */
    Stream<Integer> ids(String name) {
        var units = fight.lineup().units();
        var ids = Stream.concat(
                        units.stream().filter(unit -> unit.name().equals(name)).map(unit -> unit.id()),
                        units.stream()
                                .flatMap(unit -> unit.models().stream())
                                .filter(model -> model.name().equals(name)
                                        || model.ownUnit().name().equals(name))
                                .map(model -> model.id()))
                .toList();
        if (ids.isEmpty()) {
            throw new IllegalArgumentException("no unit or model is called '" + name + "'");
        }
        return ids.stream();
    }

    private Option await(String verb, String subject) {
        passUntil(() -> option(verb, subject).isPresent(), true);
        noteOffers();
        return option(verb, subject).orElseThrow();
    }

    private void answer(String verb, String subject, List<Argument> arguments) {
        fight.answer(await(verb, subject).getId(), arguments.toArray(Argument[]::new));
    }

    private void takeOption(JsonNode value) {
        String subject = value.path(1).isTextual() ? value.get(1).asText() : null;
        Option option = await(value.isArray() ? value.get(0).asText() : value.asText(), subject);
        fight.answer(
                option.getId(),
                value.path(value.size() - 1).properties().stream()
                        .map(given -> argument(option, given.getKey(), given.getValue()))
                        .toArray(Argument[]::new));
    }

    private Argument argument(Option option, String name, JsonNode value) {
        Parameter parameter = option.getParametersList().stream()
                .filter(each -> each.getName().equals(name) || each.getLabel().equals(name))
                .findFirst()
                .orElseThrow(() -> new NeverReached(option.getId() + " has no parameter " + name));
        return switch (parameter.getKindCase()) {
            case ENTITIES ->
                Commands.entities(
                        parameter.getName(),
                        SceneTable.texts(value).stream()
                                .map(each -> ids(each)
                                        .filter(parameter.getEntities().getCandidatesList()::contains)
                                        .findFirst()
                                        .orElseThrow(() -> new NeverReached(each + " is no candidate")))
                                .toArray(Integer[]::new));
            case PLACEMENT ->
                Fight.toward(value.get(0).asDouble(), value.get(1).asDouble()).toBuilder()
                        .setName(parameter.getName())
                        .build();
            case NUMBER -> Commands.number(parameter.getName(), value.asInt());
            default -> Commands.choice(parameter.getName(), value.asText());
        };
    }
}
