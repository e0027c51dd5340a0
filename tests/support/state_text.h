#ifndef KMSNAKE_TESTS_STATE_TEXT_H
#define KMSNAKE_TESTS_STATE_TEXT_H

#include <stddef.h>

#define END_MARK_SIZE sizeof("end = 12345678\n")

/* Adds the end mark that docs/state-file.md describes to `size` bytes of "key = value" lines, and
 * returns the new size. There must be room for END_MARK_SIZE more. */
size_t state_text_seal(char *text, size_t size);

#endif
