#include "kmsnake/gfx/ansi.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "kmsnake/base/utf8.h"

#define SGR_INK 30
#define SGR_PAPER 40
#define SGR_EXTENDED 8
#define SGR_BRIGHT 60
#define NOWHERE ((struct point){-1, -1})

struct output {
	char *bytes;
	size_t length, room;
};

enum colour_depth ansi_colour_depth(const char *no_color, const char *colorterm, const char *term)
{
	if ((no_color && *no_color) || !term || !*term || strcmp(term, "dumb") == 0 ||
	    strncmp(term, "vt", 2) == 0 || strstr(term, "-mono"))
		return COLOUR_DEPTH_NONE;
	if (strstr(term, "-direct") ||
	    (colorterm && (strcmp(colorterm, "truecolor") == 0 || strcmp(colorterm, "24bit") == 0)))
		return COLOUR_DEPTH_TRUE;
	return strstr(term, "256color") ? COLOUR_DEPTH_256 : COLOUR_DEPTH_16;
}

void ansi_screen_init(struct ansi_screen *screen, enum colour_depth depth)
{
	screen->depth = depth;
	screen->known = false;
}

__attribute__((format(printf, 2, 3))) static void emit(struct output *out, const char *format, ...)
{
	va_list arguments;
	va_start(arguments, format);
	int length =
		vsnprintf(out->bytes + out->length, out->room - out->length, format, arguments);
	va_end(arguments);
	out->length += (size_t)length;
}

static void emit_colour(struct output *out, const struct ansi_screen *screen, int base,
			enum colour colour)
{
	if (colour == COLOUR_NONE)
		return;
	struct swatch swatch = screen->shown.theme->palette[colour];
	if (screen->depth == COLOUR_DEPTH_TRUE)
		emit(out, ";%d;2;%u;%u;%u", base + SGR_EXTENDED, swatch.rgb >> 16,
		     swatch.rgb >> 8 & 0xff, swatch.rgb & 0xff);
	else if (screen->depth == COLOUR_DEPTH_256)
		emit(out, ";%d;5;%d", base + SGR_EXTENDED, swatch.of_256);
	else
		emit(out, ";%d", base + swatch.of_16 % 8 + swatch.of_16 / 8 * SGR_BRIGHT);
}

static void emit_style(struct output *out, const struct ansi_screen *screen,
		       struct grid_style style)
{
	emit(out, "\033[0%s%s%s", style.emphasis & GRID_BOLD ? ";1" : "",
	     style.emphasis & GRID_UNDERLINED ? ";4" : "",
	     style.emphasis & GRID_REVERSED ? ";7" : "");
	emit_colour(out, screen, SGR_INK, style.ink);
	emit_colour(out, screen, SGR_PAPER, style.paper);
	emit(out, "m");
}

/* Roles that look alike need no sequence between them. */
static bool same_colour(const struct swatch *palette, enum colour a, enum colour b)
{
	return a == b ||
	       (palette[a].rgb == palette[b].rgb && palette[a].of_16 == palette[b].of_16 &&
		palette[a].of_256 == palette[b].of_256);
}

static bool same_style(const struct theme *theme, struct grid_style a, struct grid_style b)
{
	return a.emphasis == b.emphasis && same_colour(theme->palette, a.ink, b.ink) &&
	       same_colour(theme->palette, a.paper, b.paper);
}

/* Not every terminal erases to the present background, so this clears to the terminal's own. */
static void clear(struct ansi_screen *screen, const struct grid *wanted, struct output *out)
{
	emit(out, "\033[0m\033[2J");
	screen->known = true;
	screen->cursor = NOWHERE;
	screen->style = (struct grid_style){0};
	screen->shown.size = wanted->size;
	screen->shown.theme = wanted->theme;
	for (int i = 0; i < wanted->size.x * wanted->size.y; i++)
		screen->shown.cells[i] = (struct grid_cell){.character = ' '};
}

static void emit_cell(struct ansi_screen *screen, struct point at, struct grid_cell cell,
		      struct output *out)
{
	if (!point_equal(at, screen->cursor))
		emit(out, "\033[%d;%dH", at.y + 1, at.x + 1);
	if (!same_style(screen->shown.theme, cell.style, screen->style))
		emit_style(out, screen, cell.style);
	out->length += utf8_encode(cell.character, out->bytes + out->length);

	/* Terminals disagree on the width of symbols, so the cursor is placed afresh after one. */
	int columns = utf8_character_columns(cell.character);
	bool width_is_sure = cell.character < 0x80 || columns == 2;
	screen->cursor = width_is_sure ? point_moved(at, DIRECTION_RIGHT, columns) : NOWHERE;
	screen->style = cell.style;

	struct grid_cell *shown = &screen->shown.cells[at.y * screen->shown.size.x + at.x];
	shown[0] = cell;
	if (columns == 2)
		shown[1] = (struct grid_cell){GRID_SECOND_HALF, cell.style};
	/* What is left of a wide character that was half overwritten must be drawn again. */
	if (at.x + columns < screen->shown.size.x && shown[columns].character == GRID_SECOND_HALF)
		shown[columns].character = UINT32_MAX;
}

size_t ansi_screen_update(struct ansi_screen *screen, const struct grid *wanted, char *out,
			  size_t room)
{
	assert(room >= ANSI_ROOM_MIN);
	struct output output = {.room = room};
	output.bytes = out;
	if (!screen->known || !point_equal(screen->shown.size, wanted->size) ||
	    screen->shown.theme != wanted->theme)
		clear(screen, wanted, &output);

	int count = wanted->size.x * wanted->size.y;
	for (int i = 0; i < count && room - output.length >= ANSI_ROOM_MIN; i++) {
		struct grid_cell cell = wanted->cells[i];
		struct grid_cell shown = screen->shown.cells[i];
		bool same = cell.character == shown.character &&
			    same_style(wanted->theme, cell.style, shown.style);
		if (!same && cell.character != GRID_SECOND_HALF)
			emit_cell(screen, (struct point){i % wanted->size.x, i / wanted->size.x},
				  cell, &output);
	}
	return output.length;
}
