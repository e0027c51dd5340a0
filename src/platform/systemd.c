/* systemd tells a service what it offers through the environment. $NOTIFY_SOCKET names a datagram
 * socket for lines such as READY=1, which is all that sd_notify() uses, so the game needs no
 * libsystemd. $WATCHDOG_USEC is how long systemd waits for the next WATCHDOG=1 before it kills the
 * service. $RUNTIME_DIRECTORY is a directory in /run, which lasts until the next boot because
 * the unit has RuntimeDirectoryPreserve=yes. */

#include "kmsnake/platform/systemd.h"

#include <inttypes.h>
#include <limits.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "kmsnake/base/numbers.h"

/* More than the usual two, to leave time for a mode set that blocks. */
#define PINGS_A_PERIOD 4
#define NUMBER_SIZE 24

/* If systemd is busy, the socket may be full. A ping is then dropped, rather than hold up a frame.
 * READY=1 waits, because it is said only once, and without it systemd would kill the service. */
static void say(const struct notify *notify, const char *message, int flags)
{
	sendto(notify->fd, message, strlen(message), flags | MSG_NOSIGNAL,
	       (const struct sockaddr *)&notify->address, notify->address_length);
}

static int64_t number_in(const char *variable)
{
	const char *text = getenv(variable);
	return text ? strtoll(text, NULL, 10) : 0;
}

static int64_t deadline(const void *self)
{
	const struct notify *notify = self;
	return notify->next_ping;
}

static void dispatch(void *self, const struct pollfd *ready, int count, int64_t now)
{
	(void)ready;
	(void)count;
	struct notify *notify = self;
	say(notify, "WATCHDOG=1", MSG_DONTWAIT);
	notify->next_ping = now + notify->ping_period;
}

static void start_watchdog(struct notify *notify, struct loop *loop, int64_t now)
{
	int64_t period = number_in("WATCHDOG_USEC") / 1000;
	/* The environment is inherited, so the watchdog may be meant for a parent of ours. */
	int64_t watched = number_in("WATCHDOG_PID");
	if (period <= 0 || (watched != 0 && watched != getpid()))
		return;
	notify->ping_period = time_later(period / PINGS_A_PERIOD, 1);
	notify->next_ping = now + notify->ping_period;
	loop_add(loop,
		 (struct loop_source){.self = notify, .deadline = deadline, .dispatch = dispatch});
}

void notify_ready(struct notify *notify, struct loop *loop, int64_t now)
{
	*notify = (struct notify){.fd = -1, .address.sun_family = AF_UNIX};
	const char *path = getenv("NOTIFY_SOCKET");
	if (!path || (*path != '/' && *path != '@') ||
	    strlen(path) >= sizeof(notify->address.sun_path))
		return;
	memcpy(notify->address.sun_path, path, strlen(path));
	/* An abstract name starts with a NUL, and every byte of the length is part of it. */
	if (*path == '@')
		notify->address.sun_path[0] = '\0';
	notify->address_length = (socklen_t)(offsetof(struct sockaddr_un, sun_path) + strlen(path));
	notify->fd = socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0);
	if (notify->fd < 0)
		return;
	say(notify, "READY=1", 0);
	start_watchdog(notify, loop, now);
}

void notify_finish(struct notify *notify)
{
	if (notify->fd < 0)
		return;
	say(notify, "STOPPING=1", MSG_DONTWAIT);
	close(notify->fd);
	notify->fd = -1;
}

/* The note is the target of a symbolic link, which is made whole or not at all, and only once. */
int64_t first_start(int64_t now)
{
	const char *directories = getenv("RUNTIME_DIRECTORY"); /* a list, with colons */
	if (!directories || !*directories)
		return now;
	char path[PATH_MAX];
	char ours[NUMBER_SIZE];
	char noted[NUMBER_SIZE] = "";
	snprintf(path, sizeof path, "%.*s/first-start", (int)strcspn(directories, ":"),
		 directories);
	snprintf(ours, sizeof ours, "%" PRId64, now);
	if (symlink(ours, path) == 0 || readlink(path, noted, sizeof noted - 1) < 0)
		return now;
	return strtoll(noted, NULL, 10);
}
