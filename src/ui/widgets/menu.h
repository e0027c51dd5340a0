#ifndef KMSNAKE_UI_WIDGETS_MENU_H
#define KMSNAKE_UI_WIDGETS_MENU_H

/* The one menu. A screen lists its entries afresh whenever it is asked, and keeps only the id of
 * the one in focus. The page shown is the one that holds the focus. */

#include "kmsnake/ui/request.h"
#include "ui/widgets/draw.h"

#define MENU_ENTRIES_MAX 16

/* Ids below these are screens. */
enum entry_id {
	ENTRY_BACK = SCREEN_COUNT,
	ENTRY_SETTING, /* plus the setting */
	ENTRY_OWN = ENTRY_SETTING + SETTING_COUNT,
};

enum entry_style {
	ENTRY_BUTTON,
	ENTRY_LEAD,   /* a taller button */
	ENTRY_HALF,   /* shares its row with the next, if that is one too */
	ENTRY_OPTION, /* left and right step through its values */
	ENTRY_FACT,   /* a label and a value */
};

struct menu_entry {
	int id;
	enum entry_style style;
	bool repeats; /* a held direction keeps stepping it */
	struct phrase label, value;
	enum word note; /* explains it, while it has the focus */
};

struct menu {
	enum language language;
	int count;
	struct menu_entry entries[MENU_ENTRIES_MAX];
};

struct menu_pick {
	int id; /* 0: nothing was picked */
	int step;
};

/* A button's target is its entry's id plus one of these. */
enum menu_target {
	MENU_PICK = 0,
	MENU_STEP_BACK = 0x100,
	MENU_FOCUS = 0x200,
};

struct menu_entry *menu_add(struct menu *menu, int id, enum entry_style style, enum word label);

int menu_focus_index(const struct menu *menu, int focus);
bool menu_pairs_with_next(const struct menu *menu, int index);

struct menu_pick menu_input(const struct menu *menu, int *focus, const struct input *input);

/* The height that shows it all in comfort, and the least that shows it on one page. */
int menu_height(const struct layout *layout, const struct menu *menu);
int menu_least_height(const struct layout *layout, const struct menu *menu);

void menu_draw(const struct layout *layout, struct rect area, const struct menu *menu, int focus);

#endif
