#include "diagnosis.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define ERROR_TEXT_SIZE 128

static const char *const cures[STORAGE_STATUS_COUNT] = {
	[STORAGE_FINE] = "",
	[STORAGE_RECOVERED] =
		"the game sets the damaged file aside; if this happens again, replace the card or disk",
	[STORAGE_DAMAGED] =
		"the game sets the damaged file aside and starts afresh; stop it to put a backup in its place",
	[STORAGE_FORGETS] =
		"to keep the scores, mount a real partition on that folder, or name another file with --state",
	[STORAGE_NEWER] =
		"nothing is saved, so as not to harm it: upgrade kmsnake, or name another file with --state",
	[STORAGE_IN_USE] =
		"nothing is saved in this run: let one kmsnake use the file at a time, or name another with --state",
	[STORAGE_UNREADABLE] =
		"nothing is saved in this run: name a plain file that this user can read with --state",
	[STORAGE_READ_ONLY] =
		"remount it read-write, or mount a writable partition on that folder; saving then resumes",
	[STORAGE_FULL] = "free some space on that disk; saving then resumes",
	[STORAGE_FAILING] =
		"check the path, and look in dmesg for a failing card or disk; the save is tried again",
};

struct diagnosis diagnosis_make(enum storage_status status, const char *cause, ...)
{
	struct diagnosis diagnosis = {.status = status};
	va_list arguments;
	va_start(arguments, cause);
	vsnprintf(diagnosis.cause, sizeof(diagnosis.cause), cause, arguments);
	va_end(arguments);
	snprintf(diagnosis.cure, sizeof(diagnosis.cure), "%s", cures[status]);
	return diagnosis;
}

static struct diagnosis describe(enum storage_status status, const char *verb, const char *path,
				 int error, const char *cure_if_denied)
{
	char text[ERROR_TEXT_SIZE];
	struct diagnosis diagnosis = diagnosis_make(status, "cannot %s %s: %s", verb, path,
						    strerror_r(-error, text, sizeof(text)));
	if (error == -EACCES || error == -EPERM)
		snprintf(diagnosis.cure, sizeof(diagnosis.cure), "%s", cure_if_denied);
	return diagnosis;
}

struct diagnosis diagnosis_cannot_read(const char *path, int error)
{
	return describe(
		STORAGE_UNREADABLE, "read", path, error,
		"nothing is loaded or saved: run as the file's owner or with sudo, or name another with --state");
}

static enum storage_status status_of(int error)
{
	if (error == -EROFS || error == -EACCES || error == -EPERM)
		return STORAGE_READ_ONLY;
	return error == -ENOSPC || error == -EDQUOT ? STORAGE_FULL : STORAGE_FAILING;
}

struct diagnosis diagnosis_cannot_save(const char *path, int error)
{
	return describe(
		status_of(error), "save", path, error,
		"its folder is read-only for this user: mend that with chown or chmod; saving then resumes");
}

struct diagnosis diagnosis_newer(const char *path)
{
	return diagnosis_make(STORAGE_NEWER, "%s was written by a newer version of kmsnake", path);
}
