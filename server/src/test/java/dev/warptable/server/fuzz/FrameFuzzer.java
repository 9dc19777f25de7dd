package dev.warptable.server.fuzz;

import static dev.warptable.server.support.Requests.hello;

import dev.warptable.server.net.Pipelines;
import dev.warptable.server.support.SimulatedHost;
import dev.warptable.server.support.Wire;
import io.netty.buffer.Unpooled;
import io.netty.channel.embedded.EmbeddedChannel;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;

/** Feeds bytes to the real pipelines: the first picks a port and how far the conversation has already got. */
public final class FrameFuzzer {

    private static SimulatedHost served;
    private static Pipelines pipelines;

    private FrameFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) throws Exception {
        if (input.length == 0) {
            return;
        }
        SimulatedHost host = FuzzedHost.next();
        if (!host.equals(served)) {
            served = host;
            pipelines = new Pipelines(host.newBackend());
        }
        Wire wire = List.of(Wire.values()).get((input[0] & 3) % 3);
        int stage = (input[0] >> 2) & 3;
        byte[] rest = Arrays.copyOfRange(input, 1, input.length);
        EmbeddedChannel channel = pipelines.open(wire != Wire.TCP, stage == 0 && (input[0] & 16) != 0);
        if (stage > 0 && wire != Wire.TCP) {
            feed(host, channel, Wire.upgradeRequest("Host: localhost\r\n").getBytes(StandardCharsets.UTF_8));
        }
        if (stage > 1) {
            feed(host, channel, wire.frame(wire.encode(hello("", "").build())));
        }
        byte[] bytes = stage == 3 ? wire.frame(rest) : rest;
        feed(host, channel, Arrays.copyOf(bytes, bytes.length / 2));
        feed(host, channel, Arrays.copyOfRange(bytes, bytes.length / 2, bytes.length));
        channel.finishAndReleaseAll();
        FuzzedHost.requireNoFault();
    }

    private static void feed(SimulatedHost host, EmbeddedChannel channel, byte[] bytes) {
        if (channel.isOpen()) {
            channel.writeInbound(Unpooled.wrappedBuffer(bytes));
        }
        for (int round = 0; round < 3; round++) {
            host.turn();
            channel.runPendingTasks();
        }
    }
}
