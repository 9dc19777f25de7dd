package dev.warptable.server.net;

import dev.warptable.server.net.connection.Backend;
import dev.warptable.server.net.connection.Proxies;
import dev.warptable.server.net.http.HttpEndpoints;
import dev.warptable.server.net.http.StaticFiles;
import dev.warptable.server.net.http.WebPolicy;
import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.util.NetUtil;
import java.net.InetAddress;
import java.util.List;
import java.util.Set;

/** The server's real pipelines on channels with no socket. */
public final class Pipelines {
    private static final InetAddress PROXY = NetUtil.LOCALHOST6;

    private final Listeners listeners;
    private final HttpEndpoints.Shared shared;

    public Pipelines(Backend backend) {
        Proxies proxies = new Proxies(List.of("::1"), true);
        listeners = new Listeners(backend, null, proxies);
        shared = new HttpEndpoints.Shared(
                backend, new WebPolicy(Set.of(), false, true), proxies, new StaticFiles(), () -> "");
    }

    public EmbeddedChannel open(boolean http, boolean proxied) {
        EmbeddedChannel channel = new EmbeddedChannel();
        InetAddress peer = proxied ? PROXY : NetUtil.LOCALHOST4;
        if (http) {
            listeners.acceptHttp(channel, peer, shared);
        } else {
            listeners.acceptTcp(channel, peer);
        }
        return channel;
    }
}
