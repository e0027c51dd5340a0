#include <criterion/criterion.h>

#include "kmsnake/store/file_names.h"

#define NAMES(...) ((const char *const[]){__VA_ARGS__, NULL})

static void expect_sorts(bool (*is_it)(const char *name), const char *const *yes,
			 const char *const *no)
{
	for (; *yes; yes++)
		cr_expect(is_it(*yes), "%s", *yes);
	for (; *no; no++)
		cr_expect_not(is_it(*no), "%s", *no);
}

Test(file_names, a_maze_is_known_as_notepad_fat_and_a_mac_leave_it)
{
	expect_sorts(file_name_is_maze, NAMES("a.maze", "A.MAZE", "a.maze.txt", "a.Maze.rtf"),
		     NAMES("._a.maze", ".maze", "a.maze~", "README.txt", "amaze"));
}

Test(file_names, a_text_among_the_mazes_is_misnamed_unless_it_is_a_backup_or_our_note)
{
	expect_sorts(file_name_is_misnamed_maze,
		     NAMES("hall.txt", "HALL.RTF", "hall.maz", "hall.maze.docx"),
		     NAMES("hall.maze", "hall.maze.txt", "README.txt", "._hall.txt", ".DS_Store",
			   "hall.maze~", "hall.maze.bak", "Thumbs.db", "desktop.ini", "hall.png"));
}

Test(file_names, a_configuration_is_recognised_under_a_wrong_name_but_a_backup_is_not)
{
	expect_sorts(file_name_resembles_config,
		     NAMES("kmsnake.conf.rtf", "kmsnake.txt", "kmsnake (1).conf", "KMSNAKE.CFG",
			   "kmsnake.conf.txt.txt", "kmsanke.conf", "kmsnake,conf", "kmsnake"),
		     NAMES("kmsnake.conf.bak", "kmsnake.conf~", "._kmsnake.conf", "README.txt",
			   "kmsnake.conf.dpkg-old", "kmsnake backup.conf", "#kmsnake.conf#",
			   "kmsnake_2.0.0_pi_upgrade.zip", "config.txt", "mke2fs.conf"));
}
