package dev.warptable.server.store.table;

import dev.warptable.proto.Role;
import java.util.List;
import java.util.Set;

/**
 * Someone who can hold seats.
 *
 * @param username empty for a guest
 */
public record Player(long id, String name, String username, Set<Role> roles) {
    public static Player guest(long id, String name) {
        return new Player(id, name, "", Set.of());
    }

    public boolean isGuest() {
        return username.isEmpty();
    }

    /** An administrator may do what any role may. */
    public boolean may(Role role) {
        return roles.contains(role) || roles.contains(Role.ROLE_ADMINISTRATOR);
    }

    public Player with(Set<Role> others) {
        return new Player(id, name, username, others);
    }

    public List<Role> sortedRoles() {
        return roles.stream().sorted().toList();
    }
}
