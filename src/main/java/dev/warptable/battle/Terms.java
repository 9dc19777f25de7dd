package dev.warptable.battle;

import dev.warptable.battle.army.Army;
import dev.warptable.battle.pack.Mission;
import dev.warptable.battle.pack.Settings;
import dev.warptable.content.ContentException;
import dev.warptable.content.Names;
import dev.warptable.proto.Setting;
import dev.warptable.proto.Setup;
import java.util.List;

/** A setup that has been understood. The points limit is zero when it follows the armies. */
record Terms(Mission mission, int pointsLimit, boolean literalNullify, boolean nullifyPerils) {
    private static final Setting POINTS_LIMIT = Setting.newBuilder()
            .setName("points-limit")
            .setDescription(
                    "The agreed points limit, which sets reaction points. With 0, the mission's or the larger army's cost.")
            .setPreset("0")
            .build();
    private static final Setting NULLIFY_MODIFIER = choice(
            "nullify-modifier", "Whom the difference in Willpower helps on a Nullify check.", "stronger", "weaker");
    private static final Setting NULLIFY_PERILS = choice(
            "nullify-perils", "Whether a double on a Nullify check is Perils for the nullifier's unit.", "no", "yes");

    static final List<Setting> SETTINGS = List.of(POINTS_LIMIT, NULLIFY_MODIFIER, NULLIFY_PERILS);

    private static Setting choice(String name, String description, String preset, String other) {
        return Setting.newBuilder()
                .setName(name)
                .setDescription(description)
                .addChoices(preset)
                .addChoices(other)
                .setPreset(preset)
                .build();
    }

    static Terms of(Setup setup) {
        List<String> names = SETTINGS.stream().map(Setting::getName).toList();
        for (String name : setup.getSettingsMap().keySet()) {
            if (!names.contains(name)) {
                throw bad("a battle has no setting '" + name + "' (choose from " + names + ")");
            }
        }
        String id = setup.getScenario().isEmpty()
                ? Bundled.MISSIONS.keySet().iterator().next()
                : setup.getScenario();
        Mission mission = Bundled.MISSIONS.get(id);
        if (mission == null) {
            throw bad("there is no mission '" + id + "' (choose from " + Bundled.MISSIONS.keySet() + ")");
        }
        String limit = value(setup, POINTS_LIMIT);
        if (!limit.matches("\\d{1,6}")) {
            throw bad("points-limit must be a whole number such as 3000, not '" + limit + "'");
        }
        return new Terms(
                mission, Integer.parseInt(limit), isChanged(setup, NULLIFY_MODIFIER), isChanged(setup, NULLIFY_PERILS));
    }

    private static String value(Setup setup, Setting setting) {
        String value = setup.getSettingsOrDefault(setting.getName(), "").strip();
        return value.isEmpty() ? setting.getPreset() : value;
    }

    private static boolean isChanged(Setup setup, Setting setting) {
        String value = value(setup, setting);
        if (!Names.among(value, setting.getChoicesList())) {
            throw bad(setting.getName() + " must be one of " + setting.getChoicesList() + ", not '" + value + "'");
        }
        return !Names.same(value, setting.getPreset());
    }

    private static ContentException bad(String cause) {
        return new ContentException("setup", cause);
    }

    Settings settings(List<Army> armies) {
        int larger = armies.stream().mapToInt(Army::points).max().orElse(0);
        int agreed = pointsLimit > 0 ? pointsLimit : mission.pointsLimit() > 0 ? mission.pointsLimit() : larger;
        return new Settings(agreed, literalNullify, nullifyPerils);
    }
}
