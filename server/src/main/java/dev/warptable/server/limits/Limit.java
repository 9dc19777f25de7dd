package dev.warptable.server.limits;

/** Each bound, with its default. docs/server.md says what happens past it. */
public enum Limit {
    CONNECTIONS(10_000),
    HELLO_MILLIS(10_000),
    HEARTBEAT_MILLIS(30_000),
    MESSAGE_BYTES(64 << 10),
    UPLOAD_BYTES(8 << 20),
    UPLOADS(32),
    SETUP_BYTES(4 << 10),
    NAME_CHARACTERS(40),
    REQUESTS_IN_FLIGHT(256),
    UNSENT_BYTES(16 << 20),
    WATCHES_PER_CONNECTION(256),
    MATCHES_PER_PLAYER(100),
    MATCHES_IN_MEMORY(20_000),
    IDLE_MATCH_MILLIS(60_000),
    MATCH_QUEUE(4_096),
    JOURNAL_BYTES(64 << 20),
    RESUME_UPDATES(2_000),
    RESUME_BYTES(1 << 20),
    PAGE_MATCHES(50),
    STORE_QUEUE(65_536),
    WORKER_QUEUE(4_096),
    CONTENT_CACHE_BYTES(32 << 20);

    final int preset;

    Limit(int preset) {
        this.preset = preset;
    }
}
