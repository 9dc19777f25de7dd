package dev.warptable.battle;

import com.fasterxml.jackson.databind.JsonNode;
import dev.warptable.battle.army.Army;
import dev.warptable.battle.army.ArmyReport;
import dev.warptable.battle.army.BundledArmies;
import dev.warptable.battle.pack.BattleContent;
import dev.warptable.battle.pack.Outfitter;
import dev.warptable.battle.pack.Pack;
import dev.warptable.battle.psychic.Situation;
import dev.warptable.battle.roster.ArmyFiles;
import dev.warptable.battle.state.Lineup;
import dev.warptable.content.ContentException;
import dev.warptable.content.Packs;
import dev.warptable.engine.Ruleset;
import dev.warptable.proto.Catalogue;
import dev.warptable.proto.Document;
import dev.warptable.proto.Listing;
import dev.warptable.proto.Setup;
import java.util.List;
import java.util.stream.IntStream;

/** The {@code battle} ruleset: two armies, one mission. */
public final class BattleRuleset implements Ruleset {
    @Override
    public String id() {
        return "battle";
    }

    @Override
    public int version() {
        return 1;
    }

    /** The army as play will have it, with its disciplines written out. */
    public static Army army(Document document) {
        return army(Bundled.PACK, document);
    }

    private static Army army(Pack pack, Document document) {
        return new Outfitter(pack)
                .equip(
                        document.getContent().isEmpty()
                                ? BundledArmies.get(document.getName())
                                : ArmyFiles.read(
                                        document.getName(),
                                        document.getContent().toByteArray()));
    }

    public static ArmyReport report(Army army) {
        return ArmyReport.of(army, Bundled.PACK::knows);
    }

    private static Army army(Terms terms, int seat, Document document) {
        boolean unspecified =
                document.getName().isEmpty() && document.getContent().isEmpty();
        Army army = army(
                terms.pack(),
                unspecified
                        ? Document.newBuilder()
                                .setName(terms.mission().armies().get(seat))
                                .build()
                        : document);
        if (terms.pointsLimit() > 0 && army.points() > terms.pointsLimit()) {
            throw new ContentException(
                    army.name(),
                    "the army costs " + army.points() + " points, over the limit of " + terms.pointsLimit());
        }
        return army;
    }

    @Override
    public Catalogue catalogue() {
        Catalogue.Builder catalogue =
                Catalogue.newBuilder().setRuleset(id()).setTitle("Battle").addAllSettings(Terms.settings(Bundled.PACK));
        Bundled.PACK
                .missions()
                .forEach(mission -> catalogue.addScenarios(
                        Listing.newBuilder().setId(mission.id()).setTitle(mission.name())));
        BundledArmies.ids()
                .forEach(id ->
                        catalogue.addDocuments(Listing.newBuilder().setId(id).setTitle(title(BundledArmies.get(id)))));
        return catalogue.build();
    }

    private static String title(Army army) {
        return army.name() + " (" + army.points() + " points)";
    }

    @Override
    public List<String> seats(Setup setup) {
        Terms.of(Bundled.PACK, setup);
        return Lineup.SEAT_NAMES;
    }

    @Override
    public String admit(Setup setup, int seat, Document document) {
        return title(army(Terms.of(Bundled.PACK, setup), seat, document));
    }

    @Override
    public byte[] pin(Setup setup, List<Document> documents) {
        Terms terms = Terms.of(Bundled.PACK, setup);
        List<Army> armies = IntStream.range(0, documents.size())
                .mapToObj(seat -> army(terms, seat, documents.get(seat)))
                .toList();
        return Packs.pin(terms.content(armies));
    }

    @Override
    public BattleRules load(byte[] pinned) {
        return new BattleRules(Packs.unpin(pinned, BattleContent.class));
    }

    @Override
    public JsonNode resolve(JsonNode situation) {
        try {
            return Packs.convert("situation", situation, Situation.class).resolve();
        } catch (IllegalArgumentException badDice) {
            throw new ContentException("dice", String.valueOf(badDice.getMessage()));
        }
    }
}
