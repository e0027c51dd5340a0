#include "findings.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "kmsnake/platform/log.h"

#define ERROR_TEXT_SIZE 128

static const char *const cures[STORAGE_TROUBLE_COUNT] = {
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

struct storage_finding finding_make(enum storage_trouble trouble, const char *cause, ...)
{
	struct storage_finding finding = {.trouble = trouble};
	va_list arguments;
	va_start(arguments, cause);
	vsnprintf(finding.cause, sizeof(finding.cause), cause, arguments);
	va_end(arguments);
	snprintf(finding.cure, sizeof(finding.cure), "%s", cures[trouble]);
	return finding;
}

static struct storage_finding describe(enum storage_trouble trouble, const char *verb,
				       const char *path, int error, const char *cure_if_denied)
{
	char text[ERROR_TEXT_SIZE];
	struct storage_finding finding = finding_make(trouble, "cannot %s %s: %s", verb, path,
						      strerror_r(-error, text, sizeof(text)));
	if (error == -EACCES || error == -EPERM)
		snprintf(finding.cure, sizeof(finding.cure), "%s", cure_if_denied);
	return finding;
}

struct storage_finding finding_cannot_read(const char *path, int error)
{
	return describe(
		STORAGE_UNREADABLE, "read", path, error,
		"nothing is loaded or saved: run as the file's owner or with sudo, or name another with --state");
}

static enum storage_trouble trouble_of(int error)
{
	if (error == -EROFS || error == -EACCES || error == -EPERM)
		return STORAGE_READ_ONLY;
	return error == -ENOSPC || error == -EDQUOT ? STORAGE_FULL : STORAGE_FAILING;
}

struct storage_finding finding_cannot_save(const char *path, int error)
{
	return describe(
		trouble_of(error), "save", path, error,
		"its folder is read-only for this user: mend that with chown or chmod; saving then resumes");
}

struct storage_finding finding_newer(const char *path)
{
	return finding_make(STORAGE_NEWER, "%s was written by a newer version of kmsnake", path);
}

void storage_finding_log(const struct storage_finding *finding)
{
	if (finding->cause[0])
		log_problem("%s", finding->cause);
	if (finding->cure[0])
		log_problem("%s", finding->cure);
}
