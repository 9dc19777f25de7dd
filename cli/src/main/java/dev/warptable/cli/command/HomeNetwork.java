package dev.warptable.cli.command;

import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.ArrayList;
import java.util.List;

/** Where others on the same network may find this machine. */
final class HomeNetwork {
    private HomeNetwork() {}

    /** Its private IPv4 addresses. */
    static List<String> addresses() throws SocketException {
        List<String> found = new ArrayList<>();
        for (NetworkInterface card : NetworkInterface.networkInterfaces().toList()) {
            if (card.isUp()) {
                card.inetAddresses()
                        .filter(address -> address instanceof Inet4Address && address.isSiteLocalAddress())
                        .map(InetAddress::getHostAddress)
                        .forEach(found::add);
            }
        }
        return found;
    }
}
