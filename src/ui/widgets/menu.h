#ifndef KMSNAKE_UI_WIDGETS_MENU_H
#define KMSNAKE_UI_WIDGETS_MENU_H

/* The one menu. A screen lists its entries afresh whenever it is asked, each with the request that
 * picking it makes. The page shown is the one that holds the focus. */

#include "kmsnake/model/request.h"
#include "ui/widgets/draw.h"

#define MENU_ENTRIES_MAX 16

enum entry_style {
	ENTRY_BUTTON,
	ENTRY_LEAD,   /* a taller button */
	ENTRY_HALF,   /* shares its row with the next, if that is one too */
	ENTRY_OPTION, /* left and right step through its values */
	ENTRY_FACT,   /* a label and a value */
};

struct menu_entry {
	int id; /* from its label, so that the focus stays put when another entry comes or goes */
	struct request request;
	enum entry_style style;
	bool repeats;   /* a held direction keeps stepping it */
	bool has_globe; /* for those who cannot read the label */
	struct phrase label, value;
	enum word note; /* explains it, while it has the focus */
};

struct menu {
	enum language language;
	enum screen_id parent;
	int focus; /* an entry's id; any other value means the first */
	int count;
	struct menu_entry entries[MENU_ENTRIES_MAX];
};

struct menu_pick {
	const struct menu_entry *entry; /* or NULL */
	int step;
};

/* A button's target is its entry's id plus one of these. */
enum menu_target {
	MENU_PICK = 0,
	MENU_STEP_BACK = 0x10000,
	MENU_FOCUS = 0x20000,
};

struct menu_entry *menu_add(struct menu *menu, enum entry_style style, enum word label,
			    struct request request);
void menu_add_back(struct menu *menu, enum entry_style style);

int menu_focus_index(const struct menu *menu);
bool menu_pairs_with_next(const struct menu *menu, int index);

struct menu_pick menu_input(struct menu *menu, const struct input *input);

/* The height that shows it all in comfort, and the least that shows it on one page. */
int menu_height(const struct layout *layout, const struct menu *menu);
int menu_least_height(const struct layout *layout, const struct menu *menu);

void menu_draw(const struct layout *layout, struct rect area, const struct menu *menu);

/* One entry, for a screen that places them itself. */
void menu_draw_button(const struct layout *layout, struct rect box, const struct menu *menu,
		      int index);

#endif
