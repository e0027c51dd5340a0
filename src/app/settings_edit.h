#ifndef KMSNAKE_APP_SETTINGS_EDIT_H
#define KMSNAKE_APP_SETTINGS_EDIT_H

/* Changes of settings, and which layer they go to. A result says whether to save. */

#include "kmsnake/model/model.h"

/* Settings that are in force in the temporary layer, until they are kept or undone. */
struct trial {
	bool is_on;
	bool is_reset; /* keeping them means forgetting the saved values */
	bool includes[SETTING_COUNT];
};

/* A player's choice, which on a kiosk lasts only for that visitor. */
bool settings_edit_choose(struct model *model, enum setting setting,
			  const struct setting_value *value);
void settings_edit_forget_visitor(struct model *model);

/* How far the volume keys go: on a kiosk, no higher than the file or the command line says. */
int settings_edit_loudest(const struct model *model);

/* Once a file's PIN has been entered it is saved, so that the line can be deleted. */
bool settings_edit_keep_file_pin(struct model *model);

void settings_edit_save(struct model *model, enum setting setting,
			const struct setting_value *value);

void trial_add(struct trial *trial, struct model *model, enum setting setting,
	       const struct setting_value *value);

/* Forgets the saved values, but the PIN. If any could lock the operator out, those go on trial, and
 * the rest stay in force until it is kept. */
void trial_reset(struct trial *trial, struct model *model, bool only_bindings);

/* Saves a backup's settings. Those that could lock the operator out go on trial instead. */
void trial_restore(struct trial *trial, struct model *model, const struct settings_layer *backup);

bool trial_end(struct trial *trial, struct model *model, bool keep);

#endif
