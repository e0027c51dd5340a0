#include "support/scratch.h"

#include <criterion/criterion.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <unistd.h>

#define NOBODY 65534

static char directory[] = "/tmp/kmsnake-test-XXXXXX";
static bool was_root;

void scratch_enter(void)
{
	char *samples = realpath("tests/samples", NULL);
	cr_assert(samples, "run the tests from the top of the source");
	cr_assert(mkdtemp(directory) && chdir(directory) == 0 && symlink(samples, "samples") == 0);
	free(samples);
}

void scratch_drop_root(void)
{
	was_root = geteuid() == 0;
	if (was_root)
		cr_assert(chown(directory, NOBODY, NOBODY) == 0 &&
			  setresuid(NOBODY, NOBODY, 0) == 0);
}

static int open_up(const char *path, const struct stat *status, int type, struct FTW *walk)
{
	(void)status;
	(void)walk;
	return type == FTW_D ? chmod(path, 0700) : 0;
}

static int discard(const char *path, const struct stat *status, int type, struct FTW *walk)
{
	(void)status;
	(void)type;
	(void)walk;
	return remove(path);
}

void scratch_leave(void)
{
	/* A change of user bars ptrace, which the leak checker needs. */
	if (was_root && setresuid(0, 0, 0) == 0)
		prctl(PR_SET_DUMPABLE, 1);
	nftw(directory, open_up, 8, FTW_PHYS);
	nftw(directory, discard, 8, FTW_PHYS | FTW_DEPTH);
}

void file_write(const char *path, const char *text)
{
	FILE *file = fopen(path, "w");
	cr_assert(file && fputs(text, file) >= 0 && fclose(file) == 0, "cannot write %s", path);
}

bool file_exists(const char *path)
{
	return access(path, F_OK) == 0;
}

const char *file_text(const char *path)
{
	static char text[65536];
	FILE *file = fopen(path, "r");
	cr_assert(file, "cannot read %s", path);
	text[fread(text, 1, sizeof(text) - 1, file)] = '\0';
	fclose(file);
	return text;
}
