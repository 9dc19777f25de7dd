package dev.warptable.battle.state;

import java.util.List;

/** What one model can attack with and use. Its blades end with its bare hands. */
public record Arsenal(List<Gun> guns, List<Blade> blades, List<PowerCard> powers) {}
