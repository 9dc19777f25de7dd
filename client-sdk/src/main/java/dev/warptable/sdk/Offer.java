package dev.warptable.sdk;

import dev.warptable.proto.Answer;
import dev.warptable.proto.Argument;
import dev.warptable.proto.Decision;
import dev.warptable.proto.Option;
import dev.warptable.proto.Parameter;
import dev.warptable.proto.table.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * One option of a decision, with the arguments chosen so far. Any that is left out has its preset. Immutable: each
 * choice returns a new offer.
 *
 * @param decisionId the decision that it belongs to
 * @param option the option as it was offered
 * @param arguments those chosen
 */
public record Offer(int decisionId, Option option, List<Argument> arguments) {
    /** Copies the arguments. */
    public Offer {
        arguments = List.copyOf(arguments);
    }

    /** Each option of the decision, the default first. */
    public static List<Offer> in(Decision decision) {
        List<Offer> offers = new ArrayList<>(decision.getOptionsCount());
        decision.getOptionsList().forEach(option -> offers.add(new Offer(decision.getId(), option, List.of())));
        return offers;
    }

    /** The first word of its id: "power" for {@code power/smite:7}. */
    public String verb() {
        String id = option.getId();
        int end = 0;
        while (end < id.length() && id.charAt(end) != '/' && id.charAt(end) != ':') {
            end++;
        }
        return id.substring(0, end);
    }

    /** Whether it is of this kind. */
    public boolean is(Verb verb) {
        return verb().equals(verb.word());
    }

    /** What follows the verb: "smite" for {@code power/smite:7}. Empty when nothing does. */
    public String name() {
        String id = option.getId();
        int slash = id.indexOf('/');
        int colon = option.getSubjectsCount() == 0 ? -1 : id.lastIndexOf(':');
        return slash < 0 ? "" : id.substring(slash + 1, colon > slash ? colon : id.length());
    }

    /** The unit, model or character that would act, or zero. */
    public int subject() {
        return option.getSubjectsCount() == 0 ? 0 : option.getSubjects(0);
    }

    /** The parameter of that name, which gives its range or its choices. */
    public Optional<Parameter> parameter(String name) {
        return option.getParametersList().stream()
                .filter(parameter -> parameter.getName().equals(name))
                .findFirst();
    }

    /** The entities that it may be aimed at: the candidates of its first parameter that takes any. */
    public List<Integer> targets() {
        return first(Parameter::hasEntities)
                .map(parameter -> parameter.getEntities().getCandidatesList())
                .orElse(List.of());
    }

    /** How many of the {@link #targets} it may take at once. */
    public int mostTargets() {
        return first(Parameter::hasEntities)
                .map(parameter -> parameter.getEntities().getMax())
                .orElse(0);
    }

    /**
     * Aimed at one of its {@link #targets}.
     *
     * @throws IllegalArgumentException if it takes none
     */
    public Offer at(int target) {
        return at(List.of(target));
    }

    /** The same for several. */
    public Offer at(List<Integer> targets) {
        return with(Answers.entities(required(Parameter::hasEntities, "target"), targets));
    }

    /**
     * Heading as near to the point as the rules allow.
     *
     * @throws IllegalArgumentException if it takes no placement
     */
    public Offer toward(Point point) {
        return with(Answers.toward(required(Parameter::hasPlacement, "placement"), point));
    }

    /** With a number, such as a power's {@code rating}. */
    public Offer with(String parameter, int number) {
        return with(Answers.number(parameter, number));
    }

    /** With one of a parameter's choices, or with its text. */
    public Offer with(String parameter, String value) {
        boolean free = parameter(parameter).filter(Parameter::hasText).isPresent();
        return with(free ? Answers.text(parameter, value) : Answers.choice(parameter, value));
    }

    /** With any argument, in place of an earlier one of its name. */
    public Offer with(Argument argument) {
        List<Argument> chosen = new ArrayList<>(arguments);
        chosen.removeIf(earlier -> earlier.getName().equals(argument.getName()));
        chosen.add(argument);
        return new Offer(decisionId, option, chosen);
    }

    /** What a {@link Bot} returns in order to take it. */
    public Answer answer() {
        return Answer.newBuilder()
                .setDecisionId(decisionId)
                .setOption(option.getId())
                .addAllArguments(arguments)
                .build();
    }

    private Optional<Parameter> first(Predicate<Parameter> kind) {
        for (Parameter parameter : option.getParametersList()) {
            if (kind.test(parameter)) {
                return Optional.of(parameter);
            }
        }
        return Optional.empty();
    }

    private String required(Predicate<Parameter> kind, String what) {
        return first(kind)
                .orElseThrow(() -> new IllegalArgumentException("\"" + option.getLabel() + "\" takes no " + what + "."))
                .getName();
    }
}
