package dev.warptable.sdk.connection;

import dev.warptable.proto.Hello;
import dev.warptable.sdk.net.ServerAddress;
import dev.warptable.sdk.net.Trust;
import java.time.Duration;
import java.util.List;

/**
 * Where a {@link Connection} dials, and what its hello says.
 *
 * @param patience how long to keep dialling after the connection is lost
 * @param token the player's token, or empty if the server has yet to issue one
 * @param credentials the password or link that a hello carries while there is no token
 */
public record ConnectionOptions(
        List<ServerAddress> addresses,
        Trust trust,
        Duration patience,
        String name,
        boolean narrate,
        String token,
        Hello credentials) {}
