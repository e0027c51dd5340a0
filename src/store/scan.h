#ifndef KMSNAKE_STORE_SCAN_H
#define KMSNAKE_STORE_SCAN_H

/* Reading a value from left to right. Each call moves *text only if it succeeds. */

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Decimal digits, from 0 to `max`, and any spaces after them. */
bool scan_count(const char **text, int64_t max, int64_t *count);
bool scan_int(const char **text, int max, int *number);

/* One of `symbols`, and any spaces after it. */
bool scan_symbol(const char **text, const char *symbols);

/* The next item of a list, if there is one and it fits. */
bool scan_item(const char **text, char *out, size_t size);
bool scan_is_done(const char *text);

/* The place of `word`, in any letter case, in a list that ends with NULL; or -1. */
int word_index(const char *const *words, const char *word);

#endif
