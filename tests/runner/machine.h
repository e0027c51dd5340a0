#ifndef KMSNAKE_TESTS_MACHINE_H
#define KMSNAKE_TESTS_MACHINE_H

/* The whole core and the shell's own iteration of the loop, with a virtual clock, display, disk and
 * controls. */

#include "hooks.h"
#include "kmsnake/platform/devices.h"
#include "shell/iteration.h"

#define MACHINE_DEVICES_MAX 8
#define MACHINE_LOG_SIZE 4096

struct machine_device {
	int id; /* 0: the place is free */
	enum device_kind kind;
	char name[DEVICE_NAME_SIZE];
	struct device_description description; /* as it is plugged in */
	struct touch_point position;           /* that raw events have reported */
};

struct machine {
	struct app app;
	struct iteration iteration;
	int64_t now, booted_at;
	int64_t wakes_from, wakes_by;     /* in the iteration under way */
	const struct device_event *event; /* that it brings, or NULL */
	uint64_t seed;
	struct settings_layer configuration;
	struct config_faults faults;
	struct display_facts display;
	const struct maze_set *mazes; /* an owner's, or NULL */
	struct exits exits;

	struct machine_device devices[MACHINE_DEVICES_MAX];
	int last_id;
	int in_use;                 /* the device that raw events go to */
	int switches;               /* the device that keys go to */
	struct touch_matrix wiring; /* what the touch panel makes of a position */

	bool offers_stick;
	enum stick_outcome stick;           /* what a job meets; STICK_WORKING never ends one */
	struct stick_request stick_request; /* not yet answered */
	const struct picture *logo;

	enum storage_status disk; /* what a save meets */
	int saves;
	size_t saved_size;
	char saved[STATE_SIZE_MAX];
	struct replay saved_replays[RULES_COUNT];

	/* Since they were last cleared. A full log starts again. */
	unsigned cues;
	char log[MACHINE_LOG_SIZE];
};

/* At the title, at 800x480, with a keyboard and nothing saved. The caller frees it. */
struct machine *machine_create(void);

/* After a call straight into the core: carries out its effects. */
void machine_settle(struct machine *machine);

/* One iteration of the loop, which brings that event and takes no time. */
void machine_deliver(struct machine *machine, const struct device_event *event);

void machine_answer_stick(struct machine *machine);

void machine_reboot(struct machine *machine);
void machine_restart(struct machine *machine); /* the program alone */
void machine_wait(struct machine *machine, int64_t milliseconds);

/* The program does not get to run for this long. */
void machine_stall(struct machine *machine, int64_t milliseconds);

void machine_forget_configuration(struct machine *machine);

/* Reads a further configuration file, faults and all, and reboots. */
void machine_boot_with(struct machine *machine, const char *file);

void machine_show(struct machine *machine, struct display_facts display);
bool machine_set(struct machine *machine, const char *key, const char *value);

/* Tells a core that has just started what is plugged in. */
void machine_announce_devices(struct machine *machine);

/* Keys then go to it, if it has any. Returns NULL if there is no room. */
struct machine_device *machine_plug(struct machine *machine, enum device_kind kind,
				    const char *name);
/* Its port follows from its name, so that it comes back where it was. */
struct machine_device *machine_plug_described(struct machine *machine,
					      const struct device_description *description,
					      const char *name);
void machine_unplug(struct machine *machine, struct machine_device *device);

/* The first with that name, or with `name` NULL of that kind. */
struct machine_device *machine_find(struct machine *machine, enum device_kind kind,
				    const char *name);

/* One evdev event and its SYN_REPORT, as the platform would pass them on. */
void machine_event(struct machine *machine, unsigned type, int code, int value);

void machine_switch(struct machine *machine, int code, bool is_down);
void machine_key(struct machine *machine, int code);

/* The key of the present device that has this meaning by default. */
int machine_key_for(const struct machine *machine, enum action action);

/* `at` is in the panel's pixels. Returns false if no touchscreen is plugged in. */
bool machine_finger(struct machine *machine, enum device_event_kind kind, int finger,
		    struct point at);

/* Unlike the name in the log, each screen has its own. */
const char *machine_page_name(enum screen_id screen);

/* The demo's game or a replay's while it shows, else the player's latest, else NULL. */
const struct game *machine_game(const struct machine *machine);

#endif
