package dev.warptable.sdk.bots;

import dev.warptable.d20.check.Squares;
import dev.warptable.d20.pack.Power;
import dev.warptable.encounter.map.Scale;
import dev.warptable.proto.Answer;
import dev.warptable.proto.Argument;
import dev.warptable.proto.Decision;
import dev.warptable.proto.Option;
import dev.warptable.proto.Parameter;
import dev.warptable.proto.encounter.Figure;
import dev.warptable.proto.encounter.Presence;
import dev.warptable.sdk.Answers;
import dev.warptable.sdk.Situation;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** The eager bot in a d20 encounter: it takes every reaction, casts what it has, and otherwise closes and attacks. */
record EagerD20(Situation situation, RandomGenerator random) {
    private static final List<String> PREFERENCES = List.of(
            "identify",
            "counter/",
            "opportunity",
            "shake-off/",
            "first-aid",
            "stand",
            "ready/counter",
            "cast/",
            "full-attack",
            "attack",
            "charge",
            "move");

    Answer decide() {
        Decision decision = situation.decision();
        for (String verb : PREFERENCES) {
            List<Option> options =
                    offered(verb).stream().filter(this::isWorthwhile).toList();
            if (!options.isEmpty()) {
                Option option = options.get(random.nextInt(options.size()));
                return Answers.taking(decision, option, arguments(option));
            }
        }
        return Answers.byDefault(decision);
    }

    private List<Option> offered(String verb) {
        return situation.decision().getOptionsList().stream()
                .filter(option -> option.getId().startsWith(verb))
                .toList();
    }

    private boolean isWorthwhile(Option option) {
        String id = option.getId();
        if (id.startsWith("ready/counter")) {
            return offered("cast/").stream().anyMatch(cast -> cast.getId().contains("nullify"))
                    && random.nextInt(3) == 0;
        }
        if (id.startsWith("move")) {
            return !offered("total-defence").isEmpty();
        }
        if (id.contains("/cure")) {
            Figure patient = figure(option.getParameters(1).getEntities().getCandidates(0));
            return patient.getHealth().equals("badly hurt")
                    && patient.getSide().equals(figure(option.getSubjects(0)).getSide());
        }
        if (id.startsWith("cast/")) {
            Power power = GreedyD20.bundled(option).orElse(null);
            return power != null
                    && power.nullifies() == 0
                    && !id.contains("/dispel")
                    && (!power.isAttack() || sparesFriends(option, power.radius()));
        }
        return !id.contains("attack") || sparesFriends(option, 0);
    }

    /** Whether the presets aim at a standing foe, and at no friend within that many feet of a chosen point. */
    private boolean sparesFriends(Option option, int radius) {
        String side = figure(option.getSubjects(0)).getSide();
        for (Parameter parameter : option.getParametersList()) {
            if (parameter.getName().startsWith("target")) {
                Figure target = figure(parameter.getEntities().getCandidates(0));
                return target.getPresence() == Presence.PRESENCE_STANDING
                        && !target.getSide().equals(side);
            }
            if (parameter.hasPlacement()) {
                return standing()
                        .noneMatch(other -> other.getSide().equals(side)
                                && Squares.SCALE
                                                .metric()
                                                .between(
                                                        other.getAt(),
                                                        parameter.getPlacement().getPreset())
                                        <= radius * Scale.UNIT);
            }
        }
        return true;
    }

    private Stream<Figure> standing() {
        return situation.view().table().all().stream()
                .map(entity -> entity.getEncounter().getFigure())
                .filter(figure -> figure.getPresence() == Presence.PRESENCE_STANDING);
    }

    private Argument[] arguments(Option option) {
        List<Argument> arguments = new ArrayList<>();
        for (Parameter parameter : option.getParametersList()) {
            if (parameter.getName().equals("watch")) {
                // Candidates come nearest first, and psykers keep to the back.
                parameter.getEntities().getCandidatesList().stream()
                        .filter(id -> figure(id).getPresence() == Presence.PRESENCE_STANDING)
                        .reduce((nearer, further) -> further)
                        .ifPresent(id -> arguments.add(Answers.entities("watch", List.of(id))));
            } else if (parameter.getChoice().getChoicesList().contains("defensively")
                    && isBesideAFoe(figure(option.getSubjects(0)))) {
                arguments.add(Answers.choice(parameter.getName(), "defensively"));
            }
        }
        return arguments.toArray(Argument[]::new);
    }

    private boolean isBesideAFoe(Figure self) {
        return standing()
                .anyMatch(other ->
                        !other.getSide().equals(self.getSide()) && Squares.steps(self.getAt(), other.getAt()) <= 1);
    }

    private Figure figure(int id) {
        return situation.view().table().get(id).getEncounter().getFigure();
    }
}
