#ifndef KMSNAKE_APP_PLAYBACK_H
#define KMSNAKE_APP_PLAYBACK_H

/* Plays a record's replay in model.playback, a run that is steered from the replay's moves. */

#include "kmsnake/model/model.h"

/* From its first move, or only its ending. Returns false if that table has no replay. */
bool playback_start(struct model *model, enum rules rules, bool only_ending);

/* While a screen shows it. */
int64_t playback_due(const struct model *model);

/* Returns false once the last board has been shown for long enough. */
bool playback_advance(struct model *model);

#endif
