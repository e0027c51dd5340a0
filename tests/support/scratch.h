#ifndef KMSNAKE_TESTS_SCRATCH_H
#define KMSNAKE_TESTS_SCRATCH_H

/* A test's own working directory, as a suite's .init and .fini. "samples" in it is tests/samples.
 */

#include <stdbool.h>
#include <stddef.h>

void scratch_enter(void);
void scratch_leave(void);

/* File modes mean nothing to root, so from here until scratch_leave() root is "nobody". */
void scratch_drop_root(void);

void file_write(const char *path, const char *text);
bool file_exists(const char *path);

/* The whole file and a NUL, until the next call. */
const char *file_text(const char *path);

#define assert_contains(text, part)                                                                \
	do {                                                                                       \
		const char *whole = (text);                                                        \
		cr_assert(strstr(whole, part), "no \"%s\" in:\n%s", part, whole);                  \
	} while (0)

#endif
