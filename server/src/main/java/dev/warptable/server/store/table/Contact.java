package dev.warptable.server.store.table;

/** How other servers reach one that shares their database. Not a record, whose text would show the secret. */
public final class Contact {
    public final String host;
    public final int port;
    public final String secret;

    public Contact(String host, int port, String secret) {
        this.host = host;
        this.port = port;
        this.secret = secret;
    }

    @Override
    public String toString() {
        return host + ":" + port;
    }
}
