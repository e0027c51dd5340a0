#ifndef KMSNAKE_STORE_CONFIG_WARNINGS_H
#define KMSNAKE_STORE_CONFIG_WARNINGS_H

/* Good lines of the configuration file that probably do not say what was meant. */

#include "kmsnake/store/config.h"
#include "lines.h"

struct config_review {
	const struct config_reader *reader;
	const struct settings_layer *layer;
	int given_on[SETTING_COUNT]; /* the line, or 0 */
};

/* After the line has given `setting` its value in the layer. */
void config_review_line(struct config_review *review, const struct lines *line,
			enum setting setting);

/* After the last line. */
void config_review_bindings(const struct config_review *review);

#endif
