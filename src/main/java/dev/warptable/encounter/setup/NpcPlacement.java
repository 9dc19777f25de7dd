package dev.warptable.encounter.setup;

import org.jspecify.annotations.Nullable;

/**
 * One of the game master's characters on the map at the start.
 *
 * @param character its name in the bestiary
 * @param name what the players see instead
 */
public record NpcPlacement(
        String character,
        @Nullable String name,
        MapPosition at,
        @Nullable String side) {}
