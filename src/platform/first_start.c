#include "kmsnake/platform/first_start.h"

#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define NUMBER_SIZE 24

/* The note is the target of a symbolic link, which is made whole or not at all, and only once. */
int64_t first_start(int64_t now)
{
	const char *folders = getenv("RUNTIME_DIRECTORY"); /* a list, with colons */
	if (!folders || !*folders)
		return now;
	char path[PATH_MAX];
	char ours[NUMBER_SIZE];
	char noted[NUMBER_SIZE] = "";
	snprintf(path, sizeof path, "%.*s/first-start", (int)strcspn(folders, ":"), folders);
	snprintf(ours, sizeof ours, "%" PRId64, now);
	if (symlink(ours, path) == 0 || readlink(path, noted, sizeof noted - 1) < 0)
		return now;
	return strtoll(noted, NULL, 10);
}
