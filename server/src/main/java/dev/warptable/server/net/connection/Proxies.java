package dev.warptable.server.net.connection;

import io.netty.handler.codec.http.HttpHeaders;
import io.netty.handler.ipfilter.IpFilterRuleType;
import io.netty.handler.ipfilter.IpSubnetFilterRule;
import io.netty.util.NetUtil;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.HexFormat;
import java.util.List;

/** The peers that are believed when they say whom they forward for. Nobody is, unless listed: not even loopback. */
public final class Proxies {
    public static final Proxies NONE = new Proxies(List.of(), false);

    private static final int IPV6_NETWORK_BYTES = 8;

    private final List<IpSubnetFilterRule> trusted;
    private final boolean headerOnTcp;

    /**
     * Throws an {@link IllegalArgumentException}, with a message for the user, if a network is not one.
     *
     * @param networks such as {@code 10.0.0.0/8} or {@code ::1}
     * @param headerOnTcp whether their connections to the TCP port begin with a PROXY protocol header
     */
    public Proxies(List<String> networks, boolean headerOnTcp) {
        this.trusted = networks.stream().map(Proxies::network).toList();
        this.headerOnTcp = headerOnTcp;
    }

    private static IpSubnetFilterRule network(String text) {
        String[] parts = text.strip().split("/", 2);
        InetAddress address = NetUtil.createInetAddressFromIpAddressString(parts[0]);
        int bits = address instanceof Inet6Address ? 128 : 32;
        int prefix = parts.length == 1 ? bits : parts[1].matches("\\d{1,3}") ? Integer.parseInt(parts[1]) : -1;
        if (address == null || prefix < 0 || prefix > bits) {
            throw new IllegalArgumentException(
                    "\"" + text + "\" is not an IP address, or a network such as 10.0.0.0/8.");
        }
        return new IpSubnetFilterRule(address, prefix, IpFilterRuleType.ACCEPT);
    }

    public boolean trusts(InetAddress peer) {
        return trusted.stream().anyMatch(network -> network.matches(new InetSocketAddress(peer, 0)));
    }

    public boolean sendsHeader(InetAddress peer) {
        return headerOnTcp && trusts(peer);
    }

    /** Reads X-Forwarded-For from the right, and only as far as trusted proxies wrote it. */
    public InetAddress client(InetAddress peer, HttpHeaders headers) {
        String[] hops = String.join(",", headers.getAll("X-Forwarded-For")).split(",", -1);
        InetAddress client = peer;
        for (int hop = hops.length - 1; hop >= 0 && trusts(client); hop--) {
            InetAddress named = NetUtil.createInetAddressFromIpAddressString(hops[hop].strip());
            if (named == null) {
                break;
            }
            client = named;
        }
        return client;
    }

    /** What limits count by. One subscriber has a whole IPv6 /64. */
    public static String key(InetAddress address) {
        return address instanceof Inet6Address
                ? HexFormat.of().formatHex(address.getAddress(), 0, IPV6_NETWORK_BYTES)
                : address.getHostAddress();
    }
}
