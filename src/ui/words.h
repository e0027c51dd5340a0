#ifndef KMSNAKE_UI_WORDS_H
#define KMSNAKE_UI_WORDS_H

/* Every text on screen, in every language. Each "{}" in one is a gap to fill. */

#include <stdint.h>

#include "kmsnake/gfx/scene.h"
#include "kmsnake/store/settings.h"

enum word {
	WORD_NONE,
#define WORD(name, english) WORD_##name,
#include "ui/words_operator.h"
#include "ui/words_player.h"
#undef WORD
	WORD_COUNT,
};

/* A text that is passed by value. What does not fit is cut between characters. */
struct phrase {
	char text[ITEM_TEXT_SIZE];
};

/* The English, where the language has no translation. */
const char *word_text(enum language language, enum word word);

struct phrase phrase_of(const char *text);
struct phrase phrase_of_word(enum language language, enum word word);
struct phrase phrase_of_number(int64_t number);

/* Fills the first gap. */
struct phrase phrase_fill(struct phrase phrase, const char *text);
struct phrase phrase_fill_number(struct phrase phrase, int64_t number);

/* The word, with its first gap filled. */
struct phrase phrase_counting(enum language language, enum word word, int64_t number);

/* "2 / 5", for an index from 0. */
struct phrase phrase_of_page(enum language language, int index, int count);

/* With a dot between them, unless one is empty. */
struct phrase phrase_join(struct phrase first, struct phrase second);

#endif
