#include "kmsnake/store/file_names.h"

#include <string.h>
#include <strings.h>

#include "store/settings/setting_table.h"

#define CONFIG_NAME "kmsnake.conf"
#define SLIPS_MAX 2

/* What an editor or a word processor adds to a name, or a person writes for ".conf". */
#define TEXT_ENDINGS ".txt", ".text", ".rtf", ".rtfd", ".doc", ".docx", ".odt", ".pages"
#define CONFIG_ENDINGS ".conf", ".config", ".cfg", ".cnf", ".ini"

static bool starts_with(const char *name, const char *start)
{
	return strncasecmp(name, start, strlen(start)) == 0;
}

static bool ends_with_any(const char *name, const char *const *endings)
{
	size_t length = strlen(name);
	for (; *endings; endings++)
		if (length > strlen(*endings) &&
		    strcasecmp(name + length - strlen(*endings), *endings) == 0)
			return true;
	return false;
}

static bool holds_any(const char *name, const char *const *parts)
{
	for (; *name; name++)
		for (const char *const *part = parts; *part; part++)
			if (starts_with(name, *part))
				return true;
	return false;
}

/* A Mac leaves a ._NAME beside each file on a FAT disk, and editors and dpkg leave copies. */
static bool is_hidden_or_backup(const char *name)
{
	return strchr(".#", name[0]) || holds_any(name, WORDS("~", ".bak", "backup", ".old",
							      ".orig", ".save", ".dpkg-", ".ucf-"));
}

bool file_name_is_maze(const char *name)
{
	return name[0] != '.' && ends_with_any(name, WORDS(".maze", ".maze.txt", ".maze.rtf"));
}

bool file_name_is_misnamed_maze(const char *name)
{
	if (file_name_is_maze(name) || is_hidden_or_backup(name) ||
	    holds_any(name, WORDS("readme", "licen")))
		return false;
	return holds_any(name, WORDS(".maz")) || ends_with_any(name, WORDS(TEXT_ENDINGS));
}

bool file_name_resembles_config(const char *name)
{
	if (is_hidden_or_backup(name))
		return false;
	return edit_distance(name, CONFIG_NAME) <= SLIPS_MAX || strcasecmp(name, "kmsnake") == 0 ||
	       (starts_with(name, "kmsnake") &&
		ends_with_any(name, WORDS(TEXT_ENDINGS, CONFIG_ENDINGS)));
}

bool file_name_resembles_logo(const char *name)
{
	return starts_with(name, "logo") && !is_hidden_or_backup(name) &&
	       ends_with_any(name, WORDS(".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".svg",
					 ".heic", ".tif", ".tiff"));
}
