#ifndef KMSNAKE_PLATFORM_SYSTEMD_H
#define KMSNAKE_PLATFORM_SYSTEMD_H

/* What a service says to systemd, and what systemd keeps for it. Outside a unit, these do nothing.
 */

#include <sys/socket.h>
#include <sys/un.h>

#include "kmsnake/platform/loop.h"

struct notify {
	int fd;
	struct sockaddr_un address;
	socklen_t address_length;
	int64_t ping_period, next_ping;
};

/* Says READY=1. From then on the loop itself feeds the watchdog, so a loop that hangs starves it.
 */
void notify_ready(struct notify *notify, struct loop *loop, int64_t now);

/* Says STOPPING=1. */
void notify_finish(struct notify *notify);

/* When the game first started in this boot: `now`, if there is no note of an earlier start. The
 * note is in $RUNTIME_DIRECTORY, which is in memory. So it can be written when the disk cannot, and
 * a reboot wipes it. */
int64_t first_start(int64_t now);

#endif
