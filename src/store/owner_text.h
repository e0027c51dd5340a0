#ifndef KMSNAKE_STORE_OWNER_TEXT_H
#define KMSNAKE_STORE_OWNER_TEXT_H

/* An owner's name and message. They are text: nothing in them is a comment, a format or an
 * escape. Only quotes around the whole are dropped, and a comment may follow those. */

#include "lines.h"

struct owner_text {
	char text[LINE_SIZE]; /* composed */
	int length;           /* in characters */
	bool seems_commented; /* "Bar #1" is surely a name, but "Bar # the hall" may not be */
	uint32_t unfit;       /* the first control character or UTF8_REPLACEMENT, or 0 */
};

/* From a line's `verbatim`. */
struct owner_text owner_text_read(const char *verbatim);

/* The same for a path, which stays exactly as it was typed. Without quotes it ends at a comment.
 * False if it is empty or too long, or is not text. */
bool owner_path_read(const char *verbatim, char *out, size_t size);

#endif
