package dev.warptable.battle.geometry;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;

class BarrierTest {
    private static final int CLEARANCE = 200;

    static Stream<List<Coordinate>> cores() {
        return Stream.of(
                List.of(new Coordinate(500, 700)),
                Barrier.of(Base.rectangle(new Coordinate(900, 900), 400, 200, 37), 0)
                        .core(),
                Shape.rectangle(1, 1, 9, 1.01).corners(),
                new Shape(List.of(List.of(0.0, 0.0), List.of(40.0, 0.1), List.of(0.0, 0.2))).corners(),
                new Shape(List.of(List.of(0.0, 0.0), List.of(2.0, 0.0), List.of(4.0, 0.0), List.of(2.0, 3.0)))
                        .corners());
    }

    @ParameterizedTest
    @MethodSource("cores")
    void itsPolygonSurroundsTheCoreJustOutsideTheClearance(List<Coordinate> core) {
        var factory = new GeometryFactory();
        Geometry inside = factory.createMultiPointFromCoords(core.toArray(Coordinate[]::new))
                .convexHull();
        var ring = new ArrayList<>(new Barrier(core, CLEARANCE).corners());
        ring.add(ring.get(0));
        var polygon = factory.createPolygon(ring.toArray(Coordinate[]::new));
        assertThat(polygon.contains(inside)).isTrue();
        assertThat(polygon.getBoundary().distance(inside)).isGreaterThan(CLEARANCE);
        assertThat(ring).allMatch(corner -> factory.createPoint(corner).distance(inside) < CLEARANCE * 1.04);
    }
}
