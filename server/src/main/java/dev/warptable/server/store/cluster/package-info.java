/** How several servers share a PostgreSQL database: leases, and news of each other's commits. */
@NullMarked
package dev.warptable.server.store.cluster;

import org.jspecify.annotations.NullMarked;
