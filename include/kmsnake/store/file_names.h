#ifndef KMSNAKE_STORE_FILE_NAMES_H
#define KMSNAKE_STORE_FILE_NAMES_H

/* What an owner meant a file to be, by its name. Notepad adds .txt to a name and TextEdit .rtf, and
 * both systems hide that, so he cannot see why his file is not read. */

#include <stdbool.h>

bool file_name_is_maze(const char *name);

/* In a directory of mazes: it is not read, but was plainly meant to be. */
bool file_name_is_misnamed_maze(const char *name);

/* It is kmsnake.conf, or was plainly meant to be. A backup is not. */
bool file_name_resembles_config(const char *name);

/* A picture that was plainly meant to be logo.png. */
bool file_name_resembles_logo(const char *name);

#endif
