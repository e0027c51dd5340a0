#ifndef KMSNAKE_UI_WIDGETS_SETTING_ENTRY_H
#define KMSNAKE_UI_WIDGETS_SETTING_ENTRY_H

/* A setting as a row of a menu. */

#include "ui/setting_words.h"
#include "ui/widgets/menu.h"

/* Stepping it asks for the next value, with a request of that kind. REQUEST_SHOW is for a
 * binding, and leads to the page that learns it. */
struct menu_entry *setting_entry_add(struct menu *menu, const struct model *model,
				     enum setting setting, enum request_kind kind);

/* Shows it locked, with the reason, if the operator's choice would have no effect. */
void setting_entry_lock(struct menu_entry *entry, const struct model *model);

#endif
