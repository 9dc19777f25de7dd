package dev.warptable.battle.roster;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.protobuf.ByteString;
import dev.warptable.battle.army.Army;
import dev.warptable.battle.army.ModelSheet;
import dev.warptable.proto.Document;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes small rosters in the list builders' XML. */
final class Rosters {
    private Rosters() {}

    static Army read(String... selections) {
        return ArmyFiles.read("list.ros", roster(selections).getBytes(UTF_8));
    }

    /** One of the made-up exports among the tests' resources. */
    static Document sample(String name) {
        try (InputStream file = Rosters.class.getResourceAsStream(name + ".json")) {
            return Document.newBuilder()
                    .setName(name + ".json")
                    .setContent(ByteString.readFrom(file))
                    .build();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Document document(String... selections) {
        return Document.newBuilder()
                .setName("list.ros")
                .setContent(ByteString.copyFromUtf8(roster(selections)))
                .build();
    }

    static List<ModelSheet> models(Army army) {
        return army.models().toList();
    }

    /** Each weapon's name, and then its first mode's traits. */
    static List<String> guns(ModelSheet model) {
        return model.weapons().stream()
                .map(gun -> gun.name() + " " + gun.ranged().get(0).traits())
                .toList();
    }

    /** The selection as a choice from a group of options. */
    static String inGroup(String group, String selection) {
        return selection.replaceFirst("<selection ", "<selection group=\"" + group + "\" ");
    }

    static String inCategory(String category, String selection) {
        return selection.replaceFirst(">", "><categories><category name=\"" + category + "\"/></categories>");
    }

    /** The selections go in a detachment below the chart, as in real exports. */
    static String roster(String... selections) {
        return """
                <?xml version="1.0" encoding="UTF-8" standalone="yes"?>
                <roster name="Patrol" gameSystemId="sys-9fe4-1dc3-b7c2-73cf" gameSystemName="Third"
                    xmlns="http://www.battlescribe.net/schema/rosterSchema">
                <forces><force name="Chart"><forces><force name="Detachment">%s</force></forces></force></forces>
                </roster>
                """.formatted(lists(selections));
    }

    static String selection(String type, String name, int number, String... parts) {
        return "<selection type=\"%s\" name=\"%s\" number=\"%d\">%s</selection>"
                .formatted(type, name, number, lists(parts));
    }

    static String unit(String name, String... parts) {
        return selection("unit", name, 1, parts);
    }

    static String upgrade(String name, int number, String... parts) {
        return selection("upgrade", name, number, parts);
    }

    static String model(String name, int number, String... parts) {
        return selection("model", name, number, with(statLine(name, "Infantry"), parts));
    }

    static String vehicle(String name, int number, String... parts) {
        String line = profile(
                "Vehicle",
                name,
                "Type|M|BS|Front Armour|Side Armour|Rear Armour|HP|Transport Capacity|Access Points",
                "Vehicle (Transport)|12|4|12|11|10|5|-|Rear");
        return selection("model", name, number, with(line, parts));
    }

    static String statLine(String name, String type) {
        return profile(
                "Profile",
                name,
                "Type|M|WS|BS|S|T|W|I|A|LD|CL|WP|IN|SAV|INV",
                type + "|7\"|4|4|4|4|1|4|-|7|7|8|7|3|4++");
    }

    static String ranged(String name, String rules) {
        return profile("Ranged Weapon", name, "R|FP|RS|AP|D|Special Rules|Traits", "24|2|4|-|1|" + rules + "|");
    }

    static String melee(String name, String damage) {
        return profile("Melee Weapon", name, "IM|AM|SM|AP|D|Special Rules|Traits", "-1|6+D3|x2|3|" + damage + "|-|-");
    }

    static String gun(String name, int number) {
        return upgrade(name, number, ranged(name, "-"));
    }

    static String prose(String type, String name) {
        return profile(type, name, "Description", "Some prose.");
    }

    static String rule(String name) {
        return "<rule name=\"%s\"><description>Some prose.</description></rule>".formatted(name);
    }

    static String cost(String value) {
        return "<cost name=\"Point(s)\" value=\"%s\"/><cost name=\"Detachments\" value=\"1\"/>".formatted(value);
    }

    static String profile(String type, String name, String headings, String values) {
        var xml = new StringBuilder("<profile typeName=\"%s\" name=\"%s\"><characteristics>".formatted(type, name));
        String[] heading = headings.split("\\|", -1);
        String[] value = values.split("\\|", -1);
        for (int i = 0; i < heading.length; i++) {
            xml.append("<characteristic name=\"%s\">%s</characteristic>".formatted(heading[i], value[i]));
        }
        return xml + "</characteristics></profile>";
    }

    private static String[] with(String first, String... rest) {
        return Stream.concat(Stream.of(first), Arrays.stream(rest)).toArray(String[]::new);
    }

    private static String lists(String... parts) {
        var xml = new StringBuilder();
        for (String tag : List.of("rule", "profile", "selection", "cost")) {
            String items = Arrays.stream(parts)
                    .filter(part -> part.startsWith("<" + tag + " "))
                    .collect(Collectors.joining());
            xml.append("<%ss>%s</%ss>\n".formatted(tag, items, tag));
        }
        return xml.toString();
    }
}
