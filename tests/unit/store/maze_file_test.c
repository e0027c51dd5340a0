#include <criterion/criterion.h>
#include <glob.h>
#include <stdio.h>
#include <string.h>

#include "kmsnake/store/maze_file.h"
#include "support/scratch.h"

#define ROW "..........\n"
#define FOUR_ROWS ROW ROW ROW ROW
#define TEN_ROWS FOUR_ROWS ROW ROW FOUR_ROWS
#define WALL "##########\n"

static struct maze maze;

static struct maze_fault parse(const char *text)
{
	return maze_parse(&maze, text, strlen(text));
}

static void assert_is(const struct maze *wanted, struct maze_fault fault)
{
	cr_assert_eq(fault.cause, MAZE_FINE, "cause %d on line %d", fault.cause, fault.line);
	cr_assert_str_eq(maze.name, wanted->name);
	cr_assert_arr_eq(maze.rows, wanted->rows, sizeof maze.rows);
}

Test(maze_file, the_built_in_mazes_are_the_sixteen_valid_files_in_name_order)
{
	glob_t files;
	cr_assert_eq(glob("mazes/*.maze", 0, NULL, &files), 0);
	cr_assert_eq(files.gl_pathc, 16);
	cr_assert_eq(built_in_mazes.count, 16);
	for (int i = 0; i < built_in_mazes.count; i++)
		assert_is(&built_in_mazes.mazes[i], parse(file_text(files.gl_pathv[i])));
	globfree(&files);
}

Test(maze_file, is_read_however_it_was_typed)
{
	const struct maze *mill = &built_in_mazes.mazes[3];
	assert_is(mill, parse(file_text("tests/samples/maze/typed.maze")));
}

Test(maze_file, a_name_stays_text_and_is_cut_between_characters)
{
	static const char *const cases[][2] = {
		{TEN_ROWS, ""},
		{"name =\n" TEN_ROWS, ""},
		{"name = #1: 100% %s = Mühle\n" TEN_ROWS, "#1: 100% %s = Mühle"},
		{"name = \"a; b\"\n" TEN_ROWS, "a; b"},
		{TEN_ROWS "NAME=last\n", "last"},
		{"name = \x1b[2J\xc2\x9bx\n" TEN_ROWS, "[2Jx"},
		{"name = 가나다라마바사아자차카타파하가나다라마바사아자차\n" TEN_ROWS,
		 "가나다라마바사아자차카타파하가나다라마바사"},
	};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		cr_expect_eq(parse(cases[i][0]).cause, MAZE_FINE, "case %d", i);
		cr_expect_str_eq(maze.name, cases[i][1]);
	}
}

static void expect_fault(struct maze_fault got, struct maze_fault wanted, const char *says)
{
	char text[MAZE_FAULT_TEXT_SIZE];
	maze_fault_text(got, text);
	cr_expect(got.cause == wanted.cause && got.line == wanted.line &&
			  got.number == wanted.number && strstr(text, says),
		  "for \"%s\": line %d: %s", says, got.line, text);
}

Test(maze_file, each_fault_has_its_line_and_cause)
{
	static const struct {
		const char *file;
		struct maze_fault fault;
		const char *says;
	} cases[] = {
		{"", {MAZE_FEW_ROWS, 1, 0}, "after 0 rows"},
		{"name = a\n" FOUR_ROWS, {MAZE_FEW_ROWS, 5, 4}, "after 4 rows"},
		{"; a\r\n\r\n" ROW ".........\n", {MAZE_ROW_LENGTH, 4, 9}, "has 9 characters"},
		{ROW "...........\n", {MAZE_ROW_LENGTH, 2, 11}, "has 11 characters"},
		{TEN_ROWS "\n" ROW, {MAZE_EXTRA_ROW, 12, 0}, "eleventh row"},
		{ROW "  ...X......\n", {MAZE_BAD_CHARACTER, 2, 4}, "column 4 is neither"},
		{"# by: Kim\n" TEN_ROWS, {MAZE_BAD_CHARACTER, 1, 2}, "; starts a comment"},
		{"\nspeed = 3\n" TEN_ROWS, {MAZE_UNKNOWN_KEY, 2, 0}, "the only key"},
		{"{\\rtf1\\ansi\n" TEN_ROWS, {MAZE_RICH_TEXT, 1, 0}, "plain text"},
		{"\n" FOUR_ROWS ROW ".......#..\n" FOUR_ROWS, {MAZE_BLOCKED_START, 7, 8}, "start"},
		{FOUR_ROWS "....#.....\n" ROW FOUR_ROWS, {MAZE_BLOCKED_START, 5, 5}, "start"},
		{"name=a\n........#.\n.........#\n" FOUR_ROWS FOUR_ROWS,
		 {MAZE_ISLAND, 2, 10},
		 "column 10 is an island"},
		{ROW WALL FOUR_ROWS FOUR_ROWS, {MAZE_ISLAND, 1, 1}, "island"}, /* but for wrap */
		{WALL WALL WALL "#.........\n" ROW ROW WALL WALL WALL WALL,
		 {MAZE_FEW_OPEN, 1, 29},
		 "only 29"},
	};
	for (int i = 0; i < COUNT_OF(cases); i++)
		expect_fault(parse(cases[i].file), cases[i].fault, cases[i].says);
	cr_expect_eq(parse(WALL WALL WALL ROW ROW ROW WALL WALL WALL WALL).cause, MAZE_FINE);
	expect_fault(maze_parse(&maze, "\x89PNG\r\n\x1a\n\0", 9),
		     (struct maze_fault){MAZE_NOT_TEXT, 3, 0}, "not text");
}

Test(maze_file, may_have_4_kib_and_no_more)
{
	char text[MAZE_FILE_SIZE_MAX + 2];
	snprintf(text, sizeof text, "%-*s", MAZE_FILE_SIZE_MAX + 1, TEN_ROWS ";");
	cr_expect_eq(maze_parse(&maze, text, MAZE_FILE_SIZE_MAX).cause, MAZE_FINE);
	expect_fault(parse(text), (struct maze_fault){MAZE_TOO_LARGE, 11, 0}, "too large");
}

Test(maze_file, a_level_of_another_game_is_told_what_a_maze_is)
{
	static const char *const levels[] = {"┏━━━━┓\n┃....┃\n",
					     "####################\n",
					     "width=20\n",
					     "{\"walls\": []}\n",
					     "0 1 1 0\n",
					     "<level/>\n",
					     ROW,
					     TEN_ROWS ROW};
	for (int i = 0; i < COUNT_OF(levels); i++) {
		char text[MAZE_FAULT_TEXT_SIZE];
		assert_contains(maze_fault_text(parse(levels[i]), text),
				"ten rows of ten, # for a wall and . for open");
	}
}
