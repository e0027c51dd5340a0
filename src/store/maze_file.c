#include "kmsnake/store/maze_file.h"

#include <stdio.h>
#include <string.h>

#include "kmsnake/base/utf8.h"
#include "owner_text.h"

#define ELLIPSIS 0x2026 /* what a Mac and Word make of three dots */
#define WHAT_A_MAZE_IS "a maze is ten rows of ten, # for a wall and . for open"

struct maze_reader {
	struct lines lines;
	struct maze *maze;
	int row_count;
	int row_lines[MAZE_SIDE];
};

static const struct maze_fault no_fault = {MAZE_FINE, 0, 0};

static int count_lines(const char *bytes, size_t size)
{
	struct lines lines;
	for (lines_init(&lines, bytes, size); lines_next_text(&lines);)
		continue;
	return lines.number;
}

static struct maze_fault check_is_text(const struct lines *lines)
{
	const char *bytes = (const char *)lines->bytes;
	if (lines_are_rich_text(lines))
		return (struct maze_fault){MAZE_RICH_TEXT, 1, 0};
	const char *nul = memchr(bytes, 0, lines->size);
	if (nul)
		return (struct maze_fault){MAZE_NOT_TEXT,
					   count_lines(bytes, (size_t)(nul + 1 - bytes)), 0};
	return no_fault;
}

/* A terminal would obey a control character. */
static void take_name(struct maze *maze, const char *value)
{
	struct owner_text written = owner_text_read(value);
	const char *text = written.text;
	size_t length = 0;
	for (uint32_t character; (character = utf8_next(&text));) {
		char bytes[4];
		size_t size = utf8_encode(character, bytes);
		if (length + size >= sizeof maze->name)
			break;
		if (utf8_is_control(character))
			continue;
		memcpy(maze->name + length, bytes, size);
		length += size;
	}
	maze->name[length] = '\0';
}

/* Spaces are no part of a row: with them, a maze looks square in an editor. */
static struct maze_fault take_row(struct maze_reader *reader, const char *text)
{
	int line = reader->lines.number;
	char row[MAZE_SIDE + 1] = "";
	int length = 0;
	for (uint32_t character; (character = utf8_next(&text));) {
		int blocks = character == ELLIPSIS ? 3 : character != ' ';
		if (blocks == 1 && character != MAZE_OPEN && character != MAZE_WALL)
			return (struct maze_fault){MAZE_BAD_CHARACTER, line, length + 1};
		for (; blocks > 0; blocks--, length++)
			if (length < MAZE_SIDE)
				row[length] = character == MAZE_WALL ? MAZE_WALL : MAZE_OPEN;
	}
	if (length != MAZE_SIDE)
		return (struct maze_fault){MAZE_ROW_LENGTH, line, length};
	if (reader->row_count == MAZE_SIDE)
		return (struct maze_fault){MAZE_EXTRA_ROW, line, 0};
	memcpy(reader->maze->rows[reader->row_count], row, sizeof row);
	reader->row_lines[reader->row_count++] = line;
	return no_fault;
}

static struct maze_fault take_line(struct maze_reader *reader, char *text)
{
	struct lines *lines = &reader->lines;
	if (text[0] == MAZE_OPEN || text[0] == MAZE_WALL || !strpbrk(text, "=:"))
		return take_row(reader, text);
	lines_split(lines, text);
	if (strcmp(lines->key, "name") != 0)
		return (struct maze_fault){MAZE_UNKNOWN_KEY, lines->number, 0};
	take_name(reader->maze, lines->value);
	return no_fault;
}

static struct maze_fault check_is_playable(const struct maze_reader *reader)
{
	const struct maze *maze = reader->maze;
	const int *lines = reader->row_lines;
	struct point at;
	if (reader->row_count < MAZE_SIDE)
		return (struct maze_fault){MAZE_FEW_ROWS, max_int(1, reader->lines.number),
					   reader->row_count};
	if (maze_find_wall_at_start(maze, &at))
		return (struct maze_fault){MAZE_BLOCKED_START, lines[at.y], at.x + 1};
	if (maze_find_island(maze, &at))
		return (struct maze_fault){MAZE_ISLAND, lines[at.y], at.x + 1};
	if (maze_count_open(maze) < MAZE_OPEN_MIN)
		return (struct maze_fault){MAZE_FEW_OPEN, lines[0], maze_count_open(maze)};
	return no_fault;
}

struct maze_fault maze_parse(struct maze *maze, const char *bytes, size_t size)
{
	struct maze_reader reader = {.maze = maze};
	*maze = (struct maze){0};
	lines_init(&reader.lines, bytes, size);
	reader.lines.hash_is_text = true;
	struct maze_fault fault = check_is_text(&reader.lines);
	if (!fault.cause && size > MAZE_FILE_SIZE_MAX)
		return (struct maze_fault){MAZE_TOO_LARGE,
					   count_lines(bytes, MAZE_FILE_SIZE_MAX + 1), 0};
	for (char *text; !fault.cause && (text = lines_next_text(&reader.lines));)
		fault = take_line(&reader, text);
	return fault.cause ? fault : check_is_playable(&reader);
}

const char *maze_fault_text(struct maze_fault fault, char out[MAZE_FAULT_TEXT_SIZE])
{
	static const char *const texts[MAZE_CAUSE_COUNT] = {
		[MAZE_FINE] = "",
		[MAZE_TOO_LARGE] =
			("the file is too large, as it passes 4 KiB here; " WHAT_A_MAZE_IS),
		[MAZE_NOT_TEXT] =
			("the file is not text; save it as plain text, in UTF-8; " WHAT_A_MAZE_IS),
		[MAZE_RICH_TEXT] = ("the file is rich text; " SAVE_AS_PLAIN_TEXT),
		[MAZE_UNKNOWN_KEY] =
			("the only key is \"name\", and ; starts a comment; " WHAT_A_MAZE_IS),
		[MAZE_BAD_CHARACTER] =
			("column %d is neither . nor #, and ; starts a comment; " WHAT_A_MAZE_IS),
		[MAZE_ROW_LENGTH] = ("this row has %d characters; " WHAT_A_MAZE_IS),
		[MAZE_EXTRA_ROW] = ("this is an eleventh row; " WHAT_A_MAZE_IS),
		[MAZE_FEW_ROWS] = ("the file ends after %d rows; " WHAT_A_MAZE_IS),
		[MAZE_BLOCKED_START] =
			"column %d blocks the start; open columns 5-6 of row 5 and 5-8 of row 6",
		[MAZE_FEW_OPEN] = "only %d blocks are open; open at least 30",
		[MAZE_ISLAND] =
			"column %d is an island, out of reach; open a way to it, or wall it up",
	};
	snprintf(out, MAZE_FAULT_TEXT_SIZE, texts[fault.cause], fault.number);
	return out;
}
