#ifndef KMSNAKE_PLATFORM_SERVICE_USER_H
#define KMSNAKE_PLATFORM_SERVICE_USER_H

/* Root can open everything, and so learns nothing of what the service can. */

#include <stdbool.h>

#define SERVICE_USER "kmsnake"

/* Root takes the service's user and groups. For anyone else, or with no such user, nothing changes.
 * Returns a negative errno if the kernel refuses. */
int service_user_become(void);

/* Becomes root again, if that is what this process was. */
void service_user_leave(void);

bool service_user_is_current(void);

/* Calls `look` as root, if that is what this process was, and otherwise as it is. */
void service_user_look_as_root(void (*look)(const char *path), const char *path);

#endif
