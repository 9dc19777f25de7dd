package dev.warptable.cli.command;

import dev.warptable.cli.option.Transport;
import dev.warptable.cli.output.Terminal;
import dev.warptable.server.WarptableServer;
import dev.warptable.server.net.PublicUrl;
import java.net.SocketException;
import org.jspecify.annotations.Nullable;

/**
 * What {@code serve} prints once it is ready: where to reach the server.
 *
 * @param adminLink whether to print an administrator link even if there is an administrator
 */
public record Announcement(
        String host, boolean tls, @Nullable String publicUrl, boolean adminLink) {
    record Addresses(
            String http,
            @Nullable String publicUrl,
            String ws,
            String tcp,
            String data,
            String transport,
            @Nullable String adminLink) {}

    public void print(Terminal terminal, WarptableServer server, String data) throws SocketException {
        boolean everywhere = host.equals("0.0.0.0") || host.equals("::");
        boolean bareIpv6 = host.contains(":") && !host.startsWith("[");
        String name = everywhere ? "localhost" : bareIpv6 ? "[" + host + "]" : host;
        String page = (tls ? "https://" : "http://") + name + ":" + server.httpPort() + "/";
        String shared = publicUrl == null ? null : PublicUrl.origin(publicUrl) + "/";
        Addresses addresses = new Addresses(
                page,
                shared,
                Transport.WS.url(name, server, tls),
                Transport.TCP.url(name, server, tls),
                data,
                server.transport(),
                // In the fragment, which a browser sends to no server and so to no log.
                server.administratorLink(adminLink)
                        .map(code -> (shared == null ? page : shared) + "#admin=" + code)
                        .orElse(null));
        terminal.say(
                "Warptable is ready" + (everywhere ? " on every address of this machine" : "") + ". Ctrl-C stops it.");
        terminal.say("  Browser    " + addresses.http());
        if (shared != null) {
            terminal.say("  Public     " + shared);
        }
        terminal.say("  WebSocket  " + addresses.ws());
        terminal.say("  TCP        " + addresses.tcp());
        terminal.say("  Data       " + addresses.data());
        if (everywhere && shared == null) {
            for (String address : HomeNetwork.addresses()) {
                terminal.say("Others on your network may reach it at " + page.replace(name, address));
            }
        }
        if (addresses.adminLink() != null) {
            terminal.say("To become the administrator, open this link. It works once, and playing does not need it.");
            terminal.say("  " + addresses.adminLink());
        }
        terminal.result(addresses);
    }
}
