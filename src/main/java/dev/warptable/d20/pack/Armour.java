package dev.warptable.d20.pack;

import org.jspecify.annotations.Nullable;

/** A suit or a shield. The failure is a percentage. */
public record Armour(String name, int bonus, @Nullable Integer maxDexterity, int failure, boolean shield) {}
