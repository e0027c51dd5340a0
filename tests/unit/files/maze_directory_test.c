/* An owner's mazes, in a scratch directory. */

#include <criterion/criterion.h>
#include <criterion/redirect.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "kmsnake/platform/startup.h"
#include "kmsnake/store/replay_format.h"
#include "support/scratch.h"

#define FIVE_ROWS "..........\n..........\n..........\n..........\n..........\n"

static struct startup startup;
static const struct config_places places = {
	{"etc.conf", "boot/kmsnake.conf", "boot/kmsnake.conf.txt"}, "boot", "fstab", "etc-mazes"};

static void start(void)
{
	cr_redirect_stderr();
	scratch_enter();
	cr_assert(!mkdir("boot", 0755) && !mkdir("etc-mazes", 0755));
}

TestSuite(maze_directory, .init = start, .fini = scratch_leave);

static void write_maze(const char *path, const char *name)
{
	char text[256];
	snprintf(text, sizeof text, "name = %s\n" FIVE_ROWS FIVE_ROWS, name);
	file_write(path, text);
}

/* The names of the mazes that a game would get, each with a comma after it. */
static const char *load(void)
{
	static char names[1024];
	cr_assert_eq(startup_load(&startup, &(struct startup_request){.places = &places}), 0);
	const struct maze_set *set = startup_mazes(&startup);
	if (set == &built_in_mazes)
		return "built in";
	for (int i = 0, length = 0; i < set->count; i++)
		length += sprintf(names + length, "%s,", set->mazes[i].name);
	return names;
}

static void assert_fault(int index, const char *file, int line, const char *cause)
{
	const struct config_fault *fault = &startup.config_faults.first[index];
	cr_assert_gt(startup.config_faults.count, index);
	cr_assert_str_eq(fault->file, file);
	cr_assert_eq(fault->line, line);
	assert_contains(fault->message, cause);
}

Test(maze_directory, the_setting_comes_before_the_boot_partition_and_that_before_etc)
{
	cr_assert_str_eq(load(), "built in");
	write_maze("etc-mazes/a.maze", "etc");
	file_write("boot/kmsnake.conf", "");
	cr_assert_str_eq(load(), "etc,");
	cr_assert(!mkdir("boot/mazes", 0755) && !mkdir("boot/My #2", 0755));
	write_maze("boot/mazes/a.maze", "boot");
	write_maze("boot/My #2/a.maze", "named");
	cr_assert_str_eq(load(), "boot,");
	file_write("boot/kmsnake.conf", "mazes = \"My #2\"\n");
	cr_assert_str_eq(load(), "named,");
	cr_assert_eq(remove("boot/kmsnake.conf"), 0);
	cr_assert_str_eq(load(), "etc,");
	cr_assert_eq(startup.config_faults.count, 0);
}

Test(maze_directory, files_come_in_name_order_as_windows_fat_and_a_mac_leave_them)
{
	write_maze("etc-mazes/c.maze.txt", "3");
	write_maze("etc-mazes/B.MAZE", "2");
	write_maze("etc-mazes/a.maze", "\u1106\u1175\u1105\u1169"); /* as a Mac saves 미로 */
	file_write("etc-mazes/._a.maze", "\x05\x16\x07");
	file_write("etc-mazes/README.txt", "hello");
	cr_assert_str_eq(load(), "미로,2,3,");
	cr_assert_eq(startup.config_faults.count + startup.config_warnings, 0);
}

Test(maze_directory, a_faulty_file_is_skipped_and_kept_for_status)
{
	file_write("etc-mazes/a.maze", FIVE_ROWS "....\n");
	cr_assert_eq(mkdir("etc-mazes/b.maze", 0755), 0);
	cr_assert_str_eq(load(), "built in");
	write_maze("etc-mazes/c.maze", "good");
	cr_assert_str_eq(load(), "good,");
	assert_fault(0, "etc-mazes/a.maze", 6, "has 4 characters");
	assert_fault(1, "etc-mazes/b.maze", 0, "not a plain file");
	cr_assert_not(startup.settings.layers[ORIGIN_FILE].has_fault, "the menu is not locked");
}

Test(maze_directory, a_named_directory_must_be_there_and_hold_mazes)
{
	file_write("etc.conf", "mazes = nowhere\n");
	cr_assert_str_eq(load(), "built in");
	assert_fault(0, "nowhere", 0, "No such file");
	cr_assert_eq(mkdir("nowhere", 0755), 0);
	cr_assert_str_eq(load(), "built in");
	assert_fault(0, "nowhere", 0, "no .maze file");
}

