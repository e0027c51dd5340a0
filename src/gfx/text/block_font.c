#include "kmsnake/gfx/block_font.h"

#include <string.h>

#include "kmsnake/base/utf8.h"

/* Rows of square dots, two to a row of the terminal, each ended by a slash. */
static const struct {
	uint32_t character;
	const char *dots;
} glyphs[] = {
	{'0', "###/#.#/#.#/#.#/###/"},
	{'1', ".#./##./.#./.#./###/"},
	{'2', "###/..#/###/#../###/"},
	{'3', "###/..#/###/..#/###/"},
	{'4', "#.#/#.#/###/..#/..#/"},
	{'5', "###/#../###/..#/###/"},
	{'6', "###/#../###/#.#/###/"},
	{'7', "###/..#/..#/..#/..#/"},
	{'8', "###/#.#/###/#.#/###/"},
	{'9', "###/#.#/###/..#/###/"},
	{'A', ".###./#...#/#####/#...#/#...#/"},
	{'B', "####./#...#/####./#...#/####./"},
	{'C', ".####/#..../#..../#..../.####/"},
	{'D', "####./#...#/#...#/#...#/####./"},
	{'E', "#####/#..../####./#..../#####/"},
	{'F', "#####/#..../####./#..../#..../"},
	{'G', ".####/#..../#..##/#...#/.####/"},
	{'H', "#...#/#...#/#####/#...#/#...#/"},
	{'I', "###/.#./.#./.#./###/"},
	{'J', "....#/....#/....#/#...#/.###./"},
	{'K', "#...#/#..#./###../#..#./#...#/"},
	{'L', "#..../#..../#..../#..../#####/"},
	{'M', "#...#/##.##/#.#.#/#...#/#...#/"},
	{'N', "#...#/##..#/#.#.#/#..##/#...#/"},
	{'O', ".###./#...#/#...#/#...#/.###./"},
	{'P', "####./#...#/####./#..../#..../"},
	{'Q', ".###./#...#/#.#.#/#..#./.##.#/"},
	{'R', "####./#...#/####./#..#./#...#/"},
	{'S', ".####/#..../.###./....#/####./"},
	{'T', "#####/..#../..#../..#../..#../"},
	{'U', "#...#/#...#/#...#/#...#/.###./"},
	{'V', "#...#/#...#/#...#/.#.#./..#../"},
	{'W', "#...#/#...#/#.#.#/##.##/#...#/"},
	{'X', "#...#/.#.#./..#../.#.#./#...#/"},
	{'Y', "#...#/.#.#./..#../..#../..#../"},
	{'Z', "#####/...#./..#../.#.../#####/"},
	{U'스', "...#.../..#.#../.#...#./#.....#/......./#######/"},
	{U'네', "#...#.#/#...#.#/#..##.#/#...#.#/###.#.#/....#.#/"},
	{U'이', ".##...#/#..#..#/#..#..#/#..#..#/.##...#/......#/"},
	{U'크', ".#####./.....#./.#####./.....#./......./#######/"},
};

static const char *dots_of(uint32_t character)
{
	for (int i = 0; i < COUNT_OF(glyphs); i++)
		if (glyphs[i].character == character)
			return glyphs[i].dots;
	return "";
}

/* The slash is the space between two glyphs. */
static int advance_of(const char *dots)
{
	return (int)strcspn(dots, "/") + 1;
}

/* A glyph stands on the lowest row. */
static bool has_dot(const char *dots, int x, int y)
{
	int index = (int)strlen(dots) - (2 * BLOCK_FONT_ROWS - y) * advance_of(dots) + x;
	return index >= 0 && dots[index] == '#';
}

int block_font_columns(const char *text)
{
	int columns = 0;
	while (*text) {
		const char *dots = dots_of(utf8_next(&text));
		if (!*dots)
			return 0;
		columns += advance_of(dots);
	}
	return max_int(0, columns - 1);
}

uint32_t block_font_cell(const char *text, struct point at)
{
	static const uint32_t blocks[2][2] = {{' ', U'▄'}, {U'▀', U'█'}};
	while (*text) {
		const char *dots = dots_of(utf8_next(&text));
		if (at.x < advance_of(dots))
			return blocks[has_dot(dots, at.x, 2 * at.y)]
				     [has_dot(dots, at.x, 2 * at.y + 1)];
		at.x -= advance_of(dots);
	}
	return ' ';
}
