package dev.warptable.d20;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.warptable.encounter.setup.MapPosition;
import java.io.IOException;
import java.io.UncheckedIOException;

/** A character for a test: 100 hit points, every ability 10, and whatever else the test writes in YAML. */
final class Person {
    final String name;
    final ObjectNode file;
    boolean player = true;
    int column;
    int row = 5;

    Person(String name, int column) {
        this.name = name;
        this.column = column;
        file = yaml("{name: " + name + ", hitDice: 5, hitPoints: 100}");
    }

    static ObjectNode yaml(String text) {
        try {
            return (ObjectNode) new YAMLMapper().readTree(text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Psyker A of the worked examples: psychic check +13, Concentration +9, powercraft +10. */
    static Person ada(String prepared) {
        return new Person("Ada", 0)
                .is("arcane", 5, prepared)
                .with("skills: {concentration: 9, powercraft: 7, psychic sense: 8}");
    }

    /** One whose psychic check cannot fail, with 16 in each key ability. */
    static Person psyker(String name, int column, String tradition, int level, String powers) {
        return new Person(name, column)
                .is(tradition, level, powers)
                .with("skills: {concentration: 9, powercraft: 7, psychic sense: 60}");
    }

    static Person foe(int column) {
        return new Person("Foe", column).with("weapons: [Blade]").foe();
    }

    Person is(String tradition, int level, String powers) {
        file.withArray("classes")
                .add(yaml("{class: %s, level: %d, %s: [%s]}"
                        .formatted(tradition, level, tradition.equals("innate") ? "known" : "prepared", powers)));
        return with("abilities: {intelligence: 16, wisdom: 16, charisma: 16}");
    }

    Person with(String fields) {
        file.setAll(yaml("{" + fields + "}"));
        return this;
    }

    Person foe() {
        player = false;
        return this;
    }

    Person row(int number) {
        row = number;
        return this;
    }

    MapPosition spot() {
        return new MapPosition(5 * column + 2.5, 5 * row + 2.5);
    }
}
