#ifndef KMSNAKE_PLATFORM_FILES_DIAGNOSIS_H
#define KMSNAKE_PLATFORM_FILES_DIAGNOSIS_H

/* Causes and fixes. */

#include "kmsnake/platform/state_file.h"

#define DIAGNOSIS_NONE ((struct diagnosis){.status = STORAGE_FINE})

/* With the usual fix for that status. */
struct diagnosis diagnosis_make(enum storage_status status, const char *cause, ...)
	__attribute__((format(printf, 2, 3)));

/* `error` is a negative errno. */
struct diagnosis diagnosis_cannot_read(const char *path, int error);
struct diagnosis diagnosis_cannot_save(const char *path, int error);
struct diagnosis diagnosis_newer(const char *path);

#endif
