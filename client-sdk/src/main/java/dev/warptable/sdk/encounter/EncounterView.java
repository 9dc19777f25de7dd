package dev.warptable.sdk.encounter;

import dev.warptable.proto.Entity;
import dev.warptable.proto.encounter.EncounterEntity;
import dev.warptable.proto.encounter.Field;
import dev.warptable.proto.encounter.Scene;
import dev.warptable.proto.table.Piece;
import dev.warptable.sdk.MatchView;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * A typed view of a d100 or d20 encounter at one moment: its scene, map and characters. Lengths are hundredths of the
 * ruleset's unit. Immutable.
 */
public final class EncounterView {
    private final List<Entity> entities;
    private final List<FigureView> figures;

    private EncounterView(List<Entity> entities) {
        this.entities = entities;
        Map<Integer, Entity> sheets = new HashMap<>();
        for (Entity entity : entities) {
            if (entity.getD100().hasSheet()) {
                sheets.put(entity.getD100().getSheet().getFigure(), entity);
            } else if (entity.getD20().hasSheet()) {
                sheets.put(entity.getD20().getSheet().getFigure(), entity);
            }
        }
        figures = entities.stream()
                .filter(entity -> entity.getEncounter().hasFigure())
                .map(entity -> new FigureView(
                        entity.getId(),
                        entity.getEncounter().getFigure(),
                        sheets.getOrDefault(entity.getId(), Entity.getDefaultInstance())))
                .toList();
    }

    /** Builds the typed view. This reads every entity, so keep the result for as long as the view is current. */
    public static EncounterView of(MatchView view) {
        return new EncounterView(view.table().all());
    }

    /** The round, the order of initiative and whose turn it is. */
    public Scene scene() {
        return first(EncounterEntity::hasScene).getScene();
    }

    /** The map's size and its zones. */
    public Field field() {
        return first(EncounterEntity::hasField).getField();
    }

    /** Each wall, as its two ends. */
    public List<Piece> walls() {
        return entities.stream().filter(Entity::hasPiece).map(Entity::getPiece).toList();
    }

    /** Every character who has entered the encounter, standing or not. */
    public List<FigureView> figures() {
        return figures;
    }

    /**
     * The character with this id.
     *
     * @throws IllegalArgumentException if there is none
     */
    public FigureView figure(int id) {
        return figures.stream()
                .filter(figure -> figure.id() == id)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("Entity " + id + " is not a character."));
    }

    /** The characters that a seat decides for. */
    public List<FigureView> playedBy(int seat) {
        return figures.stream()
                .filter(figure -> figure.state().getController() == seat)
                .toList();
    }

    /** The standing characters of other sides than this one's, nearest first. */
    public List<FigureView> foesOf(FigureView self) {
        return figures.stream()
                .filter(other -> other.isStanding() && other.opposes(self))
                .sorted(Comparator.comparingDouble(other -> other.distanceTo(self.at())))
                .toList();
    }

    private EncounterEntity first(Predicate<EncounterEntity> kind) {
        return entities.stream()
                .map(Entity::getEncounter)
                .filter(kind)
                .findFirst()
                .orElse(EncounterEntity.getDefaultInstance());
    }
}
