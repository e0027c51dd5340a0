#ifndef KMSNAKE_UI_WIDGETS_ALERT_H
#define KMSNAKE_UI_WIDGETS_ALERT_H

/* What the owner must see without opening the menu: a fault in his files, a machine that is out of
 * order, or a state that was lost. On the title it takes the place of the banner. */

#include "ui/widgets/draw.h"

bool alert_is_due(const struct model *model);
int alert_height(const struct layout *layout, int width, const struct model *model);
int alert_least_height(const struct layout *layout, int width, const struct model *model);
void alert_draw(const struct layout *layout, struct rect area, const struct model *model);

/* The connector that `output` names, and that has no display. */
struct phrase alert_missing_output(const struct model *model);

/* The file and the line. */
struct phrase alert_fault_place(enum language language, const struct config_fault *fault);

#endif
