#ifndef KMSNAKE_UI_WIDGETS_HINTS_H
#define KMSNAKE_UI_WIDGETS_HINTS_H

/* The small print: hints that name the controls in use, credits, notices and faults. */

#include "ui/widgets/menu.h"

struct control_words {
	enum word name, help, choose, pause, invite, go;
};

/* For the kind of control used last, or the likeliest that is plugged in. */
const struct control_words *hint_controls(const struct model *model);

/* "" in free play. */
struct phrase hint_credits(const struct model *model);

/* What a passer-by must do to play. */
struct phrase hint_invitation(const struct model *model);

enum word hint_storage(enum storage_status status);

/* What players should know about saving, or WORD_NONE. */
enum word hint_warning(const struct model *model);

/* Adds what it costs to the label: in coins, until there are enough credits. */
void hint_price(struct menu_entry *entry, const struct model *model, int credits);

/* The notice if there is one, else `usual`. */
void draw_hint(const struct layout *layout, struct rect box, const struct model *model,
	       const char *usual);

/* Takes the place of a screen's buttons in attract mode. */
void draw_invitation(const struct layout *layout, struct rect box, const struct model *model);
int invitation_height(const struct layout *layout, int width, const struct model *model);

#endif
