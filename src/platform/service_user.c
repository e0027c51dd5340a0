#include "kmsnake/platform/service_user.h"

#include <errno.h>
#include <grp.h>
#include <pwd.h>
#include <stdlib.h>
#include <unistd.h>

#include "kmsnake/base/numbers.h"

#define GROUPS_MAX 64

/* The unit's SupplementaryGroups. */
static const char *const device_groups[] = {"video", "input", "audio"};

int service_user_become(void)
{
	const struct passwd *user = geteuid() == 0 ? getpwnam(SERVICE_USER) : NULL;
	if (!user)
		return 0;
	uid_t uid = user->pw_uid;
	gid_t gid = user->pw_gid;
	gid_t groups[GROUPS_MAX + COUNT_OF(device_groups)];
	int count = GROUPS_MAX;
	getgrouplist(SERVICE_USER, gid, groups, &count);
	count = min_int(count, GROUPS_MAX);
	for (int i = 0; i < COUNT_OF(device_groups); i++) {
		const struct group *group = getgrnam(device_groups[i]);
		if (group)
			groups[count++] = group->gr_gid;
	}
	/* The real ids too, since access() goes by those. The saved one is the way back. */
	bool refused = setgroups((size_t)count, groups) < 0 || setresgid(gid, gid, gid) < 0 ||
		       setresuid(uid, uid, 0) < 0;
	return refused ? -errno : 0;
}

void service_user_leave(void)
{
	if (setresuid(0, 0, 0) == 0 && setresgid(0, 0, 0) < 0)
		abort();
}

bool service_user_is_current(void)
{
	const struct passwd *user = getpwnam(SERVICE_USER);
	return user && user->pw_uid == geteuid();
}

void service_user_look_as_root(void (*look)(const char *path), const char *path)
{
	uid_t before = geteuid();
	bool is_root = seteuid(0) == 0;
	look(path);
	if (is_root && seteuid(before) < 0)
		abort();
}
