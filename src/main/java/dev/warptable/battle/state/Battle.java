package dev.warptable.battle.state;

import dev.warptable.battle.army.Rule;
import dev.warptable.battle.army.SubType;
import dev.warptable.battle.geometry.Base;
import dev.warptable.battle.geometry.Hull;
import dev.warptable.battle.geometry.Plane;
import dev.warptable.engine.Audience;
import dev.warptable.engine.Draft;
import dev.warptable.engine.Flow;
import dev.warptable.engine.Procedure;
import dev.warptable.proto.Entity;
import dev.warptable.proto.Event;
import dev.warptable.proto.battle.BattleEntity;
import dev.warptable.proto.battle.BattleEvent;
import dev.warptable.proto.battle.Damage;
import dev.warptable.proto.battle.Deed;
import dev.warptable.proto.battle.Location;
import dev.warptable.proto.battle.Model;
import dev.warptable.proto.battle.Side;
import dev.warptable.proto.battle.StandingAnswers;
import dev.warptable.proto.battle.Status;
import dev.warptable.proto.battle.Topic;
import dev.warptable.proto.battle.Trigger;
import dev.warptable.proto.battle.Turn;
import dev.warptable.proto.battle.Unit;
import dev.warptable.proto.table.Roll;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;

/** One command's view of a battle: typed reads and writes of its entities. */
public final class Battle {
    private final Draft draft;
    private final Flow<Battle> flow;
    private final Lineup lineup;
    private final Map<Trigger, List<Response>> responses;
    private final Procedure<Battle> allocation;
    private final Effects effects;
    private final @Nullable Footprint[] footprints;
    private final @Nullable Base[] bases;
    private final @Nullable Unit[] units;

    /** Responses and the allocation of wounds are handed in, because they call on the very rules that set them off. */
    public Battle(
            Draft draft,
            Flow<Battle> flow,
            Lineup lineup,
            Map<Trigger, List<Response>> responses,
            Procedure<Battle> allocation) {
        this.allocation = allocation;
        this.draft = draft;
        this.flow = flow;
        this.lineup = lineup;
        this.responses = responses;
        this.effects = new Effects(this);
        this.footprints = new Footprint[lineup.firstLooseId()];
        this.bases = new Base[lineup.firstLooseId()];
        this.units = new Unit[lineup.firstLooseId()];
    }

    public Draft draft() {
        return draft;
    }

    public Flow<Battle> flow() {
        return flow;
    }

    public Lineup lineup() {
        return lineup;
    }

    public Effects effects() {
        return effects;
    }

    public List<Response> responses(Trigger trigger) {
        return responses.getOrDefault(trigger, List.of());
    }

    public BattleEntity get(int id) {
        return draft.get(id).getBattle();
    }

    public void put(int id, BattleEntity.Builder entity) {
        draft.put(Entity.newBuilder().setId(id).setBattle(entity).build());
    }

    public int create(BattleEntity.Builder entity) {
        int id = draft.freeId(Audience.EVERYONE);
        put(id, entity);
        return id;
    }

    /** The wounds are allocated and saved when the running stage returns. */
    public void inflict(Damage.Builder damage) {
        flow.call(allocation, create(BattleEntity.newBuilder().setDamage(damage)));
    }

    public Turn turn() {
        return get(Lineup.TURN_ID).getTurn();
    }

    public void put(Turn.Builder turn) {
        put(Lineup.TURN_ID, BattleEntity.newBuilder().setTurn(turn));
    }

    public int activeSeat() {
        return turn().getActiveSeat();
    }

    public int reactiveSeat() {
        return enemyOf(activeSeat());
    }

    public static int enemyOf(int seat) {
        return 1 - seat;
    }

    public Side side(int seat) {
        return get(Lineup.FIRST_SIDE_ID + seat).getSide();
    }

    public void put(Side.Builder side) {
        put(Lineup.FIRST_SIDE_ID + side.getSeat(), BattleEntity.newBuilder().setSide(side));
    }

    public Home home(int seat) {
        return lineup.home(turn().getMap(), seat ^ turn().getFirstZone());
    }

    /** Whether the seat has said not to be asked about this. */
    public boolean delegates(int seat, Topic topic) {
        StandingAnswers standing = side(seat).getStanding();
        return standing.getTopicsCount() > 0 && standing.getTopicsList().contains(topic);
    }

    /** The ids of the actions and effects in progress that pass the test. */
    public List<Integer> loose(Predicate<BattleEntity> test) {
        List<Integer> ids = new ArrayList<>(0);
        for (int id = lineup.firstLooseId(); id < draft.publicIdLimit(); id++) {
            Entity entity = draft.find(id);
            if (entity != null && test.test(entity.getBattle())) {
                ids.add(id);
            }
        }
        return ids;
    }

    public Unit state(UnitCard unit) {
        Unit state = units[unit.id()];
        if (state == null) {
            state = get(unit.id()).getUnit();
            units[unit.id()] = state;
        }
        return state;
    }

    public void put(UnitCard unit, Unit.Builder state) {
        Unit before = state(unit);
        if (before.getHost() != state.getHost() || before.getGuestsCount() + state.getGuestsCount() > 0) {
            footprints[unit.id()] = null;
        }
        units[unit.id()] = null;
        put(unit.id(), BattleEntity.newBuilder().setUnit(state));
    }

    public Model state(ModelCard model) {
        return get(model.id()).getModel();
    }

