package dev.warptable.server.limits;

import java.time.Duration;

/** Every limit on how often something may be done. */
public final class Rates {
    private static final Duration SECOND = Duration.ofSeconds(1);
    private static final Duration MINUTE = Duration.ofMinutes(1);
    private static final Duration HOUR = Duration.ofHours(1);

    public final Rate playerRequests;
    public final Rate addressRequests;
    public final Rate hellos;
    public final Rate guests;
    public final Rate matches;
    public final PasswordRates passwords;
    public final Rate playerChat;
    public final Rate addressChat;

    public Rates(Limits limits) {
        playerRequests =
                new Rate(limits.get(Limit.REQUESTS_PER_PLAYER), SECOND, "requests a second for a player", true);
        addressRequests =
                new Rate(limits.get(Limit.REQUESTS_PER_ADDRESS), SECOND, "requests a second from an address", true);
        hellos = new Rate(limits.get(Limit.HELLOS_PER_ADDRESS), MINUTE, "hellos a minute from an address", false);
        guests = new Rate(limits.get(Limit.GUESTS_PER_ADDRESS), HOUR, "new guests an hour from an address", false);
        matches = new Rate(limits.get(Limit.MATCHES_PER_ADDRESS), HOUR, "new matches an hour from an address", false);
        passwords = new PasswordRates(limits);
        playerChat = new Rate(limits.get(Limit.CHAT_PER_PLAYER), MINUTE, "lines of chat a minute for a player", false);
        addressChat =
                new Rate(limits.get(Limit.CHAT_PER_ADDRESS), MINUTE, "lines of chat a minute from an address", false);
    }
}
