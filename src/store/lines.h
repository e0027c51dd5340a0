#ifndef KMSNAKE_STORE_LINES_H
#define KMSNAKE_STORE_LINES_H

/* The forgiving syntax of the configuration file, and of format 1 of the state file. */

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define LINE_SIZE 1200 /* a score with the largest board fits */
#define COMMENT_SIZE 128
#define SECTION_SIZE 32

struct lines {
	const unsigned char *bytes;
	size_t size, at;
	int number; /* of the last line, from 1 */
	bool too_long;
	bool hash_is_text;          /* set it after lines_init(), and only ; starts a comment */
	const char *key;            /* in lower case, with _ for - and for spaces */
	const char *value;          /* without its quotes; NULL if the line has no = or : */
	char comment[COMMENT_SIZE]; /* its start, from the # or ; on */
	bool comment_is_joined;     /* no space comes before it */
	char section[SECTION_SIZE]; /* the last header, spelt as a key is */
	char text[LINE_SIZE];
	/* All that follows the = or :, comment and quotes too, exactly as it was typed. */
	char verbatim[LINE_SIZE];
};

void lines_init(struct lines *lines, const char *bytes, size_t size);

/* The character that starts at byte *at, which moves past it. */
uint32_t lines_decode(const struct lines *lines, size_t *at);

/* The ASCII that a curly quote, a dash, a space or a full-width sign stands for; 0 for what cannot
 * be seen; else the character. */
uint32_t lines_as_meant(uint32_t character);

/* False if it holds a NUL, as no text does. */
bool lines_are_text(const struct lines *lines);

/* What TextEdit and WordPad save unless they are told otherwise. */
bool lines_are_rich_text(const struct lines *lines);
#define SAVE_AS_PLAIN_TEXT "save it as plain text (in TextEdit: Format, Make Plain Text)"

/* Moves to the next line that is not empty, a comment or a section header. */
bool lines_next(struct lines *lines);

/* Its two steps. The first gives the next line that is not empty or a comment, trimmed, or NULL.
 * The second makes that a key and a value. */
char *lines_next_text(struct lines *lines);
void lines_split(struct lines *lines, char *text);

#endif
