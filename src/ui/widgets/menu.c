#include "ui/widgets/menu.h"

#include <assert.h>

#define TARGET_ID (MENU_STEP_BACK - 1)
_Static_assert((WORD_COUNT + 1) * MENU_ENTRIES_MAX < TARGET_ID, "an id fits in a target");

static int index_of(const struct menu *menu, int id)
{
	for (int i = 0; i < menu->count; i++)
		if (menu->entries[i].id == id)
			return i;
	return -1;
}

struct menu_entry *menu_add(struct menu *menu, enum entry_style style, enum word label,
			    struct request request)
{
	assert(menu->count < MENU_ENTRIES_MAX);
	int id = ((int)label + 1) * MENU_ENTRIES_MAX;
	while (index_of(menu, id) >= 0)
		id++;
	struct menu_entry *entry = &menu->entries[menu->count++];
	*entry = (struct menu_entry){id, request, style,
				     .label = phrase_of_word(menu->language, label)};
	return entry;
}

void menu_add_back(struct menu *menu, enum entry_style style)
{
	menu_add(menu, style, WORD_BACK, request_return(menu->parent));
}

int menu_focus_index(const struct menu *menu)
{
	return max_int(0, index_of(menu, menu->focus));
}

bool menu_pairs_with_next(const struct menu *menu, int index)
{
	int halves_before = 0;
	while (index - halves_before > 0 &&
	       menu->entries[index - halves_before - 1].style == ENTRY_HALF)
		halves_before++;
	return index >= 0 && index + 1 < menu->count && halves_before % 2 == 0 &&
	       menu->entries[index].style == ENTRY_HALF &&
	       menu->entries[index + 1].style == ENTRY_HALF;
}

static struct menu_pick point_at(struct menu *menu, const struct input *input)
{
	int id = input->target & TARGET_ID;
	int kind = input->target - id;
	bool tapped = input->kind == INPUT_TAP;
	if (index_of(menu, id) < 0 || (kind == MENU_FOCUS && !tapped))
		return (struct menu_pick){0};
	menu->focus = id;
	if (!tapped || kind == MENU_FOCUS)
		return (struct menu_pick){0};
	return (struct menu_pick){&menu->entries[index_of(menu, id)],
				  kind == MENU_STEP_BACK ? -1 : 1};
}

struct menu_pick menu_input(struct menu *menu, const struct input *input)
{
	if (input->kind == INPUT_TAP || input->kind == INPUT_MOUSE_MOVE)
		return point_at(menu, input);
	if (input->kind != INPUT_PRESS || menu->count == 0)
		return (struct menu_pick){0};

	int index = menu_focus_index(menu);
	const struct menu_entry *entry = &menu->entries[index];
	int down = input_along(input, DIRECTION_DOWN);
	int right = input_along(input, DIRECTION_RIGHT);
	if (input_accepts(input))
		return (struct menu_pick){entry, 1};
	if (right && entry->style == ENTRY_OPTION && (entry->repeats || !input->repeat))
		return (struct menu_pick){entry, right};

	if (right && menu_pairs_with_next(menu, right > 0 ? index : index - 1))
		index += right;
	else if (input->repeat)
		index = clamp_int(index + down, 0, menu->count - 1);
	else
		index = wrap_int(index + down, menu->count);
	if (&menu->entries[index] != entry)
		menu->focus = menu->entries[index].id;
	return (struct menu_pick){0};
}
