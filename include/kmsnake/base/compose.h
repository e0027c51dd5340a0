#ifndef KMSNAKE_BASE_COMPOSE_H
#define KMSNAKE_BASE_COMPOSE_H

/* A Mac may save a letter and its accent, or the parts of a Hangul syllable, as characters of
 * their own. A font has them only as one. */

#include <stdint.h>

/* The one character that these two make, as in Unicode's NFC, or 0. It knows Hangul, and the
 * Latin and Cyrillic that the fonts have. A variation selector leaves the first as it is. */
uint32_t compose(uint32_t first, uint32_t second);

#endif