Test(maze_directory, a_maze_with_a_wrong_name_or_in_the_wrong_directory_is_told_the_right_one)
{
	cr_assert_eq(mkdir("boot/mazes", 0755), 0);
	cr_assert_eq(mkdir("boot/mazes/built-in", 0755), 0);
	file_write("boot/kmsnake.conf", "");
	write_maze("boot/yard.maze", "");
	write_maze("boot/mazes/hall.txt", "");
	cr_assert_str_eq(load(), "built in");
	assert_fault(0, "boot/yard.maze", 0, "save it as mazes/yard.maze");
	assert_fault(1, "boot/mazes/hall.txt", 0, "save it as hall.maze");
	cr_assert_eq(startup.config_faults.count, 2);
}

Test(maze_directory, a_path_stays_exactly_as_it_was_typed)
{
	static const char *const cases[][2] = {
		{"mazes = \"a – b  c\"", "a – b  c"},
		{"mazes = “Joe’s\u00a0#1 ” # new", "Joe’s\u00a0#1 "},
		{"mazes = e\u0301×２  x \t; new", "e\u0301×２  x"},
	};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		char path[64];
		cr_assert_eq(mkdir(cases[i][1], 0755), 0);
		snprintf(path, sizeof path, "%s/a.maze", cases[i][1]);
		write_maze(path, "found");
		file_write("etc.conf", cases[i][0]);
		cr_expect_str_eq(load(), "found,", "%s", cases[i][0]);
	}
}

Test(maze_directory, a_pipe_is_not_opened)
{
	cr_assert_eq(mkfifo("etc-mazes/x.maze", 0644), 0);
	load();
	assert_fault(0, "etc-mazes/x.maze", 0, "not a plain file");
}

Test(maze_directory, a_files_name_cannot_steer_the_terminal_or_forge_a_line_of_the_log)
{
	file_write("etc-mazes/\033[2J\nx\xc2\x9b.maze", "");
	load();
	assert_fault(0, "etc-mazes/?[2J?x??.maze", 1, "ten rows of ten");
	fflush(stderr);
	cr_assert_stderr_eq_str("kmsnake: etc-mazes/?[2J?x??.maze:1: the file ends after 0 rows; a "
				"maze is ten rows of ten, # for a wall and . for open\n");
}

Test(maze_directory, a_name_that_cannot_be_drawn_is_left_out_with_a_warning)
{
	write_maze("etc-mazes/a.maze", "M\xfchle");
	write_maze("etc-mazes/b.maze", "迷路");
	write_maze("etc-mazes/c.maze", "Mühle");
	cr_assert_str_eq(load(), ",,Mühle,");
	cr_assert_eq(startup.config_warnings, 2);
	cr_assert_eq(startup.config_faults.count, 0);
}

Test(maze_directory, reads_64_files_and_says_when_there_are_more)
{
	for (int count = 1; count <= MAZES_MAX + 1; count++) {
		char path[32];
		snprintf(path, sizeof path, "etc-mazes/%02d.maze", count);
		write_maze(path, count > MAZES_MAX ? "late" : "");
		if (count < MAZES_MAX)
			continue;
		cr_assert_eq(strlen(load()), MAZES_MAX);
		cr_assert_eq(startup.config_faults.count, count - MAZES_MAX);
	}
	assert_fault(0, "etc-mazes", 0, "first 64");
}

Test(maze_directory, the_records_replay_is_played_in_the_owners_mazes)
{
	static struct replay replay;
	static struct state_file file;
	replay_init(&replay, game_params_of(RULES_MAZE, false, 1), 1);
	replay_add(&replay, DIRECTION_UP);
	char bytes[REPLAY_FILE_SIZE_MAX];
	FILE *out = fopen("state.replay-maze", "wb");
	fwrite(bytes, 1, replay_format(&replay, bytes), out);
	fclose(out);
	write_maze("etc-mazes/a.maze", "own");
	startup_load(&startup, &(struct startup_request){.state_path = "state", .places = &places});
	startup_find_state(&startup, &file);
	startup_load_state(&startup, &file);
	cr_assert_eq(startup.replays[RULES_MAZE].move_count, 1);
	cr_assert_str_eq(startup.replays[RULES_MAZE].params.mazes->mazes[0].name, "own");
}
