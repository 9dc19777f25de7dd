package dev.warptable.server.store;

/** Someone who can hold seats. */
public record Player(long id, String name) {}
