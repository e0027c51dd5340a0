#ifndef KMSNAKE_UI_WIDGETS_BANNER_H
#define KMSNAKE_UI_WIDGETS_BANNER_H

/* The game's name and what goes under it, for the title and attract mode. As the room shrinks the
 * mascot goes, and the rest grows smaller. */

#include "ui/widgets/draw.h"

/* From top to bottom. What is empty is left out. */
struct banner {
	const char *name, *message;
	const struct picture *logo; /* above the name, and in place of the mascot */
	bool has_mascot;
	struct phrase label; /* of the figure */
	int figure;
	const struct model *invites; /* NULL for no invitation */
};

/* The name, where the banner has it in block letters, which cannot be read aloud; else "". */
struct phrase banner_spoken_name(const struct layout *layout, const struct model *model);

/* The name, the owner's message, the best score if there is one, and in attract mode the
 * invitation. */
struct banner banner_of(const struct model *model);

int banner_height(const struct layout *layout, int width, const struct banner *banner);
int banner_least_height(const struct layout *layout, int width, const struct banner *banner);
void banner_draw(const struct layout *whole, struct rect area, const struct banner *banner);

/* In attract mode, takes a line for the name off the top of a screen that has no banner. */
void banner_draw_strip(const struct layout *layout, struct rect *area, const struct model *model);

#endif
