/* Reading an evdev node does not use its events up. The kernel gives each key to every reader, and
 * to its own handlers for the console and for SysRq as well. So the keys of a game would also be
 * typed into the shell behind it.
 *
 * There are two ways to stop that. tty/console.c mutes the console, if we have one. EVIOCGRAB,
 * here, makes our descriptor the only receiver of a device's events until it is closed, which a
 * crash does too. Either way the kernel no longer acts on Alt+Fn, so this file watches for that. */

#include <errno.h>
#include <sys/ioctl.h>

#include "kmsnake/platform/log.h"
#include "readers.h"

/* Only libevdev's nodes can have had a key down when they were opened. Its copy of their state is
 * asked, because EVIOCGKEY would drop the key events that are queued. */
static bool has_key_down(const struct device_node *node)
{
	for (unsigned code = 0; node->evdev && code < KEY_CNT; code++) {
		if (libevdev_get_event_value(node->evdev, EV_KEY, code))
			return true;
	}
	return false;
}

/* The Enter that started the game may still be down. If we grabbed now, the console would never see
 * its release, and would take the key for held. So the grab waits until no key is down, or until
 * `grab_by` in case one is jammed. */
void keys_grab_when_due(struct device_node *node, int64_t now)
{
	if (node->grab_by == TIME_NEVER || (now < node->grab_by && has_key_down(node)))
		return;
	node->grab_by = TIME_NEVER;
	/* A device has one grab at most. If another program has it, our reads do not fail: they
	 * just never return an event, so this is the only chance to say why. */
	if (ioctl(node->fd, EVIOCGRAB, 1UL) < 0 && errno == EBUSY) {
		log_problem("another program has grabbed %s, and gets all its keys", node->syspath);
		log_problem("stop that program, or use the device that it offers instead");
	}
}

/* The codes of F11 and F12 do not follow that of F10. */
static int console_of(unsigned code)
{
	if (code >= KEY_F1 && code <= KEY_F10)
		return (int)(code - KEY_F1) + 1;
	return code == KEY_F11 ? 11 : code == KEY_F12 ? 12 : 0;
}

void keys_report(struct devices *devices, struct device_node *node, int64_t time, unsigned code,
		 bool is_down)
{
	if (code == KEY_LEFTALT || code == KEY_RIGHTALT)
		node->alt_is_down[code == KEY_RIGHTALT] = is_down;
	bool with_alt = node->alt_is_down[0] || node->alt_is_down[1];

	const struct devices_options *options = &devices->options;
	if (is_down && console_of(code) && with_alt && options->console_key &&
	    options->console_key(options->self, console_of(code)))
		return;
	node_report(devices, node,
		    (struct device_event){.time = time,
					  .kind = DEVICE_EVENT_KEY,
					  .code = (int)code,
					  .value = is_down});
}
