package dev.warptable.battle;

import dev.warptable.battle.pack.Pack;
import dev.warptable.content.Packs;
import dev.warptable.proto.Document;
import java.util.List;
import java.util.stream.Stream;

/** The packs in the jar, read when first needed, together with any that a host adds. */
final class BundledPacks {
    static final Pack PACK = Stream.of("core", "legions", "wargear", "hexes", "missions")
            .map(name -> Packs.bundled(BundledPacks.class, "packs/" + name + ".yaml", Pack.class))
            .reduce(Pack.EMPTY, Pack::plus);

    private BundledPacks() {}

    static Pack extend(Pack pack, List<Document> more) {
        Pack all = pack;
        for (Document document : more) {
            all = Packs.read(document.getName(), document.getContent().toByteArray(), Pack.class, all::plus);
        }
        return all;
    }
}
