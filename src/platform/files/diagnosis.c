#include "diagnosis.h"

#include <errno.h>
#include <libgen.h>
#include <limits.h>
#include <pwd.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "kmsnake/platform/service_user.h"
#include "kmsnake/platform/startup.h"

#define ERROR_TEXT_SIZE 128
#define USER_RECORD_SIZE 1024

static const char *const fixes[STORAGE_STATUS_COUNT] = {
	[STORAGE_FINE] = "",
	[STORAGE_RECOVERED] =
		"the game sets the damaged file aside; if this happens again, replace the card or disk",
	[STORAGE_DAMAGED] =
		"the game sets the damaged file aside and starts afresh; stop it to put a backup in its place",
	[STORAGE_REPAIRED] = "if this happens again, replace the card",
	[STORAGE_LOST] = "the game starts afresh; if this happens again, replace the card",
	[STORAGE_FORGETS] =
		"to keep the scores, mount a real partition on that folder, or name another file with --state",
	[STORAGE_NEWER] =
		"nothing is saved, so as not to harm it: upgrade kmsnake, or name another file with --state",
	[STORAGE_IN_USE] =
		"nothing is saved in this run: let one kmsnake use the file at a time, or name another with --state",
	[STORAGE_NO_PARTITION] = "nothing is saved in this run: flash the card again, or a new one",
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
	snprintf(diagnosis.fix, sizeof(diagnosis.fix), "%s", fixes[status]);
	return diagnosis;
}

static struct diagnosis describe(enum storage_status status, const char *verb, const char *path,
				 int error)
{
	char text[ERROR_TEXT_SIZE];
	return diagnosis_make(status, "cannot %s %s: %s", verb, path,
			      strerror_r(-error, text, sizeof(text)));
}

static bool is_denial(int error)
{
	return error == -EACCES || error == -EPERM;
}

static const char *directory_of(const char *path, char room[PATH_MAX])
{
	snprintf(room, PATH_MAX, "%s", path);
	return dirname(room);
}

static bool is_own(const char *path)
{
	struct stat status;
	return stat(path, &status) == 0 && status.st_uid == geteuid();
}

/* Gives the command that opens a path to this user, such as a backup that root put in place. */
static void advise_taking(struct diagnosis *diagnosis, const char *path, const char *before,
			  const char *after)
{
	char record[USER_RECORD_SIZE];
	struct passwd entry;
	struct passwd *user = NULL;
	getpwuid_r(geteuid(), &entry, record, sizeof record, &user);
	if (is_own(path) || !user)
		snprintf(diagnosis->fix, sizeof diagnosis->fix, "%s: chmod u+rwX %.800s; %s",
			 before, path, after);
	else
		snprintf(diagnosis->fix, sizeof diagnosis->fix, "%s: sudo chown %s: %.800s; %s",
			 before, user->pw_name, path, after);
}

struct diagnosis diagnosis_cannot_read(const char *path, int error)
{
	struct diagnosis diagnosis = describe(STORAGE_UNREADABLE, "read", path, error);
	char copy[PATH_MAX];
	const char *directory = directory_of(path, copy);
	/* In somebody else's directory the file is rightly theirs, but the service has only one. */
	if (is_denial(error) && (is_own(directory) || service_user_is_current()))
		advise_taking(&diagnosis, access(directory, X_OK) == 0 ? path : directory,
			      "nothing is saved until the game may read it",
			      "then start the game again");
	else if (is_denial(error))
		snprintf(
			diagnosis.fix, sizeof diagnosis.fix,
			"nothing is loaded or saved: run as the owner of %.800s or with sudo, or name "
			"another file with --state",
			directory);
	return diagnosis;
}

static enum storage_status status_of(int error)
{
	if (error == -EROFS || is_denial(error))
		return STORAGE_READ_ONLY;
	return error == -ENOSPC || error == -EDQUOT ? STORAGE_FULL : STORAGE_FAILING;
}

struct diagnosis diagnosis_cannot_save(const char *path, int error)
{
	struct diagnosis diagnosis = describe(status_of(error), "save", path, error);
	if (!is_denial(error))
		return diagnosis;
	char copy[PATH_MAX];
	const char *directory = directory_of(path, copy);
	if (access(directory, W_OK | X_OK) == 0)
		advise_taking(&diagnosis, path, "this user may not open it", "saving then resumes");
	else if (is_own(directory) || strcmp(path, SYSTEM_STATE_PATH) == 0)
		advise_taking(&diagnosis, directory, "its folder is read-only for this user",
			      "saving then resumes");
	else
		snprintf(
			diagnosis.fix, sizeof diagnosis.fix,
			"its folder is read-only for this user: mend that with chown or chmod; saving then resumes");
	return diagnosis;
}

struct diagnosis diagnosis_newer(const char *path)
{
	return diagnosis_make(STORAGE_NEWER, "%s was written by a newer version of kmsnake", path);
}
