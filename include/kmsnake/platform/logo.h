#ifndef KMSNAKE_PLATFORM_LOGO_H
#define KMSNAKE_PLATFORM_LOGO_H

/* Decodes the owner's PNG in a child process. A large one takes seconds and hundreds of MiB, and a
 * damaged one could crash the decoder. The game waits for neither, and keeps only a small copy. */

#include <sys/types.h>

#include "kmsnake/gfx/picture.h"
#include "kmsnake/platform/loop.h"

#define LOGO_FILE_SIZE_MAX (16 << 20)
#define LOGO_SIDE_MAX 4096
#define LOGO_UNDECODED "the picture is damaged, or too large to decode here; save it again, smaller"

struct logo {
	pid_t child;
	struct loop_watch watch; /* a socket to the child, which ends when the child does */
	struct small_copy *copy; /* shared with the child */
	struct picture picture;
};

/* Starts the child, which waits for logo_decode(). Call it before anything is opened that the child
 * must not hold on to, and before any thread. With a path of "" the other calls do nothing. */
void logo_init(struct logo *logo, const char *path);

void logo_decode(struct logo *logo);

/* Waits for the child, which takes no time once `watch` is readable. NULL if it has failed. */
const struct picture *logo_take(struct logo *logo);

void logo_finish(struct logo *logo);

#endif
