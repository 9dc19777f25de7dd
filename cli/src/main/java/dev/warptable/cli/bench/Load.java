package dev.warptable.cli.bench;

import dev.warptable.proto.Setup;
import dev.warptable.proto.Terms;
import dev.warptable.sdk.net.ServerAddress;
import dev.warptable.sdk.net.Trust;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The settings of a load run.
 *
 * @param rate commands a second over all matches, or zero for a closed loop
 * @param patience how long after the end a match may take to answer before it counts as stalled
 * @param server a server on this machine whose processor time to measure
 */
public record Load(
        List<ServerAddress> addresses,
        Trust trust,
        Setup setup,
        Terms terms,
        int matches,
        int rate,
        int threads,
        int warmUpSeconds,
        int windowSeconds,
        int windows,
        Duration patience,
        @Nullable ProcessHandle server) {}
