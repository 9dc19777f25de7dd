package dev.warptable.sdk.net;

import io.netty.handler.ssl.SslContext;
import io.netty.handler.ssl.SslContextBuilder;
import java.io.IOException;
import java.nio.file.Path;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;

/** The certificates that a client accepts over TLS. A server's certificate must also name the host that was dialled. */
public final class Trust {
    /** The authorities that the JDK trusts. */
    public static final Trust SYSTEM = new Trust();

    private @Nullable SslContext context;

    private Trust() {}

    /** Trusts only the certificates in this PEM file, such as a club's own. */
    public static Trust in(Path certificates) throws IOException {
        Trust trust = new Trust();
        try {
            trust.context = builder().trustManager(certificates.toFile()).build();
        } catch (IllegalArgumentException e) {
            throw new IOException(certificates + " is not a readable file of PEM certificates.", e);
        }
        return trust;
    }

    private static SslContextBuilder builder() {
        return SslContextBuilder.forClient().endpointIdentificationAlgorithm("HTTPS");
    }

    synchronized SslContext context() throws SSLException {
        if (context == null) {
            context = builder().build();
        }
        return context;
    }
}
