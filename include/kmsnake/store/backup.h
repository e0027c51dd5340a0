#ifndef KMSNAKE_STORE_BACKUP_H
#define KMSNAKE_STORE_BACKUP_H

/* What a backup holds and is called, and what restoring one does. platform/backup has the files. */

#include "kmsnake/base/random.h"
#include "kmsnake/store/state.h"

#define BACKUP_NAME_SIZE 80
#define BACKUP_ROW_SIZE 512

/* The byte order mark is what tells Excel that the file is UTF-8. */
#define BACKUP_CSV_HEADER                                                                          \
	"\xef\xbb\xbf"                                                                             \
	"name,ID,version,hours switched on,games,coins,coins ever,service credits\r\n"

struct backup {
	struct state state; /* with the settings of the configuration too, and never a PIN */
	struct replay replays[RULES_COUNT];
};

/* Letters only, so that no spreadsheet takes it for a number. */
void backup_make_id(char id[MACHINE_ID_SIZE], struct random *random);

/* The PIN, `kiosk` and the paths of files stay with the machine that they were set on. */
bool backup_carries(enum setting setting);

void backup_make_state(struct state *out, const struct settings *settings,
		       const struct records *records);

/* NAME-ID, in characters that any file system takes. */
void backup_directory_name(const struct state *state, char out[BACKUP_NAME_SIZE]);

void backup_csv_row(const struct state *state, char out[BACKUP_ROW_SIZE]);

/* Takes the scores, credits, bookkeeping and ID. The totals that never go down do not. */
void backup_restore_records(struct records *records, const struct records *backup);

#endif