    public void put(ModelCard model, Model.Builder state) {
        footprints[unitOf(model).id()] = null;
        bases[model.id()] = null;
        put(model.id(), BattleEntity.newBuilder().setModel(state));
    }

    public boolean isAt(UnitCard unit, Location location) {
        return state(unit).getLocationValue() == location.getNumber();
    }

    public boolean onTable(UnitCard unit) {
        return isAt(unit, Location.LOCATION_TABLE);
    }

    public boolean has(UnitCard unit, Status status) {
        Unit state = state(unit);
        return state.getStatusesCount() > 0 && state.getStatusesValueList().contains(status.getNumber());
    }

    public boolean did(UnitCard unit, Deed deed) {
        Unit state = state(unit);
        return state.getDeedsCount() > 0 && state.getDeedsValueList().contains(deed.getNumber());
    }

    public void mark(UnitCard unit, Deed deed) {
        if (!did(unit, deed)) {
            put(unit, state(unit).toBuilder().addDeeds(deed));
        }
    }

    public boolean locked(UnitCard unit) {
        return state(unit).getLocked();
    }

    /** Whether its charge would be Disordered. */
    public boolean disordered(UnitCard unit) {
        return state(unit).getStatusesCount() > 0 || did(unit, Deed.DEED_DISORDERED);
    }

    /** A psychic weapon needs a Psyker, and any weapon must be neither destroyed nor used up. */
    public boolean canUse(ModelCard model, int weapon, SpecialRules rules, boolean psychic) {
        Model state = state(model);
        return (!psychic || model.psyker())
                && !state.getDestroyedWeaponsList().contains(weapon)
                && !(rules.has(Rule.LIMITED)
                        && Collections.frequency(state.getUsedWeaponsList(), weapon) >= rules.x(Rule.LIMITED));
    }

    public void spend(ModelCard model, int weapon, SpecialRules rules) {
        if (rules.has(Rule.LIMITED)) {
            put(model, state(model).toBuilder().addUsedWeapons(weapon));
        }
    }

    /** The unit that a model counts in: its own, or the one that it has joined. */
    public UnitCard unitOf(ModelCard model) {
        int host = state(model.home()).getHost();
        return host == 0 ? model.home() : lineup.unit(host);
    }

    /** Its own models and its guests', casualties included. A character that has joined another unit has none. */
    public List<ModelCard> members(UnitCard unit) {
        return footprint(unit).members();
    }

    /** Its models on the table, with any that are slain but not yet removed. Callers must not change the list. */
    public List<ModelCard> present(UnitCard unit) {
        return footprint(unit).present();
    }

    /** Its models that have wounds left, on the table or off it. Callers must not change the list. */
    public List<ModelCard> standing(UnitCard unit) {
        return footprint(unit).standing();
    }

    /** Its models that are slain and still on the table. */
    public List<ModelCard> slain(UnitCard unit) {
        List<ModelCard> slain = new ArrayList<>(0);
        for (ModelCard model : present(unit)) {
            if (state(model).getWounds() == 0) {
                slain.add(model);
            }
        }
        return slain;
    }

    public Footprint footprint(UnitCard unit) {
        Footprint footprint = footprints[unit.id()];
        if (footprint == null) {
            footprint = new Footprint(this, unit);
            footprints[unit.id()] = footprint;
        }
        return footprint;
    }

    /** For when the entities have changed behind its back. */
    public void forget() {
        Arrays.fill(footprints, null);
        Arrays.fill(bases, null);
        Arrays.fill(units, null);
        effects.forget();
    }

    /** Whether every standing model has the sub-type. */
    public boolean all(UnitCard unit, SubType subType) {
        return !any(unit, model -> !model.is(subType));
    }

    public boolean all(UnitCard unit, Rule rule) {
        return !any(unit, model -> !model.rules().has(rule));
    }

    public boolean any(UnitCard unit, Rule rule) {
        return any(unit, model -> model.rules().has(rule));
    }

    /** Whether a standing model passes the test. */
    public boolean any(UnitCard unit, Predicate<ModelCard> test) {
        for (ModelCard model : standing(unit)) {
            if (test.test(model)) {
                return true;
            }
        }
        return false;
    }

    public Hull hull(ModelCard vehicle) {
        return new Hull(base(vehicle), state(vehicle).getFacing());
    }

    public Coordinate place(ModelCard model) {
        return base(model).centre();
    }

    public Base base(ModelCard model) {
        Base base = bases[model.id()];
        if (base == null) {
            Model state = state(model);
            base = model.baseAt(Plane.of(state.getPosition()), state.getFacing());
            bases[model.id()] = base;
        }
        return base;
    }

    /** Base edge to base edge. Both must be on the table. */
    public double gap(ModelCard a, ModelCard b) {
        return base(a).gapTo(base(b));
    }

    /** To the unit's nearest model; infinite when it has none on the table. */
    public double gap(ModelCard model, UnitCard unit) {
        return footprint(unit).gapTo(base(model));
    }

    public void emit(BattleEvent.Builder event) {
        draft.emit(Event.newBuilder().setBattle(event).build());
    }

    public void emit(BattleEvent.Builder event, List<Roll> rolls) {
        draft.emit(Event.newBuilder().setBattle(event).addAllRolls(rolls).build());
    }

    public static List<Integer> ids(List<ModelCard> models) {
        List<Integer> ids = new ArrayList<>(models.size());
        for (ModelCard model : models) {
            ids.add(model.id());
        }
        return ids;
    }
}
