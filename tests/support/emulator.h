#ifndef KMSNAKE_TESTS_EMULATOR_H
#define KMSNAKE_TESTS_EMULATOR_H

/* A real terminal emulator, libvterm, to say what a stream of bytes would show. */

#include <stdbool.h>
#include <vterm.h>

#include "kmsnake/base/geometry.h"

struct emulator {
	VTerm *vterm;
	VTermScreen *screen;
	bool alternate_screen, cursor_hidden;
	char text[32768];
};

void emulator_init(struct emulator *emulator, struct point size);
void emulator_finish(struct emulator *emulator);

/* The whole screen, a line a row, until the next call. */
const char *emulator_text(struct emulator *emulator);

VTermScreenCell emulator_cell(const struct emulator *emulator, struct point at);

/* Whether the cell has a background other than the terminal's own. */
bool emulator_has_paper(const struct emulator *emulator, struct point at);

#endif
