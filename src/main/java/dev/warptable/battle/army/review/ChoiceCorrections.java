package dev.warptable.battle.army.review;

import dev.warptable.battle.army.Army;
import dev.warptable.battle.pack.Rulebook;
import dev.warptable.battle.pack.equip.ArmyChoices;
import dev.warptable.battle.rules.entry.ArmyChoice;
import dev.warptable.content.ContentException;
import dev.warptable.content.Names;
import dev.warptable.content.Phrases;
import dev.warptable.proto.Setting;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lets an owner make or change the choices for a whole army that its file leaves open. */
public final class ChoiceCorrections {
    /** The section of their settings, and the start of each one's name. */
    public static final String SECTION = "Choice";

    private static final String NONE = "None";

    private final Army army;
    private final List<ArmyChoices.Made> choices;

    public ChoiceCorrections(Rulebook rulebook, Army army) {
        this.army = army;
        this.choices = new ArmyChoices(rulebook, army)
                .all().stream()
                        .filter(made ->
                                made.choice().options().size() > made.choice().least())
                        .toList();
    }

    /** One for each option that may be taken. One that must be, and is not, has no preset. */
    public List<Setting> all() {
        return choices.stream().flatMap(ChoiceCorrections::settings).toList();
    }

    private static Stream<Setting> settings(ArmyChoices.Made made) {
        ArmyChoice choice = made.choice();
        return IntStream.range(0, choice.most()).mapToObj(place -> {
            String title = made.title() + (choice.most() > 1 ? " " + (place + 1) : "");
            boolean optional = place >= choice.least();
            Setting.Builder setting = Setting.newBuilder()
                    .setSection(SECTION)
                    .setName(SECTION + ": " + title)
                    .setDescription(title)
                    .setPreset(
                            place < made.named().size()
                                    ? made.named().get(place).name()
                                    : optional ? NONE : "");
            choice.options().forEach(option -> setting.addChoices(option.name()));
            return (optional ? setting.addChoices(NONE) : setting).build();
        });
    }

    /** The corrections that take these options, and no other of their choices. */
    public Map<String, String> taking(List<String> options) {
        Map<String, String> corrections = new HashMap<>();
        List<String> unknown = new ArrayList<>(options);
        for (ArmyChoices.Made made : choices) {
            List<String> own = options.stream()
                    .filter(name ->
                            made.choice().options().stream().anyMatch(option -> Names.same(option.name(), name)))
                    .toList();
            List<Setting> settings = settings(made).toList();
            if (own.size() > settings.size()) {
                throw refusal(made.title() + " takes at most " + settings.size());
            }
            for (int i = 0; i < settings.size() && !own.isEmpty(); i++) {
                corrections.put(settings.get(i).getName(), i < own.size() ? own.get(i) : NONE);
            }
            unknown.removeAll(own);
        }
        if (!unknown.isEmpty()) {
            List<String> known = choices.stream()
                    .flatMap(made -> made.choice().options().stream())
                    .map(ArmyChoice.Option::name)
                    .toList();
            throw refusal(
                    known.isEmpty()
                            ? "it has nothing to choose"
                            : "'" + unknown.get(0) + "' is not one of " + Phrases.any(known));
        }
        return corrections;
    }

    /** The army with each corrected choice named afresh. */
    public Army applied(Map<String, String> corrections) {
        Map<String, String> left = new HashMap<>();
        corrections.forEach((name, value) -> left.put(Names.key(name), value));
        Army corrected = army;
        for (ArmyChoices.Made made : choices) {
            if (settings(made).anyMatch(setting -> left.containsKey(Names.key(setting.getName())))) {
                List<String> taken = settings(made)
                        .map(setting -> answer(setting, left.remove(Names.key(setting.getName()))))
                        .filter(name -> !name.isEmpty() && !name.equals(NONE))
                        .distinct()
                        .toList();
                corrected = new Army(
                        army.name(),
                        army.points(),
                        army.units(),
                        corrected.rules().stream()
                                .filter(rule -> !made.covers(rule.name()))
                                .toList(),
                        Stream.concat(corrected.other().stream().filter(name -> !made.covers(name)), taken.stream())
                                .toList());
            }
        }
        if (!left.isEmpty()) {
            throw refusal("it has no such choice. Its choices are "
                    + all().stream().map(Setting::getName).toList());
        }
        return corrected;
    }

    private String answer(Setting setting, @Nullable String given) {
        if (given == null || given.isBlank() || Names.same(given, NONE)) {
            return given == null ? setting.getPreset() : NONE;
        }
        return setting.getChoicesList().stream()
                .filter(choice -> Names.same(choice, given))
                .findFirst()
                .orElseThrow(
                        () -> refusal(setting.getDescription() + " must be " + Phrases.any(setting.getChoicesList())));
    }

    private ContentException refusal(String why) {
        return new ContentException(army.name(), why);
    }

    /** The earlier army's answers to the choices of which this one names no option, though it must. */
    public Map<String, String> lasting(ChoiceCorrections earlier) {
        Map<String, String> lasting = new HashMap<>();
        choices.stream()
                .filter(made -> made.isOpen() && made.named().isEmpty())
                .flatMap(ChoiceCorrections::settings)
                .forEach(open -> earlier.all().stream()
                        .filter(made -> made.getName().equals(open.getName())
                                && !made.getPreset().isEmpty())
                        .forEach(made -> lasting.put(made.getName(), made.getPreset())));
        return lasting;
    }
}
