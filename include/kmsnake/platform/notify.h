#ifndef KMSNAKE_PLATFORM_NOTIFY_H
#define KMSNAKE_PLATFORM_NOTIFY_H

/* systemd's notification protocol: a datagram to $NOTIFY_SOCKET. Without that it does nothing. */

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

#endif
