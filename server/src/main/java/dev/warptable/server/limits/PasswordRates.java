package dev.warptable.server.limits;

import java.time.Duration;
import java.util.List;

/**
 * How often passwords may be tried. Strangers draw on other allowances than an account's own devices, so their failures
 * cannot bar those, and every allowance that lets a guess through is the account's, so more addresses buy no more guesses.
 * Each method throws a {@code RefusedException} when it may not be tried now. Thread-safe.
 */
public final class PasswordRates {
    private static final Duration MINUTE = Duration.ofMinutes(1);
    private static final int FIRST_TRIES = 5;

    private final Rate ofAddress;
    private final Rate ofStrangers;
    private final Rate firstTries;
    private final Rate reserve;
    private final Rate ofDevice;
    private final Rate ofAllDevices;

    PasswordRates(Limits limits) {
        int most = limits.get(Limit.PASSWORDS_PER_ACCOUNT);
        String forAnAccount = "passwords a minute for an account";
        ofAddress =
                new Rate(limits.get(Limit.PASSWORDS_PER_ADDRESS), MINUTE, "passwords a minute from an address", false);
        ofStrangers = new Rate(most, MINUTE, forAnAccount, false);
        firstTries = new Rate(Math.min(most, FIRST_TRIES), Duration.ofHours(1), "first tries an hour", false);
        reserve = new Rate(most, MINUTE, forAnAccount, false);
        ofDevice = new Rate(most, MINUTE, "passwords a minute from a device", false);
        // Twice one device's, so that whoever sits down at a club's computer cannot use it up.
        ofAllDevices = new Rate(2 * most, MINUTE, forAnAccount, false);
    }

    /** A guest's first password, which is no guess. */
    public void spendOnRegistering(String address) {
        ofAddress.of(address).spend();
    }

    /** When others have used up the account's allowance, an address's first few tries come from a reserve. */
    public void spendAsStranger(String username, String address) {
        ofAddress.of(address).spend();
        boolean early = firstTries.of(List.of(username, address)).trySpend();
        Rate.Allowance shared = ofStrangers.of(username);
        if (!early) {
            shared.spend();
        } else if (!shared.trySpend()) {
            reserve.of(username).spend();
        }
    }

    /** The device is the id of the session or link by which the sender has shown that the account was theirs. */
    public void spendAsKnownDevice(String username, long device) {
        ofDevice.of(device).spend();
        ofAllDevices.of(username).spend();
    }
}
