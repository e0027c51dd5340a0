#include "script.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "ui/words.h"

#define BLANKS " \t\r\n"

bool script_fail(struct script *script, const char *format, ...)
{
	va_list arguments;
	va_start(arguments, format);
	vsnprintf(script->fault, sizeof script->fault, format, arguments);
	va_end(arguments);
	return false;
}

bool script_numbers(struct script *script, const char *text, int count, int64_t least, int64_t most,
		    int64_t out[])
{
	bool good = true;
	for (int i = 0; i < count; i++) {
		char *end;
		out[i] = strtoll(text, &end, 10);
		good = good && end != text && out[i] >= least && out[i] <= most;
		text = end;
	}
	return (good && !*text) || script_fail(script, "it takes %d number(s) from %lld to %lld",
					       count, (long long)least, (long long)most);
}

const char *script_word(const char *text, char out[SCRIPT_LINE_SIZE])
{
	text += strspn(text, BLANKS);
	size_t length = strcspn(text, BLANKS);
	snprintf(out, SCRIPT_LINE_SIZE, "%.*s", (int)length, text);
	return text + length + strspn(text + length, BLANKS);
}

static bool read_line(struct script *script, char line[SCRIPT_LINE_SIZE])
{
	if (!fgets(line, SCRIPT_LINE_SIZE, script->in))
		return false;
	script->line_number++;
	size_t length = strlen(line);
	while (length > 0 && isspace((unsigned char)line[length - 1]))
		line[--length] = '\0';
	return true;
}

bool script_rows(struct script *script, char out[BOARD_TEXT_SIZE])
{
	char line[SCRIPT_LINE_SIZE];
	size_t used = 0;
	out[0] = '\0';
	while (read_line(script, line) && line[0]) {
		used += (size_t)snprintf(out + used, BOARD_TEXT_SIZE - used, "%s\n",
					 line + strspn(line, BLANKS));
		if (used >= BOARD_TEXT_SIZE)
			return script_fail(script, "a board is at most %d a side", BOARD_SIDE_MAX);
	}
	return true;
}

/* A scenario that was written for an earlier release still finds its buttons. */
static const char *present_name(const char *text)
{
	static const char *const renamed[][2] = {{"Title", "Menu"}, {"2 players", "Versus"}};
	for (int i = 0; i < COUNT_OF(renamed); i++)
		if (strcmp(text, renamed[i][0]) == 0)
			return renamed[i][1];
	return text;
}

const struct item *script_find_text(struct script *script, const char *text)
{
	text = present_name(text);
	struct app *app = &script->machine->app;
	const struct scene *scene = app_scene(app);
	const struct item *found = NULL;
	for (enum word word = 0; word < WORD_COUNT; word++) {
		if (word && strcmp(word_text(LANGUAGE_ENGLISH, word), text) != 0)
			continue;
		const char *wanted = word ? word_text(model_language(&app->model), word) : text;
		for (int i = scene->count - 1; i >= 0; i--) {
			const struct item *item = &scene->items[i];
			if (item->kind != ITEM_TEXT ||
			    strncmp(item->text, wanted, strlen(wanted)) != 0)
				continue;
			if (strcmp(item->text, wanted) == 0 && !(item->flags & ITEM_UNDERLINED))
				return item;
			found = found ? found : item;
		}
	}
	return found;
}

static const struct command *find_command(const char *name)
{
	const struct command *const tables[] = {world_commands, hand_commands, eye_commands};
	for (int i = 0; i < COUNT_OF(tables); i++)
		for (const struct command *command = tables[i]; command->name; command++)
			if (strcmp(command->name, name) == 0)
				return command;
	return NULL;
}

/* Such a command takes the rest of its line, with any ";" in it. */
static bool takes_free_text(const char *line)
{
	static const char *const starts[] = {
		"#",
		"repeat ",
		"configuration ",
		"set name ",
		"set message ",
		"expect text ",
		"expect no-text ",
		"expect log ",
		"expect setting ",
		"shot ",
		"shots ",
		"plug ",
		"unplug ",
		"use ",
	};
	line += strspn(line, BLANKS);
	for (int i = 0; i < COUNT_OF(starts); i++)
		if (strncmp(line, starts[i], strlen(starts[i])) == 0)
			return true;
	return false;
}

static bool follow_command(struct script *script, const char *line)
{
	char name[SCRIPT_LINE_SIZE];
	const char *arguments = script_word(line, name);
	if (!name[0] || name[0] == '#')
		return true;
	const struct command *command = find_command(name);
	return command ? command->follow(script, arguments)
		       : script_fail(script, "there is no command \"%s\"", name);
}

bool script_follow(struct script *script, const char *line)
{
	char copy[SCRIPT_LINE_SIZE];
	snprintf(copy, sizeof copy, "%s", line);
	for (char *rest = copy; rest;) {
		if (takes_free_text(rest))
			return follow_command(script, rest);
		if (!follow_command(script, strsep(&rest, ";")))
			return false;
	}
	return true;
}

bool script_run(struct script *script)
{
	char line[SCRIPT_LINE_SIZE];
	while (read_line(script, line))
		if (!script_follow(script, line))
			return false;
	return true;
}
