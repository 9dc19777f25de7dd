package dev.warptable.battle.pack;

import dev.warptable.content.Packs;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The bundled packs that hold the rules of each army's book. They may name each other's entries. */
public final class Books {
    /** One book, whose file is named after its title. */
    public record Book(String title, Pack pack) {
        public static String fileName(String title) {
            return title.toLowerCase(Locale.ROOT).replace("'", "").replace(' ', '-') + ".yaml";
        }
    }

    public static final List<Book> ALL = Stream.of(
                    "Challenges", "Shooting", "Harm", "Assault", "Movement", "Reactions", "Psychic", "Nerve", "Armies")
            .map(title -> new Book(
                    title,
                    Packs.bundled(Books.class, "/dev/warptable/battle/books/" + Book.fileName(title), Pack.class)))
            .toList();

    private Books() {}
}
