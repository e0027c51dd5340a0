#ifndef KMSNAKE_UI_WIDGETS_SETTING_ENTRY_H
#define KMSNAKE_UI_WIDGETS_SETTING_ENTRY_H

/* A setting as a row of a menu, with the id ENTRY_SETTING plus the setting. */

#include "ui/setting_words.h"
#include "ui/widgets/menu.h"

struct menu_entry *setting_entry_add(struct menu *menu, const struct model *model,
				     enum setting setting);

/* Shows it locked, with the reason, if the operator's choice would have no effect. */
void setting_entry_lock(struct menu_entry *entry, const struct model *model, enum setting setting);

/* Asks for the value next to the present one. */
struct request setting_entry_step(const struct model *model, struct menu_pick pick,
				  enum request_kind kind);

#endif
