#include "ui/widgets/menu.h"

#include <assert.h>

#include "ui/screen.h"

#define TARGET_ID 0xff

struct menu_entry *menu_add(struct menu *menu, int id, enum entry_style style, enum word label)
{
	assert(menu->count < MENU_ENTRIES_MAX && id <= TARGET_ID);
	struct menu_entry *entry = &menu->entries[menu->count++];
	*entry = (struct menu_entry){
		.id = id, .style = style, .label = phrase_of_word(menu->language, label)};
	return entry;
}

static int index_of(const struct menu *menu, int id)
{
	for (int i = 0; i < menu->count; i++)
		if (menu->entries[i].id == id)
			return i;
	return -1;
}

int menu_focus_index(const struct menu *menu, int focus)
{
	return max_int(0, index_of(menu, focus));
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

static struct menu_pick point_at(const struct menu *menu, int *focus, const struct input *input)
{
	int id = input->target & TARGET_ID;
	int kind = input->target - id;
	bool tapped = input->kind == INPUT_TAP;
	if (index_of(menu, id) < 0 || (kind == MENU_FOCUS && !tapped))
		return (struct menu_pick){0};
	*focus = id;
	if (!tapped || kind == MENU_FOCUS)
		return (struct menu_pick){0};
	return (struct menu_pick){id, kind == MENU_STEP_BACK ? -1 : 1};
}

struct menu_pick menu_input(const struct menu *menu, int *focus, const struct input *input)
{
	if (input->kind == INPUT_TAP || input->kind == INPUT_MOUSE_MOVE)
		return point_at(menu, focus, input);
	if (input->kind != INPUT_PRESS || menu->count == 0)
		return (struct menu_pick){0};

	int index = menu_focus_index(menu, *focus);
	const struct menu_entry *entry = &menu->entries[index];
	int down = input_along(input, DIRECTION_DOWN);
	int right = input_along(input, DIRECTION_RIGHT);
	if (input_accepts(input))
		return (struct menu_pick){entry->id, 1};
	if (right && entry->style == ENTRY_OPTION && (entry->repeats || !input->repeat))
		return (struct menu_pick){entry->id, right};

	if (right && menu_pairs_with_next(menu, right > 0 ? index : index - 1))
		index += right;
	else if (input->repeat)
		index = clamp_int(index + down, 0, menu->count - 1);
	else
		index = wrap_int(index + down, menu->count);
	if (&menu->entries[index] != entry)
		*focus = menu->entries[index].id;
	return (struct menu_pick){0};
}
