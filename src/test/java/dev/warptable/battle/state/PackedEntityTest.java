package dev.warptable.battle.state;

import static org.assertj.core.api.Assertions.assertThat;

import dev.warptable.proto.Entity;
import dev.warptable.proto.battle.BattleEntity;
import dev.warptable.proto.battle.Deed;
import dev.warptable.proto.battle.Model;
import dev.warptable.proto.battle.Unit;
import dev.warptable.proto.table.Point;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.locationtech.jts.geom.Coordinate;

class PackedEntityTest {
    private static long of(BattleEntity.Builder entity) {
        return PackedEntity.of(Entity.newBuilder().setBattle(entity).build());
    }

    @ParameterizedTest
    @CsvSource({"0,0", "7200,4800", "-1,1", "1000000,-1000000"})
    void aModelKeepsItsPlace(int x, int y) {
        long packed = of(BattleEntity.newBuilder()
                .setModel(Model.newBuilder()
                        .setWounds(1)
                        .setDisgraced(true)
                        .setPosition(Point.newBuilder().setX(x).setY(y))));

        assertThat(new Coordinate(PackedEntity.x(packed), PackedEntity.y(packed)))
                .isEqualTo(new Coordinate(x, y));
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "UNRECOGNIZED")
    void aDeedSetsOneBitThatMeansNothingElse(Deed deed) {
        long packed = of(BattleEntity.newBuilder().setUnit(Unit.newBuilder().addDeeds(deed)));

        assertThat(Long.bitCount(packed & PackedEntity.ANY_DEED)).isOne();
        assertThat(packed & ~PackedEntity.ANY_DEED).isZero();
    }
}
