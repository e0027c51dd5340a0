#ifndef KMSNAKE_PLATFORM_STORAGE_FINDINGS_H
#define KMSNAKE_PLATFORM_STORAGE_FINDINGS_H

/* Causes and cures. */

#include "kmsnake/platform/state_file.h"

#define FINDING_NONE ((struct storage_finding){.trouble = STORAGE_FINE})

/* With the usual cure for that trouble. */
struct storage_finding finding_make(enum storage_trouble trouble, const char *cause, ...)
	__attribute__((format(printf, 2, 3)));

/* `error` is a negative errno. */
struct storage_finding finding_cannot_read(const char *path, int error);
struct storage_finding finding_cannot_save(const char *path, int error);
struct storage_finding finding_newer(const char *path);

#endif
